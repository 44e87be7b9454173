// Many stars from one atlas, in columns. Read stars.hpp first.
//
//   --stars N     how many; try 100000 and 1000000
//   --compare N   with no window, time N frames against a vertex array written by hand
#include "../support/self_play.hpp"
#include "bot.hpp"
#include "compare.hpp"
#include "game.hpp"

int main(int argc, char** argv) {
    unsigned stars = 20'000, frames_to_compare = 0;
    const Options options = parse_options(
        argc, argv, {{"--stars", stars, 1, 10'000'000}, {"--compare", frames_to_compare, 1}});
    if (frames_to_compare > 0) return compare(stars, options.seed, frames_to_compare) ? 0 : 1;
    return play<Game, Bot>({.title = "Starfield", .size = {screen_width, screen_height}}, options,
                           stars, options.seed);
}
