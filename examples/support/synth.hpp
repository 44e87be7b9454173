// Sounds made by functions, for the games that have no files.
#pragma once

#include <medley.hpp>
#include <medley/app.hpp>

#include <cmath>
#include <string_view>

namespace example {

/// A soft square wave, at a phase that counts in cycles.
inline float buzz(float phase) { return std::tanh(3 * std::sin(6.2832F * phase)); }

/// A note that slides from one pitch to another, in hertz, and dies away.
inline medley::app::sound zap(std::string_view name, float seconds, float from, float to) {
    return medley::app::make_sound(name, seconds, [=](float t) {
        const float spent = t / seconds;
        return buzz(t * (from + (to - from) * spent / 2)) * (1 - spent) * (1 - spent);
    });
}

/// Noise that grows duller as it dies away.
inline medley::app::sound boom(std::string_view name, float seconds) {
    medley::rng noise;
    float level = 0;
    return medley::app::make_sound(name, seconds, [&](float t) {
        const float left = 1 - t / seconds;
        level += (noise.between(-3.F, 3.F) - level) * 0.06F * left;
        return std::tanh(2 * level) * left * left;
    });
}

} // namespace example
