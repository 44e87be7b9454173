// Shorthands that several examples share. Angles are in degrees, clockwise from the x axis.
#pragma once

#include <medley.hpp>

#include <cmath>

namespace example {

using medley::rng, medley::rotated, medley::vec2;

inline vec2 polar(float angle, float distance) { return rotated({distance, 0}, angle); }

/// `value` brought into the range from 0 to `size`, as on a screen that wraps.
inline float wrapped(float value, float size) { return value - size * std::floor(value / size); }

/// A point in the rectangle from the origin to `size`.
inline vec2 point_in(rng& random, vec2 size) {
    return {random.between(0, size.x), random.between(0, size.y)};
}

/// A vector in any direction, with a length between the two.
inline vec2 any_way(rng& random, float shortest, float longest) {
    const float angle = random.between(0.F, 360.F);
    return polar(angle, random.between(shortest, longest));
}

} // namespace example
