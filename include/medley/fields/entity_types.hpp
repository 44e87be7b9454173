// The entity types of a kind of world, by the number that an id holds.
#pragma once

#include <medley/fields/type_name.hpp>
#include <medley/world.hpp>

#include <cstdint>

namespace medley::detail::reflection {

/// Stands for a type, which may be only declared.
using type_mark = const void*;

template <class T>
inline char marked = 0; // NOLINT(*-non-const-global-variables): a linker may merge constants.

/// Null for a plain id.
template <class Id>
inline constexpr type_mark entity_named = nullptr;
template <class Entity>
inline constexpr type_mark entity_named<handle<Entity>> = &marked<Entity>;

struct entity_types {
    const name_list& names;
    const type_mark* marks;

    /// A handle goes only with its own type. An id, whose `entity` is null, goes with any.
    bool fits(std::uint32_t number, type_mark entity) const {
        return number < names.size() && (entity == nullptr || marks[number] == entity);
    }
};

template <class... Collections>
const entity_types* entity_types_in(bundle<Collections...> /*all*/) {
    static constexpr type_mark marks[] = {&marked<typename Collections::entity>...};
    static const entity_types types{reflection::names_of(bundle<typename Collections::entity...>{}),
                                    marks};
    return &types;
}

template <class World>
const entity_types* entity_types_of() {
    return reflection::entity_types_in(collections_of<World>{});
}

} // namespace medley::detail::reflection
