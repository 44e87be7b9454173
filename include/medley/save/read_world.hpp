// Reads a whole world. Its entities go into tables of their own, which then replace the world's.
#pragma once

#include <medley/save/containers.hpp>
#include <medley/save/write_world.hpp>

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace medley::detail::saving {

using entity_reader = bool(reader& in, const node& from, slot_table& table,
                           std::uint32_t most_lives, bool is_fresh);

/// Takes the slot that was claimed for it.
template <class Collection>
bool read_stored(reader& in, const node& from, slot_table& table,
                 [[maybe_unused]] std::uint32_t most_lives, [[maybe_unused]] bool is_fresh) {
    using entity = typename Collection::entity;
    if constexpr (Collection::is_in_rows) {
        new_row row(table, Collection::shape, most_lives);
        entity& made = *::new (detail::row_at(table, Collection::shape, row.slot)) entity();
        row.finish(is_fresh);
        return saving::read_members(in, from, made);
    } else {
        const fresh<entity> made;
        if (!saving::read_members(in, from, *made)) return false;
        std::uint32_t born = 0;
        Collection::add(table, *made, born);
        return true;
    }
}

/// The members of an object that has only these names. Those that it lacks are null.
template <std::size_t Count>
bool find_members(reader& in, const node& object, const std::string_view (&names)[Count],
                  const node* (&found)[Count]) {
    if (!in.expect_object(object)) return false;
    for (const node& item : object) {
        const auto index = std::find(names, names + Count, in.name_of(item)) - names;
        if (index == Count) return in.fail(item, "a saved world has nothing of this name");
        if (std::exchange(found[index], &item) != nullptr) return in.fail(item, "given twice");
    }
    return true;
}

inline bool read_collection(reader& in, const node& from, slot_table& table,
                            std::uint32_t most_slots, std::uint32_t most_lives,
                            entity_reader* read_entity) {
    const node* found[4] = {};
    if (!saving::find_members(in, from, {"lives", "next", "alive", "newest"}, found)) return false;
    const auto [lives, next, alive, newest] = found;
    slot_reader slots(in, table, most_slots, most_lives);
    if (lives != nullptr && !slots.read_lives(*lives)) return false;
    if (alive != nullptr) {
        if (!in.expect_array(*alive)) return false;
        std::uint32_t left = alive->size, fresh_count = 0;
        if (newest != nullptr && !read_whole(in, *newest, fresh_count, left)) return false;
        table.fresh.make_room(fresh_count);
        for (const node& entity : *alive) {
            if (!slots.claim(entity) ||
                !read_entity(in, entity, table, most_lives, left-- <= fresh_count)) {
                return false;
            }
        }
    }
    return slots.read_next(next);
}

template <class World, class Collection>
bool read_entities_of(reader& in, const node& from, void* tables) {
    slot_table& table = static_cast<slot_table*>(tables)[Collection::type];
    if (!read_collection(in, from, table, limits_of<World>::slots_per_type,
                         limits_of<World>::lives_per_slot, read_stored<Collection>)) {
        return false;
    }
    if constexpr (has_listeners<World, Collection>) announcer<World, Collection>::make_room(table);
    return true;
}

template <class World, class... Collections>
bool read_entities(reader& in, const node& from, slot_table* tables,
                   bundle<Collections...> /*all*/) {
    static constexpr member members[] = {{{}, read_entities_of<World, Collections>}...};
    const reader::in_new is_new(in);
    return read_members(
        in, from, tables,
        {members, sizeof...(Collections), nullptr, &entity_types_of<World>()->names});
}

template <class Collection, class World>
void resume_listening([[maybe_unused]] World& world) {
    if constexpr (has_listeners<World, Collection>) {
        slot_table& table = detail::table_in(world, Collection::type);
        for (cursor at(table, table.loop_end()); at.next();) {
            announcer<World, Collection>::assume_told(world, table, at.place);
        }
    }
}

template <class World, class Collections = collections_of<World>>
struct world_change;
template <class World, class... Collections>
struct world_change<World, bundle<Collections...>> final : change {
    explicit world_change(World& changed) : world(changed) {}

    /// The new entities come even if the destructor of an old one throws.
    void make(failures& failed) override {
        MEDLEY_DETAIL_ATTEMPT(
            failed, world.medley_state.replace(entities, [&] { to_systems.make(failed); }));
        (saving::resume_listening<Collections>(world), ...);
    }

    World& world;
    typename World::medley_collections entities;
    change_list to_systems;
};

inline bool check_version(reader& in, const node& file) {
    const node* const version = file.is == form::object ? in.find(file, "medley") : nullptr;
    if (version == nullptr) return in.fail(file, "not a saved world: it lacks \"medley\": 1");
    std::uint64_t number = 0;
    if (!read_whole(in, *version, number)) return false;
    if (number == 0) return in.fail(*version, "number out of range: there is no format 0");
    return number <= format_version ||
           in.fail(*version, "a newer format, version " + std::to_string(number) +
                                 ". This game reads version 1, so update it");
}

template <class World>
bool read_world(reader& in, const node& from, World& world) {
    if (world.medley_state.now.depth != 0) {
        misuse("a world was loaded from inside one of its own calls. Give run a struct that holds "
               "the world, and load there, after the world's update.");
    }
    const node* found[4] = {};
    if (!check_version(in, from) ||
        !saving::find_members(in, from, {"medley", "systems", "entities", "families"}, found)) {
        return false;
    }
    [[maybe_unused]] const auto [version, systems, entities, families] = found;
    in.worlds.push_back(entity_types_of<World>());
    change_list at_once;
    auto* const whole = new world_change<World>(world);
    (in.is_in_new() ? at_once : in.put_off).add(whole);
    slot_table* const tables = whole->entities.tables;

    if (systems != nullptr) {
        const reader::putting_into those(in, whole->to_systems);
        if (!saving::read_members(in, *systems, world)) return false;
    }
    if (entities != nullptr &&
        !saving::read_entities<World>(in, *entities, tables, collections_of<World>{})) {
        return false;
    }
    if constexpr (has_families<World>) {
        const loose_tables loose = saving::with_families(tables, family_collections<World>{});
        if (families != nullptr && !read_families(in, *families, loose)) return false;
    }
    in.worlds.pop_back();
    failures failed;
    at_once.make(failed);
    failed.rethrow();
    return true;
}

} // namespace medley::detail::saving
