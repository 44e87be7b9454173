// What a canvas can be told about each thing it draws. C++ wants the names in the order given here.
//
// In all of them, higher layers cover lower ones, and `states` adds a shader, a blend mode or a
// transform. The states are copied at once, but a shader's uniforms are read at the flush.
#pragma once

#include <medley/sfml/point.hpp>

namespace medley::sfml {

/// For `canvas::sprite`.
struct sprite_options {
    detail::point at{};
    sf::IntRect rect{};     ///< The part of the texture; all of it by default.
    detail::point origin{}; ///< The pixel of `rect` that lies on `at`, and that it turns about.
    float rotation = 0;     ///< Degrees, clockwise.
    detail::factors scale = 1;
    sf::Color tint = sf::Color::White;
    int layer = 0;
    const sf::RenderStates* states = nullptr;
};

/// For `canvas::line`.
struct line_options {
    float thickness = 1;
    sf::Color color = sf::Color::White;
    int layer = 0;
    const sf::RenderStates* states = nullptr;
};

/// For `canvas::rectangle` and `canvas::circle`.
struct shape_options {
    float outline = 0; ///< Above zero, only a rim this thick is drawn, inside the shape.
    sf::Color color = sf::Color::White;
    int layer = 0;
    const sf::RenderStates* states = nullptr;
};

/// Which part of each line of a text lies at its `at`.
enum class align { left, center, right };

/// For `canvas::text`.
struct text_options {
    detail::point at{}; ///< The top of the first line.
    float size = 20;    ///< The built-in font is sharpest at multiples of 10.
    sfml::align align = sfml::align::left;
    const sf::Font* font = nullptr; ///< The built-in font by default.
    sf::Color color = sf::Color::White;
    int layer = 0;
    const sf::RenderStates* states = nullptr;
};

} // namespace medley::sfml
