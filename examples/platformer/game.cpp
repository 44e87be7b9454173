#define MEDLEY_WITH_INSPECTOR
#include "world.hpp"

Game::Game(unsigned seed) : world{{medley::rng{seed}}} { build_level(world, 0); }

void Game::update(float dt) { world.update(dt); }

void Game::draw(app::canvas& canvas) const { world.draw(canvas); }
