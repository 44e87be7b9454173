// The vector maths that SFML 2 lacks. Angles are in degrees, clockwise from the x axis.
#pragma once

#include <SFML/System/Vector2.hpp>

#include <cmath>
#include <numbers>

namespace example {

using Vec = sf::Vector2f;

inline constexpr float radians_per_degree = std::numbers::pi_v<float> / 180;

inline float length(Vec v) { return std::hypot(v.x, v.y); }

inline float angle_of(Vec v) { return std::atan2(v.y, v.x) / radians_per_degree; }

inline Vec polar(float angle, float distance) {
    const float radians = angle * radians_per_degree;
    return Vec(std::cos(radians), std::sin(radians)) * distance;
}

inline Vec rotated(Vec v, float angle) { return polar(angle, v.x) + polar(angle + 90, v.y); }

/// `v` at another length. Zero stays zero.
inline Vec resized(Vec v, float to) { return length(v) > 0 ? v * (to / length(v)) : v; }

/// `value` brought into the range from 0 to `size`, as on a screen that wraps.
inline float wrapped(float value, float size) { return value - size * std::floor(value / size); }

} // namespace example
