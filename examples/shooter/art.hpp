// All the game's art: neon shapes, painted into one atlas when it starts.
#pragma once

#include "../support/geometry.hpp"
#include "../support/synth.hpp"

#include <medley/app.hpp>

#include <algorithm>
#include <initializer_list>

namespace app = medley::app;
using namespace example;
using app::button, app::key;

enum class Picture { glow, ship, dart, orbiter, brute, ring, count };

namespace palette {
inline constexpr app::color cyan(70, 220, 255), pink(255, 60, 150), lime(140, 255, 80);
inline constexpr app::color orange(255, 130, 40), gold(255, 215, 100), violet(170, 110, 255);
} // namespace palette

/// A colour with a share of another's light added.
inline app::color lit(app::color base, app::color light, float share) {
    const auto add = [&](float to, float more) { return to + more * share; };
    return {add(base.r, light.r), add(base.g, light.g), add(base.b, light.b), base.a};
}

class Art {
public:
    /// Light adds up, so these need no layers. Only one that flashes starts another draw call.
    void stamp(app::canvas& canvas, Picture picture, vec2 at, vec2 radii, float angle,
               app::color color, float flash = 0) const {
        canvas.sprite(atlas_, {.at = at,
                               .frame = static_cast<int>(picture),
                               .origin{cell / 2, cell / 2},
                               .rotation = angle,
                               .scale = radii / unit,
                               .tint = color,
                               .flash = app::color::white.faded(flash),
                               .blend = app::blend::add});
    }

private:
    static constexpr int cell = 128;  // pixels, each way
    static constexpr float unit = 36; // pixels from a shape's middle to its edge

    static float distance_to_outline(vec2 point, std::initializer_list<vec2> corners) {
        float nearest = 9;
        vec2 from = *(corners.end() - 1);
        for (const vec2 to : corners) {
            const vec2 edge = to - from, offset = point - from;
            const float along = dot(offset, edge) / dot(edge, edge);
            nearest = std::min(nearest, length(offset - edge * std::clamp(along, 0.F, 1.F)));
            from = to;
        }
        return nearest;
    }

    static float distance_to_square(vec2 point, float half) {
        return distance_to_outline(point,
                                   {{half, half}, {-half, half}, {-half, -half}, {half, -half}});
    }

    static float distance_to(Picture picture, vec2 point) {
        switch (picture) {
        case Picture::ship:
            return distance_to_outline(point,
                                       {{1.2F, 0}, {-0.8F, 0.9F}, {-0.3F, 0}, {-0.8F, -0.9F}});
        case Picture::dart:
            return distance_to_outline(point, {{1.2F, 0}, {0, 0.7F}, {-0.9F, 0}, {0, -0.7F}});
        case Picture::orbiter:
            return distance_to_outline(point, {{1.1F, 0}, {-1.1F, 0}, {0, 1.1F}, {0, -1.1F}});
        case Picture::brute:
            return std::min(distance_to_square(point, 0.8F),
                            distance_to_square(rotated(point, 45), 0.55F));
        default: return std::abs(length(point) - 1);
        }
    }

    static app::color paint(int x, int y) {
        const auto picture = static_cast<Picture>(x / cell);
        const vec2 pixel{static_cast<float>(x % cell), static_cast<float>(y)};
        const vec2 point = (pixel - vec2{cell - 1, cell - 1} / 2.F) / unit;
        const float inside_cell = std::clamp(3 * (1.75F - length(point)), 0.F, 1.F);
        if (picture == Picture::glow)
            return app::color::white.faded(inside_cell *
                                           std::exp(-2 * std::pow(length(point), 2.F)));

        const float distance = distance_to(picture, point);
        const float thickness = picture == Picture::ring ? 0.04F : 0.11F;
        const float tube = std::clamp((thickness - distance) * 18, 0.F, 1.F);
        return app::color::white.faded(inside_cell * (tube + 0.4F * std::exp(-5 * distance)));
    }

    app::texture atlas_ = app::make_texture("neon", {cell * static_cast<int>(Picture::count), cell},
                                            paint, {cell, cell}, app::filter::smooth);
};
