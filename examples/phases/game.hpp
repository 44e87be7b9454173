// The world, which the game and its plugin must agree on.
#pragma once

#include "../support/geometry.hpp"

#include <medley.hpp>
#include <medley/app.hpp>
#include <medley/plugins.hpp>

#include <algorithm>
#include <cmath>
#include <string>

namespace app = medley::app;
using medley::vec2;

// The three phases, in the order that main calls them.
MEDLEY_FANOUT(Entity, input, update, draw);

struct World;

constexpr float screen_width = 800, screen_height = 450, ground = 400;

// Events, by which one phase tells a later one

struct Aimed {
    float turn = 0; // from -1 to 1
};
struct Fired {};
struct Landed {
    vec2 at;
    app::color color;
};

// Components and entities

struct Body {
    vec2 at, velocity;
    void update(float dt) { at += velocity * dt; }
};

struct Paint {
    app::color color;
    void draw(const Body& body, app::canvas& canvas) const {
        canvas.line(body.at, body.at - body.velocity * 0.02F, {.thickness = 4, .color = color});
    }
};

struct Ring {
    app::color color;
    void draw(const Body& body, const medley::lifespan& life, app::canvas& canvas) const {
        const float radius = 12 * life.timer.progress();
        canvas.circle({body.at.x, body.at.y, radius}, {.outline = 1.5F, .color = color});
    }
};

struct Drop : Entity<Drop, Body, Paint> {};
struct Splash : Entity<Splash, Body, Ring, medley::lifespan> {};

// Input

struct Keyboard {
    app::key left = app::key::left, right = app::key::right, fire = app::key::space;

    void input(World& world, const app::controls& controls) const {
        medley::send(world, Aimed{controls.axis(left, right)});
        if (controls.pressed(fire)) medley::send(world, Fired{});
    }
};

// Logic, in fixed steps

class Fountain {
public:
    Fountain(vec2 nozzle, unsigned seed) : nozzle_(nozzle), random_(seed) {}

    void on(const Aimed& aimed) { turn_ = aimed.turn; }
    void on(World& world, const Fired&) { spray(world, 80, 30, {255, 200, 80}); }

    void update(World& world, float dt) {
        angle_ = std::clamp(angle_ + turn_ * 60 * dt, -140.F, -40.F);
        spray(world, 3, 7, {90, 200, 255});
    }

private:
    void spray(World& world, int drops, float spread, app::color color) {
        for (int i = 0; i < drops; ++i) {
            const float angle = angle_ + random_.between(-spread, spread);
            const vec2 velocity = example::polar(angle, random_.between(420.F, 560.F));
            medley::spawn<Drop>(world, Body{nozzle_, velocity}, Paint{color});
        }
    }

    vec2 nozzle_;
    medley::rng random_;
    float angle_ = -90, turn_ = 0;
};

class Gravity {
public:
    explicit Gravity(float pull) : pull_(pull) {}

    void update(World& world, float dt) const {
        medley::each<Drop>(world, [&](medley::id drop, Body& body, const Paint& paint) {
            body.velocity.y += pull_ * dt;
            if (body.at.y <= ground) return;
            medley::send(world, Landed{{body.at.x, ground}, paint.color});
            medley::destroy(world, drop);
        });
    }

private:
    float pull_;
};

// Presentation

struct Pond {
    int landed = 0;
    float last_x = 0;

    void on(World& world, const Landed& drop) {
        last_x = drop.at.x;
        if (++landed % 4 == 0)
            medley::spawn<Splash>(world, Body{drop.at, {}}, Ring{drop.color},
                                  medley::lifespan{0.4F});
    }
    void draw(app::canvas& canvas) const {
        canvas.rectangle({0, ground, screen_width, screen_height}, {.color = {14, 30, 60}});
        canvas.text("drops: " + std::to_string(landed), {.at = {16, ground + 20}});
    }
};

/// Removes itself once the player has found the key.
struct Hint {
    std::string words;

    static void on(World& world, const Fired&) { medley::detach<Hint>(world); }
    void draw(app::canvas& canvas) const {
        canvas.text(words, {.at = {screen_width / 2, 200}, .align = app::align::center});
    }
};

// [world]
MEDLEY_PHASE(Update, update, (float dt));
MEDLEY_PHASE(Draw, draw, (app::canvas&));

struct World : medley::world<World, app::controls, Keyboard, Fountain, Gravity,
                             medley::plugins<World, Update, Draw, Fired>, //
                             Pond, medley::columns<Drop>, Splash, medley::maybe<Hint>> {};
// [/world]
