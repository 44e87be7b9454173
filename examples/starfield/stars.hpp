// Stars in columns, the systems that move and draw them, and the states that switch those systems.
#pragma once

#include "../support/geometry.hpp"
#include "../support/play.hpp"

#include <medley.hpp>

#include <algorithm>
#include <cstdint>

using namespace example;

MEDLEY_FANOUT(Entity, update, draw);

struct World;

constexpr float screen_width = 960, screen_height = 540;

// Components

struct Position {
    float x = 0, y = 0;
};

struct Speed {
    float speed = 0;
};

struct Look {
    int left = 0, size = 0; // a square at the top of the atlas
    sf::Color tint;
};

// Entities

struct Star : Entity<Star, Position, Speed, Look> {};

inline Star random_star(rng& random) {
    const bool big = random.chance(0.02F);
    const vec2 at = point_in(random, {screen_width, screen_height});
    const float nearness =
        big ? random.between(0.6F, 1) : std::pow(random.between(0.3F, 0.9F), 4.F);
    const float warmth = random.between(0.F, 1.F);
    const auto channel = [](float share) { return static_cast<std::uint8_t>(255 * share); };
    const sf::Color tint(channel(0.55F + 0.45F * warmth), channel(0.8F), channel(1 - 0.4F * warmth),
                         channel(0.08F + 0.92F * nearness));
    return {{Position{at.x, at.y}, Speed{8 + 110 * nearness},
             big ? Look{4, 11, tint} : Look{0, 3, tint}}};
}

/// A small star on the left, a big one on the right.
inline sf::Texture make_atlas() {
    return medley::sfml::make_texture({16, 12}, [](unsigned x, unsigned y) {
        const bool big = x > 3;
        const float across = std::abs(static_cast<float>(x) - (big ? 9.F : 1.F));
        const float down = std::abs(static_cast<float>(y) - (big ? 5.F : 1.F));
        const float light = 1 - (across + down + across * down) / (big ? 6.F : 1.4F);
        return sf::Color(255, 255, 255, static_cast<std::uint8_t>(255 * std::max(light, 0.F)));
    });
}

// Systems

struct Drift {
    void update(World& world, float dt) const {
        medley::each(world, [dt](Position& at, const Speed& star) {
            const float x = at.x - star.speed * dt;
            at.x = x + (x < 0 ? screen_width : 0);
        });
    }
};

// A sine for each star is worth sharing among threads. Drift's few sums are not.
// [starfield-waves]
struct Waves {
    void update(World& world, float dt) const {
        medley::parallel_each(world, [dt](Position& at, const Speed& star) {
            at.y = wrapped(at.y + 2 * star.speed * dt * std::sin(at.x / 50), screen_height);
        });
    }
};
// [/starfield-waves]

struct Painter {
    const sf::Texture* atlas = nullptr;

    void draw(World& world, Canvas& canvas) const {
        medley::each(world, [&](const Position& at, const Look& look) {
            const sf::IntRect rect({look.left, 0}, {look.size, look.size});
            canvas.sprite(*atlas, {.at = at, .rect = rect, .tint = look.tint});
        });
    }
};

// States

// [starfield-states]
/// A state that runs these systems for as long as it lasts.
template <class... Systems>
struct Running {
    void on(World& world, const medley::entered&) const { (medley::attach(world, Systems{}), ...); }
    void on(World& world, const medley::exited&) const { (medley::detach<Systems>(world), ...); }
};

struct Paused {};
struct Cruise : Running<Drift> {};
struct Storm : Running<Drift, Waves> {};

struct Switchboard {
    void update(World& world, const Controls& controls, float) const {
        if (controls.pressed(Key::C)) medley::become(world, Cruise{});
        if (controls.pressed(Key::S)) medley::become(world, Storm{});
        if (controls.pressed(Key::P)) medley::become(world, Paused{});
    }
};

// No state switches the Painter, so drawing goes on in all of them.
struct World
    : medley::world<World, Controls, Switchboard, medley::one_of<Paused, Cruise, Storm>,
                    medley::maybe<Drift>, medley::maybe<Waves>, medley::columns<Star>, Painter> {};
// [/starfield-states]

inline const char* state_name(const World& world) {
    if (medley::find<Cruise>(world)) return "cruise";
    return medley::find<Storm>(world) ? "storm" : "paused";
}
