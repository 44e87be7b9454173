// What a person calls the entities of one world: `Coin #12`, by its type and its slot.
#pragma once

#include <medley/fields/type_name.hpp>
#include <medley/world.hpp>

#include <cstdint>
#include <string>

namespace medley::detail::reflection {

struct entity_names {
    // These two go by the type's number.
    const name_list* names;
    const slot_table* tables;

    [[nodiscard]] std::uint32_t type_count() const {
        return static_cast<std::uint32_t>(names->size());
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

    [[nodiscard]] std::string name_of(id who) const {
        if (!who) return "null";
        if (who.medley_parts.type() >= type_count()) return "of another world";
        return (*names)[who.medley_parts.type()] + " #" + std::to_string(who.medley_parts.slot()) +
               (is_alive(who) ? "" : " (dead)");
    }
};

template <class World, class... Collections>
entity_names entity_names_in(const World& world, bundle<Collections...> /*all*/) {
    return {&reflection::names_of(bundle<typename Collections::entity...>{}),
            world.medley_state.entities.tables};
}

} // namespace medley::detail::reflection
