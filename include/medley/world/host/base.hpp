// `medley::world`, and what it offers to entity/, which knows it only as a concept.
#pragma once

#include <medley/entity/api/base.hpp>
#include <medley/world/host/broadcast.hpp>
#include <medley/world/host/world_checks.hpp>

namespace medley {
namespace detail {

/// The slot in which the world stores an entity or a row, or `unknown_place`.
template <class World, class Self>
std::uint32_t slot_in([[maybe_unused]] const World& world, [[maybe_unused]] const Self& self,
                      [[maybe_unused]] std::uint32_t place = unknown_place) {
    if constexpr (stores<World, entity_of<Self>>) {
        using all = collection_of<entity_of<Self>, World>;
        if constexpr (std::is_same_v<Self, typename all::self>) {
            return in<all>(world).slot_of(self, place);
        }
    }
    return unknown_place;
}

template <class Self, class List>
struct medley_world {
    using medley_is_world = void;
    using medley_fanout = typename List::fanout;
    using medley_self = Self;
    using medley_base = medley_world;
    using medley_entries = typename List::entries;
    using medley_part_list = typename List::systems;
    using medley_collections = typename List::collections;
    using medley_inside = inside_world<Self>;
    static constexpr bool medley_is_faulty = !List::is_sound;

    /// Takes any of the systems, in any order, and value-initialises the rest.
    template <class... Values>
    requires are_values_in<medley_part_list, Values...> medley_world(Values&&... values)
        : medley_state(typename construction<medley_part_list, Values...>::verdict{},
                       static_cast<Values&&>(values)...) {
        static_assert(sizeof(mistake_in_host<medley_world>) != 0);
    }

    /// Gives the error for anything else. It is explicit so that no conversion picks it by chance.
    template <class... Values>
    requires are_strangers_to<medley_world, medley_part_list, Values...>
    explicit medley_world(Values&&... /*values*/)
        : medley_state(typename construction<medley_part_list, Values...>::verdict{}) {}

    // Makes room for the world's own `on`, as in an entity.
    static void on(use_medley_send_instead* /*unused*/) {}

    template <class Entry>
    storage_of<Entry>& medley_stored() {
        return detail::stored<Entry>(medley_state.systems);
    }
    template <class Entry>
    const storage_of<Entry>& medley_stored() const {
        return detail::stored<Entry>(medley_state.systems);
    }

    template <class World, class Event>
    static flow medley_send(World& world, const Event& event) {
        return broadcast<on_method, World, medley_entries, const Event&>::run(world, event);
    }

    template <class Host>
    id medley_id_of([[maybe_unused]] const Host& self, [[maybe_unused]] std::uint32_t place) const {
        if constexpr (sound<unless<stores<Self, entity_of<Host>>, not_in_world<entity_of<Host>>>>) {
            const std::uint32_t slot = detail::slot_in(medley_whole(), self, place);
            if (slot != unknown_place) {
                return id(in<collection_of<entity_of<Host>, Self>>(*this).id_at(slot));
            }
        }
        misuse("a handler asks for its id, but the entity is not in this world. Spawn it, and "
               "call the one that the world holds, not a copy.");
    }

    /// Whether a change to `self` is announced here: not before it is fully spawned.
    template <class Host>
    bool medley_houses([[maybe_unused]] const Host& self) const {
        if constexpr (stores<Self, entity_of<Host>>) {
            const std::uint32_t slot = detail::slot_in(medley_whole(), self);
            const auto& all = in<collection_of<entity_of<Host>, Self>>(*this);
            return slot != unknown_place && stage_of(all.generation(slot)) != building;
        } else {
            return any_world<Host>;
        }
    }

    template <class Host, class Part>
    void medley_part_leaves([[maybe_unused]] Host& self, Part& /*part*/,
                            [[maybe_unused]] failures& failed) {
        Self& world = static_cast<Self&>(*this);
        if constexpr (any_world<Host>) {
            detail::forget_system<Part>(world, collections_of<Self>{});
        } else if constexpr (stores<Self, entity_of<Host>>) {
            announcer<Self, collection_of<entity_of<Host>, Self>>::template tell_removed<Part>(
                world, detail::slot_in(world, self), failed);
        }
    }

    template <class Entry, class Host>
    void medley_slot_changed([[maybe_unused]] Host& self, [[maybe_unused]] failures& failed) {
        Self& world = static_cast<Self&>(*this);
        if constexpr (any_world<Host>) {
            detail::catch_up<Entry>(world, failed, collections_of<Self>{});
        } else if constexpr (stores<Self, entity_of<Host>>) {
            announcer<Self, collection_of<entity_of<Host>, Self>>::template tell_added<Entry>(
                world, detail::slot_in(world, self), failed);
        }
    }

    const Self& medley_whole() const { return static_cast<const Self&>(*this); }

    world_state<medley_part_list, medley_collections> medley_state;
};

template <class Self, class List>
using world_methods = typename List::fanout::template medley_methods<medley_world<Self, List>>;

template <class Self, class... Entries>
using world_base =
    world_methods<Self, typename decltype(sort_world_list<Self, Entries...>())::type>;

} // namespace detail

/// The base of a game's world. Each entity type in the list gets a collection, and any other
/// struct is a system. A call on the world goes down the list.
template <class Self, class... Entries>
struct world : detail::world_base<Self, Entries...> {
    using medley_inherited = detail::world_base<Self, Entries...>;
    using medley_inherited::medley_inherited;
};

} // namespace medley
