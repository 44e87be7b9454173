// Finds an `on` that a plugin's system has for an event that the world does not hand on.
#pragma once

#include <medley/entity/match/on_overloads.hpp>

#include <cstddef>
#include <type_traits>
#include <utility>

namespace medley::detail::plugin {

struct any_argument {
    template <class T>
    any_argument(T&& /*argument*/); // NOLINT(bugprone-forwarding-reference-overload)
};

/// Fits each parameter with a named type that none of the events fits.
template <class Events>
struct other_event;
template <class... Events>
struct other_event<bundle<Events...>> {
    template <class T>
    requires(!same_but_const<T, any_argument> && !(std::is_convertible_v<Events, const T&> || ...))
    operator T&() const volatile;
};

/// The fallback takes a call only if no `on` of the system's fits it. To ask whether the call
/// compiles would not do: with two that fit it is ambiguous, which looks like none.
template <class System, class... Asks>
struct with_fallback : System {
    using System::on;
    declines on(pick<true, any_argument, Asks>..., any_argument) const volatile;
};

template <class System, class Last, class Asks>
inline constexpr bool some_on_ends_with = false;
template <class System, class Last, class... Asks>
inline constexpr bool some_on_ends_with<System, Last, bundle<Asks...>> =
    !requires(with_fallback<System, Asks...> & system, Asks... asks) {
    static_cast<declines>(system.on(asks..., std::declval<volatile Last>()));
};

/// An `on` for any event at all takes the stand-in too, and is no mistake.
template <class System, class Events, class Asks>
concept names_other_event = some_on_ends_with<System, other_event<Events>, Asks> &&
    !some_on_ends_with<System, stranger, Asks>;

template <class System, class... Events, std::size_t... Count>
constexpr bool takes_other_event(bundle<Events...> /*events*/, std::index_sequence<Count...>) {
    using listed = bundle<Events...>;
    // A listed `std::optional<Hit>` would take the stand-in, as a `Hit`.
    if constexpr ((std::is_convertible_v<volatile other_event<listed>, Events> || ...)) {
        return false;
    } else {
        return (names_other_event<System, listed, repeated<wildcard&, Count>> || ...);
    }
}

/// `Events` are the listed ones, as const references.
template <class System, class Events>
constexpr bool takes_other_event() {
    if constexpr (has_name<on_method, System> && !has_signature<on_method, System> &&
                  !is_data_member<on_method, System>) {
        return takes_other_event<System>(Events{}, std::make_index_sequence<most_asks + 1>{});
    } else {
        return false;
    }
}

} // namespace medley::detail::plugin
