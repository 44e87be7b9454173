// Writes a whole world. docs/saves.md has the format.
#pragma once

#include <medley/save/families.hpp>
#include <medley/save/slots.hpp>
#include <medley/save/write.hpp>

#include <cstddef>
#include <cstdint>

namespace medley::detail::saving {

inline constexpr std::uint32_t format_version = 1;

using entity_writer = void(brackets& object, const slot_table& table, std::uint32_t place);

template <class Collection>
void write_stored(brackets& object, const slot_table& table, std::uint32_t place) {
    using self = typename Collection::self;
    saving::write_members<self>(object, Collection::at(table, place), reflection::parts_in<self>{},
                                reflection::known_fields<self>{});
}

inline void write_collection(writer& out, const slot_table& table, const visiting_order& order,
                             entity_writer* write_entity) {
    brackets collection(out, '{', laid_out::in_lines);
    write_slots(out, collection, table);
    brackets alive(collection.next("alive"), '[', laid_out::in_lines);
    for (const std::uint32_t slot : order.slots) {
        brackets entity(alive.next(), '{');
        saving::write_whole(entity.next(slot_key).text, slot);
        write_entity(entity, table, table.place_of(table.own_shape, slot));
        entity.close();
    }
    alive.close();
    if (order.newest != 0) saving::write_whole(collection.next("newest").text, order.newest);
    collection.close();
}

/// Who will be freed when the running call returns, in order: the dying, and their descendants.
template <class World>
void list_leaving(const World& world, buffer<id>& leaving) {
    const activity& now = world.medley_state.now;
    for (std::size_t next = now.freed; next < now.dying.size(); ++next) {
        leaving.push_back(id(now.dying[next]));
    }
    if constexpr (has_families<World>) {
        const family_tree tree(world);
        for (std::size_t next = 0; next < leaving.size(); ++next) {
            tree.list_living_children(tree.find(leaving[next]), leaving);
        }
    }
}

template <class World, class... Collections>
void write_entities(brackets& file, const World& world, bundle<Collections...> /*all*/) {
    constexpr entity_writer* writers[] = {write_stored<Collections>...};
    const name_list& names = entity_types_of<World>()->names;
    buffer<id> leaving, staying;
    saving::list_leaving(world, leaving);

    brackets entities(file.next("entities"), '{', laid_out::in_lines);
    for (std::uint32_t type = 0; type < names.size(); ++type) {
        const slot_table& table = detail::table_in(world, type);
        const visiting_order order = order_without(leaving, table, type);
        write_collection(entities.next(names[type]), table, order, writers[type]);
        if constexpr (has_families<World>) {
            for (const std::uint32_t slot : order.slots) {
                staying.push_back(id(detail::id_in(table, table.own_shape, type, slot)));
            }
        }
    }
    entities.close();

    if constexpr (has_families<World>) {
        brackets families(file.next("families"), '[', laid_out::in_lines);
        for (const id who : staying) saving::write_family(families, family_tree(world), who);
        families.close();
    }
}

template <class World>
void write_world(writer& out, const World& world) {
    out.worlds.push_back(entity_types_of<World>());
    brackets file(out, '{', laid_out::in_lines);
    saving::write_whole(file.next("medley").text, format_version);
    saving::write_members(brackets(file.next("systems"), '{', laid_out::in_lines), world);
    saving::write_entities(file, world, collections_of<World>{});
    file.close();
    out.worlds.pop_back();
}

} // namespace medley::detail::saving
