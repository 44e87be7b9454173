// Whether a system may be listening for `added` or `removed` at all. Most are not, and are then
// spared the full trial of both events for every component in the world.
#pragma once

#include <medley/entity/match/on.hpp>
#include <medley/world/life/events.hpp>

namespace medley::detail {

/// A template may take only some components' events, so each has to be tried.
template <class Parameter, class Event>
concept takes_as_last = Parameter::template some_take<Event&>;

template <class Parameter, class Components>
inline constexpr bool takes_last = false;
template <class Parameter, class... Components>
inline constexpr bool takes_last<Parameter, bundle<Components...>> =
    ((takes_as_last<Parameter, added<Components>> ||
      takes_as_last<Parameter, removed<Components>>) ||
     ...);

template <class Parameter, class Components>
inline constexpr bool takes_first = false;
template <class Parameter, class... Components>
inline constexpr bool takes_first<Parameter, bundle<Components...>> =
    ((deduces<Parameter, added<Components>, true> ||
      deduces<Parameter, removed<Components>, true>) ||
     ...);

/// An overload with `Count` parameters names the event. It may do so in any position and form, so
/// that one that is written wrongly gets its error.
template <class System, std::size_t Count, template <class> class Event,
          class Positions = std::make_index_sequence<Count>>
inline constexpr bool names_event = false;
template <class System, std::size_t Count, template <class> class Event, std::size_t... Position>
inline constexpr bool names_event<System, Count, Event, std::index_sequence<Position...>> =
    (takes_only<on_parameter<System, Count, Position>, any_instance<Event>> || ...) ||
    on_parameter<System, Count, Count - 1>::template rvalue_takes<volatile any_instance<Event>>;

/// `Lists` has the components of each entity type.
template <class System, std::size_t Count, class... Lists>
concept listens_with = (has_template_on<System> || on_overloads<System, Count>::exist) &&
                       (names_event<System, Count, added> || names_event<System, Count, removed> ||
                        (takes_last<on_parameter<System, Count, Count - 1>, Lists> || ...) ||
                        (has_template_on<System> && Count <= usual_asks + 1 &&
                         (takes_first<on_parameter<System, Count, 0>, Lists> || ...)));

template <class System, class Collections, class Asks = std::make_index_sequence<most_asks + 2>>
inline constexpr bool may_listen = false;
template <class System, class... Collections, std::size_t... Asks>
requires(!is_data_member<on_method, System>) inline constexpr bool may_listen<
    System, bundle<Collections...>, std::index_sequence<Asks...>> =
    (listens_with<System, Asks + 1,
                  all_parts_of<typename Collections::entity::medley_part_list>...> ||
     ...);

} // namespace medley::detail
