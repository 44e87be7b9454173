// Six kinds of entity, each a list of components and the numbers to start them with.
#pragma once

#include "components.hpp"

// [asteroids-ship]
MEDLEY_FANOUT(Entity, update, draw, fire, hit, alive);

using Moving = medley::bundle<Position, Velocity>;
using Drawn = medley::bundle<Position, Heading, Color, Outline>;
using Target = medley::bundle<Body, Fragile, Explodes>;

struct Ship : Entity<Ship, Steering, Thruster, Drag, TopSpeed, Moving, Wraps, Gun, Trigger,
                     SpawnShield, Target, Drawn> {
    Ship()
        : Entity(Position{screen / 2.F}, Heading{-90}, Body{12}, Color{{110, 240, 255}},
                 Outline{{{18, 0}, {-13, 12}, {-7, 0}, {-13, -12}}}) {}
};
// [/asteroids-ship]

struct Rock : Entity<Rock, Moving, Spin, Wraps, Target, Splits, Bounty, Drawn> {
    Rock(const Fragment& fragment, float pace, rng& random)
        : Entity(Position{fragment.at}, Splits{fragment.size}, Bounty{120 / fragment.size},
                 Color{{215, 205, 235}}) {
        const auto bulk = static_cast<float>(fragment.size);
        radius = 4 * bulk * bulk + 12;
        velocity = any_way(random, 90, 170) * (pace / bulk);
        spin = random.between(-60.F, 60.F);
        for (int around = 0; around < 360; around += 30)
            corners.push_back(
                polar(static_cast<float>(around), radius * random.between(0.75F, 1.15F)));
    }
};

struct Ufo : Entity<Ufo, Weaves, Moving, CrossesOnce, Gun, Sniper, Target, Bounty, Drawn> {
    explicit Ufo(rng& random)
        : Entity(Body{20}, Bounty{500}, Color{{255, 110, 190}},
                 Gun{.team = Team::alien, .cooldown = 1.1F, .bullet_speed = 300, .reload{1}}) {
        const bool from_left = random.chance(0.5F);
        at = {from_left ? -30 : screen.x + 30, random.between(100.F, screen.y - 100)};
        velocity.x = from_left ? 130 : -130;
        corners = {{-26, 2}, {-11, -6}, {-6, -15}, {6, -15},  {11, -6}, {-11, -6},
                   {11, -6}, {26, 2},   {12, 11},  {-12, 11}, {-26, 2}, {26, 2}};
    }
};

struct Bullet : Entity<Bullet, Moving, Wraps, Lifetime, Body, Fragile, Color, Streak> {
    explicit Bullet(const Shot& shot)
        : Entity(Position{shot.from}, Velocity{shot.velocity},
                 Lifetime{520 / length(shot.velocity)},
                 Color{shot.team == Team::player ? app::color(255, 240, 150)
                                                 : app::color(255, 110, 190)}) {}
};

struct Explosion : Entity<Explosion, Position, Lifetime, Color, Fades, Shockwave> {
    explicit Explosion(const Blast& blast)
        : Entity(Position{blast.at}, Lifetime{0.5F}, Color{blast.color},
                 Shockwave{20 + 2 * blast.size}) {}
};

struct Debris : Entity<Debris, Moving, Drag, Spin, Lifetime, Fades, Drawn> {
    Debris(const Blast& blast, rng& random)
        : Entity(Position{blast.at}, Drag{2}, Color{blast.color}, Outline{{{-3, 0}, {3, 0}}}) {
        velocity = any_way(random, 50, 260);
        spin = random.between(-600.F, 600.F);
        lifetime.restart(random.between(0.5F, 1.2F));
    }
};
