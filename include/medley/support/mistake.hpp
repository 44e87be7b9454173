// How compile errors and warnings are raised.
//
// A mistake is a class whose instantiation fails. Code that looks for mistakes only names one, or
// `no_mistake`; taking its `sizeof` then raises it. Since a class is instantiated once, so is its
// error, however many entity types share the faulty component. The compiler prints the template
// arguments, which is how the output names the types.
#pragma once

#include <medley/support/types.hpp>

namespace medley::detail {

template <class...>
inline constexpr bool never = false;

struct no_mistake {};

template <class Mistake>
inline constexpr bool is_fine = std::is_same_v<Mistake, no_mistake>;

/// Raises the mistake, if it is one. Otherwise it is true: `if constexpr (sound<Mistake>)`.
template <class Mistake>
inline constexpr bool sound = requires {
    sizeof(Mistake);
}
&&is_fine<Mistake>;

/// `Mistake` unless `Holds`.
template <bool Holds, class Mistake>
using unless = pick<Holds, no_mistake, Mistake>;

template <class... Mistakes>
struct first_mistake_of : answer<no_mistake> {};

/// Only a list of nothing but `no_mistake` is the same when it is rotated. Clang would refuse a
/// fold over a world of 256 entries.
template <class... Mistakes>
inline constexpr bool any_mistake = !std::is_same_v<first_mistake_of<no_mistake, Mistakes...>,
                                                    first_mistake_of<Mistakes..., no_mistake>>;

template <class Mistake, class... Others>
requires any_mistake<Mistake, Others...>
struct first_mistake_of<Mistake, Others...>
    : pick<is_fine<Mistake>, first_mistake_of<Others...>, answer<Mistake>> {
};
template <class... Mistakes>
using first_mistake = typename first_mistake_of<Mistakes...>::type;

} // namespace medley::detail
