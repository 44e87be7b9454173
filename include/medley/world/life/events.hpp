// The events of an entity's life, in the order in which they come.
#pragma once

#include <medley/world/storage/id.hpp>

namespace medley {

/// To the systems: an entity has gained a `Component`, by being spawned or by a change.
template <class Component>
struct added {
    id entity;
    Component& component;
};

/// To a new entity, and then to the systems.
struct spawned {
    id entity;
};

/// To a destroyed entity, and then to the systems. Its handle is dead, but it is not yet freed.
struct destroyed {
    id entity;
};

/// To each system that was there for the `added`, just before the component ends.
template <class Component>
struct removed {
    id entity;
    Component& component;
};

/// To the whole world, after `load`: the time to rebuild what a save leaves out.
struct loaded {};

} // namespace medley
