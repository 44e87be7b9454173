// Overlaps among a world's entities, whose shapes are their `bounds()`.
#pragma once

#include <medley/game/overlaps.hpp>
#include <medley/world/queries.hpp>

namespace medley {
namespace detail {

template <class Entity>
struct no_bounds {
    static_assert(never<Entity>,
                  "medley: an entity that matches overlaps needs a bounds() that gives a "
                  "medley::box or medley::circle. Add one to a component, or narrow the filter.");
};

template <class Function>
struct bad_overlap_function {
    static_assert(never<Function>,
                  "medley: overlaps calls its function with two entities, in the order of the "
                  "filters, and uses no result. Write [&](auto& a, auto& b) { ... }.");
};

template <class Filter>
struct needs_two_filters {
    static_assert(never<Filter>, "medley: overlaps takes two filters, as in overlaps<A, B>. Name "
                                 "the same one twice for the pairs within one kind.");
};

/// `bounds` may be listed in the fan-out too, and the entity's own is then `on_bounds`.
template <class... Methods>
auto bounds_among(bundle<Methods...>) -> first_of<list_of<decltype(
    (run<>{} + ... + keep_if<Methods::template has_address<bounds_method::decoys>, Methods>{}) +
    run<bounds_method>{})>>;

template <class Results>
inline constexpr bool are_shapes = false;
template <class Result, class... Others>
inline constexpr bool are_shapes<run<Result, Others...>> = (box_or_circle<Result> && ... &&
                                                            box_or_circle<Others>);

/// The last `bounds` wins. An entity whose only one is in an absent part has no shape.
struct last_shape {
    shape outline;
    bool found = false;

    bool take(const auto& result) {
        outline = result;
        return found = true;
    }
};

template <class Site>
struct shape_at {
    using self = typename Site::self_type;
    using method = decltype(detail::bounds_among(typename self::medley_fanout::methods{}));
    using bounds = plan<method, Site, reach::many_hosts>;
    static constexpr bool is_known = are_shapes<typename bounds::results>;
    static_assert(sizeof(unless < is_known || bounds::kinds::any_unknown,
                         no_bounds < entity_of < self >>>) != 0);

    static last_shape get([[maybe_unused]] const Site& at) {
        last_shape sink;
        if constexpr (is_known) bounds::feed(sink, at);
        return sink;
    }
};

/// The filter's own part is known to be there, even if it is one that may be absent.
template <class Parameter, class Filter, class Site>
using side_ask = std::conditional_t<std::is_same_v<std::remove_cvref_t<Parameter>, Filter>,
                                    query_ask<Parameter, Site>, ask<Parameter, Site>>;

template <class Mistake>
inline constexpr bool is_mismatch = std::is_same_v<Mistake, not_an_ask>;
template <class Asked>
inline constexpr bool is_mismatch<other_host<Asked>> = true;
template <class Asked>
inline constexpr bool is_mismatch<missing_sibling<Asked>> = true;

/// Calls the game's function with a pair. A typed parameter is an ask of its own side.
template <class F, class Parameters, class AFilter, class BFilter>
struct pair_function {
    static void call(F& /*f*/, const auto& /*a*/, const auto& /*b*/) {
        static_assert(sizeof(bad_overlap_function<F>) != 0);
    }
};

template <class F, class First, class Second, class AFilter, class BFilter>
struct pair_function<F, bundle<First, Second>, AFilter, BFilter> {
    template <class A, class B>
    static void call([[maybe_unused]] F& f, [[maybe_unused]] const A& a,
                     [[maybe_unused]] const B& b) {
        using mistake = first_mistake<
            typename side_ask<First, AFilter, A>::mistake,
            typename side_ask<Second, BFilter, B>::mistake,
            unless<std::is_void_v<std::invoke_result_t<F&, First, Second>>, not_an_ask>>;
        if constexpr (sound<std::conditional_t<is_mismatch<mistake>, bad_overlap_function<F>,
                                               mistake>>) {
            f(side_ask<First, AFilter, A>::get(a), side_ask<Second, BFilter, B>::get(b));
        }
    }
};

/// `F` takes one side as a `Copy`, and the other as a reference to `Other`.
template <class F, bool First, class Copy, class Other>
concept has_copy_form =
    (First && (has_form<F, void, Copy, Other&> || has_form<F, void, Copy, const Other&>)) ||
    (!First && (has_form<F, void, Other&, Copy> || has_form<F, void, const Other&, Copy>));

// Whole entities come first: an `auto` fits a component too, and its body would not compile.
template <class F, bool First, class Side, class Other, class... Parts, class... OtherParts>
constexpr bool copies_side(bundle<Parts...> /*its*/, bundle<OtherParts...> /*others*/) {
    using whole = std::remove_const_t<Side>;
    if constexpr (has_copy_form<F, First, whole, Other>) {
        return true;
    } else {
        return (has_copy_form<F, First, whole, OtherParts> || ...) ||
               (has_copy_form<F, First, Parts, Other> || ...);
    }
}

template <class F, class A, class B, class AParts = typename A::medley_part_list,
          class BParts = typename B::medley_part_list>
concept copies_a_side = has_form<F, void, std::remove_const_t<A>, std::remove_const_t<B>> ||
                        (copies_side<F, true, A, B>(AParts{}, BParts{})) ||
                        (copies_side<F, false, B, A>(BParts{}, AParts{}));

template <class F, class AFilter, class BFilter>
struct pair_function<F, void, AFilter, BFilter> {
    template <class ASite, class BSite>
    static void call([[maybe_unused]] F& f, [[maybe_unused]] const ASite& a,
                     [[maybe_unused]] const BSite& b) {
        using first = typename ASite::self_type;
        using second = typename BSite::self_type;
        if constexpr (!requires { requires std::is_void_v<decltype(f(a.self, b.self))>; }) {
            static_assert(sizeof(bad_overlap_function<F>) != 0);
        } else if constexpr (copies_a_side<std::decay_t<F>, first, second>) {
            static_assert(sizeof(asked_by_value<F>) != 0);
        } else {
            f(a.self, b.self);
        }
    }
};

template <class A, class B>
struct on_either_side {
    template <class Collection>
    static constexpr bool value = contains<typename A::collections, Collection> ||
                                  contains<typename B::collections, Collection>;

    static bool test(const auto& self) { return A::test(self) || B::test(self); }
};

} // namespace detail

/// Calls `f(a, b)` once for each two entities whose `bounds()` overlap, `a` passing the filter `A`
/// and `b` passing `B`. Shapes are read first; a pair is skipped if by its turn either has died or
/// no longer passes.
template <class A, class B, class World, class F>
void overlaps([[maybe_unused]] World& world, [[maybe_unused]] F&& f) {
    using namespace detail;
    if constexpr (is_sound_world<World>()) {
        using side_a = matching<std::remove_const_t<World>, bundle<A>>;
        using side_b = matching<std::remove_const_t<World>, bundle<B>>;
        using either = on_either_side<side_a, side_b>;
        const inside_world<World> inside(world);
        scratch<sided_shape> shapes;
        scratch<id> owners;

        const auto note_shape = [&]<class Site>(const Site& at) {
            const last_shape bounds = shape_at<Site>::get(at);
            if (!bounds.found) return true;
            const bool is_a = side_a::test(at.self);
            const bool is_b = side_b::test(at.self);
            shapes.push_back({bounds.outline, is_a && is_b ? side::both
                                              : is_a       ? side::a
                                                           : side::b});
            owners.push_back(world.medley_id_of(at.self, at.place));
            return true;
        };
        detail::for_each_match<either>(world, note_shape,
                                       filtered<collections_of<World>, either>{});

        detail::find_pairs(shapes.data(), shapes.size(), [&](std::size_t i, std::size_t j) {
            detail::with_match<side_a>(world, owners[i], [&](const auto& a) {
                detail::with_match<side_b>(world, owners[j], [&](const auto& b) {
                    pair_function<std::remove_reference_t<F>, parameters_taken_by<F>, A, B>::call(
                        f, a, b);
                });
            });
        });
    }
}

template <class Filter, class World, class F>
void overlaps(World& /*world*/, F&& /*f*/) {
    static_assert(sizeof(detail::needs_two_filters<Filter>) != 0);
}

} // namespace medley
