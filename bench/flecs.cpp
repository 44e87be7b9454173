// flecs, with cached queries that are run a table at a time.
#include "works.hpp"

#include <flecs.h>

#include <thread>

namespace bench {
namespace {

/// Runs one component's `update` over every entity that has it and its sibling, if any.
template <class Component, class... Siblings>
class Behaviour {
public:
    explicit Behaviour(flecs::world& world)
        : query_(world.query_builder<Component, Siblings...>().cached().build()) {}

    void update(float dt) {
        query_.run([dt](flecs::iter& table) {
            while (table.next()) {
                update_all(table.count(), dt, &table.field<Component>(0)[0],
                           &table.field<Siblings>(1)[0]...);
            }
        });
    }

private:
    static_assert(sizeof...(Siblings) <= 1);

    static void update_all(std::size_t count, float dt, Component* components,
                           Siblings*... siblings) {
        BENCH_UNROLL
        for (std::size_t i = 0; i < count; ++i) components[i].update(siblings[i]..., dt);
    }

    flecs::query<Component, Siblings...> query_;
};

class World {
public:
    template <class... Components>
    void spawn_kind(Components... components) {
        world_.entity().insert([&](Components&... slots) { ((slots = components), ...); });
    }

protected:
    template <class... Components>
    Checksum checksum_of() {
        Checksum sum = 0;
        (world_.each([&](const Components& component) { sum += checksum(component); }), ...);
        return sum;
    }

    flecs::world world_;
};

/// Keeps hold of its table and ids, and makes each entity in that table at once.
template <class... Extra>
class Movers : public World {
public:
    Movers() {
        for (const flecs::id_t id : {position_, velocity_, world_.component<Extra>().id()...}) {
            table_ = ecs_table_add_id(world_, table_, id);
        }
    }
    flecs::entity_t spawn(Position p, Velocity v) {
        const flecs::entity_t entity = ecs_new_w_table(world_, table_);
        *static_cast<Position*>(ecs_get_mut_id(world_, entity, position_)) = p;
        *static_cast<Velocity*>(ecs_get_mut_id(world_, entity, velocity_)) = v;
        return entity;
    }
    void destroy(flecs::entity_t entity) { ecs_delete(world_, entity); }
    const Position* find(flecs::entity_t entity) const {
        if (!ecs_is_alive(world_, entity)) return nullptr;
        return static_cast<const Position*>(ecs_get_id(world_, entity, position_));
    }
    void update(float dt) { move_.update(dt); }
    Checksum result() { return checksum_of<Position>(); }

private:
    flecs::id_t position_ = world_.component<Position>();
    flecs::id_t velocity_ = world_.component<Velocity>();
    ecs_table_t* table_ = nullptr;
    Behaviour<Velocity, Position> move_{world_};
};

/// Only a system is shared among flecs' threads.
template <class Function>
class OnThreads : public Movers<> {
public:
    OnThreads() {
        world_.set_threads(static_cast<int>(std::thread::hardware_concurrency()));
        world_.system<Position, const Velocity>().multi_threaded().run([](flecs::iter& table) {
            while (table.next()) {
                apply(Function{table.delta_time()}, table.count(), &table.field<Position>(0)[0],
                      &table.field<const Velocity>(1)[0]);
            }
        });
    }
    void update(float dt) { world_.progress(dt); }

private:
    static void apply(Function f, std::size_t count, Position* positions,
                      const Velocity* velocities) {
        BENCH_UNROLL
        for (std::size_t i = 0; i < count; ++i) f(positions[i], velocities[i]);
    }
};

class Mixed : public World {
public:
    void update(float dt) {
        fall_.update(dt);
        steer_.update(dt);
        move_.update(dt);
        wrap_.update(dt);
        spin_.update(dt);
        heal_.update(dt);
        shoot_.update(dt);
    }
    Checksum result() { return checksum_of<Position, Spin, Health, Gun>(); }

private:
    Behaviour<Gravity, Velocity> fall_{world_};
    Behaviour<Steering, Velocity> steer_{world_};
    Behaviour<Velocity, Position> move_{world_};
    Behaviour<Wrap, Position> wrap_{world_};
    Behaviour<Spin> spin_{world_};
    Behaviour<Health> heal_{world_};
    Behaviour<Gun> shoot_{world_};
};

const Entries entries {
    entry<Move<Movers<>>>("move", "flecs"), entry<Move<Movers<Cold>>>("move cold", "flecs"),
        entry<MixedFrame<Mixed>>("mixed frame", "flecs"), entry<Spawn<Movers<>>>("spawn", "flecs"),
        entry<Destroy<Movers<>>>("destroy", "flecs"), entry<LookUp<Movers<>>>("look-up", "flecs"),
#if defined(_OPENMP)
        entry<Move<OnThreads<Swirl>>>("threads swirl", "flecs"),
        entry<Move<OnThreads<Glide>>>("threads move", "flecs"),
#endif
};

} // namespace
} // namespace bench
