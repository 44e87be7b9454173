// `each_within` and `nearest`.
#pragma once

#include <medley/game/space/search.hpp>
#include <medley/game/space/vec2.hpp>
#include <medley/support/config.hpp>

namespace medley {
namespace detail {

struct nearest_options {
    any_number within = infinity;
    id except = {};
};

/// The closest entity so far. As a sieve, it rules out those that cannot be closer.
class closest {
public:
    closest(vec2 point, float within)
        : point_(point), distance_(within),
          rounding_(room_for_rounding(math::abs(point.x) + math::abs(point.y))) {
        narrow();
    }

    MEDLEY_DETAIL_INLINE bool rules_out(const circle& rough) const {
        const float x = rough.x - point_.x, y = rough.y - point_.y, reach = reach_ + rough.r;
        return x * x + y * y > reach * reach * (1 + 8 * FLT_EPSILON);
    }

    /// The first of equals stays.
    void offer(id candidate, const shape& outline) {
        if (!outline.is_somewhere()) return;
        const double distance = distance_to(outline);
        if (is_nan(distance) || (entity ? distance >= distance_ : distance > distance_)) return;
        entity = candidate;
        distance_ = distance;
        narrow();
    }

    id entity;

private:
    double distance_to(const shape& outline) const {
        if (!outline.round()) {
            const double x = outline.x.distance_to(point_.x), y = outline.y.distance_to(point_.y);
            return math::sqrt(x * x + y * y);
        }
        const double x = double{outline.disc.x} - point_.x, y = double{outline.disc.y} - point_.y;
        return math::greater(0.0, math::sqrt(x * x + y * y) - outline.disc.r);
    }

    void narrow() { reach_ = static_cast<float>(distance_) + rounding_; }

    vec2 point_;
    double distance_;
    float rounding_;
    float reach_ = 0;
};

} // namespace detail

namespace kit {

/// `each`, over the entities whose `bounds()` overlap a box or a circle when their turn comes.
template <class... Filters, class World, class Shape = box, class F>
void each_within([[maybe_unused]] World& world, [[maybe_unused]] const Shape& area,
                 [[maybe_unused]] F&& f) {
    using mistake = detail::unless<detail::box_or_circle<Shape>, detail::not_a_shape<Shape>>;
    if constexpr (detail::is_sound_world<World>()) {
        if constexpr (detail::sound<mistake>) {
            using query = detail::query<World, std::remove_reference_t<F>, bundle<Filters...>>;
            using shaped = detail::with_bounds<World, typename query::match, bundle<Filters...>>;
            const detail::shape outline = area;
            if (!outline.is_somewhere()) return;
            detail::sift_shapes<typename query::match>(
                world,
                detail::box_sieve(outline.x.low, outline.y.low, outline.x.high, outline.y.high),
                [&](const auto& at, const detail::shape& its) {
                    return !its.is_somewhere() || !detail::shapes_overlap(its, outline) ||
                           typename query::function{f}(at);
                },
                typename query::template over<typename shaped::collections>::collections{});
        }
    }
}

/// The entity whose `bounds()` is closest to a point, or a null id. Inside a shape the distance is
/// 0. The options are `{.within = distance, .except = id}`.
template <class... Filters, class World>
id nearest([[maybe_unused]] World& world, detail::any_point point,
           detail::nearest_options options = {}) {
    const float within = options.within.value;
    if (detail::is_nan(point.x) || detail::is_nan(point.y) || detail::is_nan(within)) return {};
    detail::closest best(point, within);
    if constexpr (detail::is_sound_world<World>()) {
        using search = detail::shape_search<World, Filters...>;
        detail::sift_shapes<typename search::match>(
            world, best,
            [&](const auto& at, const detail::shape& outline) {
                const id who = detail::id_at(at);
                if (who != options.except) best.offer(who, outline);
                return true;
            },
            typename search::collections{});
    }
    return best.entity;
}

} // namespace kit
using namespace kit;
} // namespace medley
