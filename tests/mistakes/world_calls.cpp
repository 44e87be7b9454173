// Calls on a world. check.py explains the comments.
#include <medley/world.hpp>

MEDLEY_FANOUT(Entity, update, draw, fire);

struct World;
struct Spark;
struct Position {};
struct Health {};
struct Mana {};
struct Hat {};
struct Input {};
struct Pause {};

struct Mover {
    // mistake: void update(Mana&, float) {}
    // error: sibling or system that is missing | Mover Mana update_method
    // mistake: void update(auto&, Mana&, float) {}
    // error: sibling or system that is missing | Mover Mana update_method
    // mistake: void update(auto&, auto&, float) {}
    // error: in first place only | Mover update_method
    // mistake: void update(Input, float) {}
    // error: by value | Mover Input update_method
    // mistake: void update(auto&, World, float);
    // error: by value | Mover World update_method
    // mistake: void update(Pause&, float) {}
    // error: may be absent | Mover Pause update_method
    // mistake: void update(float&) {}
    // error: Pass a variable, or take it by const reference | Mover update_method
    void update(World& /*world*/, Input& /*input*/, float /*dt*/) {}

    // mistake: void draw(World&) const {}
    // error: Add `const` to the ask | Mover World draw_method
    void draw(const World& /*world*/) const {}

    // mistake: void on(Mana&, medley::destroyed) {}
    // error: sibling or system that is missing | Mover Mana destroyed
    void on(medley::destroyed /*event*/) {}

    void fire(medley::id /*self*/) {}
};
struct Glow {
    // mistake: void update(Spark&, float) {}
    // error: not stored whole | Glow Spark update_method
    void update(auto& /*self*/, float /*dt*/) {}
};
struct Watcher {
    // mistake: void update(Spark&, float) {}
    // error: only for its own entity | Watcher Spark update_method
    // mistake: void on(World&, const medley::removed<Spark>&) {}
    // error: not entity types | Watcher
    // mistake: void update(Health&, float) {}
    // error: sibling or system that is missing | Watcher Health update_method
    void update(Input& /*input*/, float /*dt*/) {}

    template <class Component>
    // mistake: void on(const medley::added<Component>&, World&) {}
    // error: event last | Watcher added
    void on(World& /*world*/, const medley::added<Component>& /*added*/) {}
};

// mistake: struct Ship : Entity<Ship, Position, Mover> { void update(float) {} };
// error: `on_update` | Ship update_method
// mistake: class Ship : Entity<Ship, Position, Mover> {};
// error: inherit publicly | Ship
struct Ship : Entity<Ship, Position, Health, Mover, medley::maybe<Hat>> {};
struct Spark : Entity<Spark, Position, Mover, Glow> {};
struct Ghost : Entity<Ghost, Health> {};

// mistake: void shoot(Ship& ship, World& world) { ship.fire(world); }
// error: only declared | World
void shoot(Ship& ship, medley::any_world auto& world) { ship.fire(world); }

struct World : medley::world<World, Input, medley::maybe<Pause>, Ship, medley::columns<Spark>,
                             Ghost, Watcher> {};

int main() {
    World world;
    const auto ship = medley::spawn<Ship>(world);
    world.update(0.5F);
    std::as_const(world).draw();
    // mistake: medley::find(world, ship)->fire();
    // error: was not given the world | Mover fire_method
    // mistake: world.update(medley::sum, 0.5F);
    // error: results of one entity | World update_method
    // mistake: world.fire(world);
    // error: Leave it out | World fire_method
    medley::visit(world, ship, [&](auto& self) { shoot(self, world); });
}
