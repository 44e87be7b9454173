// The functions that take a world. check.py explains the comments.
#include <medley.hpp>

MEDLEY_FANOUT(Entity);

struct Position {
    medley::box bounds() const { return {}; }
};
struct Health {};
struct Mana {};
struct Hat {};

struct Ship : Entity<Ship, Position, Health, medley::maybe<Hat>> {
    int crew = 1;
};
struct Spark : Entity<Spark, Position> {};
struct Ghost : Entity<Ghost, Health> {};
struct Stranger : Entity<Stranger, Health> {};
struct World : medley::world<World, Ship, medley::columns<Spark>, Ghost> {};

void play(World& world, medley::id who) {
    // mistake: medley::spawn<Stranger>(world);
    // error: not in the world | Stranger World
    // mistake: medley::spawn<Ship>(world, Mana{});
    // error: spawn takes | Ship Mana
    // mistake: medley::spawn<Ship>(world, Health{}, Health{});
    // error: two values | Ship Health
    // mistake: medley::spawn<Ship>(std::as_const(world));
    // error: cannot be changed | World
    // mistake: medley::spawn<Ship>(who);
    // error: takes a world first | Ship
    // mistake: medley::destroy(world, medley::find<Ship>(world, who));
    // error: by handle or by id | Ship
    // mistake: medley::attach(world, who, Mana{});
    // error: need medley::maybe | Mana World
    // mistake: medley::find(world, medley::handle<Spark>{});
    // error: not stored whole | Spark
    // mistake: medley::find(world, who);
    // error: Name what you want | World
    // mistake: medley::entities<Spark>(world);
    // error: not stored whole | Spark
    // mistake: medley::entities<Health>(world);
    // error: reach components with medley::each | Health
    // mistake: medley::spawn<Health>(world);
    // error: is given a component | Health
    // mistake: medley::get<Ship>(world);
    // error: medley::first, medley::each, or medley::find | Ship
    // mistake: medley::get<Spark>(std::as_const(world));
    // error: medley::first, medley::each, or medley::find | Spark
    // mistake: struct Later; [](Later& later) { medley::clear(later); };
    // error: only declared | Later
    medley::attach(world, who, Hat{});

    // mistake: medley::each<Mana>(world, [](auto&) {});
    // error: can match this query | Mana World
    // mistake: medley::each<Ghost>(world, [](Position&) {});
    // error: can match this query | Ghost Position
    // mistake: medley::count<Ship, medley::without<Health>>(world);
    // error: can match this query | Ship Health
    // mistake: medley::visit<Mana>(world, who, [](auto&) {});
    // error: can match this query | Mana
    // mistake: medley::each(world, [](Position) {});
    // error: by value | Position
    // mistake: medley::each<Ship>(world, [](auto) {});
    // error: by value | Ship
    // mistake: medley::each(world, [](auto&, Position&) {});
    // error: Write one or the other |
    // mistake: medley::each(world, [](Position&, float) {});
    // error: Write one or the other |
    // mistake: medley::each(std::as_const(world), [](Position&) {});
    // error: Add `const` to the ask | Position
    medley::each<Ship>(world, [](Position& /*p*/) {});

    // mistake: medley::overlaps<Spark, Health>(world, [](auto&, auto&) {});
    // error: needs a bounds() | Ghost
    // mistake: medley::overlaps<Spark, Ship>(world, [](auto&) {});
    // error: with two entities |
    // mistake: medley::overlaps<Spark, Ship>(world, [](auto&, Health) {});
    // error: by value |
    // mistake: medley::overlaps<Ship, Spark>(world, [](auto ship, auto&) { ship.crew = 0; });
    // error: by value |
    // mistake: medley::overlaps<Ship, Ship>(world, [](auto, Position&) {});
    // error: by value |
    // mistake: medley::overlaps<Spark, Ship>(world, [](Ship&, Position&) {});
    // error: in the order of the filters |
    // mistake: medley::overlaps<Ship>(world, [](auto&, auto&) {});
    // error: takes two filters | Ship
    medley::overlaps<Spark, Ship>(world, [](auto& /*spark*/, Health& /*health*/) {});
}
