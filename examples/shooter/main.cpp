// Neon Swarm, a top-down shooter. Read world.hpp for the outline, then components.hpp.
#include "../support/self_play.hpp"
#include "bot.hpp"
#include "world.hpp"

int main(int argc, char** argv) {
    const Options options = parse_options(argc, argv);
    return play<World, Bot>(
        {.title = "Neon Swarm", .id = "medley-neon-swarm", .size = arena, .antialias = true},
        options, rng(options.seed), options.self_play <= 0);
}
