#include <medley/sfml.hpp>

int main() {
    using Key = sf::Keyboard::Key;
    sf::RenderWindow window = medley::sfml::open_window("Sample", {640, 360});
    const sf::Texture checks = medley::sfml::make_texture({8, 8}, [](unsigned x, unsigned y) {
        return (x + y) % 2 == 0 ? sf::Color::White : sf::Color::Red;
    });

    medley::sfml::controls controls;
    float x = 320;

    const auto update = [&](float dt) {
        x += 200 * dt * controls.axis(Key::Left, Key::Right);
        if (controls.pressed(Key::Escape)) window.close();
    };
    const auto draw = [&](medley::sfml::canvas& canvas) {
        canvas.sprite(checks, {.at = {x, 180}, .origin = {4, 4}, .scale = 6});
        canvas.text("Left and right to move", {.at = {10, 10}});
    };
    medley::sfml::run(window, controls, update, draw);
}
