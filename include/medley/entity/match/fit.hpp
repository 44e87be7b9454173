// Which asks a handler puts before the call's arguments. The answer is a bundle of parameter types
// for `ask`, or `no_fit`.
//
// A plain handler's asks are read from its signature. A template or an overload set has none, so
// it is probed: calls are tried with one ask, with two, and so on.
#pragma once

#include <medley/entity/match/asks.hpp>
#include <medley/entity/match/methods.hpp>

namespace medley::detail {

struct no_fit {};
struct two_fits {};

/// A call whose asks are still open. `Args` are reference types.
template <class Method, class Part, class... Args>
struct callee {};

template <class Callee, class Asks>
inline constexpr bool takes = false;
template <class Method, class Part, class... Args, class... Asks>
inline constexpr bool takes<callee<Method, Part, Args...>, bundle<Asks...>> =
    Method::template accepts<Part, Asks..., Args...>;

// Reading a signature

template <std::size_t Count, class... Ts, std::size_t... I>
auto leading(bundle<Ts...>, std::index_sequence<I...>)
    -> list_of<decltype((run<>{} + ... + keep_if<(I < Count), Ts>{}))>;

template <class Parameters, std::size_t Arguments, bool Enough = Arguments <= length<Parameters>>
struct asks_before : answer<no_fit> {};
template <class Parameters, std::size_t Arguments>
struct asks_before<Parameters, Arguments, true>
    : answer<decltype(detail::leading<length<Parameters> - Arguments>(
          Parameters{}, std::make_index_sequence<length<Parameters>>{}))> {};

template <class Asks, class Site>
inline constexpr bool can_ask_all = false;
template <class... Asks, class Site>
inline constexpr bool can_ask_all<bundle<Asks...>, Site> = sizeof...(Asks) <= most_asks &&
                                                           (can_ask<Asks, Site> && ...);

// Probing. Lists are worked out in classes, which a compiler remembers, unlike aliases.

template <class T, std::size_t... I>
auto repeat(std::index_sequence<I...>) -> bundle<std::conditional_t<I == 0, T, T>...>;
template <class T, std::size_t Count>
struct repetition : answer<decltype(detail::repeat<T>(std::make_index_sequence<Count>{}))> {};
template <class T, std::size_t Count>
using repeated = typename repetition<T, Count>::type;

template <std::size_t Place, class New, class... Ts, std::size_t... I>
auto replace(bundle<Ts...>, std::index_sequence<I...>)
    -> bundle<std::conditional_t<I == Place, New, Ts>...>;
template <class List, std::size_t Place, class New>
struct replacement : answer<decltype(detail::replace<Place, New>(
                         List{}, std::make_index_sequence<length<List>>{}))> {};
template <class List, std::size_t Place, class New>
using replaced = typename replacement<List, Place, New>::type;

// Stand-ins that tell kinds of parameter apart. Probing a handler whose return type is deduced
// compiles its body, so a stand-in must never reach an `auto` parameter of a correct handler.
// Being volatile rvalues keeps some of them from `const auto&`.

/// Fits only a parameter that takes anything.
struct stranger {};

/// Fits every parameter with a named type.
struct any_named_type {
    template <class T>
    operator T() const volatile;
};
struct any_named_reference {
    template <class T>
    operator T&() const volatile;
};

/// As an lvalue, fits every parameter there is.
struct wildcard : any_named_reference {
    using medley_is_world = void;
};

// The next two do reach `auto` parameters. So they derive from the real type, and the library's
// functions do nothing when they are handed one.

/// A wildcard that also serves the body of a handler that takes `any_world auto&`.
template <class World>
struct medley_wildcard_world : World, any_named_reference {
    using medley_is_stand_in = void;
};
template <class Site>
using any_ask =
    std::conditional_t<Site::has_world,
                       medley_wildcard_world<std::remove_const_t<typename Site::world_type>>,
                       wildcard>;

/// Fits `const auto&`, but not `auto`.
template <class T>
struct medley_uncopyable : T {
    using medley_is_stand_in = void;

    medley_uncopyable(const medley_uncopyable&) = delete;
    medley_uncopyable& operator=(const medley_uncopyable&) = delete;
    ~medley_uncopyable() = default;
};

template <class Callee, class Asks, std::size_t Place, class StandIn>
concept takes_at = takes<Callee, replaced<Asks, Place, StandIn>>;

template <class Callee, class Asks, std::size_t Place>
concept has_named_type = takes_at<Callee, Asks, Place, volatile any_named_type> &&
    !takes_at<Callee, Asks, Place, volatile stranger>;

/// The parameter takes a real `T` without copying or converting it.
template <class Callee, class Asks, std::size_t Place, class T>
concept binds_reference = takes_at<Callee, Asks, Place, T&> &&
    (!takes_at<Callee, Asks, Place, std::remove_const_t<T>&&> ||
     (!has_named_type<Callee, Asks, Place> &&
      takes_at<Callee, Asks, Place, medley_uncopyable<std::remove_const_t<T>>&>));

template <class Callee, class Asks, std::size_t Place>
concept takes_anything = takes_at<Callee, Asks, Place, stranger&>;

template <class Callee, class Site, class Asks, std::size_t Place, class Ask>
concept ask_is_sound = (std::is_same_v<Ask, typed_ask<Site>> &&
                        !takes_at<Callee, Asks, Place, stranger>) ||
                       (std::is_reference_v<Ask> &&
                        binds_reference<Callee, Asks, Place, std::remove_reference_t<Ask>> &&
                        ((Place == 0 && std::is_same_v<Ask, typename Site::self_type&>) ||
                         !takes_anything<Callee, Asks, Place>));

template <class Callee, class Site, class Asks,
          class Places = std::make_index_sequence<length<Asks>>>
inline constexpr bool asks_are_sound = false;
template <class Callee, class Site, class... Asks, std::size_t... Place>
inline constexpr bool asks_are_sound<Callee, Site, bundle<Asks...>, std::index_sequence<Place...>> =
    (ask_is_sound<Callee, Site, bundle<Asks...>, Place, Asks> && ...);

template <class Callee, class Site, class Asks>
concept fits = takes<Callee, Asks> && asks_are_sound<Callee, Site, Asks>;

/// The first candidate that fits. Later ones are not tried, since they could reach an `auto`.
template <class Callee, class Site, class Candidates>
struct first_fit : answer<no_fit> {};
template <class Callee, class Site, class Asks, class... Others>
struct first_fit<Callee, Site, bundle<Asks, Others...>>
    : std::conditional_t<fits<Callee, Site, Asks>, answer<Asks>,
                         first_fit<Callee, Site, bundle<Others...>>> {};

/// Every way to fill `Count` asks. A template parameter needs the real thing, so `self` may come
/// first and the world anywhere; all else is a `typed_ask`.
template <class Site, std::size_t Count, class Places = std::make_index_sequence<Count>>
struct candidates;
template <class Site>
struct candidates<Site, 0, std::index_sequence<>> : answer<bundle<bundle<>>> {};
template <class Site, std::size_t Count, std::size_t... Later>
struct candidates<Site, Count, std::index_sequence<0, Later...>> {
    using world = typename Site::world_type&;
    using typed = repeated<typed_ask<Site>, Count>;
    using self_first = replaced<typed, 0, typename Site::self_type&>;
    using type =
        std::conditional_t<Site::has_world,
                           bundle<self_first, replaced<self_first, Later, world>..., typed,
                                  replaced<typed, 0, world>, replaced<typed, Later, world>...>,
                           bundle<self_first, typed>>;
};

template <class First, class Rest, std::size_t Count>
using asks_from = replaced<repeated<Rest, Count>, 0, First>;

/// A quick test that some overload has room for `Count` asks, sound or not. Most have none, and
/// this spares them the trial of every candidate.
template <class Callee, class Site, std::size_t Count, class Rest = any_ask<Site>&>
concept has_room_for = takes<Callee, asks_from<typename Site::self_type&, Rest, Count>> ||
    takes<Callee, repeated<Rest, Count>>;

template <class Callee, class Site, std::size_t Count>
struct fit_with {
    using asks = typename first_fit<Callee, Site, typename candidates<Site, Count>::type>::type;
    using type = keep_if<is_bundle<asks>, asks>;
};

template <class Fits>
struct only_fit : answer<two_fits> {};
template <>
struct only_fit<run<>> : answer<no_fit> {};
template <class Asks>
struct only_fit<run<Asks>> : answer<Asks> {};

template <class Callee, class Site, class Counts = std::make_index_sequence<most_asks + 1>>
struct probe;
template <class Callee, class Site, std::size_t... Count>
struct probe<Callee, Site, std::index_sequence<Count...>>
    : only_fit<decltype((
          typename std::conditional_t<has_room_for<Callee, Site, Count>,
                                      fit_with<Callee, Site, Count>, answer<run<>>>::type{} +
          ...))> {};

} // namespace medley::detail
