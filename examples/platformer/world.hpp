// Every kind of thing in Wick is a list of components, and the numbers to start them with.
#pragma once

#include "components.hpp"
#include "systems.hpp"

using medley::maybe, medley::scripted;

// [platformer-hero]
MEDLEY_FANOUT(Entity, update, draw, launch, hurt);

using Walker = medley::bundle<Position, Velocity, Body, Facing, Falls, Footing>;

struct Hero : Entity<Hero, Runs, Jumps, Walker, Touches, LeadsCamera, Acts, Squashy, Glows,
                     maybe<Grace>, Mortal, Bursts, Looks> {
    Hero()
        : Entity(Body{10, 14}, Facing{1}, Glows{56}, Looks{pose::standing, sheet::wick},
                 Bursts{ink::smoke, sfx::snuff, 24}) {}
};
// [/platformer-hero]

/// What is left of the hero until it is lit again.
struct Ember : Entity<Ember, medley::after<Relight>, Relights> {
    Ember() : Entity(medley::after<Relight>{0.8F}) {}
};

// Enemies

// [platformer-enemies]
using Foe = medley::bundle<Stompable, Harmful, Bursts, Looks>;

struct Snail : Entity<Snail, Walker, Paces, scripted<patrol>, Foe> {
    Snail() : Entity(Looks{pose::snail}, Bursts{ink::flame, sfx::stomp}) {}
};

// A snail in a hurry, less `Stompable`.
struct Hedgehog : Entity<Hedgehog, Walker, Paces, scripted<patrol>, Harmful, Looks> {
    Hedgehog() : Entity(Looks{pose::hedgehog}, Paces{42}, Body{12, 10}) {}
};

struct Frog : Entity<Frog, Walker, Sight, scripted<hop>, Squashy, Foe> {
    Frog() : Entity(Looks{pose::frog}, Bursts{{143, 220, 106}, sfx::stomp}) {}
};

struct Moth : Entity<Moth, Position, Body, Facing, Sight, scripted<swoop>, Foe> {
    Moth() : Entity(Looks{pose::moth}, Bursts{{200, 164, 244}, sfx::stomp}) {}
};

struct Gargoyle : Entity<Gargoyle, Position, Body, Solid, Facing, Sight, scripted<spit>, Looks> {
    Gargoyle() : Entity(Looks{pose::gargoyle}, Body{14, 14}, Sight{165}) {}
};
// [/platformer-enemies]

struct Raindrop : Entity<Raindrop, Position, Velocity, Flies, Body, Splashes, Harmful, Bursts,
                         medley::lifespan, Looks> {
    Raindrop()
        : Entity(Looks{pose::raindrop}, Body{5, 5}, Bursts{ink::water, {}, 5},
                 medley::lifespan{2.5F}) {}
};

// Things

using Prop = medley::bundle<Position, Body, Looks>;

struct Coin : Entity<Coin, Prop, Precious, Bursts> {
    Coin() : Entity(Looks{pose::coin}, Bursts{ink::gold, sfx::coin, 5}) {}
};

struct Mushroom : Entity<Mushroom, Prop, Springy, Squashy> {
    Mushroom() : Entity(Looks{pose::mushroom}, Body{14, 10}) {}
};

struct Lantern : Entity<Lantern, Prop, Kindling, Checkpoint, maybe<Glows>> {
    Lantern()
        : Entity(Looks{pose::lantern}, Body{16, 64}, Kindling{pose::lantern_lit, sfx::lantern}) {}
};

struct Beacon : Entity<Beacon, Prop, Kindling, Checkpoint, Goal, maybe<Glows>> {
    Beacon() : Entity(Looks{pose::beacon}, Body{16, 28}, Kindling{pose::beacon_lit, sfx::beacon}) {}
};

struct Lift : Entity<Lift, Prop, Solid, Velocity, Shuttles, Flies> {
    Lift() : Entity(Looks{.pose = pose::lift, .across = 2}, Body{32, 7}) {}
};

struct LooseStone
    : Entity<LooseStone, Prop, maybe<Solid>, medley::one_way, Loose, Squashy, scripted<crumble>> {
    LooseStone() : Entity(Looks{pose::loose_stone}, Body{16, 8}) {}
};

struct Spark : Entity<Spark, Position, Velocity, Flies, medley::lifespan, Twinkles> {};

// clang-format off
// [platformer-world]
struct World : medley::world<World,
    app::controls, medley::rng, JumpTuning, Progress, tilemap,      // resources
    maybe<SaveFile>, Notices,                                       // files
    Music, medley::one_of<Title, Playing, Paused, Cleared, Ending>, // screens
    Hud, Backdrop, app::camera, Terrain,                            // scenery
    Lantern, Beacon, Mushroom, Coin, Lift, LooseStone,              // things
    Snail, Hedgehog, Frog, Moth, Gargoyle, Raindrop,                // enemies
#ifndef NDEBUG
    app::inspector,                                                 // F1, but not for players
#endif
    Hero, Ember, Spark> {};                                         // the hero, and effects
// [/platformer-world]
// clang-format on

/// Only a person's game reads and writes the save. The bot's does not.
enum class Saves { no, yes };

/// Its methods are in game.cpp, so that only one file compiles the loops over the world.
struct Game {
    World world;
    using medley_fields = medley::fields<&Game::world>; // for `make watch`

    explicit Game(unsigned seed = 0, Saves saves = Saves::no);
    void update(float dt);
    void draw(app::canvas& canvas) const;
};
