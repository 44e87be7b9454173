// Every warning about worlds. support/warning.hpp says how they are given.
#pragma once

#include <medley/support/warning.hpp>

namespace medley::detail {

template <class Component>
struct ends_twice_in_columns {
    MEDLEY_DETAIL_WARNING(
        "medley: a component in columns is moved, and its destructor then runs for each copy. Give "
        "it a move constructor that disarms the old one, or use rows.")
};

template <class Entity>
struct own_destructor_in_columns {
    MEDLEY_DETAIL_WARNING("medley: the destructor of an entity in columns runs at its spawn, not "
                          "at its death. Listen for medley::destroyed in a component, or use rows. "
                          "If it is `= default`, remove it.")
};

template <class Listener, class System>
struct listens_for_system {
    MEDLEY_DETAIL_WARNING(
        "medley: `added` and `removed` announce components, so this is never called for a system. "
        "Let that system send an event on medley::entered or exited.")
};

} // namespace medley::detail
