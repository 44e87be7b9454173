// A field is a type with a `name`, and an `of(object)` that reaches it. There is one for each way
// that a class can have fields. The compiler prints the field's name as part of it.
#pragma once

#include <medley/fields/binding.hpp>
#include <medley/fields/spelling.hpp>

#include <boost/hana/fwd/accessors.hpp>
#include <boost/hana/pair.hpp>

#include <cstddef>
#include <string_view>
#include <type_traits>
#include <utility>

namespace medley::detail::reflection {

/// Const if the field is.
template <class Field, class T>
using type_of = std::remove_reference_t<decltype(Field::of(std::declval<T&>()))>;

// From a list

template <auto Member>
struct listed_field {
    static constexpr std::string_view name = pointee_name<Member>::value;
    static auto& of(auto& object) { return object.*Member; }
};

template <auto Member>
struct private_field : listed_field<Member> {
    static constexpr std::string_view name = [] {
        std::string_view bare = listed_field<Member>::name;
        if (bare.starts_with("medley_")) bare.remove_prefix(sizeof "medley_" - 1);
        if (bare.ends_with('_')) bare.remove_suffix(1);
        return bare;
    }();
};

// From an aggregate

/// Gives each field of a `T` an address that is known when compiling, though no `T` is made.
template <class T>
union unmade {
    constexpr unmade() : nothing() {}
    constexpr ~unmade() {} // NOLINT(modernize-use-equals-default): that would be deleted.

    char nothing;
    T object;
};
/// With nothing to run at the program's end, this one takes no room in it either.
template <class T>
requires std::is_trivially_destructible_v<T>
union unmade<T> {
    constexpr unmade() : nothing() {}

    char nothing;
    T object;
};
template <class T>
inline unmade<T> an; // NOLINT(*-non-const-global-variables): Clang would look inside a constant.

/// Clang takes the address of a field as a template argument only inside a class.
template <class Pointer>
struct at {
    Pointer address;
};

struct point_to_const {
    template <class... Fields>
    constexpr auto operator()(const Fields&... all) const {
        return hana::basic_tuple<const Fields*...>{__builtin_addressof(all)...};
    }
};

template <class T>
constexpr auto addresses_in() {
    return reflection::with_fields(an<T>.object, point_to_const{});
}

/// False for a reference or a bit-field, which has no address of its own.
template <class T>
concept has_addresses = requires {
    typename std::bool_constant<(static_cast<void>(addresses_in<T>()), true)>;
};

/// One function serves all the fields of a type, so that there is less to compile.
struct take_address {
    std::size_t index;

    const void* operator()(const auto&... all) const {
        const void* const addresses[] = {__builtin_addressof(all)...};
        return addresses[index];
    }
};

template <auto Address, std::size_t Index, class Type>
struct field {
    static constexpr std::string_view name = pointee_name<Address>::value;

    template <class T>
    static const_like<T, Type>& of(T& object) {
        const void* const address = reflection::with_fields<const T>(object, take_address{Index});
        return *static_cast<const_like<T, Type>*>(const_cast<void*>(address));
    }
};

struct list_declared_types {
    template <class... Fields>
    bundle<Fields...> operator()(Fields&... /*all*/) const {
        return {};
    }
};

template <class T, class... Types, std::size_t... Index>
auto number_fields(bundle<Types...> /*types*/, std::index_sequence<Index...> /*indices*/)
    -> bundle<field<at<const Types*>{hana::at_c<Index>(addresses_in<T>())}, Index, Types>...>;

template <class T>
using bound_fields = decltype(reflection::number_fields<T>(
    reflection::with_fields(std::declval<T&>(), list_declared_types{}),
    std::make_index_sequence<own_field_count<T>>{}));

/// A field of the only base that has any, as in `struct Position : vec2 {}`.
template <class Base, class Field>
struct field_of_base : Field {
    template <class T>
    static auto& of(T& object) {
        return Field::of(static_cast<const_like<T, Base>&>(object));
    }
};

/// A field of the struct that `medley_key()` gives. It is const.
template <class Field>
struct field_of_key : Field {
    static auto& of(const auto& object) { return Field::of(object.medley_key()); }
};

// From a Boost.Hana Struct, whose own headers are too slow to include

template <class T>
auto hana_accessors() {
    if constexpr (requires { T::hana_accessors_impl::apply(); }) {
        return T::hana_accessors_impl::apply();
    } else if constexpr (requires { hana::accessors_impl<T>::apply(); }) {
        return hana::accessors_impl<T>::apply();
    }
}

template <class Name, class Accessor>
struct hana_field {
    static constexpr std::string_view name = Name::c_str();
    static auto of(auto& object) -> decltype(Accessor{}(object)) { return Accessor{}(object); }
};

template <class... Names, class... Accessors>
auto hana_fields(hana::tuple<hana::pair<Names, Accessors>...>)
    -> bundle<hana_field<Names, Accessors>...>;

} // namespace medley::detail::reflection
