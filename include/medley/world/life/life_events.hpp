// Who is told of a birth or a death, and in which order.
#pragma once

#include <medley/world/life/announcer.hpp>

namespace medley::detail {

template <class Event, class Site>
inline constexpr bool is_heard_at = !event_plan<Site, Event>::is_empty;

/// `spawned` and `destroyed` go to the entity, and then to the systems.
template <class Event, class World, class Collection>
inline constexpr bool is_heard =
    is_heard_at<Event, site_in<Collection, World>> || is_heard_at<Event, site<World, World>>;

template <class Event, class Collection, class World>
void send_life_event([[maybe_unused]] World& world, [[maybe_unused]] id_parts about,
                     [[maybe_unused]] failures& failed) {
    [[maybe_unused]] const Event event{id(about)};
    if constexpr (is_heard_at<Event, site_in<Collection, World>>) {
        event_plan<site_in<Collection, World>, Event>::announce(
            failed, detail::site_at<Collection>(world, about.slot()), event);
    }
    if constexpr (is_heard_at<Event, site<World, World>>) {
        event_plan<site<World, World>, Event>::announce(failed, {world, &world}, event);
    }
}

// A birth

template <class World, class Collection>
inline constexpr bool is_born_in_silence =
    !has_listeners<World, Collection> && !is_heard<spawned, World, Collection>;

template <class Collection, class World>
void announce_birth(World& world, id_parts born) {
    if (world.medley_state.now.ends != ending::not_yet) return;
    failures failed;
    if constexpr (has_listeners<World, Collection>) {
        announcer<World, Collection>::watch(world,
                                            detail::site_at<Collection>(world, born.slot()).self);
        announcer<World, Collection>::tell_added(world, born.slot(), failed);
    }
    detail::send_life_event<spawned, Collection>(world, born, failed);
    failed.rethrow();
}

// A death

/// A component of the library's that must act on every death, even by `clear`, as `family` does.
template <class Part, class World>
concept acts_after_death = requires(World& world) {
    Part::medley_after_death(world, id());
};

template <class World, class Entries>
struct actors_after_death;
template <class World, class... Entries>
struct actors_after_death<World, bundle<Entries...>> {
    using type = joined<keep_if<acts_after_death<Entries, World>, Entries>...>;
};

template <class Collection, class World>
using actors_in =
    typename actors_after_death<World,
                                all_parts_of<typename Collection::entity::medley_part_list>>::type;

template <class World, class Collection>
inline constexpr bool dies_in_silence =
    !has_listeners<World, Collection> && !is_heard<destroyed, World, Collection> &&
    length<actors_in<Collection, World>> == 0;

template <class World, class... Parts>
void act_after_death(World& world, id dead, bundle<Parts...> /*actors*/) {
    (Parts::medley_after_death(world, dead), ...);
}

template <class Collection, class World>
void announce_death(World& world, id_parts dead, bool is_cleared, failures& failed) {
    if (!is_cleared) detail::send_life_event<destroyed, Collection>(world, dead, failed);
    if constexpr (length<actors_in<Collection, World>> != 0) {
        MEDLEY_DETAIL_ATTEMPT(
            failed, detail::act_after_death(world, id(dead), actors_in<Collection, World>{}));
    }
    if constexpr (has_listeners<World, Collection>)
        announcer<World, Collection>::tell_removed(world, dead.slot(), failed);
}

} // namespace medley::detail
