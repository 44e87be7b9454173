// The types of an aggregate's fields, learnt without making one.
//
// `T{probe, probe}` converts each probe to the type of one field. Considering that conversion
// defines a friend function, whose return type can be read afterwards. Unlike a structured
// binding, this is no error for arrays, bases, unions or bit-fields.
#pragma once

#include <medley/entity/parts/hosts.hpp>
#include <medley/support/lists.hpp>

#include <cstddef>
#include <cstdlib>
#include <type_traits>
#include <utility>

namespace medley::detail::plugin {

inline constexpr std::size_t most_fields_seen = 64;

#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wpragmas"
#pragma GCC diagnostic ignored "-Wnon-template-friend"
#pragma GCC diagnostic ignored "-Wsfinae-incomplete"
#pragma GCC diagnostic ignored "-Wunused-function"
#elif defined(__clang__)
#pragma GCC diagnostic push
#endif
#if defined(__GNUC__) || defined(__clang__)
#pragma GCC diagnostic ignored "-Wconversion"
#pragma GCC diagnostic ignored "-Wmissing-braces"
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
#endif

template <class T, std::size_t Index>
struct field_key {
    friend auto noted_type(field_key);
};

/// The compiler keeps the first answer for each `Asker`. A concept's answer may not change at all.
template <class Key, class Asker, class = void>
inline constexpr bool is_noted = false;

template <class Key, class Asker>
inline constexpr bool is_noted<Key, Asker, std::void_t<decltype(noted_type(Key{}))>> = true;

template <class Key, class Field, bool AlreadyNoted = is_noted<Key, Field>>
struct field_note {
    friend auto noted_type(Key) { return std::type_identity<Field>{}; }
};

// A field's constructors may try further conversions, as std::optional's do.
template <class Key, class Field>
struct field_note<Key, Field, true> {};

template <class T, std::size_t Index>
struct field_probe {
    template <class Field, std::size_t = sizeof(field_note<field_key<T, Index>, Field>)>
    operator Field() const&& {
        std::abort();
    }
};

template <class T, std::size_t... Index>
constexpr bool takes_fields(std::index_sequence<Index...>) {
    if constexpr (any_host<T>) {
        // Its base's constructor would take a probe for a mistake, so only its own members get one.
        return requires { T{std::declval<T>(), field_probe<T, Index>{}...}; };
    } else {
        return requires { T{field_probe<T, Index>{}...}; };
    }
}

#if defined(__GNUC__) || defined(__clang__)
#pragma GCC diagnostic pop
#endif

/// Too few probes fail as well as too many, when a later field has no default.
template <class T, std::size_t Tried = 1, std::size_t Taken = 0>
constexpr std::size_t count_fields() {
    if constexpr (std::is_aggregate_v<T> && Tried <= most_fields_seen) {
        constexpr bool fits = takes_fields<T>(std::make_index_sequence<Tried>{});
        constexpr bool too_few = Taken == 0 && !any_host<T> && !std::is_default_constructible_v<T>;
        if constexpr (fits || too_few) return count_fields < T, Tried + 1, fits ? Tried : 0 > ();
    }
    return Taken;
}

template <class Key>
auto field_type() {
    if constexpr (is_noted<Key, void>) {
        return decltype(noted_type(Key{})){};
    } else {
        return std::type_identity<void>{};
    }
}

template <class T, std::size_t... Index>
auto field_types(std::index_sequence<Index...>)
    -> bundle<typename decltype(field_type<field_key<T, Index>>())::type...>;

/// A bundle of T's bases and members, an array counting as its elements. A field that can't
/// be seen is `void` or left out, and a type that is no aggregate has none.
template <class T>
using fields_of = decltype(field_types<T>(std::make_index_sequence<count_fields<T>()>{}));

} // namespace medley::detail::plugin
