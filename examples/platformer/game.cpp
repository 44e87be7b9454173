#ifndef NDEBUG
#define MEDLEY_WITH_INSPECTOR
#endif
#include "world.hpp"

Game::Game(unsigned seed, Saves saves) : world{{medley::rng{seed}}} {
    auto& notices = medley::get<Notices>(world);
    notices.of_tuning = read_tuning(medley::get<JumpTuning>(world));
    build_level(world, 0);
    if (saves == Saves::no) return;

    read_settings(medley::get<Settings>(world));
    Progress saved = medley::get<Progress>(world);
    notices.of_save = read_save(saved);
    medley::attach(world, SaveFile{});
    restore_level(world, saved);
}

void Game::update(float dt) { world.update(dt); }

void Game::draw(app::canvas& canvas) const { world.draw(canvas); }
