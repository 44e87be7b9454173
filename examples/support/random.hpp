// Random numbers that a seed repeats. The standard distributions differ between libraries.
#pragma once

#include "vec.hpp"

#include <random>

namespace example {

class Random {
public:
    explicit Random(unsigned seed = 0) : engine_(seed) {}

    float between(float low, float high) {
        constexpr float values = 1 << 24; // as many as a float holds exactly
        return low + (high - low) * (static_cast<float>(engine_() >> 8) / values);
    }

    bool chance(float probability) { return between(0, 1) < probability; }

    /// A point in the rectangle from the origin to `size`.
    Vec point_in(Vec size) { return {between(0, size.x), between(0, size.y)}; }

    /// A vector in any direction, with a length between the two.
    Vec vector(float shortest, float longest) {
        const float angle = between(0, 360);
        return polar(angle, between(shortest, longest));
    }

private:
    std::mt19937 engine_;
};

} // namespace example
