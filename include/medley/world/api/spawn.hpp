// Making entities, room for them, and an end to all of them.
#pragma once

#include <medley/world/api/builders.hpp>
#include <medley/world/api/named_entity.hpp>

namespace medley {
namespace detail {

/// An entity that is built outside the world, to be moved into columns.
template <class Entity>
class staged {
public:
    staged() {} // NOLINT(*-member-init, modernize-use-equals-default)
    staged(const staged&) = delete;
    staged& operator=(const staged&) = delete;
    MEDLEY_DETAIL_INLINE ~staged() {
        if (entity != nullptr) entity->~Entity();
    }

    alignas(Entity) unsigned char bytes[sizeof(Entity)];
    Entity* entity = nullptr;
};

/// Opens a slot, and in rows makes room to log `fresh` entities.
template <class Storage>
MEDLEY_DETAIL_RARE void make_room(Storage& all, std::uint32_t most_slots,
                                  [[maybe_unused]] std::size_t fresh) {
    if constexpr (requires { all.make_room_in_log(fresh); }) all.make_room_in_log(fresh);
    if (all.has_open_slot() || all.open_vacant_slots()) return;
    const std::uint32_t allowed = most_slots - all.slot_count();
    if (allowed == 0) {
        misuse("a world holds at most 16,777,216 entities of one type. Destroy those that the "
               "game no longer needs.");
    }
    all.reserve(all.slot_count() + 1);
    all.open_new_slots(allowed < block_size ? allowed : block_size);
}

/// A spawn allocates first, in one call. The rest then has none, and keeps its values in registers.
template <class Collection, class World>
MEDLEY_DETAIL_INLINE void prepare_slot(World& world, bool is_fresh) {
    if constexpr (!announcer<World, Collection>::is_silent)
        announcer<World, Collection>::make_room(world);
    typename Collection::storage& all = in<Collection>(world);
    if (is_fresh || !all.has_open_slot()) [[unlikely]] {
        // Each call that this one is inside may be a spawn that has yet to log its entity.
        const std::size_t fresh = is_fresh ? world.medley_state.now.depth + 1 : 0;
        detail::make_room(all, limits_of<World>::slots_per_type, fresh);
    }
}

template <class Collection, class World>
id_parts announced(World& world, tenancy born) {
    detail::announce_birth<Collection>(world, born.slot);
    return Collection::id_of(born);
}

template <class Collection, class World, class Parts>
MEDLEY_DETAIL_INLINE id_parts move_into_columns(World& world, Parts& parts) {
    detail::prepare_slot<Collection>(world, false);
    return detail::announced<Collection>(world, in<Collection>(world).create(parts));
}

template <class Collection, class Recipe, class World, class... Args>
id_parts spawn_by(World& world, Args&&... args) {
    if constexpr (Collection::is_in_rows) {
        const bool is_fresh = world.medley_state.now.loops != 0;
        detail::prepare_slot<Collection>(world, is_fresh);
        const inside_world<World> inside(world);
        return detail::announced<Collection>(
            world, in<Collection>(world).template create<Recipe>(
                       is_fresh, limits_of<World>::lives_per_slot, static_cast<Args&&>(args)...));
    } else {
        const inside_world<World> inside(world);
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
    if constexpr (!detail::any_proxy<Entity>) {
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
        detail::announcer<World, collection>::reserve(world);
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
