// `world.m(args...)`: each entry of the list in turn, through the entity's own dispatcher.
#pragma once

#include <medley/world/life/life.hpp>

namespace medley::detail {

/// A concept, so that the handlers are asked only where it matters.
template <class Plan, class Arg, std::size_t FromEnd>
concept is_read_once = std::is_scalar_v<std::remove_reference_t<Arg>> &&
    (std::is_rvalue_reference_v<Arg> || Plan::template copies<FromEnd>);

/// A number that every handler takes by value is read once per loop. Behind a reference it might
/// be any component's field, and the loop would not vectorise.
template <class Plan, class Arg, std::size_t FromEnd>
using loop_argument =
    std::conditional_t<is_read_once<Plan, Arg, FromEnd>, std::remove_reference_t<Arg>,
                       std::remove_reference_t<Arg>&>;

/// A loop that runs a plan on each entity. It takes the plan as a pointer, so that at -O0 the
/// methods of one entity type share this code.
template <class World, class Collection, class... Kept>
struct plan_loop {
    using self = const_like<World, typename Collection::self>;
    using runner = flow(const site<self, World>&, Kept&...);

    MEDLEY_DETAIL_INLINE static bool run(runner* steps, World& owner, Kept&... args) {
        Collection& all = owner.medley_state.entities;
        if (all.live_count == 0) return true;
        const inside_loop<World> loop(owner);
        return detail::for_each_live(all, all.start_loop(loop.is_outermost()),
                                     plan_loop{steps, owner}, args...);
    }

    /// An entity's `stop` ends only its own call.
    MEDLEY_DETAIL_INLINE bool operator()(self& entity, std::uint32_t place, Kept&... args) const {
        run_plan({entity, &world, place}, args...);
        return true;
    }

    runner* run_plan;
    World& world;
};

/// An entity type's share of a world's call.
template <class Plan, class World, class Collection, class... Kept>
struct loop_step {
    static constexpr bool gives_flow = Plan::kinds::any_flow;
    static constexpr bool is_system_with_value = false;

    static bool run(World& world, Kept... args) {
        return plan_loop<World, Collection, Kept...>::run(&Plan::run_all, world, args...);
    }
};

/// A system's share, or that of the world's own handler.
template <class Plan, class World>
struct system_step {
    static constexpr bool gives_flow = Plan::kinds::any_flow;
    static constexpr bool is_system_with_value = Plan::kinds::any_value;

    static bool run(World& world, auto&... args) {
        const inside_world<World> inside(world);
        return Plan::run_all({world, &world}, args...) == flow::next;
    }
};

/// The share of every entry that has no handler.
struct no_step {
    static constexpr bool gives_flow = false;
    static constexpr bool is_system_with_value = false;
    static bool run(const auto&... /*args*/) { return true; }
};

template <class Method, class World, class Entries, class... Args>
struct step_for_systems {
    using once = plan_for<Method, site<World, World>, reach::many_hosts, Entries, Args...>;
    using type = std::conditional_t<once::is_empty, no_step, system_step<once, World>>;
};

template <class Method, class World, class Entry, class Places, class... Args>
struct world_step
    : step_for_systems<Method, World, list_of<keep_if<entry_has_name<Method, Entry>, Entry>>,
                       Args...> {};
template <class Method, class World, entity_entry Entry, std::size_t... Place, class... Args>
struct world_step<Method, World, Entry, std::index_sequence<Place...>, Args...> {
    using all = collection_of<typename world_entry<Entry>::entity, World>;
    using each = plan<Method, site<const_like<World, typename all::self>, World>, reach::many_hosts,
                      Args...>;
    using type = std::conditional_t<
        each::is_empty, no_step,
        loop_step<each, World, all, loop_argument<each, Args, sizeof...(Args) - Place>...>>;
};

template <class Method, class World, class Entries, class... Args>
struct broadcast;
template <class Method, class World, class... Entries, class... Args>
struct broadcast<Method, World, bundle<Entries...>, Args...> {
    template <class Entry>
    using step =
        typename world_step<Method, World, Entry, std::index_sequence_for<Args...>, Args...>::type;
    using own = typename step_for_systems<
        Method, World,
        list_of<keep_if<ends_with_own_handler<Method, site<World, World>, Args...>(), own_entry>>,
        Args...>::type;

    static constexpr bool gives_flow =
        (own::gives_flow || ... || step<Entries>::gives_flow) || is_event<Method>;
    static constexpr bool drops_value =
        (own::is_system_with_value || ... || step<Entries>::is_system_with_value);
    static_assert(sizeof(unless<!(gives_flow && drops_value), flow_and_value<Method>>) != 0);
    using result = std::conditional_t<gives_flow, flow, void>;

    static result run(World& world, Args... args) {
        [[maybe_unused]] const inside_arguments<Args...> other_worlds(args...);
        const bool finished =
            (step<Entries>::run(world, args...) && ...) && own::run(world, args...);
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
