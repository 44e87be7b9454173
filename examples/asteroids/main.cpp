// Asteroids with no world: entities in vectors, and direct calls.
// Read components.hpp first, then entities.hpp and game.hpp.
#include "bot.hpp"
#include "game.hpp"

int main(int argc, char** argv) {
    const Options options = parse_options(argc, argv);
    const sf::ContextSettings smooth_lines{0, 0, 4};
    sf::RenderWindow window = medley::sfml::open_window(
        "Asteroids", sf::Vector2u(sf::Vector2f(screen.x, screen.y)), smooth_lines);

    Game game{{.controls = {}, .random = rng(options.seed)}};
    Controls& controls = game.scene.controls;
    Bot bot;
    play(
        window, controls, options, [&] { bot.play(game, controls); },
        [&](float dt) {
            if (controls.pressed(Key::Escape)) window.close();
            game.update(dt);
        },
        [&](Canvas& canvas) { game.draw(canvas); });

    return options.self_play > 0 && !bot.report(game, options.self_play) ? 1 : 0;
}
