// Whether a system may be listening for `added` or `removed` at all. Most are not, and are then
// spared the full trial of both events for every component in the world.
#pragma once

#include <medley/entity/match/on.hpp>
#include <medley/world/life/events.hpp>

namespace medley::detail {

template <class T>
struct marked_overload {};

template <class System>
struct beside_marked_on : System {
    using System::on;
    marked_overload<void> on(marked_overload<void> /*mark*/);
};

template <class T, class Class>
void pick_marked(marked_overload<T> (Class::*)(marked_overload<void>));

/// C++ deduces `T` from the one overload that fits, but not from a set that has a template in it.
template <class System>
concept has_template_on = !requires {
    detail::pick_marked(&beside_marked_on<System>::on);
};

/// The overloads of `on` with `Count` parameters.
template <class System, std::size_t Count, class Positions = std::make_index_sequence<Count>>
struct listening_overloads;
template <class System, std::size_t Count, std::size_t... Position>
struct listening_overloads<System, Count, std::index_sequence<Position...>> {
    template <std::size_t At>
    using parameter = on_parameter<System, Count, At>;

    /// In any position and form, so that one that is written wrongly gets its error.
    template <template <class> class Event>
    static constexpr bool
        name = (takes_only<parameter<Position>, any_instance<Event>> || ...) ||
               parameter<Count - 1>::template rvalue_takes<volatile any_instance<Event>>;

    /// A template may take only some components' events, so each has to be tried.
    template <class... Events>
    static constexpr bool take = (parameter<Count - 1>::template some_take<Events&> || ...);
    template <class... Events>
    static constexpr bool take_first = (deduces<parameter<0>, Events, true> || ...);
};

template <class System, std::size_t Count, class... Events>
concept listens_with = (has_template_on<System> || on_overloads<System, Count>::exist) &&
                       (listening_overloads<System, Count>::template name<added> ||
                        listening_overloads<System, Count>::template name<removed> ||
                        listening_overloads<System, Count>::template take<Events...> ||
                        (has_template_on<System> && Count <= usual_asks + 1 &&
                         listening_overloads<System, Count>::template take_first<Events...>));

template <class System, class... Events, std::size_t... Asks>
constexpr bool listens_for_any(std::index_sequence<Asks...> /*counts*/) {
    if constexpr (is_data_member<on_method, System>) {
        return false;
    } else {
        return (listens_with<System, Asks + 1, Events...> || ...);
    }
}

template <class System, class Components>
inline constexpr bool may_listen = false;
template <class System, class... Components>
inline constexpr bool may_listen<System, bundle<Components...>> =
    detail::listens_for_any<System, added<Components>..., removed<Components>...>(
        std::make_index_sequence<most_asks + 2>{});

} // namespace medley::detail
