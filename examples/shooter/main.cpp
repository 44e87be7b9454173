// Neon Swarm, a top-down shooter. Read world.hpp for the outline, then components.hpp.
#include "bot.hpp"
#include "world.hpp"

int main(int argc, char** argv) {
    const Options options = parse_options(argc, argv);
    const sf::ContextSettings smooth_lines{0, 0, 4};
    sf::RenderWindow window = medley::sfml::open_window(
        "Neon Swarm", sf::Vector2u(sf::Vector2f(arena.x, arena.y)), smooth_lines);

    World world{{rng(options.seed)}};
    Controls& controls = medley::get<Controls>(world);
    Bot bot;
    play(
        window, controls, options, [&] { bot.play(world, controls); },
        [&](float dt) { world.update(dt); },
        [&](Canvas& canvas, float blend) {
            medley::get<Blend>(world).blend = blend;
            world.draw(canvas);
        });

    return options.self_play > 0 && !bot.report(world, options.self_play) ? 1 : 0;
}
