// What the parts of the game share: the world's resources, and the events that they send.
#pragma once

#include "art.hpp"
#include "record.hpp"

#include <medley.hpp>

struct World;

inline constexpr vec2 arena{960, 600};

// Resources

struct Progress {
    int score = 0, wave = 0;
};

/// Where the enemies think the player is.
struct Prey {
    vec2 at = arena / 2.F;
};

/// How far this frame is from the previous step to the latest one.
struct Blend {
    float blend = 1;
    void draw(app::canvas& canvas) { blend = canvas.alpha(); }
};

// Events

struct NewGame {};
struct PlayerDied {};

struct Scare {
    float seconds;
};

struct Blast {
    vec2 at;
    app::color color;
    float power; // about 1 for a small enemy's death
};

struct Spark {
    vec2 at, velocity;
    app::color color;
};

struct Shot {
    vec2 from;
    float angle;
};

struct Scored {
    vec2 at;
    int points;
};
