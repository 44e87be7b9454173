// Why a component that has the name cannot take a call.
#pragma once

#include <medley/entity/fit.hpp>

namespace medley::detail {

/// How far to look for a handler with too many asks.
inline constexpr std::size_t most_asks_seen = 10;

// A parameter's type cannot be read off a template or an overload set. But a conversion to it is
// chosen with that type, and can leave a note: it defines a function that `noted` has declared.

#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wnon-template-friend"
#endif
template <class Key>
struct noted {
    friend auto read_note(noted*);
};
template <class Key, class T>
struct note : std::true_type {
    friend auto read_note(noted<Key>* /*key*/) { return answer<T>{}; }
};
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic pop
#endif

template <class Key>
struct noting_wildcard {
    using medley_is_world = void;
    template <class T>
    operator T&() const noexcept(note<Key, T>::value);
};

/// The type of the parameter at `Place`, without its reference; void if it is an `auto`.
template <std::size_t Place, class Method, class Part, class... Args, class... Asks,
          std::size_t... I>
constexpr auto parameter_at(callee<Method, Part, Args...> call, bundle<Asks...> asks,
                            std::index_sequence<I...> /*places*/) {
    using key = bundle<decltype(call), decltype(asks), std::index_sequence<Place>>;
    using probe = noting_wildcard<key>&;
    static_cast<void>(sizeof(noted<key>));
    static_cast<void>(
        Method::template is_noexcept<Part, std::conditional_t<I == Place, probe, Asks>...,
                                     Args...>);
    if constexpr (requires(noted<key> * note) { read_note(note); }) {
        return read_note(static_cast<noted<key>*>(nullptr));
    } else {
        return answer<void>{};
    }
}

template <class Method, class Part>
struct blame {
    template <class Mistake>
    using for_ask = std::conditional_t<std::is_same_v<Mistake, not_an_ask>,
                                       wrong_parameters<Method, Part>, Mistake>;
    using for_generic_ask = generic_ask<Method, Part>;
};

template <class Blame, class Callee, class Site, class Asks, std::size_t Place>
constexpr auto mistake_at() {
    using self = typename Site::self_type;
    using world = typename Site::world_type;
    if constexpr (Place == 0 && std::is_same_v<first_of<Asks>, self&>) {
        return answer<unless<binds_reference<Callee, Asks, 0, self>, asked_by_value<Callee>>>{};
    } else if constexpr (takes_anything<Callee, Asks, Place>) {
        return answer<typename Blame::for_generic_ask>{};
    } else if constexpr (takes_at<Callee, Asks, Place, typed_ask<Site>>) {
        return answer<no_mistake>{};
    } else {
        using type = typename decltype(detail::parameter_at<Place>(
            Callee{}, Asks{}, std::make_index_sequence<length<Asks>>{}))::type;
        using plain = std::remove_const_t<type>;
        if constexpr (std::is_void_v<type>) {
            if constexpr (!Site::has_world) {
                return answer<missing_world<Callee>>{};
            } else {
                return answer<
                    unless<binds_reference<Callee, Asks, Place, world>, asked_by_value<world>>>{};
            }
        } else if constexpr (!std::is_class_v<type> || std::is_same_v<plain, id>) {
            return answer<typename ask<plain, Site>::mistake>{};
        } else if constexpr (has_named_type<Callee, Asks, Place> && can_ask<const type&, Site>) {
            return answer<asked_by_value<plain>>{};
        } else {
            return answer<typename ask<plain&, Site>::mistake>{};
        }
    }
}

/// The asks of the shortest overload that has room for the arguments, as stand-ins.
template <class Callee, class Self, std::size_t Count = 0>
constexpr auto loose_fit() {
    if constexpr (Count > most_asks_seen) {
        return no_fit{};
    } else if constexpr (takes<Callee, wildcards<Self&, Count>>) {
        constexpr bool named = Count == 0 || has_named_type<Callee, wildcards<Self&, Count>, 0>;
        return wildcards<std::conditional_t<named, wildcard&, Self&>, Count>{};
    } else if constexpr (takes<Callee, wildcards<wildcard&, Count>>) {
        return wildcards<wildcard&, Count>{};
    } else {
        return loose_fit<Callee, Self, Count + 1>();
    }
}

template <class Callee, class Self>
concept fits_loosely = !std::is_same_v<decltype(loose_fit<Callee, Self>()), no_fit>;

template <class Method, class Part, class Site, class Callee, class... Asks, std::size_t... Place>
constexpr auto mistake_in_asks(bundle<Asks...> asks, std::index_sequence<Place...> /*places*/) {
    using culprit = blame<Method, std::remove_const_t<Part>>;
    using too_many = too_many_asks<Method, std::remove_const_t<Part>>;
    if constexpr (has_signature<Method, Part> && !contains<decltype(asks), wildcard&>) {
        return answer<typename culprit::template for_ask<
            first_mistake<typename ask<Asks, Site>::mistake...,
                          unless<sizeof...(Asks) <= most_asks, too_many>, not_an_ask>>>{};
    } else {
        return answer<typename culprit::template for_ask<first_mistake<
            typename decltype(mistake_at<culprit, Callee, Site, bundle<Asks...>, Place>())::type...,
            unless<sizeof...(Asks) <= most_asks, too_many>, not_an_ask>>>{};
    }
}

/// The asks that come closest to fitting, or `no_fit` if the arguments suit no overload.
template <class Method, class Part, class Self, class... Args>
constexpr auto closest_fit() {
    using call = callee<Method, Part, Args...>;
    if constexpr (has_signature<Method, Part>) {
        using asks = typename asks_before<signature_of<Method, Part>, sizeof...(Args)>::type;
        return std::conditional_t<takes<call, asks>, asks, no_fit>{};
    } else {
        return loose_fit<call, Self>();
    }
}

template <class Method, class Part, class Self, class... Args>
concept comes_close = !std::is_same_v<decltype(closest_fit<Method, Part, Self, Args...>()), no_fit>;

template <class T>
inline constexpr bool is_only_declared = std::is_class_v<T> && !requires {
    sizeof(T);
};

template <class Method, class Part, class Site, class... Args>
constexpr auto diagnose() {
    using self = typename Site::self_type;
    using plain = std::remove_const_t<Part>;
    using first_argument = std::remove_cvref_t<first_of<bundle<Args..., int>>>;
    if constexpr (comes_close<Method, Part, self, Args...>) {
        using asks = decltype(closest_fit<Method, Part, self, Args...>());
        return detail::mistake_in_asks<Method, Part, Site, callee<Method, Part, Args...>>(
            asks{}, std::make_index_sequence<length<asks>>{});
    } else if constexpr (comes_close<Method, plain, self, Args...>) {
        return answer<handler_not_const<Method, plain>>{};
    } else if constexpr (is_only_declared<first_argument> && !Site::has_world) {
        return answer<world_only_declared<first_argument>>{};
    } else {
        return answer<wrong_parameters<Method, plain>>{};
    }
}

} // namespace medley::detail
