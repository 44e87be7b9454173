// The compile errors of the look-ups and the solids. entity/mistakes.hpp says how they are raised.
#pragma once

#include <medley/entity/mistakes.hpp>

namespace medley::detail {

template <class Type>
struct not_a_shape {
    static_assert(never<Type>, "medley: this function takes a shape, which is a medley::box or a "
                               "medley::circle. For an entity, pass its bounds.");
};

template <class... Filters>
struct none_has_bounds {
    static_assert(never<Filters...>,
                  "medley: no entity type that passes these filters has a bounds(). Give a "
                  "component one that returns a medley::box or medley::circle.");
};

template <class Entity>
struct bounds_is_no_shape {
    static_assert(never<Entity>, "medley: an entity's bounds() must give a medley::box or a "
                                 "medley::circle. Change its result, or filter the type out.");
};

template <class Type>
struct not_a_world_or_map {
    static_assert(never<Type>, "medley: slide and raycast take a world or a medley::tilemap first, "
                               "by reference.");
};

template <class... Filters>
struct filters_on_a_map {
    static_assert(never<Filters...>, "medley: a tilemap has no entities to filter. Pass the world, "
                                     "or leave out the filters.");
};

template <class Function>
struct bad_tile_function {
    static_assert(never<Function>,
                  "medley: tilemap::each calls its function with (medley::box cell), or with "
                  "(medley::box cell, int column, int row). Take one or the other.");
};

} // namespace medley::detail
