// `added` and `removed`, which pair up for each system whatever the handlers do meanwhile.
//
// A handler may attach a system or change a part in the middle of an announcement, so order alone
// cannot say who has heard what. A collection keeps a bit for each entity, listener and component:
// `added` is sent only to set it, and `removed` only to clear it. With no listener there are no
// bits and no code.
#pragma once

#include <medley/entity/api/changes.hpp>
#include <medley/entity/api/components.hpp>
#include <medley/world/life/events.hpp>
#include <medley/world/storage/state.hpp>

namespace medley::detail {

/// Fits an `added` or a `removed` that names an entity type, and so would never come.
struct about_an_entity {
    template <template <class> class Event, any_entity Entity>
    requires std::is_same_v<Event<Entity>, added<Entity>> ||
        std::is_same_v<Event<Entity>, removed<Entity>>
    operator Event<Entity>() const volatile;
};

template <class System, std::size_t... Asks>
constexpr bool awaits_entity(std::index_sequence<Asks...> /*counts*/) {
    return (takes_only<System, about_an_entity, Asks + 1, Asks> || ...);
}

/// A system that has an `on`, or the world itself if it has one.
template <class World, class Entry, class System>
struct listener {
    static_assert(sizeof(unless<!awaits_entity<System>(std::make_index_sequence<most_asks + 1>{}),
                                listens_for_entity<System>>) != 0);

    using system = System;
    using at = site<World, World>;
    template <class Event>
    using on = handler_for<on_method, Entry, System, at, false, const Event&>;

    template <class Component>
    static constexpr bool hears = on<added<Component>>::exists || on<removed<Component>>::exists;

    static bool is_present([[maybe_unused]] World& world) {
        if constexpr (entry_traits<Entry>::is_slot) {
            return detail::stored<Entry>(world).template holds<System>();
        } else {
            return true;
        }
    }

    /// `flow::stop` has no effect here, or the pairs would break. The component is held only for
    /// the handler, and let go before a change to the system runs handlers of its own.
    template <class ComponentEntry, class Event>
    static void tell(World& world, storage_of<ComponentEntry>& component, const Event& event) {
        [[maybe_unused]] const hold<Entry> system_held(storage_in(world));
        [[maybe_unused]] const hold<ComponentEntry> component_held(component);
        detail::tell_part<Entry, System>(at{world, &world}, event);
    }

    static auto& storage_in(World& world) {
        if constexpr (std::is_same_v<Entry, own_entry>) {
            return world;
        } else {
            return detail::stored<Entry>(world);
        }
    }
};

template <class World, class Entry, class... Systems>
auto listeners_in(bundle<Systems...>)
    -> decltype((run<>{} + ... +
                 keep_if<has_name<on_method, Systems>, listener<World, Entry, Systems>>{}));

template <class World, class... Entries>
auto listeners_among(bundle<Entries...>) -> list_of<decltype(
    (run<>{} + ... + detail::listeners_in<World, Entries>(parts_of<Entries>{})) +
    keep_if<own_handler<on_method, World> == ownership::own, listener<World, own_entry, World>>{})>;

template <class Listener, class Component>
struct interest {
    using who = Listener;
    using component = Component;
};

template <class Component, class... Listeners>
auto interests_in(bundle<Listeners...>)
    -> decltype((run<>{} + ... +
                 keep_if<Listeners::template hears<Component>, interest<Listeners, Component>>{}));

template <class Listeners, class... Components>
auto interests_among(bundle<Components...>)
    -> list_of<decltype((run<>{} + ... + detail::interests_in<Components>(Listeners{})))>;

template <class World>
struct listeners_of
    : answer<decltype(detail::listeners_among<World>(typename World::medley_part_list{}))> {};

/// Who listens for which of an entity's components, by component and then by system.
template <class World, class Entity>
using interests_of =
    std::conditional_t<length<typename listeners_of<World>::type> == 0, bundle<>,
                       decltype(detail::interests_among<typename listeners_of<World>::type>(
                           all_parts_of<typename Entity::medley_part_list>{}))>;

/// Leaves no interest out, where a function takes the one component or system to look at.
struct every {};

template <class World, class Collection,
          class Interests = interests_of<World, typename Collection::entity>>
class announcer;

template <class World, class Collection, class... Interests>
class announcer<World, Collection, bundle<Interests...>> {
    using self = typename Collection::self;

    template <class Interest>
    static constexpr std::size_t
        number = detail::position_of<Interest>(static_cast<positions_of<Interests...>*>(nullptr));
    template <class Interest>
    using entry_of = entry_with<typename Interest::component, self>;

    template <class Interest, class Component, class System>
    static constexpr bool concerns =
        (std::is_same_v<Component, every> || std::is_same_v<Component, entry_of<Interest>> ||
         std::is_same_v<Component,
                        typename Interest::component>)&&(std::is_same_v<System, every> ||
                                                         contains<parts_of<System>,
                                                                  typename Interest::who::system>);

public:
    static constexpr bool is_silent = sizeof...(Interests) == 0;
    template <class SystemEntry>
    static constexpr bool matters_to = (concerns<Interests, every, SystemEntry> || ...);

    /// Before a spawn, so that nothing after it can fail for lack of memory.
    static void make_room(World& world) {
        Collection& all = in<Collection>(world);
        const std::size_t size = (all.slot_count() + std::size_t{block_size}) * bytes;
        if (all.told.size() < size) all.told.resize(size);
    }

    /// After this, `make_room` allocates nothing until the collection does.
    static void reserve(World& world) {
        Collection& all = in<Collection>(world);
        all.told.reserve((all.capacity() + std::size_t{block_size}) * bytes);
    }

    /// Marks the parts that must not change behind the world's back.
    static void watch([[maybe_unused]] World& world, [[maybe_unused]] self& entity) {
        (unwatch<Interests>(entity), ...);
        (watch_if_present<Interests>(world, entity), ...);
    }

    template <class Component = every, class System = every>
    static void tell_added([[maybe_unused]] World& world, [[maybe_unused]] std::uint32_t slot,
                           [[maybe_unused]] failures& failed) {
        ((concerns<Interests, Component, System> ? tell<Interests, true>(world, slot, failed)
                                                 : void()),
         ...);
    }

    template <class Component = every>
    static void tell_removed([[maybe_unused]] World& world, [[maybe_unused]] std::uint32_t slot,
                             [[maybe_unused]] failures& failed) {
        ((concerns<Interests, Component, every> ? tell<Interests, false>(world, slot, failed)
                                                : void()),
         ...);
    }

    /// The system has left, and one that takes its place starts afresh.
    template <class System>
    static void forget(World& world) {
        Collection& all = in<Collection>(world);
        for (std::uint32_t slot = 0; slot < all.slot_count(); ++slot) {
            ((concerns<Interests, every, System> ? void(set_told<Interests>(all, slot, false))
                                                 : void()),
             ...);
        }
    }

private:
    static constexpr std::size_t bytes = (sizeof...(Interests) + 7) / 8;

    /// True if that changed the bit.
    template <class Interest>
    static bool set_told(Collection& all, std::uint32_t slot, bool told) {
        unsigned char& byte = all.told[slot * bytes + number<Interest> / 8];
        constexpr unsigned char bit = 1U << number<Interest> % 8;
        if (((byte & bit) != 0) == told) return false;
        byte ^= bit;
        return true;
    }

    template <class Interest, bool Added>
    static void tell(World& world, std::uint32_t slot, failures& failed) {
        using component = typename Interest::component;
        using entry = entry_of<Interest>;
        Collection& all = in<Collection>(world);
        auto&& entity = all.at(slot);
        component* const part = detail::find_part<component>(entity);
        if (part == nullptr || !Interest::who::is_present(world)) return;
        auto& storage = detail::stored<entry>(entity);
        if constexpr (Added && entry_traits<entry>::is_slot) {
            if (storage.is_leaving()) return;
        }
        if (!set_told<Interest>(all, slot, Added)) return;
        using event = std::conditional_t<Added, added<component>, removed<component>>;
        failed.attempt([&] {
            Interest::who::template tell<entry>(world, storage, event{id(all.id_at(slot)), *part});
        });
    }

    template <class Interest>
    static void unwatch([[maybe_unused]] self& entity) {
        if constexpr (entry_traits<entry_of<Interest>>::is_slot) {
            detail::stored<entry_of<Interest>>(entity).watched = 0;
        }
    }

    template <class Interest>
    static void watch_if_present([[maybe_unused]] World& world, [[maybe_unused]] self& entity) {
        using entry = entry_of<Interest>;
        if constexpr (entry_traits<entry>::is_slot) {
            if (!Interest::who::is_present(world)) return;
            detail::stored<entry>(entity).watched |=
                storage_of<entry>::template bit<typename Interest::component>;
        }
    }
};

} // namespace medley::detail
