// What may stand in an entity's or a world's list, and how a list is tidied.
#pragma once

#include <medley/support/config.hpp>

#if !__has_include(<boost/hana/tuple.hpp>)
#error                                                                                             \
    "medley: Boost.Hana is missing. Install Boost's headers (libboost-dev), or use the single header."
#endif

#pragma push_macro("Bool") // Xlib's macro is one of Hana's names.
#undef Bool
#include <boost/hana/basic_tuple.hpp>
#include <boost/hana/filter.hpp>
#include <boost/hana/flatten.hpp>
#include <boost/hana/fold_left.hpp>
#include <boost/hana/tuple.hpp>
#include <boost/hana/type.hpp>
#include <boost/hana/unpack.hpp>
#pragma pop_macro("Bool")

#include <cstddef>
#include <type_traits>
#include <utility>

namespace medley {

/// Stands for its members in a list. Bundles nest.
template <class... Members>
struct bundle {};

/// In a list: a `Part` or nothing, nothing at first. Changed by `attach` and `detach`.
template <class Part>
struct maybe {};

/// In a list: exactly one of the parts, the first at first. Changed by `become`.
template <class First, class... Others>
struct one_of {};

namespace detail {

namespace hana = boost::hana;

/// How a function gives a type as its result.
template <class T>
struct answer {
    using type = T;
};

/// `T`, made const if `Model` is.
template <class Model, class T>
using const_like = std::conditional_t<std::is_const_v<Model>, const T, T>;

/// An entry of a list is a plain part, or a slot that holds one of several `parts` at a time.
template <class Entry>
struct entry_traits {
    using parts = bundle<Entry>;
    static constexpr bool is_slot = false;
    static constexpr bool may_be_empty = false;
};
template <class Part>
struct entry_traits<maybe<Part>> {
    using parts = bundle<Part>;
    static constexpr bool is_slot = true;
    static constexpr bool may_be_empty = true;
};
template <class... Parts>
struct entry_traits<one_of<Parts...>> {
    using parts = bundle<Parts...>;
    static constexpr bool is_slot = true;
    static constexpr bool may_be_empty = false;
};
template <class Entry>
using parts_of = typename entry_traits<Entry>::parts;

template <class List>
inline constexpr std::size_t length = 0;
template <class... Ts>
inline constexpr std::size_t length<bundle<Ts...>> = sizeof...(Ts);

template <class List, class T>
inline constexpr bool contains = false;
template <class... Ts, class T>
inline constexpr bool contains<bundle<Ts...>, T> = (std::is_same_v<Ts, T> || ...);

/// Derives from each type's position, so that overload resolution finds one without a search.
template <std::size_t Position, class T>
struct at_position {};
template <class Positions, class... Ts>
struct positions;
template <std::size_t... Position, class... Ts>
struct positions<std::index_sequence<Position...>, Ts...> : at_position<Position, Ts>... {};
template <class... Ts>
using positions_of = positions<std::index_sequence_for<Ts...>, Ts...>;

/// Ill-formed unless `T` is there exactly once.
template <class T, std::size_t Position>
constexpr std::size_t position_of(const at_position<Position, T>* /*positions*/) {
    return Position;
}

template <class Positions, class T>
concept holds_once = requires(const Positions* all) {
    detail::position_of<T>(all);
};

template <class... Ts>
inline constexpr bool all_differ = (holds_once<positions_of<Ts...>, Ts> && ...);

template <class... Ts>
bundle<Ts...> as_bundle(const hana::basic_tuple<hana::basic_type<Ts>...>&);

template <class T>
inline constexpr bool is_bundle = false;
template <class... Ts>
inline constexpr bool is_bundle<bundle<Ts...>> = true;

template <class T>
struct members {
    using tuple = hana::basic_tuple<hana::basic_type<T>>;
};
template <class... Ts>
struct members<bundle<Ts...>> {
    using tuple = decltype(hana::flatten(hana::basic_tuple<typename members<Ts>::tuple...>{}));
};

struct append_if_new {
    template <class... Seen, class T>
    constexpr auto operator()(bundle<Seen...> /*seen*/, hana::basic_type<T> /*next*/) const {
        return std::conditional_t<contains<bundle<Seen...>, T>, bundle<Seen...>,
                                  bundle<Seen..., T>>{};
    }
};

template <class... Ts>
constexpr auto tidy() {
    if constexpr (!(is_bundle<Ts> || ...) && all_differ<Ts...>) {
        return bundle<Ts...>{};
    } else {
        using flat = typename members<bundle<Ts...>>::tuple;
        return decltype(hana::fold_left(flat{}, bundle<>{}, append_if_new{})){};
    }
}

/// The list with its bundles opened, and each entry only at its first place.
template <class... Ts>
using tidied = decltype(tidy<Ts...>());

template <class Test>
struct passes {
    template <class T>
    constexpr auto operator()(hana::basic_type<T> /*type*/) const {
        return hana::bool_c<Test::template value<T>>;
    }
};

template <class Test, class... Ts>
auto filter_with_hana(bundle<Ts...>)
    -> decltype(detail::as_bundle(hana::filter(hana::basic_tuple<hana::basic_type<Ts>...>{},
                                               passes<Test>{})));

/// The members of `List` for which `Test::value<T>` holds.
template <class List, class Test>
using filtered = decltype(detail::filter_with_hana<Test>(List{}));

/// Joins lists in a fold: `list_of<decltype((run<>{} + ... + keep_if<test<Ts>, Ts>{}))>`. It is
/// for the lists made once per call and entity type, where `hana::filter` compiles too slowly.
template <class... Ts>
struct run {
    using list = bundle<Ts...>;
    template <class... Us>
    run<Ts..., Us...> operator+(run<Us...>) const;
};
template <bool Keep, class T>
using keep_if = std::conditional_t<Keep, run<T>, run<>>;
template <class Run>
using list_of = typename Run::list;

template <class... Ts>
run<Ts...> as_run(bundle<Ts...>);

/// Every part that the entries can hold.
template <class Entries>
struct all_parts;
template <class... Entries>
struct all_parts<bundle<Entries...>> {
    using type = list_of<decltype((run<>{} + ... + detail::as_run(parts_of<Entries>{})))>;
};
template <class Entries>
using all_parts_of = typename all_parts<Entries>::type;

template <class List>
struct first;
template <class T, class... Ts>
struct first<bundle<T, Ts...>> : answer<T> {};
template <class List>
using first_of = typename first<List>::type;

template <class... Ts>
struct last : decltype((answer<void>{}, ..., answer<Ts>{})) {};
template <class... Ts>
using last_of = typename last<Ts...>::type;

} // namespace detail
} // namespace medley
