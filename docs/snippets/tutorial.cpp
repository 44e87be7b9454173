// The game that docs/tutorial.md grows. It exits with 0 if it plays out as the page says.
// [fanout]
#include <medley.hpp>

#include <cstdio>

MEDLEY_FANOUT(Entity, update, take_damage);
// [/fanout]

// [components]
struct Position {
    float x = 0, y = 0;
};

struct Health {
    int hp = 3;
    void take_damage(int amount) { hp -= amount; }
};

struct Groans {
    void take_damage(int /*amount*/) { std::puts("ow"); }
};

struct Dummy : Entity<Dummy, Position, Groans, Health> {};
// [/components]

// [asks]
struct Velocity {
    float vx = 0, vy = 0;
    void update(Position& position, float dt) const {
        position.x += vx * dt;
        position.y += vy * dt;
    }
};

struct Hitbox {
    medley::circle bounds(const Position& position) const { return {position.x, position.y, 4}; }
};

using Body = medley::bundle<Position, Velocity, Hitbox>;

struct Arrow : Entity<Arrow, Body> {};
// [/asks]

// [shield]
struct Shield {
    medley::flow take_damage(auto& self, int /*amount*/) {
        medley::detach<Shield>(self); // Takes effect when this handler returns.
        return medley::flow::stop;    // The components after this one hear nothing.
    }
};
// [/shield]

// [world-components]
struct World; // Defined further down, once the entities are.

struct Bow {
    float wait = 0;
    void update(World& world, const Position& position, float dt) {
        if ((wait -= dt) > 0) return;
        wait = 0.5F;
        medley::spawn<Arrow>(world, position, Velocity{200, 0});
    }
};

struct Slain {
    int points = 0;
};

struct Mortal {
    void take_damage(medley::id self, const Health& health, World& world, int /*amount*/) const {
        if (health.hp <= 0 && medley::destroy(world, self)) medley::send(world, Slain{10});
    }
};

struct Archer : Entity<Archer, Position, Bow> {};

struct Orc : Entity<Orc, Body, medley::maybe<Shield>, Groans, Health, Mortal> {
    Orc() : Entity(Velocity{-10, 0}, Health{2}) {}
};
// [/world-components]

// [systems]
struct Combat {
    void update(auto& world, float /*dt*/) {
        medley::overlaps<Arrow, Health>(world, [&](auto& arrow, auto& victim) {
            victim.take_damage(world, 1);
            medley::destroy(world, arrow);
        });
    }
};

struct Score {
    int points = 0;
    void on(const Slain& slain) { points += slain.points; }
};

struct World : medley::world<World, Archer, Arrow, Orc, Combat, Score> {};
// [/systems]

int main() {
    // [first-call]
    Dummy dummy;
    dummy.take_damage(1); // Prints "ow", and dummy.hp is 2.
    // [/first-call]

    // [first-ask]
    Arrow arrow{{Velocity{200, 0}}};
    arrow.update(0.5F); // arrow.x is 100.
    // [/first-ask]

    // [play]
    World world;
    medley::spawn<Archer>(world);
    const auto leader = medley::spawn<Orc>(world, Position{200, 0});
    medley::spawn<Orc>(world, Position{300, 0}, Shield{});

    while (medley::count<Orc>(world) > 0) world.update(1 / 60.F);
    std::printf("score: %d\n", medley::get<Score>(world).points); // 20
    // [/play]

    // [handle]
    if (Orc* orc = medley::find(world, leader)) orc->hp += 1; // Null by now: he is slain.
    // [/handle]

    return !medley::alive(world, leader) && dummy.hp == 2 && arrow.x == 100 &&
                   medley::get<Score>(world).points == 20
               ? 0
               : 1;
}
