// The game that debugging.py runs in gdb. It finds lines by the comments in brackets.
#pragma once

#define MEDLEY_WITH_PLUGINS
#include <medley.hpp>
#if __has_include(<medley/plugins.hpp>)
#include <medley/plugins.hpp>
#endif

namespace game {

MEDLEY_FANOUT(Entity, jump, update);
MEDLEY_PHASE(Update, update, (float dt));

struct Hit {
    int damage = 0;
};

struct Position {
    int x = 0;
};
struct Legs {
    int jumps = 0;
    void jump(Position& at) {
        at.x += 1; // [legs]
        ++jumps;
    }
};
struct Voice {
    static void jump(auto& self) {
        medley::get<Position>(self).x += 1; // [voice]
    }
};
struct Health {
    int hp = 10;
    void on(const Hit& hit) {
        hp -= hit.damage; // [health]
    }
};
struct Hat {
    int size = 0;
};
struct Idle {};
struct Chasing {
    medley::id prey{};
};
template <int Fuel>
struct Burns {
    int fuel = Fuel;
    void update(auto& self, float /*dt*/) {
        fuel -= medley::get<Position>(self).x; // [burns]
    }
};

using Mood = medley::one_of<Idle, Chasing>;
struct Player
    : Entity<Player, Position, Legs, Voice, medley::with<Health, 10>, medley::maybe<Hat>, Mood> {
    int score = 7;
};
struct Spark : Entity<Spark, Position, Burns<50>, Health, medley::maybe<Hat>, Mood> {};
template <class Part>
struct Prop : Entity<Prop<Part>, Part> {};

struct Weather {
    int wind = 0;
    void update(float dt) {
        wind += static_cast<int>(dt); // [weather]
    }
};
struct Rain {};

struct World
    : medley::world<World, Weather, medley::maybe<Rain>, medley::plugins<World, Update>, Player,
                    medley::columns<Spark>, Prop<Hat>, medley::columns<Prop<Idle>>> {
    int level = 3;
};

} // namespace game
