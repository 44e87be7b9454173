// Everything that a world stores, and how that is copied, moved and ended.
#pragma once

#include <medley/world/storage/collections.hpp>

namespace medley::detail {

/// How far a world is on its way out, by its destructor or by being assigned.
enum class ending : unsigned char { not_yet, entities, systems };

/// What is going on inside a world. There is nothing here to copy: from outside it is all zero.
struct activity {
    /// How many calls are inside. It is a `size_t` because a generation is a `uint32_t`: were the
    /// two alike, a spawn's write to a generation might be to this, and it would be read again.
    std::size_t depth = 0;
    std::size_t loops = 0;
    /// During `parallel_each`, whether or not it has more than one thread. It is this far from the
    /// tables so that setting it takes no line of theirs from another thread's cache.
    bool is_shared = false;
    /// Once entities end, nothing is announced. Once systems do, calls reach nobody.
    ending ends = ending::not_yet;
    /// Destroyed, in order. The first `cleared` of them are not told `destroyed`, the first
    /// `announced` have had all their events, and the first `freed` are gone.
    buffer<id_parts> dying;
    std::size_t cleared = 0;
    std::size_t announced = 0;
    std::size_t freed = 0;

    /// Comes before anything that writes to the world.
    MEDLEY_DETAIL_ACCESSOR void require_unshared() const {
        if (is_shared) [[unlikely]]
            refuse_shared();
    }
    [[noreturn]] static void refuse_shared() {
        misuse("parallel_each's function used its world without const, which threads cannot "
               "share. To read it, capture a const World&. To change it, note the wish in a "
               "component, and act on it in an each afterwards.");
    }

    void require_outside() const {
        if (depth != 0) {
            misuse("a world was copied, moved, assigned or destroyed from inside one of its own "
                   "calls. Note the wish in a system, and act on it after the call.");
        }
    }

    /// An entity that a destructor destroys from now on is left for `end_all` to find.
    void begin_ending() {
        require_outside();
        depth = 1;
        ends = ending::entities;
    }
};

/// Whether it can be copied is for `medley::world` to say, where the error is shorter.
template <class Systems, class Collections>
struct world_state {
    using system_parts = medley_part_set<Systems>;
    static constexpr bool moves = movable<system_parts>;
    static constexpr bool assigns = assignable<system_parts, system_parts&&>;
    static constexpr bool ends_safely =
        Collections::end_safely && std::is_nothrow_destructible_v<system_parts>;

    world_state(auto given, const auto& values) : systems(given, values) {}

    world_state(const world_state& other)
        : entities(from_outside(other).entities), systems(other.systems) {}

    // NOLINTNEXTLINE(performance-noexcept-move-constructor): it throws if a system's move does.
    world_state(world_state&& other) noexcept(safely_movable<system_parts>) requires moves
        : entities(std::move(from_outside(other).entities)),
          systems(std::move(other.systems)) {}

    world_state& operator=(const world_state& other) requires assigns {
        if (this == &other) return *this;
        staged<world_state> copy;
        copy.object = ::new (copy.address()) world_state(other);
        *this = std::move(*copy.object);
        return *this;
    }

    world_state& operator=(world_state&& other) noexcept(false) requires assigns {
        if (this == &other) return *this;
        other.now.require_outside();
        now.require_outside();
        // Taken first, since `other` may belong to a system here, as a checkpoint does.
        staged<Collections> taken;
        taken.object = ::new (taken.address()) Collections(std::move(other.entities));
        replace(*taken.object, [&] { systems = std::move(other.systems); });
        return *this;
    }

    /// An assignment or a load: the old entities end, the systems change, and the new ones come.
    template <class Change>
    void replace(Collections& others, Change change_systems) {
        failures failed;
        now.begin_ending();
        end_entities(failed);
        MEDLEY_DETAIL_ATTEMPT(failed, change_systems());
        end_entities(failed); // What the old systems' destructors spawned.
        entities.swap(others);
        now = {};
        failed.rethrow();
    }

    ~world_state() noexcept(ends_safely) {
        failures failed;
        now.begin_ending();
        end_entities(failed);
        now.ends = ending::systems;
        if constexpr (!ends_safely) {
            if (exceptions_in_flight() == 0) failed.rethrow();
        }
    }

    activity now;
    Collections entities;
    system_parts systems;

private:
    template <class State>
    static State& from_outside(State& state) {
        state.now.require_outside();
        return state;
    }

    /// Entities without a destructor need no ending, unless a system's could notice them.
    void end_entities(failures& failed) {
        if constexpr (std::is_trivially_destructible_v<system_parts>) {
            entities.end_those_with_destructors(failed);
        } else {
            entities.end_all(failed);
        }
    }
};

} // namespace medley::detail
