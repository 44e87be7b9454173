// A template or an overload set has no signature to read, so it is *probed*: calls are tried, and
// never made, with arguments that stand in for the real ones and tell kinds of parameter apart.
//
// Probing a handler whose return type is deduced compiles its body, as in `auto hit(auto n) {
// return n * 2; }`. So a stand-in must never reach an `auto` parameter of a correct handler.
// Being volatile rvalues keeps some of them from `auto&` and `const auto&`.
#pragma once

#include <medley/entity/match/methods.hpp>
#include <medley/entity/match/site.hpp>

namespace medley::detail {

/// A call whose asks are still open. `Args` are reference types.
template <class Method, class Part, class... Args>
struct callee {};

template <class Callee, class Asks>
inline constexpr bool takes = false;
template <class Method, class Part, class... Args, class... Asks>
inline constexpr bool takes<callee<Method, Part, Args...>, bundle<Asks...>> =
    Method::template accepts<Part, Asks..., Args...>;

/// The same, with a `StandIn` for the ask at `Index`.
template <class Callee, class Asks, std::size_t Index, class StandIn,
          class Indices = indices_of<Asks>>
inline constexpr bool takes_at = false;
template <class Method, class Part, class... Args, class... Asks, std::size_t Index, class StandIn,
          std::size_t... I>
inline constexpr bool takes_at<callee<Method, Part, Args...>, bundle<Asks...>, Index, StandIn,
                               std::index_sequence<I...>> =
    Method::template accepts<Part, pick<I == Index, StandIn, Asks>..., Args...>;

// Lists of stand-ins. They are worked out in classes, which a compiler remembers, unlike aliases.

template <class Others, std::size_t Index, class T, class Indices>
struct filling;
template <class Others, std::size_t Index, class T, std::size_t... I>
struct filling<Others, Index, T, std::index_sequence<I...>> {
    using type = bundle<pick<I == Index, T, Others>...>;
};

/// `Count` types, of which the one at `Index` is `T`.
template <class Others, std::size_t Count, std::size_t Index, class T>
using repeated_but = typename filling<Others, Index, T, std::make_index_sequence<Count>>::type;

template <class T, std::size_t Count>
using repeated = repeated_but<T, Count, 0, T>;

// The stand-ins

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
    pick<Site::has_world, medley_wildcard_world<std::remove_const_t<typename Site::world_type>>,
         wildcard>;

/// Fits `const auto&`, but not `auto`.
template <class T>
struct medley_uncopyable : T {
    using medley_is_stand_in = void;

    medley_uncopyable(const medley_uncopyable&) = delete;
    medley_uncopyable& operator=(const medley_uncopyable&) = delete;
    ~medley_uncopyable() = default;
};

// What they show

template <class Callee, class Asks, std::size_t Index>
concept has_named_type = takes_at<Callee, Asks, Index, volatile any_named_type> &&
    !takes_at<Callee, Asks, Index, volatile stranger>;

/// The parameter takes a real `T` without copying or converting it.
template <class Callee, class Asks, std::size_t Index, class T>
concept binds_reference = takes_at<Callee, Asks, Index, T&> &&
    (!takes_at<Callee, Asks, Index, std::remove_const_t<T>&&> ||
     (!has_named_type<Callee, Asks, Index> &&
      takes_at<Callee, Asks, Index, medley_uncopyable<std::remove_const_t<T>>&>));

template <class Callee, class Asks, std::size_t Index>
concept takes_anything = takes_at<Callee, Asks, Index, stranger&>;

} // namespace medley::detail
