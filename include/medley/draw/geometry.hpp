// Turns sprites, lines, rectangles and circles into quads.
#pragma once

#include <medley/draw/queue.hpp>
#include <medley/game/space/shapes.hpp>

#include <cmath>

namespace medley::detail::drawing {

inline constexpr float radians_per_degree = 3.14159265358979323846F / 180;

/// `local` is measured from the sprite's origin, which goes to `at`.
MEDLEY_DETAIL_PER_SPRITE inline quad placed(const edges& local, float degrees, xy at) {
    if (!(degrees < 0 || degrees > 0)) {
        return corners_of(
            {local.left + at.x, local.top + at.y, local.right + at.x, local.bottom + at.y});
    }
    const float cosine = std::cos(degrees * radians_per_degree);
    const float sine = std::sin(degrees * radians_per_degree);
    const auto turn = [&](float x, float y) {
        return xy{x * cosine - y * sine + at.x, x * sine + y * cosine + at.y};
    };
    return {turn(local.left, local.top), turn(local.right, local.top),
            turn(local.left, local.bottom), turn(local.right, local.bottom)};
}

/// A sprite of this size, in pixels of its texture, as measured from its origin.
MEDLEY_DETAIL_PER_SPRITE inline edges about(xy origin, xy size, xy scale) {
    const float left = -origin.x * scale.x, top = -origin.y * scale.y;
    return {left, top, left + size.x * scale.x, top + size.y * scale.y};
}

/// A pixel whose centre lies on a tile's edge may round to the next cell of the atlas, which shows
/// as a seam. This margin is more than that rounding, and too little to see.
MEDLEY_DETAIL_PER_SPRITE inline edges seamless(const edges& texels) {
    constexpr float margin = 1 / 64.F;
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
