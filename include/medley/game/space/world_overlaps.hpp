// Overlaps among a world's entities, whose shapes are their `bounds()`.
#pragma once

#include <medley/game/space/bounds.hpp>
#include <medley/game/space/overlaps.hpp>
#include <medley/world/query/each.hpp>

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
    template <class A, class B>
    using mistake = bad_overlap_function<F>;
};

template <class F, class First, class Second, class AFilter, class BFilter>
struct pair_function<F, bundle<First, Second>, AFilter, BFilter> {
    template <class A, class B>
    using in_asks =
        first_mistake<typename side_ask<First, AFilter, A>::mistake,
                      typename side_ask<Second, BFilter, B>::mistake,
                      unless<std::is_void_v<std::invoke_result_t<F&, First, Second>>, not_an_ask>>;
    template <class A, class B>
    using mistake =
        std::conditional_t<is_mismatch<in_asks<A, B>>, bad_overlap_function<F>, in_asks<A, B>>;

    template <class A, class B>
    static void call(F& f, const A& a, const B& b) {
        f(side_ask<First, AFilter, A>::get(a), side_ask<Second, BFilter, B>::get(b));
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

template <class F, class A, class B>
constexpr auto mistake_in_generic_pair() {
    if constexpr (!requires(F & f, A & a, B & b) { requires std::is_void_v<decltype(f(a, b))>; }) {
        return answer<bad_overlap_function<F>>{};
    } else {
        return answer<unless<!copies_a_side<std::decay_t<F>, A, B>, asked_by_value<F>>>{};
    }
}

template <class F, class AFilter, class BFilter>
struct pair_function<F, void, AFilter, BFilter> {
    template <class A, class B>
    using mistake = typename decltype(mistake_in_generic_pair<F, typename A::self_type,
                                                              typename B::self_type>())::type;

    static void call(F& f, const auto& a, const auto& b) { f(a.self, b.self); }
};

template <class Function, class World, class A, class... Bs>
auto mistake_with_partners(bundle<Bs...>) -> answer<
    first_mistake<unless<shape_at<site_in<A, World>>::is_known, no_bounds<typename A::entity>>,
                  unless<shape_at<site_in<Bs, World>>::is_known, no_bounds<typename Bs::entity>>...,
                  typename Function::template mistake<site_in<A, World>, site_in<Bs, World>>...>>;

/// Looked for up front, where the compiler's account of how it got there is short.
template <class Function, class World, class Bs, class... As>
auto mistake_in_pairs(bundle<As...>) -> answer<first_mistake<
    typename decltype(detail::mistake_with_partners<Function, World, As>(Bs{}))::type...>>;

template <class A, class B>
struct on_either_side {
    template <class Collection>
    static constexpr bool value = contains<typename A::collections, Collection> ||
                                  contains<typename B::collections, Collection>;

    static bool test(const auto& self) { return A::test(self) || B::test(self); }
};

template <class SideA, class SideB, class Function, class World, class F>
void for_each_overlap(World& world, F& f) {
    using either = on_either_side<SideA, SideB>;
    const inside_world<World> inside(world);
    scratch<sided_shape> shapes;
    scratch<id> owners;

    const auto note_shape = [&]<class Site>(const Site& at) {
        const last_shape bounds = shape_at<Site>::get(at);
        if (!bounds.found()) return true;
        const bool is_a = SideA::test(at.self);
        const bool is_b = SideB::test(at.self);
        shapes.push_back({bounds.outline(), is_a && is_b ? side::both : is_a ? side::a : side::b});
        owners.push_back(world.medley_id_of(at.self, at.place));
        return true;
    };
    detail::for_each_match<either>(world, note_shape, filtered<collections_of<World>, either>{});

    detail::find_pairs(shapes.data(), shapes.size(), [&](std::size_t i, std::size_t j) {
        detail::with_match<SideA>(world, owners[i], [&](const auto& a) {
            detail::with_match<SideB>(world, owners[j],
                                      [&](const auto& b) { Function::call(f, a, b); });
        });
    });
}

} // namespace detail

/// Calls `f(a, b)` once for each two entities whose `bounds()` overlap, `a` passing the filter `A`
/// and `b` passing `B`. Shapes are read first; a pair is skipped if by its turn either has died or
/// no longer passes.
template <class A, class B, class World, class F>
void overlaps([[maybe_unused]] World& world, [[maybe_unused]] F&& f) {
    if constexpr (detail::is_sound_world<World>()) {
        using side_a = detail::matching<std::remove_const_t<World>, bundle<A>>;
        using side_b = detail::matching<std::remove_const_t<World>, bundle<B>>;
        using function =
            detail::pair_function<std::remove_reference_t<F>, detail::parameters_taken_by<F>, A, B>;
        using mistake = typename decltype(detail::mistake_in_pairs<function, World,
                                                                   typename side_b::collections>(
            typename side_a::collections{}))::type;
        if constexpr (detail::sound<mistake>)
            detail::for_each_overlap<side_a, side_b, function>(world, f);
    }
}

template <class Filter, class World, class F>
void overlaps(World& /*world*/, F&& /*f*/) {
    static_assert(sizeof(detail::needs_two_filters<Filter>) != 0);
}

} // namespace medley
