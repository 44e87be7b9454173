// Draws the part of a map that is in view.
#pragma once

#include <medley/app/draw/surface.hpp>
#include <medley/app/draw/texture.hpp>
#include <medley/game/solids/tilemap.hpp>

namespace medley::app::detail {

void add_tiles(surface& onto, const tilemap& map, const texture& sheet, const auto& frame_of,
               const tiles_options& options) {
    picture* const shown = picture_of(sheet);
    if (shown == nullptr) return;
    const box seen = onto.views[onto.view].area();
    const vec2 corner = options.at;
    const float side = map.size();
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
            drawing::write_upright(onto.with(shown, options).next_quad(),
                                   {line(column), line(row), line(column + 1), line(row + 1)},
                                   {corner.x, corner.y}, drawing::packed(options.tint), texels);
        }
    }
}

} // namespace medley::app::detail
