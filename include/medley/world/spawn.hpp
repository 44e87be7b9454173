// Making entities, room for them, and an end to all of them.
#pragma once

#include <medley/world/who.hpp>

namespace medley {
namespace detail {

// A recipe `build`s an entity in place, and may `finish` it afterwards.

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

/// An entity that is built outside the world, to be moved into columns.
template <class Entity>
class staged {
public:
    staged() {} // NOLINT(*-member-init, modernize-use-equals-default)
    staged(const staged&) = delete;
    staged& operator=(const staged&) = delete;
    ~staged() {
        if (entity != nullptr) entity->~Entity();
    }

    alignas(Entity) unsigned char bytes[sizeof(Entity)];
    Entity* entity = nullptr;
};

template <class Collection, class World>
void prepare_slot(World& world) {
    if (in<Collection>(world).would_pass(limits_of<World>::slots_per_type)) {
        misuse("a world holds at most 16,777,216 entities of one type. Destroy those that the "
               "game no longer needs.");
    }
    if constexpr (!announcer<World, Collection>::is_silent)
        announcer<World, Collection>::make_room(world);
}

template <class Collection, class World>
id_parts announced(World& world, std::uint32_t slot) {
    const id_parts born = in<Collection>(world).id_at(slot);
    detail::announce_birth<Collection>(world, slot);
    return born;
}

template <class Collection, class World, class Parts>
id_parts move_into_columns(World& world, Parts& parts) {
    detail::prepare_slot<Collection>(world);
    const bool during_loop = world.medley_state.now.loops != 0;
    return detail::announced<Collection>(world, in<Collection>(world).create(during_loop, parts));
}

template <class Collection, class Recipe, class World, class... Args>
id_parts spawn_by(World& world, Args&&... args) {
    const inside_world<World> inside(world);
    if constexpr (Collection::is_in_rows) {
        detail::prepare_slot<Collection>(world);
        return detail::announced<Collection>(
            world, in<Collection>(world).template create<Recipe>(world.medley_state.now.loops != 0,
                                                                 limits_of<World>::lives_per_slot,
                                                                 static_cast<Args&&>(args)...));
    } else {
        staged<typename Collection::entity> stage;
        stage.entity = Recipe::build(stage.bytes, static_cast<Args&&>(args)...);
        Recipe::finish(*stage.entity, static_cast<Args&&>(args)...);
        return detail::move_into_columns<Collection>(world, *stage.entity);
    }
}

template <class World, class Entity>
constexpr bool can_spawn_in() {
    if constexpr (is_changeable_world<World>()) {
        return sound<unless<stores<World, Entity>, not_in_world<Entity>>>;
    } else {
        return false;
    }
}

template <class Collection, class World>
void kill_all(World& world) {
    Collection& all = in<Collection>(world);
    for (std::uint32_t slot = 0; all.live_count != 0; ++slot) {
        if (stage_of(all.generation(slot)) == living) detail::kill(world, all, slot);
    }
}

template <class World, class... Collections>
void clear_collections(World& world, bundle<Collections...> /*all*/) {
    const inside_world<World> inside(world);
    activity& now = world.medley_state.now;
    now.dying.make_room((now.dying.size() + ... + in<Collections>(world).live_count));
    (detail::kill_all<Collections>(world), ...);
    now.cleared = now.dying.size();
}

} // namespace detail

/// Makes an entity at once. If every argument is one of its components, it is a default `Entity`
/// with those replaced; otherwise it is `Entity(args...)`.
template <class Entity, class World, class... Args>
handle<Entity> spawn([[maybe_unused]] World& world, [[maybe_unused]] Args&&... args) {
    if constexpr (detail::can_spawn_in<World, Entity>()) {
        using recipe = typename decltype(detail::choose_recipe<Entity, Args...>(
            typename Entity::medley_part_list{}))::type;
        static_assert(sizeof(recipe) != 0); // Raises it, if it is a mistake.
        if constexpr (requires { typename recipe::is_recipe; }) {
            return handle<Entity>(detail::spawn_by<detail::collection_of<Entity, World>, recipe>(
                world, static_cast<Args&&>(args)...));
        }
    }
    return {};
}

/// Copies or moves an entity into the world.
template <class World, class Entity>
handle<detail::entity_of<Entity>> spawn(World& world, Entity&& entity) {
    using type = detail::entity_of<Entity>;
    if constexpr (!detail::any_row<Entity>) {
        return medley::spawn<type>(world, static_cast<Entity&&>(entity));
    } else if constexpr (detail::can_spawn_in<World, type>()) {
        const detail::inside_world<World> inside(world);
        auto copy = detail::packed<type>::copy_parts(entity);
        return handle<type>(
            detail::move_into_columns<detail::collection_of<type, World>>(world, copy));
    } else {
        return {};
    }
}

/// Makes room for `count` entities of one type in all.
template <class Entity, class World>
void reserve([[maybe_unused]] World& world, [[maybe_unused]] std::size_t count) {
    if constexpr (detail::can_spawn_in<World, Entity>()) {
        if (count > detail::limits_of<World>::slots_per_type) {
            detail::misuse("reserve was asked for more than 16,777,216 entities of one type. Is "
                           "the count negative?");
        }
        using collection = detail::collection_of<Entity, World>;
        detail::in<collection>(world).reserve(static_cast<std::uint32_t>(count));
        detail::in<collection>(world).told.reserve((count + 1) *
                                                   detail::announcer<World, collection>::bytes);
    }
}

/// Destroys every entity and keeps the systems. It sends `removed`, but no `destroyed`.
template <class World>
void clear([[maybe_unused]] World& world) {
    if constexpr (detail::is_changeable_world<World>()) {
        detail::clear_collections(world, detail::collections_of<World>{});
    }
}

} // namespace medley
