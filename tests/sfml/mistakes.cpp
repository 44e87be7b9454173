// Wrong arguments to the door. tests/mistakes/check.py explains the comments.
#include <medley/sfml.hpp>

void show(medley::app::canvas& canvas, const sf::CircleShape& ball) {
    // mistake: medley::sfml::draw(canvas, static_cast<const sf::Drawable&>(ball));
    // error: that it can copy | Drawable
    // mistake: medley::sfml::draw(canvas, &ball);
    // error: that it can copy | CircleShape
    // mistake: medley::sfml::draw(canvas, [](sf::RenderTarget&) {});
    // error: or a function like |
    medley::sfml::draw(canvas, ball);
}

int main() {}
