// How `spawn` gets from its arguments to an entity. A recipe `build`s one in place, and may
// `finish` it afterwards.
#pragma once

#include <medley/entity/api/base.hpp>
#include <medley/world/mistakes.hpp>

#include <new>

namespace medley::detail {

template <class Entity>
struct by_constructor {
    using is_recipe = void;

    template <class... Args>
    static Entity* build(void* where, Args&&... args) {
        return ::new (where) Entity(static_cast<Args&&>(args)...);
    }
    static void finish(Entity& /*entity*/, const auto&... /*args*/) {}
};

/// A default entity, so that its own constructor configures it, with some components replaced.
template <class Entity>
struct by_replacing {
    using is_recipe = void;

    static Entity* build(void* where, const auto&... /*values*/) { return ::new (where) Entity(); }

    template <class... Values>
    static void finish([[maybe_unused]] Entity& entity, Values&&... values) {
        (replace(entity, static_cast<Values&&>(values)), ...);
    }

    template <class Value>
    static void replace(Entity& entity, Value&& value) {
        using entry = entry_with<std::remove_cvref_t<Value>, Entity>;
        if constexpr (entry_traits<entry>::is_slot) {
            detail::stored<entry>(entity).assign(static_cast<Value&&>(value));
        } else {
            detail::stored<entry>(entity) = static_cast<Value&&>(value);
        }
    }
};

#if defined(__GNUC__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmissing-field-initializers" // The entity's own become zero.
#endif
/// For components that have no default or cannot be assigned.
template <class Entity>
struct by_braces : by_constructor<Entity> {
    template <class... Values>
    static Entity* build(void* where, Values&&... values) {
        return ::new (where) Entity{{static_cast<Values&&>(values)...}};
    }
};
#if defined(__GNUC__)
#pragma GCC diagnostic pop
#endif

template <class Entity, class Value>
inline constexpr bool is_replaceable =
    entry_traits<entry_with<std::remove_cvref_t<Value>, Entity>>::is_slot ||
    std::is_assignable_v<std::remove_cvref_t<Value>&, Value&&>;

template <class Entity, class... Args, class... Entries>
constexpr auto choose_recipe(bundle<Entries...> entries) {
    constexpr bool is_copy =
        sizeof...(Args) == 1 && (std::is_same_v<std::remove_cvref_t<Args>, Entity> && ...);
    // An aggregate has no constructors of its own, though GCC would let parentheses fill it.
    constexpr bool has_constructor =
        (is_copy || !std::is_aggregate_v<Entity>)&&std::is_constructible_v<Entity, Args&&...>;
    using mistake = cannot_spawn<Entity, std::remove_cvref_t<Args>...>;
    if constexpr (!are_values_in<decltype(entries), Args...>) {
        return answer<std::conditional_t<has_constructor, by_constructor<Entity>, mistake>>{};
    } else if constexpr (((times_given<Entries, Args...> > 1) || ...)) {
        return answer<
            first_mistake<unless<times_given<Entries, Args...> <= 1, given_twice<Entries>>...>>{};
    } else {
        constexpr bool replaces =
            std::is_default_constructible_v<Entity> && (is_replaceable<Entity, Args> && ...);
        if constexpr (replaces && (has_default<Entries> && ...)) {
            return answer<by_replacing<Entity>>{};
        } else if constexpr (std::is_aggregate_v<Entity>) {
            using faulty = typename construction<decltype(entries), Args...>::mistake;
            return answer<std::conditional_t<is_fine<faulty>, by_braces<Entity>, faulty>>{};
        } else if constexpr (has_constructor) {
            return answer<by_constructor<Entity>>{};
        } else {
            return answer<std::conditional_t<replaces, by_replacing<Entity>, mistake>>{};
        }
    }
}

} // namespace medley::detail
