// `world.m(args...)`: each entry of the list in turn, through the entity's own dispatcher.
#pragma once

#include <medley/world/life.hpp>

namespace medley::detail {

/// A number that every handler takes by value is read once per loop. Behind a reference it might
/// be any component's field, and the loop would not vectorise.
template <class Plan, class Arg, std::size_t FromEnd>
using loop_argument =
    std::conditional_t<std::is_scalar_v<std::remove_reference_t<Arg>> &&
                           (std::is_rvalue_reference_v<Arg> || Plan::template copies<FromEnd>),
                       std::remove_reference_t<Arg>, std::remove_reference_t<Arg>&>;

template <class Plan, class World, class Collection, class... Kept>
void run_on_each(World& world, Collection& all, std::size_t cutoff, Kept... args) {
    detail::for_each_live(all, cutoff, [&world, &args...](auto& entity, std::uint32_t place) {
        Plan::run_all({entity, &world, place}, args...);
        return true;
    });
}

/// An entity type's share of a world's call.
template <class Method, class World, class Entry, class Places, class... Args>
struct loop_step;
template <class Method, class World, class Entry, std::size_t... Place, class... Args>
struct loop_step<Method, World, Entry, std::index_sequence<Place...>, Args...> {
    using all = collection_of<typename world_entry<Entry>::entity, World>;
    using each = plan<Method, site<const_like<World, typename all::self>, World>, reach::many_hosts,
                      Args...>;
    using kinds = typename each::kinds;
    static constexpr bool is_empty = each::is_empty;
    static constexpr bool gives_flow = kinds::any_flow;
    static constexpr bool is_system_with_value = false;

    static bool run(World& world, std::remove_reference_t<Args>&... args) {
        all& entities = world.medley_state.entities;
        if (entities.live_count == 0) return true;
        const inside_loop<World> loop(world);
        detail::run_on_each<each, World, all,
                            loop_argument<each, Args, sizeof...(Args) - Place>...>(
            world, entities, loop.cutoff(entities.live), args...);
        return true;
    }
};

/// A system's share, or that of the world's own handler.
template <class Method, class World, class Entries, class... Args>
struct system_step {
    using once = plan_for<Method, site<World, World>, reach::many_hosts, Entries, Args...>;
    static constexpr bool is_empty = once::is_empty;
    static constexpr bool gives_flow = once::kinds::any_flow;
    static constexpr bool is_system_with_value = once::kinds::any_value;

    static bool run(World& world, std::remove_reference_t<Args>&... args) {
        const inside_world<World> inside(world);
        return once::run_all({world, &world}, args...) == flow::next;
    }
};

template <class Method, class World, class Entry, class... Args>
struct world_step
    : answer<loop_step<Method, World, Entry, std::index_sequence_for<Args...>, Args...>> {};
template <class Method, class World, class Entry, class... Args>
requires(!world_entry<Entry>::is_entity) struct world_step<Method, World, Entry, Args...>
    : answer<system_step<Method, World, list_of<keep_if<entry_has_name<Method, Entry>, Entry>>,
                         Args...>> {
};

template <class Step, class World, class... Args>
bool run_step([[maybe_unused]] World& world, [[maybe_unused]] Args&... args) {
    if constexpr (Step::is_empty) {
        return true;
    } else {
        return Step::run(world, args...);
    }
}

template <class Method, class World, class Entries, class... Args>
struct broadcast;
template <class Method, class World, class... Entries, class... Args>
struct broadcast<Method, World, bundle<Entries...>, Args...> {
    template <class Entry>
    using step = typename world_step<Method, World, Entry, Args...>::type;
    using own = system_step<
        Method, World,
        list_of<keep_if<ends_with_own_handler<Method, site<World, World>, Args...>(), own_entry>>,
        Args...>;

    static constexpr bool gives_flow =
        (own::gives_flow || ... || step<Entries>::gives_flow) || is_event<Method>;
    static constexpr bool drops_value =
        (own::is_system_with_value || ... || step<Entries>::is_system_with_value);
    static_assert(sizeof(unless<!(gives_flow && drops_value), flow_and_value<Method>>) != 0);
    using result = std::conditional_t<gives_flow, flow, void>;

    static result run(World& world, Args... args) {
        [[maybe_unused]] const inside_arguments<Args...> other_worlds(args...);
        const bool finished = (detail::run_step<step<Entries>>(world, args...) && ...) &&
                              detail::run_step<own>(world, args...);
        return static_cast<result>(finished ? flow::next : flow::stop);
    }
};

template <class Method, class World, class... Args>
struct call_on<Method, World, true, Args...> {
    using first = std::remove_cvref_t<first_of<bundle<Args..., int>>>;
    using mistake =
        first_mistake<unless<!any_combiner<first>, combiner_on_world<Method, World>>,
                      unless<!same_but_const<first, World>, world_passed_to_itself<World>>>;
    static_assert(sizeof(mistake) != 0);
    using type =
        std::conditional_t<is_fine<mistake>,
                           broadcast<Method, World, typename World::medley_entries, Args...>,
                           faulty_call>;
};

template <class Method, class... Collections>
constexpr bool some_entity_has_handler(bundle<Collections...> /*all*/) {
    return (has_handler<Method, typename Collections::self> || ...);
}

template <class Method, any_world World>
struct offers<Method, World>
    : std::bool_constant<has_handler<Method, World> ||
                         detail::some_entity_has_handler<Method>(collections_of<World>{})> {};

} // namespace medley::detail
