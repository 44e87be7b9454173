// The argument types that spare a game from converting its own vectors.
#pragma once

#include <medley/sfml/versions.hpp>

#include <type_traits>

namespace medley::sfml::detail {

template <class T>
concept number = std::is_arithmetic_v<std::remove_cvref_t<T>>;

template <class T>
concept has_x_and_y = requires(const T& value) {
    { value.x } -> number;
    { value.y } -> number;
};

/// An `sf::Vector2f` made from any two numbers, or from anything with an `x` and a `y`.
struct point : sf::Vector2f {
    point() = default;
    point(number auto across, number auto down)
        : sf::Vector2f(static_cast<float>(across), static_cast<float>(down)) {}
    point(const has_x_and_y auto& other) : point(other.x, other.y) {}
};

/// A `point` that one number can also stand for.
struct factors : point {
    using point::point;
    factors(number auto both) : point(both, both) {}
};

} // namespace medley::sfml::detail
