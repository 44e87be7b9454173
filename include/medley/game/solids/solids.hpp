// `raycast` and `slide`, on a map or in a world.
#pragma once

#include <medley/entity/api/components.hpp>
#include <medley/game/solids/slider.hpp>
#include <medley/game/solids/tile_walk.hpp>
#include <medley/game/solids/tilemap.hpp>
#include <medley/game/space/search.hpp>
#include <medley/support/config.hpp>

namespace medley {

/// A component: the entity stops only a body that comes from above, and no ray.
struct one_way {};

namespace detail {

struct ray_options {
    id except = {};
};

struct slide_options {
    id except = {};
    bool drop = false;
};

template <class Scene>
concept any_map = std::is_base_of_v<tilemap, Scene> && !any_world<Scene>;

template <class Scene, class... Filters>
constexpr bool is_sound_scene() {
    if constexpr (any_map<Scene>) {
        return sound<unless<sizeof...(Filters) == 0, filters_on_a_map<Filters...>>>;
    } else if constexpr (sound<unless<any_world<Scene>, not_a_world_or_map<Scene>>>) {
        return is_sound_world<Scene>();
    } else {
        return false;
    }
}

/// Calls `f` with the grid of a map, or of each that a world has.
template <class F>
struct with_grids {
    F f;

    template <class Scene>
    void operator()([[maybe_unused]] const Scene& scene) const {
        if constexpr (any_map<Scene>) {
            f(scene.medley_grid);
        } else if constexpr (any_world<Scene>) {
            medley::for_each_component(scene, *this);
        }
    }
};

/// Rules out the shapes that are far from a ray's line.
class line_sieve {
public:
    explicit line_sieve(const ray& cast) {
        const double x = cast.by[0], y = cast.by[1], size = math::sqrt(x * x + y * y);
        // A little short, for the rounding of a shape that is much larger than the ray.
        const double scale = size == 0 ? 0 : (1 - 8 * FLT_EPSILON) / size;
        normal_ = {size == 0 ? 1 : static_cast<float>(y * scale), static_cast<float>(-x * scale)};
        offset_ = static_cast<float>(cast.from[0] * normal_.x + cast.from[1] * normal_.y);
        rounding_ = room_for_rounding(math::abs(cast.from[0]) + math::abs(cast.from[1]) + size);
    }

    MEDLEY_DETAIL_INLINE bool rules_out(const circle& rough) const {
        return math::abs(rough.x * normal_.x + rough.y * normal_.y - offset_) > rough.r + rounding_;
    }

private:
    vec2 normal_;
    float offset_, rounding_;
};

/// The first entity that a ray hits.
struct target {
    id who;
    double time = 1;
    last_shape bounds;
};

struct look_along {
    const ray& cast;
    id except;
    target& first;
    line_sieve sieve{cast};

    MEDLEY_DETAIL_INLINE bool closer(const auto& at, const last_shape& bounds) const {
        const double time = time_to(bounds, cast);
        if (time >= first.time || medley::find<one_way>(at.self) != nullptr) return true;
        if (const id who = detail::id_at(at); who != except) first = {who, time, bounds};
        return true;
    }

    MEDLEY_DETAIL_RARE static double time_to(last_shape bounds, const ray& path) {
        ray trial = path;
        trial.meet(bounds.outline());
        return trial.time_of_earliest();
    }
};

struct look_for_obstacles {
    box_sieve sieve;
    buffer<obstacle>& found;
    id except;

    MEDLEY_DETAIL_INLINE bool closer(const auto& at, const last_shape& bounds) const {
        const id who = detail::id_at(at);
        if (who != except) note(found, who, bounds, medley::find<one_way>(at.self) != nullptr);
        return true;
    }

    MEDLEY_DETAIL_RARE static void note(buffer<obstacle>& list, id who, last_shape bounds,
                                        bool is_one_way) {
        const shape outline = bounds.outline();
        if (outline.is_somewhere()) list.push_back({region::of(outline), who, is_one_way});
    }
};

template <class... Filters, class Scene>
motion slide_among(Scene& scene, const box& body, vec2 by, slide_options options) {
    if (!detail::can_slide(body, by)) return {body};
    obstacles solids;
    slider move(body, by, options.drop, solids);
    const auto look_in = [&]([[maybe_unused]] const region& area) {
        if constexpr (any_world<Scene>) {
            const box_sieve sieve(area.low[0], area.low[1], area.high[0], area.high[1]);
            solids.boxes.clear();
            shape_search<Scene, Filters...>::sift(
                scene, look_for_obstacles{sieve, solids.boxes, options.except});
        }
        solids.grids.clear(); // After the entities, whose bounds() might replace a map.
        const auto note = [&](const tile_grid& grid) { solids.grids.push_back(&grid); };
        with_grids<decltype(note)>{note}(scene);
    };

    look_in(move.reach());
    if (move.is_inside()) {
        look_in({{-FLT_MAX, -FLT_MAX}, {FLT_MAX, FLT_MAX}}); // The way out may be of any length.
        return move.get_out_and_go();
    }
    return move.go();
}

inline box box_around(const box& body) { return body; }
inline box box_around(const circle& body) {
    const float radius = math::abs(body.r);
    return {body.x - radius, body.y - radius, 2 * radius, 2 * radius};
}

} // namespace detail

namespace kit {

/// The first solid tile of a map on the way from one point to another. In a world, also the
/// `bounds()` of the entities that pass the filters. The option is `{.except = id}`.
template <class... Filters, class Scene>
hit raycast([[maybe_unused]] Scene&& scene, detail::any_point from, detail::any_point to,
            [[maybe_unused]] detail::ray_options options = {}) {
    using scene_type = std::remove_reference_t<Scene>;
    detail::ray cast(from, to);
    if constexpr (detail::is_sound_scene<scene_type, Filters...>()) {
        if (detail::holds_nan(box{from.x, from.y, to.x, to.y})) return cast.earliest;
        if constexpr (any_world<Scene>) {
            detail::target first;
            detail::shape_search<scene_type, Filters...>::sift(
                scene, detail::look_along{cast, options.except, first});
            if (first.who && cast.meet(first.bounds.outline())) cast.earliest.entity = first.who;
        }
        const auto walk = [&](const detail::tile_grid& grid) {
            detail::tile_walk(cast, grid).go();
        };
        detail::with_grids<decltype(walk)>{walk}(scene);
    }
    return cast.earliest;
}

/// Moves a box as far as it can go, and then along the surface. It meets what `raycast` does, and
/// one-way solids. The options are `{.except = id, .drop = true}`.
template <class... Filters, class Scene, class Shape = box>
motion slide([[maybe_unused]] Scene&& scene, [[maybe_unused]] const Shape& body,
             [[maybe_unused]] detail::any_point by,
             [[maybe_unused]] detail::slide_options options = {}) {
    using scene_type = std::remove_reference_t<Scene>;
    using mistake = detail::unless<detail::box_or_circle<Shape>, detail::not_a_shape<Shape>>;
    if constexpr (detail::is_sound_scene<scene_type, Filters...>()) {
        if constexpr (detail::sound<mistake>)
            return detail::slide_among<Filters...>(scene, detail::box_around(body), by, options);
    }
    return {};
}

} // namespace kit
using namespace kit;
} // namespace medley
