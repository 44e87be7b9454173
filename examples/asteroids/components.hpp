// The small parts that everything in Asteroids is made of.
#pragma once

#include "../support/geometry.hpp"
#include "../support/synth.hpp"

#include <medley.hpp>
#include <medley/app.hpp>

#include <algorithm>
#include <vector>

namespace app = medley::app;
using namespace example;
using app::key;

inline constexpr vec2 screen{960, 640};

namespace sfx {
inline const app::sound laser = zap("laser", 0.16F, 1300, 300), ray = zap("ray", 0.3F, 300, 900);
inline const app::sound blast = boom("blast", 0.7F), thrust = boom("thrust", 0.3F);
inline const app::sound beat = zap("beat", 0.18F, 110, 70);
} // namespace sfx

enum class Team { player, alien };

struct Shot {
    vec2 from, velocity;
    Team team;
};

struct Blast {
    vec2 at;
    float size;
    app::color color;
};

struct Fragment {
    vec2 at;
    int size;
};

/// What entities can see of the game, and what they leave for it to add once the step is over.
struct Scene {
    app::controls controls;
    rng random;
    vec2 ship_at{};
    int score = 0;
    std::vector<Shot> shots{};
    std::vector<Blast> blasts{};
    std::vector<Fragment> fragments{};
};

// Moving

struct Position {
    vec2 at;
};

struct Heading {
    float angle = 0;
};

struct Velocity {
    vec2 velocity;
    void update(Position& position, Scene&, float dt) const { position.at += velocity * dt; }
};

struct TopSpeed {
    float top_speed = 420;
    void update(Velocity& motion, Scene&, float) const {
        if (length(motion.velocity) > top_speed)
            motion.velocity = normalized(motion.velocity) * top_speed;
    }
};

struct Drag {
    float drag = 0.5F;
    void update(Velocity& motion, Scene&, float dt) const { motion.velocity *= 1 - drag * dt; }
};

struct Spin {
    float spin = 0;
    void update(Heading& heading, Scene&, float dt) const { heading.angle += spin * dt; }
};

struct Wraps {
    void update(Position& position, Scene&, float) const {
        position.at = {wrapped(position.at.x, screen.x), wrapped(position.at.y, screen.y)};
    }
};

struct Weaves {
    float phase = 0;
    void update(Velocity& motion, Scene&, float dt) {
        phase += 2 * dt;
        motion.velocity.y = 90 * std::cos(phase);
    }
};

// Living and dying. An entity stays while all its components say that it is alive.

/// With no world to destroy it, as `medley::lifespan` would, the entity says when it is over.
struct Lifetime {
    medley::timer lifetime;
    void update(Scene&, float dt) { lifetime.tick(dt); }
    bool alive() const { return !lifetime.done(); }
    float spent() const { return lifetime.progress(); }
};

struct CrossesOnce {
    bool alive(const Position& position) const {
        return position.at.x > -50 && position.at.x < screen.x + 50;
    }
};

struct Body {
    float radius = 2;
};

struct Fragile {
    bool broken = false;
    void hit(Scene&) { broken = true; }
    bool alive() const { return !broken; }
};

struct Color {
    app::color color = app::color::white;
};

/// Keeps hits from the components after it, for a while.
struct SpawnShield {
    medley::timer shield{2.5F};
    void update(Scene&, float dt) { shield.tick(dt); }
    medley::flow hit(Scene&) const {
        return shield.done() ? medley::flow::next : medley::flow::stop;
    }
    void draw(const Position& position, app::canvas& canvas) const {
        if (shield.left() > 1 || std::fmod(shield.left(), 0.2F) > 0.1F)
            canvas.circle({position.at.x, position.at.y, 26}, {.outline = 1.5F});
    }
};

struct Explodes {
    void hit(const Position& position, const Body& body, const Color& paint, Scene& scene) const {
        scene.blasts.push_back({position.at, body.radius, paint.color});
        app::play(sfx::blast, {.volume = 0.5F, .pitch = 24 / body.radius});
    }
};

struct Splits {
    int size = 3;
    void hit(const Position& position, Scene& scene) const {
        if (size > 1) scene.fragments.insert(scene.fragments.end(), 2, {position.at, size - 1});
    }
};

struct Bounty {
    int points = 0;
    void hit(Scene& scene) const { scene.score += points; }
};

// Flying and fighting

struct Steering {
    void update(Heading& heading, Scene& scene, float dt) const {
        heading.angle += 260 * dt * scene.controls.axis(key::left, key::right);
    }
};

struct Thruster {
    float flame = 0;
    medley::interval puffs{0.08F};

    void update(Velocity& motion, const Heading& heading, Scene& scene, float dt) {
        const bool burning = scene.controls.held(key::up);
        if (burning) motion.velocity += polar(heading.angle, 480 * dt);
        if (burning && puffs.tick(dt) > 0) app::play(sfx::thrust, {.volume = 0.15F, .pitch = 0.5F});
        flame = burning ? scene.random.between(20.F, 34.F) : 0;
    }

    void draw(const Position& position, const Heading& heading, app::canvas& canvas) const {
        if (flame <= 0) return;
        for (const float side : {-5.F, 5.F}) {
            canvas.line(position.at + rotated({-9, side}, heading.angle),
                        position.at - polar(heading.angle, flame),
                        {.thickness = 2, .color = {255, 170, 60}});
        }
    }
};

struct Gun {
    Team team = Team::player;
    float cooldown = 0.18F;
    float bullet_speed = 620;
    medley::timer reload{};

    void update(Scene&, float dt) { reload.tick(dt); }

    void fire(const Position& position, const Body& body, Scene& scene, float angle) {
        if (!reload.done()) return;
        reload.restart(cooldown);
        const vec2 muzzle = position.at + polar(angle, body.radius);
        scene.shots.push_back({muzzle, polar(angle, bullet_speed), team});
        app::play(team == Team::player ? sfx::laser : sfx::ray, {.volume = 0.15F});
    }
};

struct Trigger {
    void update(auto& self, Scene& scene, float) const {
        if (scene.controls.held(key::space)) self.fire(scene, self.angle);
    }
};

struct Sniper {
    void update(auto& self, Scene& scene, float) const {
        self.fire(scene, angle_of(scene.ship_at - self.at) + scene.random.between(-15.F, 15.F));
    }
};

// Looks

struct Fades {
    void update(Color& paint, const Lifetime& life, Scene&, float) const {
        paint.color = {paint.color.r, paint.color.g, paint.color.b, 255 * (1 - life.spent())};
    }
};

struct Outline {
    std::vector<vec2> corners;

    void draw(const Position& position, const Heading& heading, const Color& paint,
              app::canvas& canvas) const {
        const app::color halo = paint.color.faded(0.14F);
        vec2 from = position.at + rotated(corners.back(), heading.angle);
        for (const vec2 corner : corners) {
            const vec2 to = position.at + rotated(corner, heading.angle);
            canvas.line(from, to, {.thickness = 7, .color = halo, .layer = -1});
            canvas.line(from, to, {.thickness = 2, .color = paint.color});
            from = to;
        }
    }
};

struct Streak {
    void draw(const Position& position, const Velocity& motion, const Color& paint,
              app::canvas& canvas) const {
        canvas.line(position.at, position.at - normalized(motion.velocity) * 9,
                    {.thickness = 3, .color = paint.color});
    }
};

struct Shockwave {
    float reach = 0;
    void draw(const Position& position, const Lifetime& life, const Color& paint,
              app::canvas& canvas) const {
        canvas.circle({position.at.x, position.at.y, reach * std::sqrt(life.spent())},
                      {.outline = 2, .color = paint.color});
    }
};
