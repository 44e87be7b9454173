// Turns sprites, lines, rectangles and circles into quads.
#pragma once

#include <medley/app/draw/quads/queue.hpp>
#include <medley/app/draw/quads/sprite.hpp>
#include <medley/game/space/shapes.hpp>

#include <cmath>

namespace medley::detail::drawing {

/// A sprite that covers `extent`, in pixels of its texture, as measured from its origin.
MEDLEY_DETAIL_PER_SPRITE inline edges about(xy origin, const edges& extent, xy scale) {
    const float x = -origin.x * scale.x, y = -origin.y * scale.y;
    return {x + extent.left * scale.x, y + extent.top * scale.y, x + extent.right * scale.x,
            y + extent.bottom * scale.y};
}

/// A pixel whose centre lies on a tile's edge may round to the next cell of the atlas, which shows
/// as a seam. This margin is more than that rounding, and too little to see.
inline constexpr float seam_margin = 1 / 64.F;

MEDLEY_DETAIL_PER_SPRITE inline edges seamless(const edges& texels, float margin = seam_margin) {
    const float x = texels.left < texels.right ? margin : -margin;
    const float y = texels.top < texels.bottom ? margin : -margin;
    return {texels.left + x, texels.top + y, texels.right - x, texels.bottom - y};
}

inline void add_line(queue& quads, xy from, xy to, float thickness, rgba color) {
    const float length = std::hypot(to.x - from.x, to.y - from.y);
    if (!(length > 0)) return;
    const float x = (from.y - to.y) * (thickness / 2 / length);
    const float y = (to.x - from.x) * (thickness / 2 / length);
    quads.add({{from.x - x, from.y - y},
               {to.x - x, to.y - y},
               {from.x + x, from.y + y},
               {to.x + x, to.y + y}},
              color);
}

inline void add_rectangle(queue& quads, const box& shape, float rim, rgba color) {
    const float width = std::abs(shape.w), height = std::abs(shape.h);
    const float left = shape.w < 0 ? shape.x + shape.w : shape.x, right = left + width;
    const float top = shape.h < 0 ? shape.y + shape.h : shape.y, bottom = top + height;
    if (rim > 0 && 2 * rim < width && 2 * rim < height) {
        // The sides stop short of the corners, which a translucent colour would cover twice.
        quads.add(corners_of({left, top, right, top + rim}), color);
        quads.add(corners_of({left, bottom - rim, right, bottom}), color);
        quads.add(corners_of({left, top + rim, left + rim, bottom - rim}), color);
        quads.add(corners_of({right - rim, top + rim, right, bottom - rim}), color);
    } else {
        quads.add(corners_of({left, top, right, bottom}), color);
    }
}

inline void add_circle(queue& quads, const circle& shape, float rim, rgba color) {
    const float outer = std::abs(shape.r);
    if (!(outer > 0)) return;
    const float inner = rim > 0 && rim < outer ? outer - rim : 0;
    // Enough for an edge within a tenth of a unit of the circle, and for a small one zoomed in on.
    const int sides = static_cast<int>(std::fmin(24 + 7 * std::sqrt(outer), 512.F));

    xy from{1, 0};
    for (int side = 1; side <= sides; ++side) {
        const float turn = static_cast<float>(side % sides) / static_cast<float>(sides);
        const float radians = 360 * radians_per_degree * turn;
        const xy to{std::cos(radians), std::sin(radians)};
        quads.add({{shape.x + from.x * outer, shape.y + from.y * outer},
                   {shape.x + to.x * outer, shape.y + to.y * outer},
                   {shape.x + from.x * inner, shape.y + from.y * inner},
                   {shape.x + to.x * inner, shape.y + to.y * inner}},
                  color);
        from = to;
    }
}

} // namespace medley::detail::drawing
