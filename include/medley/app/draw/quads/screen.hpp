// Where the game's screen lies in a window, and how often it is shown.
#pragma once

#include <medley/app/draw/quads/quad.hpp>
#include <medley/game/space/shapes.hpp>

#include <cmath>

namespace medley::detail::drawing {

/// The largest box with the shape of `screen` in the middle of `window`, as fractions of that.
inline box letterbox(xy screen, xy window) {
    if (!(window.x > 0 && window.y > 0)) return {0, 0, 1, 1}; // minimised
    const float ratio = window.x / window.y * (screen.y / screen.x);
    const float wider_by = ratio < 0 ? -ratio : ratio;
    const xy size = wider_by > 1 ? xy{1 / wider_by, 1} : xy{1, wider_by};
    return {(1 - size.x) / 2, (1 - size.y) / 2, size.x, size.y};
}

/// `part`, which is in fractions of `whole`, in the units of `whole`.
inline box part_of(const box& whole, const box& part) {
    return {whole.x + part.x * whole.w, whole.y + part.y * whole.h, part.w * whole.w,
            part.h * whole.h};
}

inline box whole_pixels(const box& b) {
    const float left = std::round(b.x), top = std::round(b.y);
    return {left, top, std::round(b.x + b.w) - left, std::round(b.y + b.h) - top};
}

/// Stands in for vsync where the driver ignores it, or the window is hidden. No call says so: the
/// sign is frames that keep coming faster than a monitor shows them.
class pacer {
public:
    /// How long to sleep after a frame that took `seconds`.
    float rest_after(float seconds) {
        if (paced_frames_ > 0) {
            --paced_frames_; // and then look again, as the window may be back in sight
            return seconds < paced_frame ? paced_frame - seconds : 0;
        }
        // A driver takes a few frames at once before it starts to wait.
        haste_ = seconds < hasty_frame ? haste_ + 1 : haste_ > 2 ? haste_ - 2 : 0;
        if (haste_ == 8) {
            haste_ = 0;
            paced_frames_ = 240;
        }
        return 0;
    }

private:
    static constexpr float hasty_frame = 1 / 280.F, paced_frame = 1 / 120.F;

    int haste_ = 0, paced_frames_ = 0;
};

} // namespace medley::detail::drawing
