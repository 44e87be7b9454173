// Calls on a world. check.py explains the names.
//
// They have no twins: a world also counts the calls inside it, and looks for the dead after each
// entry of its list.
#include <medley/world.hpp>

MEDLEY_FANOUT(Entity, update, slow, rise, roll, tick);

struct Position {
    float x = 0;
};
struct Velocity {
    float dx = 0;
    void update(Position& p, float dt) const { p.x += dx * dt; }
};
struct Spin {
    float speed = 0;
    void roll(Position& p, float dt) const { p.x += speed * dt; }
};
struct Drag {
    float share = 0, least = 0;
    void slow(Velocity& v, float dt) const { v.dx -= (v.dx * share + least) * dt; }
};
struct Spark : Entity<Spark, Position, Velocity, Drag> {};

/// As with `vec2`, the compiler cannot tell these two columns apart by their types.
struct Metres {
    float value = 0;
    void add(const Metres& other, float times) { value += other.value * times; }
};
struct Height {
    Metres now;
};
struct Lift {
    Metres per_second;
    void rise(Height& height, float dt) const { height.now.add(per_second, dt); }
};
struct Bubble : Entity<Bubble, Height, Lift> {};

struct Ball : Entity<Ball, Position, Spin> {};

struct Clock {
    float time = 0;
    void tick(float dt) { time += dt; }
};
struct Wind {
    float speed = 0;
    void tick(const Clock& clock, float dt) { speed += clock.time * dt; }
};
struct World
    : medley::world<World, Clock, Wind, medley::columns<Spark>, medley::columns<Bubble>, Ball> {};

extern "C" {

void flat_systems(World& world, float dt) { world.tick(dt); }

void vectorised_columns(World& world, float dt) { world.update(dt); }
void vectorised_unlike_columns(World& world, float dt) { world.slow(dt); }
void vectorised_like_columns(World& world, float dt) { world.rise(dt); }
void vectorised_capture_by_reference(World& world, float dt) {
    medley::each(world, [&](Velocity& v, const Position& p) { v.dx -= p.x * dt; });
}
void flat_rows(World& world, float dt) { world.roll(dt); }
void vectorised_each(World& world, float dt) {
    medley::each(world, [dt](Position& p, const Velocity& v) { v.update(p, dt); });
}
}
