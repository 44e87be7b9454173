// Wick with the flags that the other examples take, for `tools/play platformer --self-play 60`.
#include "../../support/self_play.hpp"
#include "bot.hpp"

int main(int argc, char** argv) {
    const example::Options options = example::parse_options(argc, argv);
    return example::play<Game, Bot>({.title = "Wick", .size = screen, .window = screen * 3},
                                    options, options.seed);
}
