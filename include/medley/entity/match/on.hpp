// `on` may decline an event, so "takes another event" has to be told from "takes this one badly".
#pragma once

#include <medley/entity/match/diagnosis.hpp>

namespace medley::detail {

struct on_method {
    struct decoys {
        int on;
    };
    using own = on_method;
    MEDLEY_DETAIL_SPELL(on)
};

template <>
inline constexpr bool is_event<on_method> = true;

/// The parameter of the `on` that a host declares in order to hide those of its components.
struct use_medley_send_instead;

/// The outcome for a component that is not interested.
struct declines {};

/// Fits `Event`, `Event&` and `Event*`. As a volatile rvalue, it does not fit `auto&`.
template <class Event>
struct only {
    template <class T>
    requires same_but_const<T, Event>
    operator T&() const volatile;
    template <class T>
    requires same_but_const<T, Event>
    operator T*() const volatile;
};

/// Shows whether an `on` fits a call, without compiling its body: the call is then ambiguous.
template <class Part>
struct beside_decoy_on : Part {
    using Part::on; // medley: a member named `on` must be public. Rename it if it is not a handler.

    struct anything {
        template <class T>
        anything(T&& /*first*/); // NOLINT(bugprone-forwarding-reference-overload)
    };
    template <class... Others>
    declines on(anything /*first*/, Others&... /*others*/) const volatile;
};

template <class Part, class Args>
inline constexpr bool some_on_takes = false;
template <class Part, class... Args>
inline constexpr bool some_on_takes<Part, bundle<Args...>> =
    !requires(beside_decoy_on<Part> & part) {
    requires std::is_same_v<decltype(part.on(std::declval<Args>()...)), declines>;
};

/// Only a real event fits a parameter like `const added<C>&`, where `C` is deduced.
template <class Event>
inline constexpr bool may_be_deduced = false;
template <template <class...> class Template, class... Ts>
inline constexpr bool may_be_deduced<Template<Ts...>> =
    !std::is_final_v<Template<Ts...>> && std::is_class_v<Template<Ts...>>;

template <class Event>
struct medley_wildcard_event : Event, wildcard {};

template <class Event>
using wildcard_for =
    std::conditional_t<may_be_deduced<Event>, medley_wildcard_event<Event>, wildcard>&;

/// A quick test that some `on` has this many parameters. A world sends many events that nobody
/// takes, and only these overloads are then looked at.
template <class Part, class Event, std::size_t Count>
concept has_parameters = some_on_takes<Part, repeated<wildcard_for<Event>, Count>> ||
    takes<callee<on_method, Part>, repeated<volatile any_named_reference, Count>>;

/// Some `on` with `Count` parameters takes a `T` at `Place`.
template <class Part, class T, std::size_t Count, std::size_t Place>
concept on_takes_at = takes_at<callee<on_method, Part>, repeated<wildcard&, Count>, Place, T>;

/// The same, and not just because the parameter takes anything.
template <class Part, class StandIn, std::size_t Count, std::size_t Place>
concept takes_only = on_takes_at<Part, volatile StandIn, Count, Place> &&
    !on_takes_at<Part, volatile stranger, Count, Place>;

// In first place it is an rvalue, which `auto& self` does not take.
template <class Part, class Event, std::size_t Count, std::size_t Place>
concept deduces_at = may_be_deduced<Event> &&
    ((Place == 0 && some_on_takes<Part, asks_from<Event, wildcard&, Count>> &&
      !some_on_takes<Part, asks_from<stranger, wildcard&, Count>>) ||
     (Place != 0 && on_takes_at<Part, Event&, Count, Place> &&
      !on_takes_at<Part, stranger&, Count, Place>));

template <class Part, class Event, std::size_t Count,
          class Places = std::make_index_sequence<Count - 1>>
inline constexpr bool names_early = false;
template <class Part, class Event, std::size_t Count, std::size_t... Place>
inline constexpr bool names_early<Part, Event, Count, std::index_sequence<Place...>> =
    (takes_only<Part, only<Event>, Count, Place> || ...);

template <class Part, class Event, std::size_t Count,
          class Places = std::make_index_sequence<Count - 1>>
inline constexpr bool deduces_early = false;
template <class Part, class Event, std::size_t Count, std::size_t... Place>
inline constexpr bool deduces_early<Part, Event, Count, std::index_sequence<Place...>> =
    (deduces_at<Part, Event, Count, Place> || ...);

template <class Part, class Event, std::size_t Count>
concept takes_early = has_parameters<Part, Event, Count> &&
    (names_early<Part, Event, Count> || deduces_early<Part, Event, Count>);

template <class Part, class Event, std::size_t Count>
concept takes_badly = on_takes_at<Part, Event, Count, Count - 1> ||
    (has_parameters<Part, Event, Count> &&
     (on_takes_at<Part, Event&, Count, Count - 1> ||
      on_takes_at<Part, volatile only<Event>, Count, Count - 1>));

/// For when no call goes through: then several overloads take the event equally well.
template <class Part, class Event, std::size_t Count>
concept takes_somehow = has_parameters<Part, Event, Count> &&
    some_on_takes<Part, replaced<repeated<wildcard&, Count>, Count - 1, const Event&>>;

template <class Parameter, class Event>
inline constexpr bool mentions =
    is_a<Event, const std::remove_pointer_t<std::remove_cvref_t<Parameter>>> ||
    same_but_const<Event, std::remove_pointer_t<std::remove_cvref_t<Parameter>>>;

template <class Parameters, class Event>
inline constexpr bool any_mentions = false;
template <class... Parameters, class Event>
inline constexpr bool any_mentions<bundle<Parameters...>, Event> = (mentions<Parameters, Event> ||
                                                                    ...);

template <class Parameters, class Event>
inline constexpr bool last_mentions = false;
template <class... Parameters, class Event>
inline constexpr bool
    last_mentions<bundle<Parameters...>, Event> = mentions<last_of<int*, Parameters...>, Event> &&
                                                  sizeof...(Parameters) != 0;

/// The ways in which a component's `on` may get an event wrong.
template <class Part, class Event, class Asks = std::make_index_sequence<most_asks + 1>>
struct event_mistakes;

template <class Part, class Event, std::size_t... Asks>
struct event_mistakes<Part, Event, std::index_sequence<Asks...>> {
    static constexpr bool ambiguous() { return (takes_somehow<Part, Event, Asks + 1> || ...); }
    static constexpr bool cannot_bind() { return (takes_badly<Part, Event, Asks + 1> || ...); }
    static constexpr bool not_last() { return (takes_early<Part, Event, Asks + 1> || ...); }
    /// Is safe to ask even if some overload takes every event.
    static constexpr bool named_and_not_last() {
        return (names_early<Part, Event, Asks + 1> || ...);
    }
};

template <class Part, class Event, std::size_t... Asks>
requires has_signature<on_method, Part>
struct event_mistakes<Part, Event, std::index_sequence<Asks...>> {
    static constexpr bool ambiguous() { return false; }
    static constexpr bool cannot_bind() {
        return last_mentions<signature_of<on_method, Part>, Event>;
    }
    static constexpr bool not_last() { return any_mentions<signature_of<on_method, Part>, Event>; }
    static constexpr bool named_and_not_last() { return false; }
};

/// An event of such a type may well come before the last parameter.
template <class Event, class Site>
inline constexpr bool is_valid_ask =
    source_of<Event, Site> != source::nowhere || std::is_same_v<Event, id>;

/// For a component that takes the event: whether another of its overloads tries to, and fails.
template <class Part, class Site, class Event>
concept also_misplaces = event_mistakes<Part, Event>::named_and_not_last() &&
    !is_valid_ask<Event, Site>;

/// For a component none of whose `on` fits the event: a mistake, or `declines`.
template <class Part, class Site, class Event>
constexpr auto diagnose_on() {
    using plain = std::remove_const_t<Part>;
    if constexpr (comes_close<on_method, plain, Site, const Event&>) {
        return diagnose<on_method, Part, Site, const Event&>();
    } else if constexpr (event_mistakes<plain, Event>::ambiguous()) {
        return answer<fits_two_ways<on_method, plain>>{};
    } else if constexpr (event_mistakes<plain, Event>::cannot_bind()) {
        return answer<event_cannot_bind<plain>>{};
    } else if constexpr (event_mistakes<plain, Event>::not_last()) {
        return answer<
            std::conditional_t<is_valid_ask<Event, Site>, declines, event_not_last<plain>>>{};
    } else {
        return answer<declines>{};
    }
}

} // namespace medley::detail
