// `each`, `visit` and `count`.
#pragma once

#include <medley/world/query/function.hpp>

namespace medley {
namespace detail {

template <class Collection, class World>
using site_in = site<const_like<World, typename Collection::self>, World>;

template <class World, class Function, class... Collections>
auto mistake_in_function(bundle<Collections...>)
    -> answer<first_mistake<typename Function::template mistake<site_in<Collections, World>>...>>;

template <class World, class F, class Filters>
struct query {
    using function = query_function<F>;
    using match =
        matching<std::remove_const_t<World>,
                 typename function::template filters<std::remove_const_t<World>, Filters>>;

    /// Those of `Among` that match, unless the function does not suit them.
    template <class Among>
    struct over {
        using mistake =
            typename decltype(detail::mistake_in_function<World, function>(Among{}))::type;
        static_assert(sizeof(mistake) != 0);
        using collections = std::conditional_t<is_fine<mistake>, Among, bundle<>>;
    };
};

// These are not lambdas in the functions below, whose names list every collection: a lambda's
// would too, once for each of them, and compile time would grow with the square of the world.

template <class Match, class World, class Visit>
struct visit_if_matching {
    World& world;
    Visit visit;

    template <class Self>
    bool operator()(Self& self, std::uint32_t place) const {
        return !Match::test(self) || visit(site<Self, World>{self, &world, place});
    }
};

template <class Match, class World, class Visit>
struct visit_slot_if_matching {
    World& world;
    Visit visit;

    bool operator()(auto& all, std::uint32_t slot) const {
        auto&& self = all.at(slot);
        if (!Match::test(self)) return false;
        visit(site<std::remove_reference_t<decltype(self)>, World>{self, &world, slot});
        return true;
    }
};

/// Calls `visit(site)` for each entity that matches, until that gives false. It is one loop, so
/// every collection's cutoff is taken first.
template <class Match, class World, class Visit, class... Collections>
void for_each_match(World& world, Visit visit, bundle<Collections...> /*matches*/) {
    [[maybe_unused]] const inside_loop<World> loop(world);
    [[maybe_unused]] const cutoff ends[] = {
        in<Collections>(world).start_loop(loop.is_outermost())..., {}};
    [[maybe_unused]] const cutoff* end = ends;
    [[maybe_unused]] const visit_if_matching<Match, World, Visit> each{world, visit};
    static_cast<void>((detail::for_each_live(in<Collections>(world), *end++, each) && ...));
}

/// Calls `visit(site)` if `who` is alive and matches, and says whether it did.
template <class Match, class Among = typename Match::collections, class World, class Who,
          class Visit>
bool with_match(World& world, const Who& who, Visit visit) {
    return detail::with_live<Among>(world, who,
                                    visit_slot_if_matching<Match, World, Visit>{world, visit});
}

template <class Match, class Collection, class World>
std::size_t count_in(const World& world) {
    const Collection& all = in<Collection>(world);
    if constexpr (Match::template always_hold<Collection>) {
        return all.live_count;
    } else {
        std::size_t count = 0;
        detail::for_each_live(all, all.start_loop(false), [&](auto& self, std::uint32_t /*place*/) {
            count += Match::test(self) ? 1U : 0U;
            return true;
        });
        return count;
    }
}

template <class Match, class World, class... Collections>
std::size_t count_matches([[maybe_unused]] const World& world, bundle<Collections...> /*matches*/) {
    return (std::size_t{0} + ... + detail::count_in<Match, Collections>(world));
}

template <class List>
struct is_in {
    template <class T>
    static constexpr bool value = contains<List, T>;
};

} // namespace detail

/// Calls `f` for each live entity that passes the filters. It takes the entity as `auto&`, or typed
/// asks, whose references filter too. It may return `flow::stop` to end the loop.
template <class... Filters, class World, class F>
void each([[maybe_unused]] World& world, [[maybe_unused]] F&& f) {
    if constexpr (detail::is_sound_world<World>()) {
        using query = detail::query<World, std::remove_reference_t<F>, bundle<Filters...>>;
        using match = typename query::match;
        detail::for_each_match<match>(
            world, [&f](const auto& at) { return query::function::call(f, at); },
            typename query::template over<typename match::collections>::collections{});
    }
}

/// Calls `f` as `each` would, for one entity. False if it is dead or filtered out.
template <class... Filters, class World, class Who, class F>
bool visit([[maybe_unused]] World& world, [[maybe_unused]] const Who& who, [[maybe_unused]] F&& f) {
    if constexpr (detail::is_sound_who<World, Who>()) {
        using query = detail::query<World, std::remove_reference_t<F>, bundle<Filters...>>;
        using match = typename query::match;
        using among = detail::filtered<detail::collections_for<World, Who>,
                                       detail::is_in<typename match::collections>>;
        const detail::inside_world<World> inside(world);
        return detail::with_match<match, typename query::template over<among>::collections>(
            world, who, [&](const auto& at) { query::function::call(f, at); });
    } else {
        return false;
    }
}

/// How many live entities pass the filters. It loops only if a filter names a part that may be
/// absent.
template <class... Filters, class World>
std::size_t count([[maybe_unused]] const World& world) {
    if constexpr (detail::is_sound_world<World>()) {
        using match = detail::matching<World, bundle<Filters...>>;
        return detail::count_matches<match>(world, typename match::collections{});
    } else {
        return 0;
    }
}

} // namespace medley
