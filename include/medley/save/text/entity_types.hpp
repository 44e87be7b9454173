// An id holds its type's number, which changes with the world's list. So a save has the name.
#pragma once

#include <medley/fields/type_name.hpp>
#include <medley/support/buffer.hpp>

#include <cstddef>
#include <cstdint>

namespace medley::detail::saving {

using reflection::name_list;

/// Stands for a type, which may be only declared.
using type_mark = const void*;

template <class T>
inline char marked = 0; // NOLINT(*-non-const-global-variables): a linker may merge constants.

/// Those of one world, by number.
struct entity_types {
    const name_list& names;
    const type_mark* marks;

    /// A handle goes only with its own type. An id, whose `entity` is null, goes with any.
    bool fits(std::uint32_t number, type_mark entity) const {
        return number < names.size() && (entity == nullptr || marks[number] == entity);
    }
};

/// Each kind of world in the whole value, and then those that the text is inside just now.
using worlds_in_reach = buffer<const entity_types*>;

/// The types of the world that an id or a handle is taken to be from, or null.
inline const entity_types* types_for(type_mark entity, const worlds_in_reach& worlds) {
    for (std::size_t left = worlds.size(); left != 0; --left) {
        const entity_types* const world = worlds[left - 1];
        for (std::uint32_t number = 0; number < world->names.size(); ++number) {
            if (world->fits(number, entity)) return world;
        }
    }
    return nullptr;
}

template <class Id>
inline constexpr type_mark entity_named = nullptr;
template <class Entity>
inline constexpr type_mark entity_named<handle<Entity>> = &marked<Entity>;

} // namespace medley::detail::saving
