// Events: a call to `on`.
#pragma once

#include <medley/entity/call/call.hpp>

namespace medley {
namespace detail {

template <class Site, class Event>
using event_plan = plan<on_method, Site, reach::many_hosts, const Event&>;

template <class Target, class Event>
constexpr flow checked_send([[maybe_unused]] Target& target, [[maybe_unused]] const Event& event) {
    if constexpr (!is_sound_target<Target>()) {
        return flow::next;
    } else if constexpr (any_world<Target>) {
        return Target::medley_send(target, event);
    } else {
        return event_plan<site<Target>, Event>::run_all({target}, event);
    }
}

template <class Target, class Event>
flow send_at_end_of_file(Target& target, const Event& event) {
    return detail::checked_send(target, event);
}

} // namespace detail

/// Calls each `on` that takes the event: an entity's, or those of a whole world.
template <class Target, class Event>
constexpr flow send(Target&& target, const Event& event) {
    if constexpr (requires { sizeof(Target); }) {
        return detail::checked_send(target, event);
    } else {
        return detail::send_at_end_of_file(target, event);
    }
}

} // namespace medley
