// What a world does for entity/, which knows it only as a concept.
#pragma once

#include <medley/world/host/broadcast.hpp>

namespace medley::detail {

/// The world has a collection for `Self`, in the layout that gives a `Self`.
template <class World, class Self>
concept stores_as = stores<World, entity_of<Self>> &&
    same_but_const<Self, typename collection_of<entity_of<Self>, World>::self>;

/// A change to this entry, of an entity or of the world, has to be announced.
template <class Entry, class Self, class World>
concept is_listened_to =
    (any_world<Self> && length<typename heard_by<World, Entry>::type> != 0) ||
    (stores_as<World, Self> && has_listeners<World, collection_of<entity_of<Self>, World>> &&
     announcer<World, collection_of<entity_of<Self>, World>>::template any_about<Entry>);

template <class World>
struct world_hooks {
    /// The id of an entity or a proxy until it is freed, or null if the world does not store it.
    template <class Self>
    static id_parts find_id([[maybe_unused]] const World& world, [[maybe_unused]] const Self& self,
                            [[maybe_unused]] std::uint32_t place = unknown_place) {
        if constexpr (stores_as<World, Self>) {
            using all = collection_of<entity_of<Self>, World>;
            const slot_table& table = world.medley_state.entities.tables[all::type];
            const std::uint32_t slot = all::slot_of(table, self, place);
            if (slot != unknown_place) return detail::id_in(table, all::shape, all::type, slot);
        }
        return {};
    }

    /// For an `id` ask.
    template <class Self>
    MEDLEY_DETAIL_ACCESSOR static id id_of(const World& world, const Self& self,
                                           std::uint32_t place) {
        static_assert(
            sizeof(unless<stores<World, entity_of<Self>>, not_in_world<entity_of<Self>>>) != 0);
        return asked_id(find_id(world, self, place));
    }

    /// Whether a change to `self` is announced here: not before it is fully spawned.
    template <class Self>
    static bool houses([[maybe_unused]] const World& world, [[maybe_unused]] const Self& self) {
        if constexpr (any_world<Self>) {
            return true;
        } else {
            const std::uint32_t stage = stage_in(world, find_id(world, self));
            return stage == living || stage == dying;
        }
    }
    static bool is_dying(const World& world, id_parts found) {
        return stage_in(world, found) == dying;
    }

    template <class Entry, class Self>
    static constexpr bool cares_about_entry = is_listened_to<Entry, Self, World>;

    template <class Entry, class Self>
    static void part_leaves(World& world, [[maybe_unused]] Self& self,
                            [[maybe_unused]] failures& failed) {
        if constexpr (any_world<Self>) {
            detail::forget_system<Entry>(world, typename heard_by<World, Entry>::type{});
        } else {
            announcer<World, collection_of<entity_of<Self>, World>>::template tell_removed<Entry>(
                world, find_id(world, self).slot(), failed);
        }
    }

    template <class Entry, class Self>
    static void entry_changed(World& world, [[maybe_unused]] Self& self, failures& failed) {
        if constexpr (any_world<Self>) {
            detail::catch_up<Entry>(world, failed, typename heard_by<World, Entry>::type{});
        } else {
            announcer<World, collection_of<entity_of<Self>, World>>::template tell_added<Entry>(
                world, find_id(world, self).slot(), failed);
        }
    }

private:
    static std::uint32_t stage_in(const World& world, id_parts found) {
        if (found.generation == 0) return vacant;
        const slot_table& table = detail::table_in(world, found.type());
        return stage_of(table.generation(table.own_shape, found.slot()));
    }

    static id asked_id(id_parts found) {
        if (found.generation == 0) {
            misuse("a handler asks for its id, but the entity is not in this world. Spawn it, and "
                   "call the one that the world holds, not a copy.");
        }
        return id(found);
    }
};

/// The id of the entity at a site, as a handler would ask for it.
template <class Site>
MEDLEY_DETAIL_INLINE id id_at(const Site& at) {
    return ask<id, Site>::get(at);
}

} // namespace medley::detail
