// What a person calls the entities of one world: `Coin #12`, by its type and its slot.
#pragma once

#include <medley/fields/entity_types.hpp>

#include <cstdint>
#include <string>

namespace medley::detail::reflection {

struct entity_names : entity_types {
    const slot_table* tables; // By the type's number.

    [[nodiscard]] std::uint32_t type_count() const {
        return static_cast<std::uint32_t>(names.size());
    }

    /// Null if nothing lives in the slot.
    [[nodiscard]] MEDLEY_DETAIL_ACCESSOR id at(std::uint32_t type, std::uint32_t slot) const {
        const std::uint32_t generation = tables[type].generation(tables[type].own_shape, slot);
        const bool is_alive = stage_of(generation) == living;
        return is_alive ? id({type << id_parts::slot_bits | slot, generation}) : id();
    }

    [[nodiscard]] bool is_alive(id who) const {
        const std::uint32_t type = who.medley_parts.type(), slot = who.medley_parts.slot();
        return who && type < type_count() && slot < tables[type].slot_count &&
               at(type, slot) == who;
    }

    [[nodiscard]] std::string name_of(id who, type_mark entity = nullptr) const {
        if (!who) return "null";
        if (!fits(who.medley_parts.type(), entity)) return "of another world";
        return names[who.medley_parts.type()] + " #" + std::to_string(who.medley_parts.slot()) +
               (is_alive(who) ? "" : " (dead)");
    }
};

template <class World>
entity_names entity_names_in(const World& world) {
    return {*entity_types_of<World>(), world.medley_state.entities.tables};
}

} // namespace medley::detail::reflection
