// The rules of a stick, whether a pad's, a thumb's on the screen or a bot's.
#pragma once

#include <medley/app/input/keys.hpp>
#include <medley/game/space/vec2.hpp>
#include <medley/support/nan.hpp>

#include <cstddef>

namespace medley::app::detail {

/// No longer than 1. A driver may report what is not a number.
inline vec2 within_reach(vec2 tilt) {
    const float reach = length(tilt);
    if (medley::detail::is_nan(reach) || reach > 1e18F) return {};
    if (reach <= 1) return tilt;
    const vec2 unit = tilt / reach;
    return length(unit) > 1 ? unit * 0.999'999F : unit; // Rounding can leave it too long.
}

/// A worn stick rests off its centre. Past that zone, the length grows evenly from 0 to 1.
inline vec2 past_dead_zone(vec2 tilt) {
    constexpr float dead_zone = 0.2F;
    const float reach = length(tilt);
    if (!(reach > dead_zone)) return {};
    if (reach >= 1) return within_reach(tilt);
    return tilt * ((reach - dead_zone) / (1 - dead_zone) / reach);
}

inline vec2 longer_of(vec2 a, vec2 b) { return dot(b, b) > dot(a, a) ? b : a; }

/// The number of `pad::stick_up`. Down, left and right follow it.
inline constexpr std::size_t first_way = control(pad::stick_up).number;

/// Whether a stick holds that way, of those four. It lets go a little later than it takes hold, so
/// that a trembling thumb presses once.
inline bool leans(vec2 tilt, std::size_t way, bool leant_before) {
    const float along[] = {-tilt.y, tilt.y, -tilt.x, tilt.x};
    return along[way] > (leant_before ? 0.35F : 0.45F);
}

} // namespace medley::app::detail
