// What a person calls the entities of one world: `Coin #12`, by its type and its slot.
#pragma once

#include <medley/fields/type_name.hpp>
#include <medley/world.hpp>

#include <cstdint>
#include <string>

namespace medley::detail::reflection {

/// Null for a plain id.
template <class Id>
inline constexpr type_mark entity_named = nullptr;
template <class Entity>
inline constexpr type_mark entity_named<handle<Entity>> = &marked<Entity>;

template <class... Entities>
inline constexpr type_mark marks_of[] = {&marked<Entities>..., nullptr};

/// The entity types of a kind of world, by the number that an id holds.
struct entity_types {
    const name_list& names;
    const type_mark* marks;

    /// A handle goes only with its own type. An id, whose `entity` is null, goes with any.
    bool fits(std::uint32_t number, type_mark entity) const {
        return number < names.size() && (entity == nullptr || marks[number] == entity);
    }
};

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

} // namespace medley::detail::reflection
