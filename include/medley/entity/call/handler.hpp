// One handler of a call: what it asks for, and how to call it.
#pragma once

#include <medley/entity/match/on.hpp>

namespace medley::detail {

template <class Method, class Part, class Site, class... Args>
constexpr auto find_asks() {
    using call = callee<Method, Part, Args...>;
    if constexpr (!has_signature<Method, Part>) {
        return typename probe<call, Site>::type{};
    } else {
        using asks = asks_in_signature<Method, Part, Args...>;
        if constexpr (can_ask_all<asks, Site> && takes<call, asks>) {
            return asks{};
        } else if constexpr (is_event<Method>) {
            return no_fit{};
        } else {
            return typename probe<call, Site>::type{}; // It may have default arguments.
        }
    }
}

/// A bundle of asks, a mistake, or `declines`.
template <class Method, class Part, class Site, class... Args>
constexpr auto resolve() {
    using plain = std::remove_const_t<Part>;
    if constexpr (is_data_member<Method, Part>) {
        return answer<std::conditional_t<is_event<Method>, declines, data_member<Method, plain>>>{};
    } else {
        using asks = decltype(find_asks<Method, Part, Site, Args...>());
        if constexpr (std::is_same_v<asks, two_fits>) {
            return answer<fits_two_ways<Method, plain>>{};
        } else if constexpr (!is_event<Method>) {
            if constexpr (is_bundle<asks>) {
                return answer<asks>{};
            } else {
                return diagnose<Method, Part, Site, Args...>();
            }
        } else if constexpr (!is_bundle<asks>) {
            return diagnose_on<Part, Site, std::remove_cvref_t<Args>...>();
        } else {
            constexpr bool misplaced =
                (also_misplaces<plain, Site, std::remove_cvref_t<Args>> || ...);
            return answer<std::conditional_t<misplaced, event_not_last<plain>, asks>>{};
        }
    }
}

template <class Method, class Part, class Site, class... Args>
using resolved = typename decltype(resolve<Method, Part, Site, Args...>())::type;

/// The entry that stands for the host itself, whose `on_m` is the last handler.
struct own_entry {};

/// A part that is no base of its host: it is in a slot, a column or a world.
template <class Entry, class Part, class Host>
MEDLEY_DETAIL_ACCESSOR inline Part& locate(Host& host) {
    if constexpr (entry_traits<Entry>::is_slot) {
        return detail::stored<Entry>(host).template get<std::remove_const_t<Part>>();
    } else {
        return detail::stored<Entry>(host);
    }
}

template <std::size_t Place, class... Parameters, std::size_t... I>
constexpr bool is_by_value_at(bundle<Parameters...> /*all*/, std::index_sequence<I...> /*places*/) {
    return ((I == Place && std::is_scalar_v<Parameters>) || ...);
}

/// False also where the signature cannot be read.
template <class Method, class Part, std::size_t Place>
constexpr bool takes_by_value() {
    if constexpr (has_signature<Method, Part>) {
        using parameters = signature_of<Method, Part>;
        return is_by_value_at<Place>(parameters{}, std::make_index_sequence<length<parameters>>{});
    } else {
        return false;
    }
}

/// The result of a faulty handler. It converts to anything, so that one error is all there is.
struct unknown_result {
    template <class T>
    operator T() const;
};

/// `Passed` says how each argument is handed on: as an rvalue, as a const lvalue, or as a copy.
template <class Method, class Entry, class Part, class Site, class Outcome, class... Passed>
struct handler {
    static_assert(sizeof(Outcome) != 0); // Raises the mistake.
    static constexpr bool exists = !std::is_same_v<Outcome, declines>;
    using part = std::remove_const_t<Part>;
    using result = std::conditional_t<exists, unknown_result, void>;
    using results = std::conditional_t<exists, run<result>, run<>>;
    template <std::size_t FromEnd>
    static constexpr bool copies = true;

    static constexpr result call(const Site& /*at*/, auto&... /*args*/) { return result(); }
};

template <class Method, class Entry, class Part, class Site, class... Asks, class... Passed>
struct handler<Method, Entry, Part, Site, bundle<Asks...>, Passed...> {
    static constexpr bool exists = true;
    using part = std::remove_const_t<Part>;
    using result = decltype(Method::call(std::declval<Part&>(), std::declval<Asks>()...,
                                         std::declval<Passed>()...));
    using results = run<result>;
    template <std::size_t FromEnd>
    static constexpr bool
        copies = takes_by_value<Method, Part, sizeof...(Asks) + sizeof...(Passed) - FromEnd>();

    static constexpr result call(const Site& at, auto&... args) {
        if constexpr (__is_base_of(Part, typename Site::self_type)) {
            return Method::call(static_cast<Part&>(at.self), ask<Asks, Site>::get(at)...,
                                static_cast<Passed>(args)...);
        } else {
            return Method::call(detail::locate<Entry, Part>(at.self), ask<Asks, Site>::get(at)...,
                                static_cast<Passed>(args)...);
        }
    }
};

template <class Arg>
using as_lvalue =
    std::conditional_t<std::is_rvalue_reference_v<Arg>, const std::remove_reference_t<Arg>&, Arg>;
template <class Arg>
using as_copy = std::conditional_t<std::is_rvalue_reference_v<Arg>, std::remove_cvref_t<Arg>, Arg>;

/// Only the last handler may move from an argument. An earlier one sees it as const, or gets a
/// copy if it insists on an rvalue.
template <class Method, class Entry, class Part, class Site, bool IsLast, class... Args>
constexpr auto choose_handler() {
    if constexpr (IsLast || !(std::is_rvalue_reference_v<Args> || ...)) {
        using outcome = resolved<Method, Part, Site, Args...>;
        return answer<handler<Method, Entry, Part, Site, outcome, Args...>>{};
    } else {
        using outcome = resolved<Method, Part, Site, as_lvalue<Args>...>;
        if constexpr (is_bundle<outcome>) {
            return answer<handler<Method, Entry, Part, Site, outcome, as_lvalue<Args>...>>{};
        } else {
            using as_rvalues = resolved<Method, Part, Site, Args...>;
            constexpr bool copyable =
                (std::is_constructible_v<as_copy<Args>, as_lvalue<Args>> && ...);
            using with_copies =
                std::conditional_t<copyable || !is_bundle<as_rvalues>, as_rvalues,
                                   argument_taken_early<Method, std::remove_const_t<Part>>>;
            return answer<handler<Method, Entry, Part, Site, with_copies, as_copy<Args>...>>{};
        }
    }
}

template <class Method, class Entry, class Part, class Site, bool IsLast, class... Args>
using handler_for =
    typename decltype(choose_handler<Method, Entry, const_like<typename Site::self_type, Part>,
                                     Site, IsLast, Args...>())::type;

} // namespace medley::detail
