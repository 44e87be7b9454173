// Draws the part of a map that is in view.
#pragma once

#include <medley/app/draw/surface.hpp>
#include <medley/app/draw/texture.hpp>
#include <medley/game/solids/tilemap.hpp>

namespace medley::app::detail {

/// Where the corners of a tile's picture go.
inline drawing::quad flipped(const drawing::edges& cell, vec2 by,
                             medley::detail::tile_flips flips) {
    const float left = cell.left + by.x, right = cell.right + by.x;
    const float top = cell.top + by.y, bottom = cell.bottom + by.y;
    const drawing::quad q = drawing::corners_of({flips.x ? right : left, flips.y ? bottom : top,
                                                 flips.x ? left : right, flips.y ? top : bottom});
    if (flips.transposed) return {q.top_left, q.bottom_left, q.top_right, q.bottom_right};
    return q;
}

void add_tiles(surface& onto, const tilemap& map, const texture& sheet, const auto& frame_of,
               const tiles_options& options) {
    picture* const shown = picture_of(sheet);
    if (shown == nullptr) return;
    const box seen = onto.views[onto.view].area();
    const vec2 corner = options.at;
    const float side = map.size();
    const drawing::rgba tint = drawing::packed(options.tint);
    const auto index_at = [&](float distance, int count) {
        const float index = distance / side;
        return index >= static_cast<float>(count) ? count : index > 0 ? static_cast<int>(index) : 0;
    };
    const auto line = [&](int index) { return static_cast<float>(index) * side; };
    const int left = index_at(seen.x - corner.x, map.columns());
    const int right = index_at(seen.x + seen.w + side - corner.x, map.columns());
    const int bottom = index_at(seen.y + seen.h + side - corner.y, map.rows());
    for (int row = index_at(seen.y - corner.y, map.rows()); row < bottom; ++row) {
        for (int column = left; column < right; ++column) {
            const int frame = frame_of(map.at(column, row), column, row);
            if (frame < 0) continue;
            const drawing::edges& texels = shown->frame(frame);
            const drawing::edges cell{line(column), line(row), line(column + 1), line(row + 1)};
            const auto flips = map.medley_grid.flips_at(column, row);
            drawing::vertex* const to = onto.with(shown, options).next_quad();
            if (flips.x || flips.y || flips.transposed)
                drawing::write_quad(to, flipped(cell, corner, flips), tint, texels);
            else
                drawing::write_upright(to, cell, {corner.x, corner.y}, tint, texels);
        }
    }
}

} // namespace medley::app::detail
