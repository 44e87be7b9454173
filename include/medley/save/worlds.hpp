// Writes and reads a whole world.
#pragma once

#include <medley/save/containers.hpp>
#include <medley/save/families.hpp>
#include <medley/save/slots.hpp>

#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

namespace medley::detail::saving {

inline constexpr std::uint32_t format_version = 1;

template <class... Collections>
const name_list& entity_names(bundle<Collections...> /*all*/) {
    return reflection::names_of(bundle<typename Collections::entity...>{});
}

// Writing

using entity_writer = void(brackets& object, const slot_table& table, std::uint32_t place);

template <class Collection>
void write_stored(brackets& object, const slot_table& table, std::uint32_t place) {
    using self = typename Collection::self;
    saving::write_members<self>(object, Collection::at(table, place), reflection::parts_in<self>{},
                                reflection::known_fields<self>{});
}

inline void write_collection(writer& out, const slot_table& table, const slot_list& order,
                             entity_writer* write_entity) {
    brackets collection(out, '{', laid_out::in_lines);
    write_slots(collection, table);
    brackets alive(collection.next("alive"), '[', laid_out::in_lines);
    for (const std::uint32_t slot : order) {
        brackets entity(alive.next(), '{');
        saving::write_whole(entity.next(slot_key).text, slot);
        write_entity(entity, table, table.place_of(table.own_shape, slot));
        entity.close();
    }
    alive.close();
    collection.close();
}

template <class World, class... Collections>
void write_entities(brackets& file, const World& world, bundle<Collections...> all) {
    constexpr entity_writer* writers[] = {write_stored<Collections>...};
    std::vector<slot_list> orders;
    brackets entities(file.next("entities"), '{', laid_out::in_lines);
    for (std::uint32_t type = 0; type < sizeof...(Collections); ++type) {
        const slot_table& table = detail::table_in(world, type);
        orders.push_back(living_slots(table, type, world.medley_state.now));
        write_collection(entities.next(saving::entity_names(all)[type]), table, orders.back(),
                         writers[type]);
    }
    entities.close();

    if constexpr (has_families<World>) {
        brackets families(file.next("families"), '[', laid_out::in_lines);
        for (std::uint32_t type = 0; type < sizeof...(Collections); ++type) {
            const slot_table& table = detail::table_in(world, type);
            for (const std::uint32_t slot : orders[type]) {
                saving::write_family(families, family_tree(world),
                                     id(detail::id_in(table, table.own_shape, type, slot)));
            }
        }
        families.close();
    }
}

template <class World>
void write_world(writer& out, const World& world) {
    const name_list* const outer =
        std::exchange(out.entity_types, &saving::entity_names(collections_of<World>{}));
    brackets file(out, '{', laid_out::in_lines);
    saving::write_whole(file.next("medley").text, format_version);
    saving::write_members(brackets(file.next("systems"), '{', laid_out::in_lines), world);
    saving::write_entities(file, world, collections_of<World>{});
    file.close();
    out.entity_types = outer;
}

// Reading

/// Takes the slot that was claimed for it.
template <class Collection>
bool read_stored(reader& in, const node& from, slot_table& table, std::uint32_t most_lives) {
    using entity = typename Collection::entity;
    if constexpr (Collection::is_in_rows) {
        new_row row(table, Collection::shape, most_lives);
        entity& made = *::new (detail::row_at(table, Collection::shape, row.slot)) entity();
        row.finish(false);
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
                            bool (*read_entity)(reader&, const node&, slot_table&, std::uint32_t)) {
    const node* found[3] = {};
    if (!saving::find_members(in, from, {"lives", "next", "alive"}, found)) return false;
    const auto [lives, next, alive] = found;
    slot_reader slots(in, table, most_slots, most_lives);
    if (lives != nullptr && !slots.read_lives(*lives)) return false;
    if (alive != nullptr) {
        if (!in.expect_array(*alive)) return false;
        for (const node& entity : *alive) {
            if (!slots.claim(entity, slot_key) || !read_entity(in, entity, table, most_lives)) {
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
bool read_entities(reader& in, const node& from, slot_table* tables, bundle<Collections...> all) {
    static const member_list list{{member{saving::entity_names(all)[Collections::type],
                                          read_entities_of<World, Collections>}...},
                                  ""};
    const reader::in_new is_new(in);
    return read_members(in, from, tables, list);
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
struct world_change<World, bundle<Collections...>> final : reader::change {
    explicit world_change(World& changed) : world(changed) {}

    void make() override {
        failures failed; // From an old entity's destructor, say. The new ones come all the same.
        MEDLEY_DETAIL_ATTEMPT(failed, world.medley_state.replace(entities, [this] {
            for (const reader::change_ptr& each : to_systems) each->make();
        }));
        (saving::resume_listening<Collections>(world), ...);
        failed.rethrow();
    }

    void follow_up() override {
        for (const reader::change_ptr& each : to_systems) each->follow_up();
        medley::send(world, loaded{});
    }

    World& world;
    typename World::medley_collections entities;
    std::vector<reader::change_ptr> to_systems;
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
    world.medley_state.now.require_outside();
    const node* found[4] = {};
    if (!check_version(in, from) ||
        !saving::find_members(in, from, {"medley", "systems", "entities", "families"}, found)) {
        return false;
    }
    [[maybe_unused]] const auto [version, systems, entities, families] = found;
    const name_list* const outer_types =
        std::exchange(in.entity_types, &saving::entity_names(collections_of<World>{}));
    auto change = std::make_unique<world_change<World>>(world);
    slot_table* const tables = change->entities.tables;

    auto outer_changes = in.swap_changes();
    if (systems != nullptr && !saving::read_members(in, *systems, world)) return false;
    change->to_systems = in.swap_changes(std::move(outer_changes));

    if (entities != nullptr &&
        !saving::read_entities<World>(in, *entities, tables, collections_of<World>{})) {
        return false;
    }
    if constexpr (has_families<World>) {
        const loose_tables loose = saving::with_families(tables, family_collections<World>{});
        if (families != nullptr && !read_families(in, *families, loose)) return false;
    }
    in.entity_types = outer_types;
    in.put(std::move(change));
    return true;
}

} // namespace medley::detail::saving
