// The four-cornered piece that everything is drawn with, and the vertices that it becomes.
#pragma once

#include <medley/app/draw/quads/inlining.hpp>
#include <medley/support/config.hpp>

#include <cstdint>
#include <cstring>

namespace medley::detail::drawing {

struct xy {
    float x, y;
};

/// Red, green, blue and alpha, in that order in memory.
using rgba = std::uint32_t;

template <class Color>
rgba packed(const Color& color) {
    static_assert(sizeof color == sizeof(rgba));
    rgba bytes = 0;
    std::memcpy(&bytes, &color, sizeof bytes);
    return bytes;
}

template <class Color>
Color unpacked(rgba bytes) {
    Color color;
    std::memcpy(static_cast<void*>(&color), &bytes, sizeof bytes);
    return color;
}

/// Laid out as `sf::Vertex` is, so that no back end has to convert it.
struct vertex {
    xy position;
    rgba color;
    xy texel;
};

/// The two triangles share the edge from `top_right` to `bottom_left`.
struct quad {
    xy top_left, top_right, bottom_left, bottom_right;
};

/// An upright rectangle. Of a texture, one whose edges are swapped flips the picture.
struct edges {
    float left, top, right, bottom;
};

inline quad corners_of(const edges& e) {
    return {{e.left, e.top}, {e.right, e.top}, {e.left, e.bottom}, {e.right, e.bottom}};
}

MEDLEY_DETAIL_PER_SPRITE inline void write_quad(vertex* to, const quad& corners, rgba color,
                                                const edges& texels) {
    to[0] = {corners.top_left, color, {texels.left, texels.top}};
    to[1] = {corners.bottom_left, color, {texels.left, texels.bottom}};
    to[2] = {corners.top_right, color, {texels.right, texels.top}};
    to[3] = {corners.top_right, color, {texels.right, texels.top}};
    to[4] = {corners.bottom_left, color, {texels.left, texels.bottom}};
    to[5] = {corners.bottom_right, color, {texels.right, texels.bottom}};
}

} // namespace medley::detail::drawing
