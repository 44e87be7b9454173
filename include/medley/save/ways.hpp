// Which way a type is saved, and the first mistake in all that it holds.
#pragma once

#include <medley/fields/walk.hpp>
#include <medley/save/json.hpp>
#include <medley/save/mistakes.hpp>

#include <type_traits>

namespace medley::detail::saving {

using reflection::kind;
using reflection::kind_of;

/// Has a `write` and a `read` for those of the library's types whose fields would not do.
template <class T>
struct own_form {};

template <class T>
concept has_own_form = requires {
    &own_form<T>::write;
};

template <class T>
concept is_games_class = std::is_class_v<T> &&
    (kind_of<T> == kind::unknown || kind_of<T> == kind::record || kind_of<T> == kind::derived);

/// A list of fields comes before `to_json`, and that before the fields of an aggregate.
template <class T>
concept goes_by_json = is_games_class<T> && !reflection::says_its_fields<T> && converts_itself<T>;

template <class T>
concept goes_as_base = is_games_class<T> && !goes_by_json<T> && reflection::only_a_base<T> &&
                       (kind_of<T> != kind::record || goes_by_json<reflection::base_of<T>>);

template <class T>
constexpr bool may_be_null() {
    if constexpr (goes_as_base<T>) {
        return may_be_null<reflection::base_of<T>>();
    } else {
        return kind_of<T> == kind::optional || kind_of<T> == kind::id;
    }
}

template <class Array>
using element_of = std::remove_reference_t<decltype(std::declval<Array&>()[0])>;

/// `Seen` are the containers that a type is inside: a tree holds a vector of itself.
template <bool Loads, class... Seen>
struct search {
    template <class T, class Field>
    static auto in();

    template <class T, class Field>
    using mistake = typename decltype(in<T, Field>())::type;

    /// In something that the load has to make.
    template <class T, class Field>
    using mistake_in_new =
        first_mistake<unless<!Loads || std::is_default_constructible_v<T>, needs_default<Field, T>>,
                      mistake<T, Field>>;

    template <class Part, class T = typename Part::type>
    using mistake_in_part = pick<Part::is_held, mistake_in_new<T, T>, mistake<T, T>>;

    template <class Field, class T>
    using mistake_in_field = first_mistake<
        unless<!Loads || std::is_lvalue_reference_v<decltype(Field::of(std::declval<T&>()))>,
               cannot_change<Field>>,
        mistake<reflection::type_of<Field, T>, Field>>;

    template <class T, class Field, class... Parts, class... Fields>
    static auto in_members(bundle<Parts...>, bundle<Fields...>) -> first_mistake_of<
        unless<reflection::has_fields<T>, in_field<Field, reflection::fields_or_mistake<T>>>,
        mistake_in_part<Parts>..., mistake_in_field<Fields, T>...>;

    template <class T, class Field>
    using mistake_in_members = typename decltype(in_members<T, Field>(
        reflection::parts_in<T>{}, reflection::known_fields<T>{}))::type;

    template <class Entity, class Field>
    using mistake_in_entity = first_mistake<
        unless<!Loads || std::is_default_constructible_v<Entity>, needs_default<Field, Entity>>,
        mistake_in_members<Entity, Field>>;

    template <class... Collections>
    static auto in_entities(bundle<Collections...>) -> first_mistake_of<
        mistake_in_entity<typename Collections::entity, typename Collections::entity>...>;

    template <class T, class Field>
    static auto in_host() {
        if constexpr (any_world<T>) {
            return first_mistake_of<mistake_in_members<T, Field>,
                                    typename decltype(in_entities(collections_of<T>{}))::type>{};
        } else {
            return first_mistake_of<
                mistake_in_entity<entity_of<T>, Field>,
                unless<!Loads || std::is_move_assignable_v<entity_of<T>>, cannot_change<T>>>{};
        }
    }

    template <class T, class Field>
    static auto in_container() {
        using inner = search<Loads, Seen..., T>;
        if constexpr (contains<bundle<Seen...>, T>) {
            return answer<no_mistake>{};
        } else if constexpr (reflection::map<T>) {
            return first_mistake_of<
                typename inner::template mistake_in_new<typename T::key_type, Field>,
                typename inner::template mistake_in_new<typename T::mapped_type, Field>>{};
        } else {
            return answer<typename inner::template mistake_in_new<typename T::value_type, Field>>{};
        }
    }
};

template <bool Loads, class... Seen>
template <class T, class Field>
auto search<Loads, Seen...>::in() {
    constexpr kind is = kind_of<T>;
    if constexpr (std::is_const_v<T>) {
        return first_mistake_of<mistake<std::remove_const_t<T>, Field>,
                                unless<!Loads, cannot_change<Field>>>{};
    } else if constexpr (has_own_form<T>) {
        return answer<no_mistake>{};
    } else if constexpr (goes_by_json<T>) {
        return answer<unless<!Loads || std::is_move_assignable_v<T>, cannot_change<Field>>>{};
    } else if constexpr (goes_as_base<T>) {
        return in<reflection::base_of<T>, Field>();
    } else if constexpr (is == kind::array) {
        return in<element_of<T>, Field>();
    } else if constexpr (is == kind::optional) {
        using held = typename T::value_type;
        return first_mistake_of<
            mistake_in_new<held, Field>,
            unless<!Loads || std::is_move_assignable_v<T>, cannot_change<Field>>>{};
    } else if constexpr (is == kind::pair) {
        return first_mistake_of<mistake<typename T::first_type, Field>,
                                mistake<typename T::second_type, Field>>{};
    } else if constexpr (is == kind::container) {
        return in_container<T, Field>();
    } else if constexpr (is == kind::adaptor) {
        return in<typename T::container_type, Field>();
    } else if constexpr (is == kind::host) {
        return in_host<T, Field>();
    } else if constexpr (is == kind::record ||
                         (is == kind::unknown && std::is_class_v<T> && !reflection::standard<T>)) {
        return answer<mistake_in_members<T, Field>>{};
    } else {
        return answer<unless<is != kind::unknown, cannot_save<Field, T>>>{};
    }
}

template <class T>
using mistake_in_saving = typename search<false>::template mistake<T, T>;
template <class T>
using mistake_in_loading = typename search<true>::template mistake<T, T>;

} // namespace medley::detail::saving
