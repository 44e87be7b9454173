// Which fields a class has, or why that cannot be known.
#pragma once

#include <medley/entity/field_list.hpp>
#include <medley/fields/field.hpp>
#include <medley/fields/mistakes.hpp>

#include <cstddef>
#include <string_view>
#include <type_traits>

namespace medley::detail::reflection {

template <class T, std::size_t Count>
struct followed_by_bytes {
    [[no_unique_address]] T object;
    char bytes[Count];
};

/// The padding at its end. `offsetof` would tell, but with a warning that no pragma silences in a
/// header that GCC has precompiled.
template <class T, std::size_t Fits = 0, std::size_t TooMany = alignof(T) + 1>
constexpr std::size_t spare_bytes() {
    constexpr std::size_t tried = (Fits + TooMany) / 2;
    if constexpr (tried == Fits) {
        return Fits;
    } else if constexpr (sizeof(followed_by_bytes<T, tried>) == sizeof(T)) {
        return spare_bytes<T, tried, TooMany>();
    } else {
        return spare_bytes<T, Fits, tried>();
    }
}

/// Unlike `sizeof`, this sees a member that a derived class puts in its base's padding.
template <class T>
inline constexpr std::size_t data_size = sizeof(T) - spare_bytes<T>();

template <class Derived, class Base>
constexpr bool adds_data() {
    if constexpr (!std::is_base_of_v<Base, Derived> || std::is_same_v<Base, Derived>) {
        return false;
    } else if constexpr (std::is_abstract_v<Base>) {
        return sizeof(Derived) > sizeof(Base);
    } else {
        return data_size<Derived> > data_size<Base>;
    }
}

/// The class that declares a field, or void if that is not known.
template <class Type, class Class>
answer<Class> owner_of(Type Class::*);
template <auto Member>
auto owner_of(const listed_field<Member>*) -> decltype(owner_of(Member));
template <class Name, template <class Pointer, Pointer> class Accessor, class Pointer, Pointer P>
auto owner_of(const hana_field<Name, Accessor<Pointer, P>>*) -> decltype(owner_of(P));
answer<void> owner_of(const void*);

template <class Field>
using owner = typename decltype(reflection::owner_of(static_cast<Field*>(nullptr)))::type;

template <auto... Members>
bundle<listed_field<Members>...> as_fields(const fields<Members...>*);
template <auto... Members>
bundle<private_field<Members>...> as_fields(const private_fields<Members...>*);

template <class List>
using fields_in = decltype(reflection::as_fields(static_cast<List*>(nullptr)));

template <class List>
concept is_list = requires {
    typename fields_in<List>;
};

template <class T>
concept has_list = requires {
    typename T::medley_fields;
};

template <class T>
concept has_private_list = requires {
    typename T::medley_private_fields;
};

template <class T>
concept hana_struct = requires {
    reflection::hana_fields(reflection::hana_accessors<T>());
};

template <class Base, class T>
concept lends_list_to = std::is_same_v<typename Base::medley_fields, typename T::medley_fields> &&
    adds_data<T, Base>();

/// C++ cannot tell where a name was declared, so this asks each base that it can find.
template <class T, class... Fields, class... Probed>
constexpr bool outgrows_list(bundle<Fields...> /*listed*/, bundle<Probed...> /*probed*/) {
    return (lends_list_to<owner<Fields>, T> || ...) || (lends_list_to<Probed, T> || ...);
}

template <class T, class... Fields>
auto unless_outgrown(bundle<Fields...> all) {
    if constexpr (sizeof...(Fields) != 0 && (adds_data<T, owner<Fields>>() && ...)) {
        return answer<inherited_field_list<T>>{};
    } else {
        return answer<decltype(all)>{};
    }
}

template <class... Fields>
constexpr bool names_differ() {
    const std::string_view names[] = {Fields::name..., {}};
    for (std::size_t later = 0; later < sizeof...(Fields); ++later) {
        for (std::size_t earlier = 0; earlier < later; ++earlier) {
            if (names[earlier] == names[later]) return false;
        }
    }
    return true;
}

template <class T, auto Member>
concept is_member_of = std::is_member_object_pointer_v<decltype(Member)> && requires(T& object) {
    object.*Member;
};

template <class T, class... Private, auto... Members>
auto checked_list(bundle<Private...> /*first*/, bundle<listed_field<Members>...> /*list*/) {
    if constexpr (!(is_member_of<T, Members> && ...)) {
        return answer<bad_field_list<T>>{};
    } else if constexpr (!names_differ<Private..., listed_field<Members>...>()) {
        return answer<bad_field_list<T>>{};
    } else {
        return answer<bundle<Private..., listed_field<Members>...>>{};
    }
}

template <class T, class List>
auto from_list() {
    if constexpr (!is_list<List>) {
        return answer<bad_field_list<T>>{};
    } else if constexpr (has_private_list<T> && !any_host<T>) {
        return checked_list<T>(fields_in<typename T::medley_private_fields>{}, fields_in<List>{});
    } else {
        return checked_list<T>(bundle<>{}, fields_in<List>{});
    }
}

template <class T, class Probed>
auto from_inner_list() {
    using list = typename T::medley_fields;
    if constexpr (!is_list<list>) {
        return answer<bad_field_list<T>>{};
    } else if constexpr (outgrows_list<T>(fields_in<list>{}, Probed{})) {
        return answer<inherited_field_list<T>>{};
    } else {
        return from_list<T, list>();
    }
}

template <class Host>
auto from_host() {
    if constexpr (requires { requires !std::is_void_v<typename Host::medley_fields>; }) {
        return from_inner_list<Host, bundle<>>();
    } else if constexpr (adds_data<Host, typename Host::medley_base>()) {
        return answer<unlisted_own_data<Host>>{};
    } else {
        return answer<bundle<>>{};
    }
}

template <class T>
using key_of = std::remove_cvref_t<decltype(std::declval<const T&>().medley_key())>;

/// It only names something, as a texture does. A class that adds data to one does more than that.
template <class T>
concept has_key = !any_host<T> && requires(const key_of<T>& key) {
    requires sizeof(T) == sizeof(T::medley_add(key));
};

template <class... Fields>
answer<bundle<field_of_key<Fields>...>> through_key(answer<bundle<Fields...>>);

/// The class says what its fields are.
template <class T>
concept says_its_fields = is_list<fields_of<T>> || has_list<T> || has_private_list<T> || has_key<T>;

/// It only gives another name to its base, which may be a `vec2` or a `std::vector`.
template <class T>
concept only_a_base = !says_its_fields<T> && wholly_probed<T> && own_field_count<T> == 0 &&
                      bases_of<T>::count_with_data == 1;

template <class T>
auto find_fields();

template <class Base, class... Fields>
answer<bundle<field_of_base<Base, Fields>...>> through_base(answer<bundle<Fields...>>);
template <class Base, class Mistake>
answer<Mistake> through_base(answer<Mistake>);

template <class T>
auto from_aggregate() {
    if constexpr (only_a_base<T>) {
        using base = typename bases_of<T>::with_data;
        return decltype(through_base<base>(find_fields<base>())){};
    } else if constexpr (bindable<T>) {
        if constexpr (has_addresses<T>) {
            return answer<bound_fields<T>>{};
        } else {
            return answer<fields_out_of_reach<T>>{};
        }
    } else if constexpr (tuple_like<T> || std::is_union_v<T>) {
        return answer<needs_field_list<T>>{};
    } else if constexpr (has_base<T>) {
        return answer<base_and_own_fields<T>>{};
    } else {
        return answer<fields_out_of_reach<T>>{};
    }
}

template <class T>
auto find_fields() {
    if constexpr (!std::is_class_v<T> && !std::is_union_v<T>) {
        return answer<needs_field_list<T>>{};
    } else if constexpr (is_list<fields_of<T>>) {
        return from_list<T, fields_of<T>>();
    } else if constexpr (any_host<T>) {
        return from_host<T>();
    } else if constexpr (has_key<T>) {
        return decltype(through_key(find_fields<key_of<T>>())){};
    } else if constexpr (has_list<T>) {
        return from_inner_list<T, typename probed_fields<T>::types>();
    } else if constexpr (has_private_list<T>) {
        return unless_outgrown<T>(fields_in<typename T::medley_private_fields>{});
    } else if constexpr (std::is_empty_v<T>) {
        return answer<bundle<>>{};
    } else if constexpr (hana_struct<T>) {
        return unless_outgrown<T>(decltype(reflection::hana_fields(hana_accessors<T>())){});
    } else if constexpr (std::is_aggregate_v<T>) {
        return from_aggregate<T>();
    } else {
        return answer<needs_field_list<T>>{};
    }
}

/// A bundle of fields, or else a mistake. Those of an entity or a world are only its own data.
template <class T>
using fields_or_mistake = typename decltype(find_fields<std::remove_const_t<T>>())::type;

/// Asking is never an error.
template <class T>
concept has_fields = is_bundle<fields_or_mistake<T>>;

template <class T>
using mistake_in_fields = unless<has_fields<T>, fields_or_mistake<T>>;

/// None if they cannot be known.
template <class T>
using known_fields = std::conditional_t<has_fields<T>, fields_or_mistake<T>, bundle<>>;

} // namespace medley::detail::reflection
