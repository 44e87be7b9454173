// Wrong arguments to the adapter. tests/mistakes/check.py explains the comments.
#include <medley/sfml.hpp>

int main() {
    sf::RenderWindow window;
    medley::sfml::controls controls;

    // mistake: const auto paint = [](int, int, int) { return sf::Color::Red; };
    // error: make_texture needs a function |
    const auto paint = [](unsigned /*x*/, unsigned /*y*/) { return sf::Color::Red; };
    const sf::Texture red = medley::sfml::make_texture({8, 8}, paint);

    const auto update = [](float /*dt*/) {};

    // mistake: const auto draw = [](medley::sfml::canvas&&) {};
    // error: run's fourth argument |
    // mistake: const auto draw = [&](medley::sfml::canvas& c) { c.sprite(sf::Texture(red), {}); };
    // error: a temporary texture |
    const auto draw = [&](medley::sfml::canvas& canvas) { canvas.sprite(red, {}); };

    // mistake: medley::sfml::run(window, controls, draw, update);
    // error: run's third argument |
    medley::sfml::run(window, controls, update, draw);
}
