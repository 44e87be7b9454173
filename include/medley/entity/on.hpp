// `on` may decline an event, so "takes another event" has to be told from "takes this one badly".
#pragma once

#include <medley/entity/diagnosis.hpp>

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

/// Fits `Event&`, `Event&&` and `Event*`. As a volatile rvalue, it does not fit `auto&`.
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
        anything(T&& argument); // NOLINT(bugprone-forwarding-reference-overload)
    };
    template <class... Wildcards>
    static declines on(anything event, Wildcards&... others);
};

template <class Part, class... Args>
concept some_on_takes = !requires(beside_decoy_on<Part> & part) {
    requires std::is_same_v<decltype(part.on(std::declval<Args>()...)), declines>;
};

template <class Part, class Event, class Others>
inline constexpr bool takes_first = false;
template <class Part, class Event, class... Others>
inline constexpr bool takes_first<Part, Event, bundle<Others...>> =
    some_on_takes<Part, Event&&, Others...>; // An rvalue, which `auto& self` does not take.

template <class Part, class Event, std::size_t Count, std::size_t Place>
concept names_at = takes_at < callee<on_method, Part>,
        repeated<wildcard&, Count>, Place,
volatile only < Event >> &&!takes_at<callee<on_method, Part>, repeated<wildcard&, Count>, Place,
                                     volatile only<stranger>>;

/// As in `on(const added<C>&, World&)`, which only a real event fits.
template <class Part, class Event, std::size_t Count, std::size_t Place>
concept deduces_at =
    (Place == 0 && takes_first<Part, Event, repeated<wildcard&, Count - 1>> &&
     !takes_first<Part, stranger, repeated<wildcard&, Count - 1>>) ||
    (Place != 0 && takes_at<callee<on_method, Part>, repeated<wildcard&, Count>, Place, Event&> &&
     !takes_anything<callee<on_method, Part>, repeated<wildcard&, Count>, Place>);

template <class T>
inline constexpr bool is_specialisation = false;
template <template <class...> class Template, class... Ts>
inline constexpr bool is_specialisation<Template<Ts...>> = true;

template <class Part, class Event, bool Deduced, std::size_t Count, std::size_t Place>
concept takes_event_at = names_at<Part, Event, Count, Place> ||
    (Deduced&& is_specialisation<Event>&& deduces_at<Part, Event, Count, Place>);

template <class Part, class Event, bool Deduced, std::size_t Count, std::size_t... Place>
constexpr bool takes_event_before_last(std::index_sequence<Place...> /*places*/) {
    return (takes_event_at<Part, Event, Deduced, Count, Place> || ...);
}

template <class Part, class Event, bool Deduced, std::size_t... Asks>
constexpr bool some_overload_misplaces(std::index_sequence<Asks...> /*counts*/) {
    return (takes_event_before_last<Part, Event, Deduced, Asks + 2>(
                std::make_index_sequence<Asks + 1>{}) ||
            ...);
}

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

/// True if some `on` has the event before its last parameter, where it is no valid ask.
/// `Deduced` looks at templates too, which is safe only if no overload takes every event.
template <class Part, class Site, class Event, bool Deduced>
constexpr bool misplaces_event() {
    if constexpr (source_of<Event, Site> != source::nowhere || std::is_same_v<Event, id>) {
        return false;
    } else if constexpr (has_signature<on_method, Part>) {
        return !last_mentions<signature_of<on_method, Part>, Event> &&
               any_mentions<signature_of<on_method, Part>, Event>;
    } else {
        return some_overload_misplaces<Part, Event, Deduced>(std::make_index_sequence<most_asks>{});
    }
}

template <class Part, class Self, class Event>
constexpr bool takes_event_badly() {
    if constexpr (has_signature<on_method, Part>) {
        return last_mentions<signature_of<on_method, Part>, Event>;
    } else {
        return fits_loosely<callee<on_method, Part, Event&>, Self> ||
               fits_loosely<callee<on_method, Part, Event&&>, Self> ||
               fits_loosely<callee<on_method, Part, volatile only<Event>>, Self>;
    }
}

/// For a component none of whose `on` fits the event: a mistake, or `declines`.
template <class Part, class Site, class Event>
constexpr auto diagnose_on() {
    using plain = std::remove_const_t<Part>;
    using self = typename Site::self_type;
    if constexpr (comes_close<on_method, plain, self, const Event&>) {
        return diagnose<on_method, Part, Site, const Event&>();
    } else if constexpr (takes_event_badly<plain, self, Event>()) {
        return answer<event_cannot_bind<plain>>{};
    } else if constexpr (misplaces_event<plain, Site, Event, true>()) {
        return answer<event_not_last<plain>>{};
    } else {
        return answer<declines>{};
    }
}

} // namespace medley::detail
