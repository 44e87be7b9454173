// The function of parallel_each. check.py explains the comments.
#include <medley.hpp>

MEDLEY_FANOUT(Entity);

struct Position {
    float x = 0;
};
struct Mana {};
struct Wind {};
struct Rain {};

struct Ship : Entity<Ship, Position> {};
struct Spark : Entity<Spark, Position> {};
struct World : medley::world<World, Wind, medley::maybe<Rain>, Ship, medley::columns<Spark>> {};

void play(World& world) {
    // mistake: medley::parallel_each(world, [](World&, Position&) {});
    // error: not the world or the entity |
    // mistake: medley::parallel_each(world, [](const World&, Position&) {});
    // error: not the world or the entity |
    // mistake: medley::parallel_each(world, [](World*, Position&) {});
    // error: not the world or the entity |
    // mistake: medley::parallel_each(world, [](Wind&, Position&) {});
    // error: const systems |
    // mistake: medley::parallel_each(world, [](Rain*, Position&) {});
    // error: const systems |
    // mistake: medley::parallel_each(world, [](auto&) {});
    // error: not the world or the entity |
    // mistake: medley::parallel_each(world, [](const Ship&) {});
    // error: not the world or the entity |
    // mistake: medley::parallel_each(world, [](Spark&) {});
    // error: not the world or the entity |
    // mistake: medley::parallel_each(world, [n = 0.F](Position& p) mutable { p.x = ++n; });
    // error: cannot be `mutable` |
    // mistake: medley::parallel_each(world, [](Position&) mutable {});
    // error: cannot be `mutable` |
    // mistake: medley::parallel_each(world, [](Position&) { return medley::flow::stop; });
    // error: Return nothing |
    // mistake: medley::parallel_each(world, [](Position, const Wind&) {});
    // error: by value | Position
    // mistake: medley::parallel_each(world, [](Position&, Wind) {});
    // error: by value | Wind
    // mistake: medley::parallel_each(world, [](Position&, const Rain&) {});
    // error: may be absent | Rain
    // mistake: medley::parallel_each(world, [](Position&, float) {});
    // error: Write one or the other |
    // mistake: medley::parallel_each<Mana>(world, [](Position&) {});
    // error: can match this query | Mana
    // mistake: medley::parallel_each(std::as_const(world), [](Position&) {});
    // error: Add `const` to the ask | Position
    // mistake: World* const pointer = &world; medley::parallel_each(pointer, [](Position&) {});
    // error: takes a world first |
    medley::parallel_each(world, [](medley::id, Position&, const Wind&, const Rain*) {});
}
