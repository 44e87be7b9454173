// How `spawn` gets from its arguments to an entity. A builder's `build` makes one in place.
#pragma once

#include <medley/entity/api/base.hpp>
#include <medley/world/mistakes.hpp>

#include <new>

namespace medley::detail {

template <class Entity>
struct by_constructor {
    using is_builder = void;

    template <class... Args>
    MEDLEY_DETAIL_ACCESSOR static Entity* build(void* where, Args&&... args) {
        return ::new (where) Entity(static_cast<Args&&>(args)...);
    }
};

/// Ends an entity if replacing one of its components throws.
template <class Entity, bool HasDestructor = !std::is_trivially_destructible_v<Entity>>
struct unfinished {
    Entity* entity;
};
template <class Entity>
struct unfinished<Entity, true> {
    ~unfinished() {
        failures ignored; // The exception that is on its way came first.
        if (entity != nullptr) {
            MEDLEY_DETAIL_ATTEMPT(ignored, entity->~Entity());
        }
    }
    Entity* entity;
};

/// A default entity, so that its own constructor configures it, with some components replaced.
template <class Entity>
struct by_replacing {
    using is_builder = void;

    template <class... Values>
    MEDLEY_DETAIL_INLINE static Entity* build(void* where, Values&&... values) {
        unfinished<Entity> built{::new (where) Entity()};
        ((detail::stored<entry_with<std::remove_cvref_t<Values>, Entity>>(*built.entity) =
              static_cast<Values&&>(values)),
         ...);
        Entity* const entity = built.entity;
        built.entity = nullptr;
        return entity;
    }
};

#if defined(__GNUC__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmissing-field-initializers" // The entity's own become zero.
#endif
/// For components that have no default or cannot be assigned.
template <class Entity>
struct by_braces {
    using is_builder = void;

    template <class... Values>
    static Entity* build(void* where, Values&&... values) {
        return ::new (where) Entity{{static_cast<Values&&>(values)...}};
    }
};
#if defined(__GNUC__)
#pragma GCC diagnostic pop
#endif

/// For a copy of an entity in columns. Its constructors may take anything, but it has no data of
/// its own, so it is made from its components as its base would be, and then moved.
template <class Entity, class Entries = typename Entity::medley_part_list>
struct by_copying_columns;
template <class Entity, class... Entries>
struct by_copying_columns<Entity, bundle<Entries...>> {
    using base = typename Entity::medley_inherited;
    static constexpr bool copies = std::is_copy_constructible_v<base>;

    template <class Proxy>
    static Entity* build(void* where, const Proxy& original) {
        staged<base> copy;
        copy.object = ::new (copy.address()) base(copy_of_stored<Entries...>(original));
        return ::new (where)
            Entity(std::move(*static_cast<Entity*>(static_cast<void*>(copy.object))));
    }
};

template <class Entity, class Value>
inline constexpr bool is_replaceable = lookup<std::remove_cvref_t<Value>, Entity>::is_held ||
                                       assignable<std::remove_cvref_t<Value>, Value&&>;

template <class Entity, class... Args, class... Entries>
constexpr auto choose_builder(bundle<Entries...> entries) {
    constexpr bool is_copy =
        sizeof...(Args) == 1 && (std::is_same_v<std::remove_cvref_t<Args>, Entity> && ...);
    // An aggregate has no constructors of its own, though GCC would let parentheses fill it.
    constexpr bool has_constructor =
        (is_copy || !std::is_aggregate_v<Entity>)&&constructible<Entity, Args&&...>;
    using mistake = cannot_spawn<Entity, std::remove_cvref_t<Args>...>;
    if constexpr (!are_values_in<decltype(entries), Args...>) {
        return answer<pick<has_constructor, by_constructor<Entity>,
                           pick<is_copy, cannot_move<Entity>, mistake>>>{};
    } else if constexpr (((times_given<Entries, Args...> > 1) || ...)) {
        return first_mistake_of<
            unless<times_given<Entries, Args...> <= 1, given_twice<Entries>>...>{};
    } else {
        constexpr bool replaces = constructible<Entity> && (is_replaceable<Entity, Args> && ...);
        if constexpr (replaces && (has_default<Entries> && ...)) {
            return answer<
                pick<sizeof...(Args) == 0, by_constructor<Entity>, by_replacing<Entity>>>{};
        } else if constexpr (std::is_aggregate_v<Entity>) {
            using faulty = typename construction<decltype(entries), Args...>::mistake;
            return answer<pick<is_fine<faulty>, by_braces<Entity>, faulty>>{};
        } else if constexpr (has_constructor) {
            return answer<by_constructor<Entity>>{};
        } else if constexpr (replaces) {
            return answer<by_replacing<Entity>>{};
        } else {
            return first_mistake_of<unless<constructible<Entity>, mistake>,
                                    mistake_in_value<Args>...,
                                    unless<is_replaceable<Entity, Args>,
                                           cannot_replace<std::remove_cvref_t<Args>>>...>{};
        }
    }
}

} // namespace medley::detail
