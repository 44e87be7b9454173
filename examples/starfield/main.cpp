// Many stars from one atlas, in columns. Read stars.hpp first.
//
//   --stars N     how many; try 100000 and 1000000
//   --compare N   time N frames against a vertex array written by hand, and quit
#include "bot.hpp"
#include "compare.hpp"
#include "stars.hpp"
#include "stopwatch.hpp"

#include <string>

void draw_caption(const World& world, Canvas& canvas) {
    const float top = screen_height - 30;
    canvas.rectangle({0, top, screen_width, 30}, {.color = {0, 0, 0, 190}});
    canvas.text("C: cruise   S: storm   P: pause", {.at = {8, top + 8}});
    canvas.text(state_name(world), {.at = {screen_width - 8, top + 8},
                                    .align = medley::sfml::align::right,
                                    .color = {255, 220, 120}});
}

int main(int argc, char** argv) {
    unsigned stars = 20'000, frames_to_compare = 0;
    const Options options = parse_options(
        argc, argv, {{"--stars", stars, 1, 10'000'000}, {"--compare", frames_to_compare, 1}});
    sf::RenderWindow window = medley::sfml::open_window("Starfield", {960, 540});
    const sf::Texture atlas = make_atlas();

    World world{{Painter{&atlas}}};
    rng random(options.seed);
    for (unsigned i = 0; i < stars; ++i) medley::spawn(world, random_star(random));
    medley::become(world, Cruise{});
    if (frames_to_compare > 0) return compare(window, world, atlas, frames_to_compare) ? 0 : 1;

    Controls& controls = medley::get<Controls>(world);
    const auto steps = static_cast<int>(options.self_play * 60);
    Bot bot(steps);
    medley::sfml::fps_panel panel;
    FrameTimes times;
    sf::Clock since_printing;

    const auto update = [&](float dt) { times.update.time([&] { world.update(dt); }); };
    const auto draw = [&](Canvas& canvas) {
        times.fill.time([&] { world.draw(canvas); });
        times.draw.time([&] { bot.saw_frame(world, canvas.flush() == 1); });
        draw_caption(world, canvas);
        panel.draw(canvas, medley::count(world));

        if (options.self_play > 0 || since_printing.getElapsedTime() < sf::seconds(2)) return;
        since_printing.restart();
        print(state_name(world), times);
        times = {};
    };
    play(
        window, controls, options, [&] { bot.play(world, controls); }, update, draw,
        std::max(steps / 12, 1));

    if (options.self_play <= 0) return 0;
    print("times", times);
    return bot.report() ? 0 : 1;
}
