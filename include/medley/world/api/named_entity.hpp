// From an entity, a handle or an id to the live entity that it names.
#pragma once

#include <medley/world/host/base.hpp>

namespace medley::detail {

template <class World>
constexpr bool is_sound_world() {
    if constexpr (sound<unless<any_world<World>, not_a_world<World>>>) {
        return is_sound_target<World>();
    } else {
        return false;
    }
}

template <class World>
constexpr bool is_changeable_world() {
    if constexpr (is_sound_world<World>()) {
        return sound<unless<!std::is_const_v<World>, const_target<World>>>;
    } else {
        return false;
    }
}

template <class Who>
struct named_by : answer<entity_of<Who>> {};
template <class Entity>
struct named_by<handle<Entity>> : answer<Entity> {};

/// The entity type that a `Who` other than an id names.
template <class Who>
using entity_named_by = typename named_by<std::remove_cvref_t<Who>>::type;

template <class Who>
concept by_reference = any_entity<Who> || any_proxy<Who>;

template <class Who>
concept by_id = std::is_same_v<std::remove_cvref_t<Who>, id>;

template <class World, class Who>
constexpr bool is_sound_who() {
    using entity = entity_named_by<Who>;
    if constexpr (!is_sound_world<World>()) {
        return false;
    } else if constexpr (by_id<Who>) {
        return true;
    } else if constexpr (by_reference<Who> ||
                         std::is_same_v<std::remove_cvref_t<Who>, handle<entity>>) {
        return sound<unless<stores<World, entity>, not_in_world<entity>>>;
    } else {
        return sound<not_a_who<std::remove_cvref_t<Who>>>;
    }
}

/// For what gives out whole entities.
template <class World, class Entity>
constexpr bool is_stored_whole() {
    if constexpr (is_sound_who<World, handle<Entity>>()) {
        return sound<unless<collection_of<Entity, World>::is_in_rows, no_whole_entity<Entity>>>;
    } else {
        return false;
    }
}

template <class World, class Who>
struct reachable : answer<bundle<collection_of<entity_named_by<Who>, World>>> {};
template <class World>
struct reachable<World, id> : answer<collections_of<World>> {};

/// The collections in which `Who` may be.
template <class World, class Who>
using collections_for =
    typename reachable<std::remove_const_t<World>, std::remove_cvref_t<Who>>::type;

/// Null for an entity that the world does not store.
template <class World, class Who>
id_parts parts_of_id([[maybe_unused]] const World& world, const Who& who) {
    if constexpr (by_reference<Who>) {
        const std::uint32_t slot = detail::slot_in(world, who);
        if (slot == unknown_place) return {};
        return in<collection_of<entity_of<Who>, World>>(world).id_at(slot);
    } else {
        return who.medley_parts;
    }
}

template <class Collection, class World, class F>
bool if_alive(World& world, id_parts named, F& f) {
    const_like<World, Collection>& all = world.medley_state.entities;
    return all.is_alive(named.slot(), named.generation) && f(all, named.slot());
}

template <class World, class F, class... Collections>
bool if_alive_among([[maybe_unused]] World& world, [[maybe_unused]] id_parts named,
                    [[maybe_unused]] F& f, bundle<Collections...> /*among*/) {
    bool result = false;
    static_cast<void>(((named.type() == Collections::type &&
                        (result = detail::if_alive<Collections>(world, named, f), true)) ||
                       ...));
    return result;
}

/// Gives `f(collection, slot)` if `who` is alive and in one of `Among`, and otherwise false.
template <class Among, class World, class Who, class F>
bool with_live(World& world, const Who& who, F&& f) {
    const id_parts named = detail::parts_of_id(world, who);
    if constexpr (by_id<Who> || length<Among> == 0) {
        return detail::if_alive_among(world, named, f, Among{});
    } else {
        return detail::if_alive<first_of<Among>>(world, named, f);
    }
}

} // namespace medley::detail
