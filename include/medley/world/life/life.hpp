// Births and deaths. An entity dies at once, but is freed only when no call is left inside the
// world, so that nothing a handler refers to can go away under it.
#pragma once

#include <medley/world/life/listeners.hpp>
#include <medley/world/storage/loop.hpp>

namespace medley::detail {

template <class World>
using limits_of = limits<std::remove_const_t<World>>;

/// `spawned` or `destroyed`, which go to the entity and then to the systems.
template <class World, class Collection, class Event>
struct life_event {
    using to_entity = event_plan<site<typename Collection::self, World>, Event>;
    using to_systems = event_plan<site<World, World>, Event>;
    static constexpr bool is_silent = to_entity::is_empty && to_systems::is_empty;

    static void send(World& world, std::uint32_t slot, failures& failed) {
        Collection& all = in<Collection>(world);
        const Event event{id(all.id_at(slot))};
        auto&& entity = all.at(slot);
        failed.attempt([&] { to_entity::run_all({entity, &world, slot}, event); });
        failed.attempt([&] { to_systems::run_all({world, &world}, event); });
    }
};

template <class Collection, class World>
inline constexpr bool dies_in_silence =
    announcer<World, Collection>::is_silent&& life_event<World, Collection, destroyed>::is_silent;

template <class Collection, class World>
void announce_birth([[maybe_unused]] World& world, [[maybe_unused]] std::uint32_t slot) {
    using added = announcer<World, Collection>;
    using birth = life_event<World, Collection, spawned>;
    if constexpr (!added::is_silent || !birth::is_silent) {
        failures failed;
        auto&& entity = in<Collection>(world).at(slot);
        added::watch(world, entity);
        added::tell_added(world, slot, failed);
        birth::send(world, slot, failed);
        failed.rethrow();
    }
}

template <class Collection, class World>
void bury(World& world, std::uint32_t slot, [[maybe_unused]] bool cleared,
          [[maybe_unused]] failures& failed) {
    if constexpr (!dies_in_silence<Collection, World>) {
        if (!cleared) life_event<World, Collection, destroyed>::send(world, slot, failed);
        announcer<World, Collection>::tell_removed(world, slot, failed);
    }
    in<Collection>(world).free(slot, limits_of<World>::lives_per_slot);
}

/// Ends the outermost call. Deaths that these deaths cause join the queue, and so use no stack.
template <class World, class... Collections>
MEDLEY_DETAIL_RARE void bury_the_dying(World& world, bundle<Collections...> /*all*/) {
    activity& now = world.medley_state.now;
    failures failed;
    for (std::size_t next = 0; next < now.dying.size(); ++next) {
        const id_parts dead = now.dying[next];
        const bool cleared = next < now.cleared;
        static_cast<void>(
            ((dead.type() == Collections::type &&
              (detail::bury<Collections>(world, dead.slot(), cleared, failed), true)) ||
             ...));
    }
    now.dying.clear();
    now.cleared = 0;
    --now.depth;
    failed.rethrow_unless_unwinding();
}

/// A call inside a world. Nothing can change in a const one, so it needs no care.
template <class World>
class inside_world {
public:
    explicit inside_world(World& world) : world_(world) { ++world.medley_state.now.depth; }
    inside_world(const inside_world&) = delete;
    inside_world& operator=(const inside_world&) = delete;

    MEDLEY_DETAIL_INLINE ~inside_world() noexcept(false) {
        activity& now = world_.medley_state.now;
        if (!now.dying.empty() && now.depth == 1) [[unlikely]] {
            detail::bury_the_dying(world_, collections_of<World>{});
        } else {
            --now.depth;
        }
    }

protected:
    World& world_;
};
template <class World>
class inside_world<const World> {
public:
    explicit inside_world(const World& /*world*/) {}
};

/// A call that loops. What is spawned while it lives is kept from the loops that have begun.
template <class World>
class inside_loop : inside_world<World> {
public:
    explicit inside_loop(World& world) : inside_world<World>(world) { ++now().loops; }
    inside_loop(const inside_loop&) = delete;
    inside_loop& operator=(const inside_loop&) = delete;
    ~inside_loop() noexcept(false) { --now().loops; }

    /// For each collection's `start_loop`, which must come before any handler runs.
    bool is_outermost() const { return now().loops == 1; }

private:
    activity& now() const { return this->world_.medley_state.now; }
};
template <class World>
class inside_loop<const World> {
public:
    explicit inside_loop(const World& /*world*/) {}
    static bool is_outermost() { return false; }
};

template <class Collection, class World>
MEDLEY_DETAIL_RARE void kill_and_queue(World& world, Collection& all, std::uint32_t slot) {
    const inside_world<World> inside(world);
    world.medley_state.now.dying.push_back(all.id_at(slot));
    all.kill(slot);
}

/// The entity must be alive.
template <class Collection, class World>
MEDLEY_DETAIL_INLINE void kill(World& world, Collection& all, std::uint32_t slot) {
    using entity = typename Collection::entity;
    constexpr bool runs_no_game_code =
        dies_in_silence<Collection, World> && std::is_trivially_destructible_v<entity> &&
        (Collection::is_in_rows || std::is_trivially_move_constructible_v<entity>);
    if constexpr (runs_no_game_code) {
        if (world.medley_state.now.depth == 0 && all.is_settled()) {
            all.erase(slot, limits_of<World>::lives_per_slot);
            return;
        }
    }
    detail::kill_and_queue(world, all, slot);
}

// A change of systems

template <class System, class World, class... Collections>
void forget_system([[maybe_unused]] World& world, bundle<Collections...> /*all*/) {
    ((announcer<World, Collections>::template matters_to<System>
          ? announcer<World, Collections>::template forget<System>(world)
          : void()),
     ...);
}

template <class Entry, class Collection, class World>
void renew_watch([[maybe_unused]] World& world) {
    if constexpr (announcer<World, Collection>::template matters_to<Entry>) {
        Collection& all = in<Collection>(world);
        detail::for_each_live(all, all.start_loop(false),
                              [&](auto& entity, std::uint32_t /*place*/) {
                                  announcer<World, Collection>::watch(world, entity);
                                  return true;
                              });
    }
}

template <class Entry, class Collection, class World>
void tell_what_exists([[maybe_unused]] World& world, [[maybe_unused]] failures& failed) {
    if constexpr (announcer<World, Collection>::template matters_to<Entry>) {
        const inside_loop<World> loop(world);
        Collection& all = in<Collection>(world);
        detail::for_each_live(all, all.start_loop(loop.is_outermost()),
                              [&](auto& /*entity*/, std::uint32_t place) {
                                  announcer<World, Collection>::template tell_added<every, Entry>(
                                      world, all.slot_at(place), failed);
                                  return true;
                              });
    }
}

/// After a system of `Entry` has come or gone.
template <class Entry, class World, class... Collections>
void catch_up([[maybe_unused]] World& world, [[maybe_unused]] failures& failed,
              bundle<Collections...> /*all*/) {
    (detail::renew_watch<Entry, Collections>(world), ...);
    (detail::tell_what_exists<Entry, Collections>(world, failed), ...);
}

} // namespace medley::detail
