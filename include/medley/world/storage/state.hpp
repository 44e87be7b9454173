// Everything that a world stores, and how that is copied, moved and ended.
#pragma once

#include <medley/world/mistakes.hpp>
#include <medley/world/storage/columns.hpp>
#include <medley/world/storage/id.hpp>
#include <medley/world/storage/rows.hpp>

namespace medley::detail {

/// An entry of a world's list: an entity type in either layout, or else a system.
template <class Entry>
struct world_entry {
    static constexpr bool is_entity = any_entity<Entry>;
    using entity = Entry;
};
template <class Entity>
struct world_entry<columns<Entity>> {
    static constexpr bool is_entity = true;
    using entity = Entity;
};

template <class Entry>
concept entity_entry = world_entry<Entry>::is_entity;

template <class Entry>
struct layout : answer<rows<Entry>> {};
template <class Entity>
struct layout<columns<Entity>> : answer<packed<Entity>> {};

template <class Entity, std::uint32_t Type, class Layout>
struct collection : Layout {
    using entity = Entity;
    static constexpr std::uint32_t type = Type;
    static constexpr bool is_in_rows = std::is_same_v<typename Layout::self, Entity>;

    static id_parts id_of(tenancy held) {
        return {Type << id_parts::slot_bits | held.slot, held.generation};
    }

    /// The same from before the entity is built until it is freed.
    id_parts id_at(std::uint32_t slot) const {
        return id_of({slot, at_stage(this->generation(slot), living)});
    }
};

template <class... Collections>
struct collections : Collections... {
    using list = bundle<Collections...>;

    void swap(collections& other) noexcept { (Collections::swap(other), ...); }
    void end_all() { (Collections::end_all(), ...); }
};

template <class... Entries, std::size_t... Type>
auto number_collections(bundle<Entries...>, std::index_sequence<Type...>) -> collections<
    collection<typename world_entry<Entries>::entity, Type, typename layout<Entries>::type>...>;

template <class Entity, std::uint32_t Type, class Layout>
collection<Entity, Type, Layout>* collection_among(const collection<Entity, Type, Layout>*);

template <class World>
using collections_of = typename World::medley_collections::list;

template <class World, class Entity>
concept stores = requires(const typename World::medley_collections* all) {
    detail::collection_among<Entity>(all);
};

template <class Entity, class Collections>
struct collection_for : std::remove_pointer<decltype(detail::collection_among<Entity>(
                            std::declval<Collections*>()))> {};

/// Const if `World` is.
template <class Entity, class World>
using collection_of =
    const_like<World, typename collection_for<Entity, typename World::medley_collections>::type>;

template <class Collection, class World>
const_like<World, Collection>& in(World& world) {
    return world.medley_state.entities;
}

/// What is going on inside a world. There is nothing here to copy: from outside it is all zero.
struct activity {
    /// Not of a generation's type, so that a spawn that calls nothing need not store it at all.
    std::size_t depth = 0;
    std::size_t loops = 0;
    /// Destroyed but not yet freed, in order. The first `cleared` of them are not told `destroyed`.
    buffer<id_parts> dying;
    std::size_t cleared = 0;

    void require_outside() const {
        if (depth != 0) {
            misuse("a world was copied, moved, assigned or destroyed from inside one of its own "
                   "calls. Note the wish in a system, and act on it after the call.");
        }
    }
};

template <class Collections>
inline constexpr bool entities_copy = false;
template <class... Collections>
inline constexpr bool entities_copy<collections<Collections...>> =
    (std::is_copy_constructible_v<typename Collections::entity> && ...);

template <class Systems, class Collections>
struct world_state {
    using system_parts = medley_part_set<Systems>;
    static constexpr bool moves = std::is_move_constructible_v<system_parts>;
    static constexpr bool assigns = std::is_move_assignable_v<system_parts>;
    static constexpr bool copies =
        std::is_copy_constructible_v<system_parts> && entities_copy<Collections>;

    template <bool Verdict, class... Values>
    explicit world_state(std::bool_constant<Verdict> verdict, Values&&... values)
        : systems(verdict, static_cast<Values&&>(values)...) {}

    world_state(const world_state& other) requires copies : entities(from_outside(other).entities),
                                                            systems(other.systems) {}

    world_state(world_state&& other) noexcept(
        std::is_nothrow_move_constructible_v<system_parts>) requires moves
        : entities(std::move(from_outside(other).entities)),
          systems(std::move(other.systems)) {}

    world_state& operator=(const world_state& other) requires(copies&& assigns) {
        if (this != &other) *this = world_state(other);
        return *this;
    }

    world_state& operator=(world_state&& other) noexcept(false) requires assigns {
        if (this == &other) return *this;
        other.now.require_outside();
        end_entities();
        Collections taken(std::move(other.entities));
        Collections().swap(entities);
        systems = std::move(other.systems);
        entities.swap(taken);
        return *this;
    }

    ~world_state() {
        end_entities();
        now.depth = 1; // A system's destructor may use the world too.
    }

    activity now;
    Collections entities;
    system_parts systems;

private:
    template <class State>
    static State& from_outside(State& state) {
        state.now.require_outside();
        return state;
    }

    void end_entities() {
        now.require_outside();
        now.depth = 1; // What a destructor destroys is then left for `end_all`.
        entities.end_all();
        now = {};
    }
};

} // namespace medley::detail
