// The small program whose compile time is measured. with_entt.cpp is its twin.
#include <medley.hpp>

#include <cstdio>

MEDLEY_FANOUT(Entity, update);

struct Position {
    float x = 0, y = 0;
};
struct Velocity {
    float vx = 0, vy = 0;
    void update(Position& p, float dt) const {
        p.x += vx * dt;
        p.y += vy * dt;
    }
};

struct Ball : Entity<Ball, Position, Velocity> {};
struct World : medley::world<World, Ball> {};

int main() {
    World world;
    const auto first = medley::spawn<Ball>(world, Position{0, 0}, Velocity{1, 1});
    medley::spawn<Ball>(world, Position{1, 2}, Velocity{4, 8});
    world.update(0.5f);
    medley::destroy(world, first);
    medley::each(world, [](const Position& p) { std::printf("%g %g\n", p.x, p.y); });
}
