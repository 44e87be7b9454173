// The kinds of entity, each a list of components and the numbers to start them with.
#pragma once

#include "components.hpp"

MEDLEY_FANOUT(Entity, update, draw, take_damage);

using medley::lifespan;

using Moving = medley::bundle<Position, Velocity>;
using Solid = medley::bundle<Body, Color, Neon, Health>;
using Enemy = medley::bundle<Moving, medley::one_of<Chase, Flee>, Solid, Nerves, Hostile>;

struct Player : Entity<Player, Moving, Fenced, Pilot, Gun, medley::maybe<Shield>, Grace, Solid> {
    static constexpr int full_health = 4;
    Player()
        : Entity(Position{arena / 2.F}, Body{14}, Color{palette::cyan}, Neon{Picture::ship},
                 Health{full_health}) {}

    void on(World& world, const medley::destroyed&) const { medley::send(world, PlayerDied{}); }
};

struct Dart : Entity<Dart, Enemy, FacesAhead> {
    Dart()
        : Entity(Body{12}, Color{palette::pink}, Neon{Picture::dart}, Health{2},
                 Hostile{.points = 10, .speed = 150}) {}
};

struct Orbiter : Entity<Orbiter, Enemy, Spins> {
    Orbiter()
        : Entity(Body{15}, Color{palette::violet}, Neon{Picture::orbiter}, Health{3}, Spins{400},
                 Hostile{.points = 25, .speed = 200, .swerve = 55}) {}
};

struct Brute : Entity<Brute, Enemy, Spins> {
    Brute()
        : Entity(Body{27}, Color{palette::orange}, Neon{Picture::brute}, Health{12}, Spins{50},
                 Hostile{.points = 100, .speed = 70}) {}
};

struct Bullet : Entity<Bullet, Moving, Body, lifespan, Color, Streak> {
    explicit Bullet(const Shot& shot)
        : Entity(Position{shot.from}, Velocity{polar(shot.angle, 760)}, Body{6}, lifespan{1.2F},
                 Color{palette::gold}, Streak{4}) {}
};

struct ShieldPickup : Entity<ShieldPickup, Position, Body, lifespan, Color, Neon> {
    explicit ShieldPickup(vec2 where)
        : Entity(Position{where}, Body{14}, lifespan{12}, Color{palette::lime}) {}

    void on_update(float) {
        if (flash.done()) flare(1.5F);
    }
};

struct Particle : Entity<Particle, Moving, lifespan, Color, Streak> {};

struct Ripple : Entity<Ripple, Position, lifespan, Color, Shockwave> {};

struct Popup : Entity<Popup, Moving, lifespan, Label> {};
