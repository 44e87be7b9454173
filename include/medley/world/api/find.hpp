// The functions that take `world, who`, where `who` is an entity, a handle or an id.
#pragma once

#include <medley/world/api/named_entity.hpp>

namespace medley {
namespace detail {

template <class Wanted, class Self>
const_like<Self, Wanted>* find_in(Self& self) {
    if constexpr (same_but_const<Wanted, Self>) {
        return detail::address_of(self);
    } else if constexpr (sound<first_mistake<
                             unless<!is_whole_of_proxy<Wanted, Self>, no_whole_entity<Wanted>>,
                             mistake_in_find<Wanted, Self>>>) {
        return detail::find_part<Wanted>(self);
    } else {
        return nullptr;
    }
}

/// Calls `f(site)` for a live `who`. An entity that the world does not house is on its own, with
/// the world as its context.
template <class World, class Who, class F>
void with_target(World& world, Who& who, F f) {
    const inside_world<World> inside(world);
    if constexpr (by_reference<Who>) {
        if constexpr (stores<World, entity_of<Who>>) {
            using among = collections_for<World, Who>;
            const auto yes = [](auto& /*all*/, std::uint32_t /*slot*/) { return true; };
            if (world.medley_houses(who) && !detail::with_live<among>(world, who, yes)) return;
        }
        f(site<Who, World>{who, &world});
    } else {
        detail::with_live<collections_for<World, Who>>(
            world, who, [&](auto& all, std::uint32_t slot) {
                auto&& self = all.at(slot);
                f(site<std::remove_reference_t<decltype(self)>, World>{self, &world, slot});
                return true;
            });
    }
}

template <class World, class Who>
constexpr bool is_sound_target_in() {
    if constexpr (!by_reference<Who>) {
        return is_sound_who<World, Who>();
    } else if constexpr (is_sound_world<World>()) {
        return is_sound_target<Who>();
    } else {
        return false;
    }
}

template <verb Verb, class Part, class... Collections>
constexpr bool some_can_change(bundle<Collections...> /*all*/) {
    return (can_change<Verb, Part, typename Collections::self> || ...);
}

template <verb Verb, class Part, class World, class Who, class Value>
void change_who([[maybe_unused]] World& world, [[maybe_unused]] Who& who,
                [[maybe_unused]] Value&& value) {
    if constexpr (is_changeable_world<World>() && is_sound_target_in<World, Who>()) {
        if constexpr (by_id<Who>) {
            constexpr bool possible = some_can_change<Verb, Part>(collections_of<World>{});
            static_assert(sizeof(unless<possible, no_such_slot<Verb, Part>>) != 0);
        }
        detail::with_target(world, who, [&]<class Site>([[maybe_unused]] const Site& at) {
            if constexpr (by_id<Who> && !can_change<Verb, Part, typename Site::self_type>) {
                misuse("attach, detach or become was given the id of an entity whose type has no "
                       "maybe or one_of for that part. Check its type with medley::visit first.");
            } else {
                detail::change<Verb, Part>(at, static_cast<Value&&>(value));
            }
        });
    }
}

} // namespace detail

/// True from `spawn` until `destroy`.
template <class World, class Who>
bool alive([[maybe_unused]] const World& world, [[maybe_unused]] const Who& who) {
    if constexpr (detail::is_sound_who<World, Who>()) {
        return detail::with_live<detail::collections_for<World, Who>>(
            world, who, [](auto& /*all*/, std::uint32_t /*slot*/) { return true; });
    } else {
        return false;
    }
}

/// The entity's id until it is freed. Null if this world does not store it, as with a copy.
template <class World, class Entity>
id id_of([[maybe_unused]] const World& world, [[maybe_unused]] const Entity& entity) {
    if constexpr (detail::is_sound_who<World, Entity>()) {
        return id(detail::parts_of_id(world, entity));
    } else {
        return {};
    }
}

/// Kills the entity at once, and frees it when the outermost call inside the world ends. True if
/// it was alive.
template <class World, class Who>
bool destroy([[maybe_unused]] World& world, [[maybe_unused]] const Who& who) {
    if constexpr (detail::is_changeable_world<World>() && detail::is_sound_who<World, Who>()) {
        const bool was_alive = detail::with_live<detail::collections_for<World, Who>>(
            world, who, [&](auto& all, std::uint32_t slot) {
                detail::kill(world, all, slot);
                return true;
            });
        if constexpr (detail::by_reference<Who>) {
            if (!was_alive && !world.medley_houses(who)) {
                detail::misuse("destroy was given an entity that is not in this world, such as a "
                               "copy. Take it by reference (auto&), or pass its handle.");
            }
        }
        return was_alive;
    } else {
        return false;
    }
}

/// A component of `who`, or `who` itself if `Wanted` is its type. Null if dead or lacking.
template <class Wanted, class World, class Who>
detail::const_like<World, Wanted>* find([[maybe_unused]] World& world,
                                        [[maybe_unused]] const Who& who) {
    detail::const_like<World, Wanted>* found = nullptr;
    if constexpr (detail::is_sound_who<World, Who>()) {
        detail::with_live<detail::collections_for<World, Who>>(
            world, who, [&](auto& all, std::uint32_t slot) {
                auto&& self = all.at(slot);
                found = detail::find_in<Wanted>(self);
                return true;
            });
    }
    return found;
}

/// The entity, which must be stored in rows. Null if it is dead.
template <class World, class Entity>
detail::const_like<World, Entity>* find([[maybe_unused]] World& world,
                                        [[maybe_unused]] handle<Entity> who) {
    if constexpr (detail::is_stored_whole<World, Entity>()) {
        detail::collection_of<Entity, World>& all = world.medley_state.entities;
        const std::uint32_t slot = who.medley_parts.slot();
        if (all.is_alive(slot, who.medley_parts.generation))
            return detail::address_of(all.at(slot));
    }
    return nullptr;
}

/// A mistake: only a handle knows its entity's type.
template <int&... NoTypeGiven, class World, detail::by_id Who>
auto find(World& /*world*/, Who /*who*/) {
    static_assert(sizeof(detail::find_needs_type<World>) != 0);
    return detail::unknown_result{};
}

/// Sends the event to one entity, whose handlers may ask for the world.
template <class World, class Who, class Event>
flow send([[maybe_unused]] World& world, [[maybe_unused]] Who&& who,
          [[maybe_unused]] const Event& event) {
    flow result = flow::next;
    if constexpr (detail::is_sound_target_in<World, std::remove_reference_t<Who>>()) {
        detail::with_target(world, who, [&]<class Site>(const Site& at) {
            result = detail::event_plan<Site, Event>::run_all(at, event);
        });
    }
    return result;
}

/// Like `attach(entity, part)`, and tells the systems that listen.
template <class World, class Who, class Part>
void attach(World& world, Who&& who, Part&& part) {
    detail::change_who<detail::verb::attach, std::remove_cvref_t<Part>>(world, who,
                                                                        static_cast<Part&&>(part));
}

/// Like `detach<Part>(entity)`, and tells the systems that listen.
template <class Part, class World, class Who>
void detach(World& world, Who&& who) {
    detail::change_who<detail::verb::detach, Part>(world, who, detail::nothing{});
}

/// Like `become(entity, part)`, and tells the systems that listen.
template <class World, class Who, class Part>
void become(World& world, Who&& who, Part&& part) {
    detail::change_who<detail::verb::become, std::remove_cvref_t<Part>>(world, who,
                                                                        static_cast<Part&&>(part));
}

} // namespace medley
