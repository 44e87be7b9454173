// Every compile error about plugins. support/mistake.hpp says how these are raised.
#pragma once

#include <medley/entity/mistakes.hpp>

namespace medley::detail::plugin {

template <class World>
struct no_host {
    static_assert(never<World>,
                  "medley: this needs a world with one medley::plugins<World, Phases...> in its "
                  "list, outside any maybe or one_of.");
};

template <class Phase>
struct phase_does_not_fan_out {
    static_assert(never<Phase>, "medley: the method of this MEDLEY_PHASE would never be called. "
                                "List it in the world's MEDLEY_FANOUT.");
};

template <class World>
struct no_systems {
    static_assert(never<World>,
                  "medley: name the plugin's systems too: MEDLEY_PLUGIN(World, MySystem).");
};

template <class System>
struct system_needs_arguments {
    static_assert(never<System>, "medley: a plugin's system needs a default constructor. Put its "
                                 "settings in a resource of the world, and ask for that.");
};

template <class Method, class System>
struct method_not_handed_on {
    static_assert(never<Method, System>,
                  "medley: a plugin's system has a method that is not handed on to plugins. Give "
                  "it a MEDLEY_PHASE, and list that in medley::plugins<World, ...>.");
};

template <class System>
struct event_not_handed_on {
    static_assert(never<System>, "medley: a plugin's system has an `on` for an event that is not "
                                 "handed on. List the event in medley::plugins<World, ...>.");
};

template <class System>
struct system_never_called {
    static_assert(never<System>, "medley: a plugin's system has no method for any phase, so it "
                                 "would never run. Check the spelling of its methods.");
};

} // namespace medley::detail::plugin
