// One walk over all the types that a value holds, when compiling. It finds what cannot be saved or
// loaded, the worlds, the ids that are outside of them, and the types that need `operations`.
#pragma once

#include <medley/fields/describing.hpp>
#include <medley/save/by_json.hpp>
#include <medley/save/mistakes.hpp>

#include <type_traits>

namespace medley::detail::saving {

using reflection::kind;
using reflection::kind_of;

// What may be found

/// A value of this type is not just written into: see operations.hpp.
template <class T>
struct needs_operations {};

template <class World>
struct a_world {};

enum class fault { unsaved, unlisted, unchangeable, no_default, no_move, id_outside };

/// `Field` is only for the message. It is void until the walk is back at the field.
template <fault Which, class T, class Field = void>
struct trouble {};

template <class Finding, class Field>
struct blamed : answer<Finding> {};
template <fault Which, class T, class Field>
struct blamed<trouble<Which, T>, Field> : answer<trouble<Which, T, Field>> {};

template <bool Holds, fault Which, class T>
using unless_true = keep_if<!Holds, trouble<Which, T>>;

template <class List>
struct findings;
template <class... Findings>
struct findings<bundle<Findings...>> : answer<bundle<Findings...>> {
    template <class Field>
    using in = bundle<typename blamed<Findings, Field>::type...>;
};

/// `Around` are the containers and worlds that `T` is inside: a tree holds a vector of itself.
template <class T, class... Around>
auto search();

/// It is worked out once for each type, however many fields and entities have one.
template <class T, class... Around>
struct found : findings<decltype(saving::search<T, Around...>())> {};

// The walk. Each step gives a bundle of findings.

/// In something that a load makes, and then moves into a holder or a container.
template <class T, class... Around>
using in_moved =
    joined<unless_true<constructible<T>, fault::no_default, T>, typename found<T, Around...>::type,
           unless_true<movable<T>, fault::no_move, T>>;

template <class Part, class... Around>
struct in_part : answer<typename found<Part, Around...>::template in<Part>> {};
template <class Entry, class Part, class... Around>
struct in_part<reflection::part<Entry, Part>, Around...>
    : answer<joined<bundle<needs_operations<reflection::part<Entry, Part>>>,
                    typename findings<in_moved<Part, Around...>>::template in<Part>>> {};

template <class T, class Parts, class Fields, class... Around>
struct in_members;

template <class T, class... Entries, class... Parts, class... Fields, class... Around>
struct in_members<T, bundle<reflection::part<Entries, Parts>...>, bundle<Fields...>, Around...>
    : answer<joined<
          unless_true<reflection::has_fields<T>, fault::unlisted, T>,
          typename in_part<reflection::as_stored<Entries, Parts>, Around...>::type...,
          keep_if<!reflection::is_in_place<Fields, T>, trouble<fault::unchangeable, T, Fields>>...,
          typename found<reflection::type_of<Fields, T>, Around...>::template in<Fields>...>> {};

template <class T, class... Around>
using in_class =
    typename in_members<T, reflection::parts_in<T>, reflection::known_fields<T>, Around...>::type;

template <class Entity, class... Around>
using in_entity = joined<unless_true<constructible<Entity>, fault::no_default, Entity>,
                         in_class<Entity, Around...>>;

template <class World, class... Around, class... Collections>
auto in_world(bundle<Collections...>)
    -> joined<bundle<a_world<World>>, in_class<World, Around..., World>,
              typename findings<in_entity<typename Collections::entity, Around...,
                                          World>>::template in<typename Collections::entity>...>;

template <class T, class... Around>
auto in_container() {
    if constexpr (contains<bundle<Around...>, T>) {
        return bundle<>{};
    } else if constexpr (reflection::map<T>) {
        return joined<in_moved<typename T::key_type, Around..., T>,
                      in_moved<typename T::mapped_type, Around..., T>>{};
    } else {
        return in_moved<typename T::value_type, Around..., T>{};
    }
}

template <class T, class... Around>
auto search() {
    constexpr kind is = kind_of<T>;
    using itself = bundle<needs_operations<T>>;
    if constexpr (std::is_const_v<T>) {
        return joined<typename found<std::remove_const_t<T>, Around...>::type,
                      bundle<trouble<fault::unchangeable, T>>>{};
    } else if constexpr (is == kind::id) {
        return keep_if<!(any_world<Around> || ...), trouble<fault::id_outside, T>>{};
    } else if constexpr (is == kind::string) {
        return pick<std::is_same_v<T, std::string>, bundle<>, itself>{};
    } else if constexpr (is < kind::array) {
        return pick<is == kind::tiles, itself, bundle<>>{};
    } else if constexpr (is == kind::record && reflection::has_key<T>) {
        return itself{};
    } else if constexpr (goes_by_json<T>) {
        return joined<itself, unless_true<assignable<T, T&&>, fault::unchangeable, T>>{};
    } else if constexpr (is == kind::derived) {
        return typename found<reflection::base_of<T>, Around...>::type{};
    } else if constexpr (is == kind::array) {
        return typename found<reflection::element_of<T>, Around...>::type{};
    } else if constexpr (is == kind::optional) {
        return joined<itself, in_moved<typename T::value_type, Around...>,
                      unless_true<assignable<T, T&&>, fault::unchangeable, T>>{};
    } else if constexpr (is == kind::pair) {
        return joined<typename found<typename T::first_type, Around...>::type,
                      typename found<typename T::second_type, Around...>::type>{};
    } else if constexpr (is == kind::container) {
        return joined<itself, decltype(saving::in_container<T, Around...>())>{};
    } else if constexpr (is == kind::world) {
        return decltype(saving::in_world<T, Around...>(collections_of<T>{})){};
    } else if constexpr (is == kind::entity) {
        using entity = entity_of<T>;
        return joined<itself, in_entity<entity, Around...>,
                      keep_if<!assignable<entity, entity&&>, trouble<fault::unchangeable, T, T>>>{};
    } else if constexpr (is == kind::record) {
        constexpr bool is_checked = requires(T & value) { value.medley_fault(), value = T(value); };
        return joined<pick<is_checked, itself, bundle<>>, in_class<T, Around...>>{};
    } else if constexpr (std::is_class_v<T> && !std::is_volatile_v<T> && !reflection::standard<T>) {
        return bundle<trouble<fault::unlisted, T>>{};
    } else {
        return bundle<trouble<fault::unsaved, T>>{};
    }
}

// From findings to mistakes

template <class Id, class Worlds>
inline constexpr std::size_t possible_owners = length<Worlds>;
template <class Entity, class... Worlds>
inline constexpr std::size_t possible_owners<handle<Entity>, bundle<Worlds...>> =
    (0 + ... + std::size_t{stores<Worlds, Entity>});

template <bool Loads, class Worlds>
answer<no_mistake> mistake_from(const void* finding);

template <bool Loads, class Worlds, fault Which, class T, class Blamed>
auto mistake_from(const trouble<Which, T, Blamed>* /*finding*/) {
    using field = typename with_its_name<Blamed>::type;
    if constexpr (Which == fault::unsaved && std::is_pointer_v<T> && std::is_same_v<T, Blamed>) {
        return answer<saves_a_pointer<T>>{};
    } else if constexpr (Which == fault::unsaved) {
        return answer<cannot_save<decltype(label_of<Blamed>()), T, field>>{};
    } else if constexpr (Which == fault::unlisted) {
        return answer<in_field<field, reflection::fields_or_mistake<T>>>{};
    } else if constexpr (Which == fault::id_outside) {
        return answer<unless<possible_owners<T, Worlds> <= 1, id_of_which_world<field>>>{};
    } else if constexpr (Which == fault::unchangeable) {
        return answer<unless<!Loads, cannot_change<field>>>{};
    } else if constexpr (Which == fault::no_default) {
        return answer<unless<!Loads, needs_default<field, T>>>{};
    } else {
        return answer<unless<!Loads, needs_move<field, T>>>{};
    }
}

template <class World>
bundle<World> world_in(const a_world<World>* finding);
bundle<> world_in(const void* finding);

template <class T, class Findings = typename found<T>::template in<T>>
struct survey;

template <class T, class... Findings>
struct survey<T, bundle<Findings...>> {
    using all = bundle<Findings...>;
    using each_world = joined<decltype(saving::world_in(static_cast<Findings*>(nullptr)))...>;
    using worlds = typename without_repeats<each_world>::type;

    template <bool Loads>
    using mistake = first_mistake<typename decltype(saving::mistake_from<Loads, worlds>(
        static_cast<Findings*>(nullptr)))::type...>;
    using mistake_in_saving = mistake<false>;
    using mistake_in_loading = mistake<true>;
};

} // namespace medley::detail::saving
