// An id holds its type's number, which changes with the world's list. So a save has the name.
#pragma once

#include <medley/fields/entity_types.hpp>
#include <medley/support/buffer.hpp>

#include <cstddef>
#include <cstdint>

namespace medley::detail::saving {

using reflection::entity_named;
using reflection::entity_types;
using reflection::entity_types_of;
using reflection::marked;
using reflection::name_list;
using reflection::type_mark;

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

} // namespace medley::detail::saving
