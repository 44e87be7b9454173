// `on` may decline an event, so "takes another event" has to be told from "takes this one badly".
#pragma once

#include <medley/entity/match/diagnosis.hpp>
#include <medley/entity/warnings.hpp>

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

// Probing a set of overloads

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
using wildcard_for = pick<may_be_deduced<Event>, medley_wildcard_event<Event>, wildcard>&;

/// A quick test that some `on` has this many parameters. A world sends many events that nobody
/// takes, and only these overloads are then looked at.
template <class Part, class Event, std::size_t Count>
concept has_parameters = some_on_takes<Part, repeated<wildcard&, Count>> ||
    takes<callee<on_method, Part>, repeated<volatile any_named_reference, Count>> ||
    (may_be_deduced<Event>&& some_on_takes<Part, repeated<wildcard_for<Event>, Count>>);

/// Some `on` with `Count` parameters takes a `T` at `Index`.
template <class Part, class T, std::size_t Count, std::size_t Index>
concept on_takes_at = takes<callee<on_method, Part>, repeated_but<wildcard&, Count, Index, T>>;

/// The same, and not just because the parameter takes anything.
template <class Part, class StandIn, std::size_t Count, std::size_t Index>
concept takes_only = on_takes_at<Part, volatile StandIn, Count, Index> &&
    !on_takes_at<Part, volatile stranger, Count, Index>;

// `on(const added<C>&, World&)`, with `C` deduced, has its event in the wrong position.
// `on(auto& self, const Hit&)` is right, though an event would fit its `self` too. In first
// position the event is therefore tried as an rvalue, which `auto&` does not take.
template <class Part, class Event, std::size_t Count, std::size_t Index>
concept deduces_at = may_be_deduced<Event> &&
    ((Index == 0 && some_on_takes<Part, repeated_but<wildcard&, Count, 0, Event>> &&
      !some_on_takes<Part, repeated_but<wildcard&, Count, 0, stranger>>) ||
     (Index != 0 && on_takes_at<Part, Event&, Count, Index> &&
      !on_takes_at<Part, stranger&, Count, Index>));

template <class Part, class Event, std::size_t Count,
          class Indices = std::make_index_sequence<Count - 1>>
inline constexpr bool names_early = false;
template <class Part, class Event, std::size_t Count, std::size_t... Index>
inline constexpr bool names_early<Part, Event, Count, std::index_sequence<Index...>> =
    (takes_only<Part, only<Event>, Count, Index> || ...);

template <class Part, class Event, std::size_t Count,
          class Indices = std::make_index_sequence<Count - 1>>
inline constexpr bool deduces_early = false;
template <class Part, class Event, std::size_t Count, std::size_t... Index>
inline constexpr bool deduces_early<Part, Event, Count, std::index_sequence<Index...>> =
    (deduces_at<Part, Event, Count, Index> || ...);

// The ways in which a component's `on` may get an event wrong, gravest last

enum class event_fault { none, for_rvalues, not_last, cannot_bind, ambiguous };

/// Among the overloads with `Count` parameters, none of which takes the event as it is sent.
template <class Part, class Event, std::size_t Count>
inline constexpr event_fault fault_among =
    some_on_takes<Part, repeated_but<wildcard&, Count, Count - 1, const Event&>>
        ? event_fault::ambiguous
    : on_takes_at<Part, Event, Count, Count - 1> || on_takes_at<Part, Event&, Count, Count - 1> ||
            on_takes_at<Part, volatile only<Event>, Count, Count - 1>
        ? event_fault::cannot_bind
    : names_early<Part, Event, Count> || deduces_early<Part, Event, Count> ? event_fault::not_last
                                                                           : event_fault::none;

template <class Part, class Args>
inline constexpr bool rvalue_takes = false;
template <class Part, class... Args>
inline constexpr bool rvalue_takes<Part, bundle<Args...>> = requires(Part&& part) {
    static_cast<Part&&>(part).on(std::declval<Args>()...);
};

template <class Part, class Event, std::size_t Count>
constexpr event_fault fault_with() {
    using as_sent = repeated_but<wildcard&, Count, Count - 1, const Event&>;
    if constexpr (has_parameters<Part, Event, Count>) {
        if constexpr (fault_among<Part, Event, Count> != event_fault::none) {
            return fault_among<Part, Event, Count>;
        }
    } else if constexpr (on_takes_at<Part, Event, Count, Count - 1>) {
        return event_fault::cannot_bind;
    }
    return rvalue_takes<Part, as_sent> ? event_fault::for_rvalues : event_fault::none;
}

template <class Parameter, class Event>
inline constexpr bool mentions = is_a<Event, const without_qualifiers<Parameter>> ||
                                 same_but_const<Event, without_qualifiers<Parameter>>;

template <class Part, class Event, class Signature = signature_of<on_method, Part>,
          class Counts = std::make_index_sequence<most_asks + 1>>
inline constexpr event_fault fault_in_on = event_fault::none;
template <class Part, class Event, std::size_t... Asks>
inline constexpr event_fault
    fault_in_on<Part, Event, void, std::index_sequence<Asks...>> = static_cast<event_fault>(
        largest(static_cast<std::size_t>(fault_with<Part, Event, Asks + 1>())...));
template <class Part, class Event, class... Parameters, class Counts>
requires(mentions<Parameters, Event> ||
         ...) inline constexpr event_fault fault_in_on<Part, Event, bundle<Parameters...>, Counts> =
    mentions<last_of<Parameters...>, Event> ? event_fault::cannot_bind : event_fault::not_last;

/// An event of such a type may well come before the last parameter.
template <class Event, class Site>
inline constexpr bool is_valid_ask =
    source_of<Event, Site> != source::nowhere || std::is_same_v<Event, id>;

template <class Part, class Event, class Asks = std::make_index_sequence<most_asks + 1>>
inline constexpr bool some_names_early = false;
template <class Part, class Event, std::size_t... Asks>
inline constexpr bool some_names_early<Part, Event, std::index_sequence<Asks...>> =
    (names_early<Part, Event, Asks + 1> || ...);

/// For a component that takes the event: whether another of its overloads tries to, and fails.
/// It is safe to ask even if some overload takes every event.
template <class Part, class Site, class Event>
concept also_misplaces =
    !has_signature<on_method, Part> && some_names_early<Part, Event> && !is_valid_ask<Event, Site>;

/// The part takes the event, or tries to. Most do neither, and nothing more is compiled for them.
template <class Part, class Site, class Event>
concept cares_about = has_name<on_method, Part> && !is_data_member<on_method, Part> &&
                      (comes_close<on_method, Part, Site, const Event&> ||
                       fault_in_on<Part, Event> != event_fault::none);

/// For a component none of whose `on` fits the event: a mistake, or `declines`.
template <class Part, class Site, class Event>
constexpr auto diagnose_on() {
    using plain = std::remove_const_t<Part>;
    if constexpr (comes_close<on_method, plain, Site, const Event&>) {
        return diagnose<on_method, Part, Site, const Event&>();
    } else if constexpr (fault_in_on<plain, Event> == event_fault::ambiguous) {
        return answer<fits_two_ways<on_method, plain>>{};
    } else if constexpr (fault_in_on<plain, Event> == event_fault::cannot_bind) {
        return answer<event_cannot_bind<plain>>{};
    } else if constexpr (fault_in_on<plain, Event> == event_fault::not_last) {
        return answer<pick<is_valid_ask<Event, Site>, declines, event_not_last<plain>>>{};
    } else {
        static_assert(heed<unless<fault_in_on<plain, Event> == event_fault::none,
                                  on_for_rvalues<plain, Event>>>());
        return answer<declines>{};
    }
}

} // namespace medley::detail
