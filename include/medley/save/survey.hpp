// One walk over all the types that a value holds, when compiling. It finds what cannot be saved or
// loaded, the worlds, and the ids that are outside of them.
#pragma once

#include <medley/save/mistakes.hpp>
#include <medley/save/ways.hpp>

#include <type_traits>

namespace medley::detail::saving {

/// Each says which world it is, if any, and which mistake, given all the worlds in the value.
struct finding {
    using worlds = bundle<>;
    template <bool Loads, class Worlds>
    using mistake = no_mistake;
};

/// They are nested, since joining lists would instantiate, and so raise, a template's argument.
template <class Mistake>
struct stops {
    struct both : finding {
        template <bool Loads, class Worlds>
        using mistake = Mistake;
    };
    struct load : finding {
        template <bool Loads, class Worlds>
        using mistake = unless<!Loads, Mistake>;
    };
};

template <class World>
struct a_world : finding {
    using worlds = bundle<World>;
};

template <class Id, class Worlds>
inline constexpr std::size_t possible_owners = length<Worlds>;
template <class Entity, class... Worlds>
inline constexpr std::size_t possible_owners<handle<Entity>, bundle<Worlds...>> =
    (0 + ... + std::size_t{stores<Worlds, Entity>});

template <class Id, class Field>
struct id_outside : finding {
    template <bool Loads, class Worlds>
    using mistake = unless<possible_owners<Id, Worlds> <= 1, id_of_which_world<Field>>;
};

template <bool Holds, class Mistake>
using both_need = keep_if<!Holds, typename stops<Mistake>::both>;
template <bool Holds, class Mistake>
using load_needs = keep_if<!Holds, typename stops<Mistake>::load>;

/// `Around` are the containers and worlds that a type is inside: a tree holds a vector of itself.
/// Each function gives a bundle of findings, and `Field` is only for the messages.
template <class... Around>
struct search {
    template <class T, class Field>
    static auto find();

    template <class T, class Field>
    using in = decltype(find<T, Field>());

    /// In something that a load has to make.
    template <class T, class Field>
    using in_new = joined<load_needs<std::is_default_constructible_v<T>, needs_default<Field, T>>,
                          in<T, Field>>;

    /// In something that a load makes, and then moves into a holder or a container.
    template <class T, class Field>
    using in_moved =
        joined<in_new<T, Field>, load_needs<std::is_move_constructible_v<T>, needs_move<Field, T>>>;

    template <class Part, class T = typename Part::type>
    static auto in_part() {
        if constexpr (Part::is_held) {
            return in_moved<T, T>{};
        } else {
            return in<T, T>{};
        }
    }

    template <class Field, class T>
    using in_field_of =
        joined<load_needs<std::is_lvalue_reference_v<decltype(Field::of(std::declval<T&>()))>,
                          cannot_change<Field>>,
               in<reflection::type_of<Field, T>, Field>>;

    template <class T, class Field, class... Parts, class... Fields>
    static auto in_each(bundle<Parts...>, bundle<Fields...>) -> joined<
        both_need<reflection::has_fields<T>, in_field<Field, reflection::fields_or_mistake<T>>>,
        decltype(in_part<Parts>())..., in_field_of<Fields, T>...>;

    template <class T, class Field>
    using in_members =
        decltype(in_each<T, Field>(reflection::parts_in<T>{}, reflection::known_fields<T>{}));

    template <class Entity, class Field = Entity>
    using in_entity =
        joined<load_needs<std::is_default_constructible_v<Entity>, needs_default<Field, Entity>>,
               in_members<Entity, Field>>;

    template <class World, class Field, class... Collections>
    static auto in_world(bundle<Collections...>)
        -> joined<bundle<a_world<World>>, in_members<World, Field>,
                  in_entity<typename Collections::entity>...>;

    template <class T, class Field>
    static auto in_container() {
        using inner = search<Around..., T>;
        if constexpr (contains<bundle<Around...>, T>) {
            return bundle<>{};
        } else if constexpr (reflection::map<T>) {
            return joined<typename inner::template in_moved<typename T::key_type, Field>,
                          typename inner::template in_moved<typename T::mapped_type, Field>>{};
        } else {
            return typename inner::template in_moved<typename T::value_type, Field>{};
        }
    }
};

template <class... Around>
template <class T, class Field>
auto search<Around...>::find() {
    constexpr kind is = kind_of<T>;
    using unassignable = cannot_change<Field>;
    if constexpr (std::is_const_v<T>) {
        return joined<in<std::remove_const_t<T>, Field>, load_needs<false, unassignable>>{};
    } else if constexpr (is == kind::boolean || is == kind::number || is == kind::enumeration ||
                         is == kind::string || has_own_form<T>) {
        return bundle<>{};
    } else if constexpr (is == kind::id) {
        return keep_if<!(any_world<Around> || ...), id_outside<T, Field>>{};
    } else if constexpr (goes_by_json<T>) {
        return load_needs<std::is_move_assignable_v<T>, unassignable>{};
    } else if constexpr (goes_as_base<T>) {
        return in<reflection::base_of<T>, Field>{};
    } else if constexpr (is == kind::array) {
        return in<element_of<T>, Field>{};
    } else if constexpr (is == kind::optional) {
        return joined<in_moved<typename T::value_type, Field>,
                      load_needs<std::is_move_assignable_v<T>, unassignable>>{};
    } else if constexpr (is == kind::pair) {
        return joined<in<typename T::first_type, Field>, in<typename T::second_type, Field>>{};
    } else if constexpr (is == kind::container) {
        return in_container<T, Field>();
    } else if constexpr (is == kind::adaptor) {
        return in<typename T::container_type, Field>{};
    } else if constexpr (any_world<T>) {
        return decltype(search<Around..., T>::template in_world<T, Field>(collections_of<T>{})){};
    } else if constexpr (is == kind::host) {
        return joined<in_entity<entity_of<T>, Field>,
                      load_needs<std::is_move_assignable_v<entity_of<T>>, cannot_change<T>>>{};
    } else if constexpr (is == kind::record) {
        return in_members<T, Field>{};
    } else if constexpr (std::is_class_v<T> && !reflection::standard<T>) {
        return both_need<false, in_field<Field, reflection::fields_or_mistake<T>>>{};
    } else if constexpr (std::is_pointer_v<T> && std::is_same_v<T, Field>) {
        return both_need<false, saves_a_pointer<T>>{};
    } else {
        return both_need<false, cannot_save<decltype(label_of<Field>()), T, Field>>{};
    }
}

template <class T, class Findings = search<>::in<T, T>>
struct survey;

template <class T, class... Findings>
struct survey<T, bundle<Findings...>> {
    using each_world = joined<typename Findings::worlds...>;
    using worlds = typename without_repeats<each_world>::type;
    /// Other than `T` itself.
    static constexpr bool holds_worlds = length<each_world> > (any_world<T> ? 1 : 0);

    using mistake_in_saving = first_mistake<typename Findings::template mistake<false, worlds>...>;
    using mistake_in_loading = first_mistake<typename Findings::template mistake<true, worlds>...>;
};

} // namespace medley::detail::saving
