// Asteroids with no world: entities in vectors, and direct calls.
// Read components.hpp first, then entities.hpp and game.hpp.
#include "../support/self_play.hpp"
#include "bot.hpp"
#include "game.hpp"

int main(int argc, char** argv) {
    const Options options = parse_options(argc, argv);
    return play<Game, Bot>({.title = "Asteroids", .size = screen, .antialias = true}, options,
                           rng(options.seed));
}
