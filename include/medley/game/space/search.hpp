// What the look-ups share: a loop over the entities' shapes, and a quick way to rule most out.
#pragma once

#include <medley/game/space/bounds.hpp>
#include <medley/game/space/mistakes.hpp>
#include <medley/support/config.hpp>
#include <medley/support/math.hpp>
#include <medley/world/api/find.hpp>

#include <cfloat>

namespace medley::detail {

template <class World>
struct may_have_bounds {
    template <class Collection>
    static constexpr bool value = !shape_at<site_in<Collection, World>>::is_lacking;
};

template <class World, class... Filters, class... Collections>
auto mistake_in_shapes(bundle<Filters...>, bundle<Collections...>)
    -> answer<first_mistake<unless<sizeof...(Collections) != 0, none_has_bounds<Filters...>>,
                            unless<shape_at<site_in<Collections, World>>::is_known,
                                   bounds_is_no_shape<typename Collections::entity>>...>>;

/// The collections of a match that have a `bounds`. With none, the look-up is a mistake.
template <class World, class Match, class Filters>
struct with_bounds {
    using list = filtered<typename Match::collections, may_have_bounds<World>>;
    using mistake = std::conditional_t<
        is_fine<typename Match::mistake>,
        typename decltype(detail::mistake_in_shapes<World>(Filters{}, list{}))::type, no_mistake>;
    static_assert(sizeof(mistake) != 0);
    using collections = std::conditional_t<is_fine<mistake>, list, bundle<>>;
};

/// A disc that holds a shape, and takes next to nothing to find. A look-up tests this first, in
/// floats and with one branch. Its comparison must fail with a NaN, and leave room for rounding.
MEDLEY_DETAIL_INLINE circle rough_disc(const last_shape& bounds) {
    if (bounds.is == last_shape::form::circle)
        return {bounds.disc.x, bounds.disc.y, math::abs(bounds.disc.r)};
    const box& square = bounds.square;
    return {square.x, square.y, math::abs(square.w) + math::abs(square.h)};
}

/// More than the error in a few sums of floats that are no larger than `size`.
inline float room_for_rounding(double size) { return static_cast<float>(size * 8 * FLT_EPSILON); }

/// Rules out the shapes that are nowhere near a box.
class box_sieve {
public:
    box_sieve(double left, double top, double right, double bottom)
        : x_(static_cast<float>((left + right) / 2)), y_(static_cast<float>((top + bottom) / 2)),
          across_(half_of(left, right)), down_(half_of(top, bottom)) {}

    MEDLEY_DETAIL_INLINE bool rules_out(const circle& rough) const {
        const float x = math::abs(rough.x - x_) - across_, y = math::abs(rough.y - y_) - down_;
        return math::greater(x, y) > rough.r;
    }

private:
    static float half_of(double low, double high) {
        return static_cast<float>((high - low) / 2) +
               room_for_rounding(math::abs(low) + math::abs(high));
    }

    float x_, y_, across_, down_;
};

/// Rules out the shapes that are nowhere near a disc.
class disc_sieve {
public:
    disc_sieve(float x, float y, double radius) : x_(x), y_(y) {
        const double reach = radius + room_for_rounding(math::abs(x) + math::abs(y));
        square_ = static_cast<float>(1.13 * reach * reach) + FLT_MIN;
    }

    /// (a + b)² is at most 9/8 a² + 9 b². That is quicker to find, and has room for rounding.
    MEDLEY_DETAIL_INLINE bool rules_out(const circle& rough) const {
        const float x = rough.x - x_, y = rough.y - y_;
        return x * x + y * y > square_ + rough.r * rough.r * 9.1f;
    }

private:
    float x_, y_, square_;
};

/// A visitor that takes a `closer` look at the entities that a `sieve` lets through. The work of
/// `closer` should be in a function that is not inlined, so that the loop stays short.
template <class Look>
struct sifting {
    static constexpr std::uint32_t group_size = 8; // For `may_want`: see storage/loop.hpp.

    mutable Look look;

    template <class Site>
    MEDLEY_DETAIL_INLINE bool may_want(const Site& at) const {
        const last_shape bounds = shape_at<Site>::get(at);
        return bounds.found() && !look.sieve.rules_out(detail::rough_disc(bounds));
    }

    template <class Site>
    MEDLEY_DETAIL_INLINE bool operator()(const Site& at) const {
        const last_shape bounds = shape_at<Site>::get(at);
        if (!bounds.found() || look.sieve.rules_out(detail::rough_disc(bounds))) [[likely]]
            return true;
        return look.closer(at, bounds);
    }
};

/// A look-up that is given filters but no function.
template <class World, class... Filters>
struct shape_search {
    using match = matching<std::remove_const_t<World>, bundle<Filters...>>;
    using collections = typename with_bounds<World, match, bundle<Filters...>>::collections;

    template <class Look>
    static void sift(World& world, const Look& look) {
        detail::for_each_match<match>(world, sifting<Look>{look}, collections{});
    }
};

} // namespace medley::detail
