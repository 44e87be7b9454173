// The kinds of entity, each a list of what it is.
#pragma once

#include "components.hpp"

MEDLEY_FANOUT(Entity, update, draw, take_damage);

using medley::bundle, medley::lifespan, medley::with;

using Moving = bundle<Position, Velocity>;
using Solid = bundle<Body, Color, Neon, Health>;
using Enemy = bundle<Moving, medley::one_of<Chase, Flee>, Solid, Nerves, Hostile>;

inline constexpr int full_health = 4;

// clang-format off
struct Player : Entity<Player, Moving, Fenced, Pilot, Gun, medley::maybe<Shield>, Grace, Solid,
    with<Position, arena / 2.F>, with<Body, 14>, with<Color, palette::cyan>,
    with<Neon, Picture::ship>, with<Health, full_health>> {
    void on(World& world, const medley::destroyed&) const { medley::send(world, PlayerDied{}); }
};

struct Dart : Entity<Dart, Enemy, FacesAhead,
    with<Body, 12>, with<Color, palette::pink>, with<Neon, Picture::dart>, with<Health, 2>,
    with<Hostile, Hostile{.points = 10, .speed = 150}>> {};

struct Orbiter : Entity<Orbiter, Enemy, with<Spins, 400>,
    with<Body, 15>, with<Color, palette::violet>, with<Neon, Picture::orbiter>, with<Health, 3>,
    with<Hostile, Hostile{.points = 25, .speed = 200, .swerve = 55}>> {};

struct Brute : Entity<Brute, Enemy, with<Spins, 50>,
    with<Body, 27>, with<Color, palette::orange>, with<Neon, Picture::brute>, with<Health, 12>,
    with<Hostile, Hostile{.points = 100, .speed = 70}>> {};

struct Bullet : Entity<Bullet, Moving, with<Body, 6>, with<lifespan, 1.2F>,
    with<Color, palette::gold>, with<Streak, 4>> {};

struct ShieldPickup : Entity<ShieldPickup, Position, with<Body, 14>, with<lifespan, 12>,
    with<Color, palette::lime>, Neon> {
    void on_update(float) {
        if (flash.done()) flare(1.5F);
    }
};
// clang-format on

struct Particle : Entity<Particle, Moving, lifespan, Color, Streak> {};

struct Ripple : Entity<Ripple, Position, with<lifespan, 0.8F>, Color, Shockwave> {};

struct Popup : Entity<Popup, Position, with<Velocity, vec2{0, -50}>, with<lifespan, 1>, Label> {};
