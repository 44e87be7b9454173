// A stretch of a sheet's frames, shown one after another.
#pragma once

#include <medley/support/config.hpp>

namespace medley::app {

/// `count` frames from `first`, for `seconds` each. It keeps no time: give it the age of something.
struct animation {
    int first = 0;
    int count = 1;
    float seconds = 0.1F;
    bool loop = true; ///< If false, it stays on the last frame.

    [[nodiscard]] constexpr int frame(float age) const {
        const double shown = frames_shown(age);
        if (count < 1 || !(shown > 0)) return first;
        const bool is_over = shown >= (loop ? 1e18 : count);
        const long long further = is_over ? count - 1 : static_cast<long long>(shown) % count;
        return static_cast<int>(first + further);
    }

    /// Whether the last frame has had its time once.
    [[nodiscard]] constexpr bool done(float age) const { return frames_shown(age) >= count; }

private:
    // An age that is a sum of steps falls just short of a whole number of frames.
    [[nodiscard]] constexpr double frames_shown(float age) const {
        return seconds > 0 ? static_cast<double>(age) / static_cast<double>(seconds) + 1e-3 : 0;
    }
};

} // namespace medley::app
