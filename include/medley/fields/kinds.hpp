// Sorts the types that a field may have into the few kinds that there is code for.
#pragma once

#include <medley/fields/listing.hpp>
#include <medley/world/storage/id.hpp>

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>

namespace medley::detail::reflection {

enum class kind {
    unknown, ///< A pointer, say, or a class that does not say what its fields are.
    boolean,
    number,
    enumeration,
    id, ///< Or a handle.
    string,
    array, ///< Of a fixed length.
    optional,
    pair,
    container,
    adaptor, ///< A stack or a queue.
    host,    ///< An entity, a proxy or a world.
    record,  ///< Any other class with fields.
    derived, ///< Only another name for one of the above, which is not a record.
};

template <class T>
inline constexpr kind kind_by_template = kind::unknown;
template <>
inline constexpr kind kind_by_template<id> = kind::id;
template <class Entity>
inline constexpr kind kind_by_template<handle<Entity>> = kind::id;
template <class Traits, class Allocator>
inline constexpr kind kind_by_template<std::basic_string<char, Traits, Allocator>> = kind::string;
template <class T, std::size_t Length>
inline constexpr kind kind_by_template<T[Length]> = kind::array;
template <class T, std::size_t Length>
inline constexpr kind kind_by_template<std::array<T, Length>> = kind::array;
template <class T>
inline constexpr kind kind_by_template<std::optional<T>> = kind::optional;
template <class First, class Second>
inline constexpr kind kind_by_template<std::pair<First, Second>> = kind::pair;

/// A game's own container may hold more than its elements.
template <class T>
concept standard = spelling_of<T>()
.starts_with("std::");

template <class T>
concept container = requires(T& all) {
    typename T::allocator_type;
    all.begin();
    all.clear();
}
&&standard<T>;

template <class T>
concept adaptor = requires(T& all) {
    typename T::container_type;
    all.pop();
}
&&standard<T>;

template <class T>
concept map = requires {
    typename T::mapped_type;
};

/// Reaches what a stack or a queue keeps protected.
template <class Adaptor>
struct inside_adaptor : Adaptor {
    static auto& items(auto& adapted) { return adapted.*&inside_adaptor::c; }
    static auto& order(auto& adapted) { return adapted.*&inside_adaptor::comp; }
};

template <class T>
using base_of = typename bases_of<T>::with_data;

template <class T>
constexpr kind find_kind() {
    if constexpr (std::is_same_v<T, bool>) {
        return kind::boolean;
    } else if constexpr (std::is_arithmetic_v<T>) {
        return std::is_integral_v<T> && sizeof(T) > 8 ? kind::unknown : kind::number;
    } else if constexpr (std::is_enum_v<T>) {
        return kind::enumeration;
    } else if constexpr (kind_by_template<T> != kind::unknown) {
        return kind_by_template<T>;
    } else if constexpr (container<T>) {
        return kind::container;
    } else if constexpr (adaptor<T>) {
        return kind::adaptor;
    } else if constexpr (any_host<T>) {
        return kind::host;
    } else if constexpr (only_a_base<T>) {
        constexpr kind of_base = find_kind<base_of<T>>();
        return of_base == kind::record || of_base == kind::unknown ? of_base : kind::derived;
    } else {
        return has_fields<T> ? kind::record : kind::unknown;
    }
}

/// Asking is never an error.
template <class T>
inline constexpr kind kind_of = find_kind<std::remove_const_t<T>>();

} // namespace medley::detail::reflection
