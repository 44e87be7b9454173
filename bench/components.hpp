// The components that every contender uses, so that all run the same arithmetic.
#pragma once

#include "contender.hpp"

#include <cmath>
#include <cstddef>

// For the peers' short loops. Left rolled by GCC, one takes twice as long if it happens to straddle
// a cache line.
#if defined(__clang__)
#define BENCH_UNROLL
#else
#define BENCH_UNROLL _Pragma("GCC unroll 8")
#endif

namespace bench {

inline constexpr float step_seconds = 1 / 64.f;

struct Position {
    float x = 0, y = 0;
};

struct Velocity {
    float vx = 0, vy = 0;
    void update(Position& p, float dt) const {
        p.x += vx * dt;
        p.y += vy * dt;
    }
};

// What threads share out: a heavy function, and a light one that vectorises.

struct Swirl {
    float dt;
    void operator()(Position& p, const Velocity& v) const {
        p.x += v.vx * std::cos(p.y / 50) * dt;
        p.y += v.vy * std::sin(p.x / 50) * dt;
    }
};

struct Glide {
    float dt;
    void operator()(Position& p, const Velocity& v) const { v.update(p, dt); }
};

/// Data that moving does not touch.
struct Cold {
    char bytes[96] = {};
};

inline Position position_of(std::size_t i) {
    const auto n = static_cast<int>(i);
    return {static_cast<float>(n & 1023), static_cast<float>(n >> 10)};
}

inline Velocity velocity_of(std::size_t i) {
    const auto n = static_cast<int>(i);
    return {static_cast<float>((n & 15) - 8), static_cast<float>((n >> 4 & 15) - 8)};
}

// With `Velocity`, these are the seven behaviours of the mixed frame, in the order that they run.

struct Gravity {
    float pull = 10;
    void update(Velocity& v, float dt) const { v.vy += pull * dt; }
};

struct Steering {
    float goal_vx = 3, goal_vy = -2;
    void update(Velocity& v, float dt) const {
        v.vx += (goal_vx - v.vx) * dt;
        v.vy += (goal_vy - v.vy) * dt;
    }
};

struct Wrap {
    float width = 1024;
    void update(Position& p, float) const {
        if (p.x < 0) p.x += width;
        if (p.x > width) p.x -= width;
    }
};

struct Spin {
    float angle = 0, rate = 2;
    void update(float dt) { angle += rate * dt; }
};

struct Health {
    float hp = 1, most = 100;
    void update(float dt) { hp = hp + dt < most ? hp + dt : most; }
};

struct Gun {
    float cooldown = 0, shots = 0;
    void update(float dt) {
        cooldown -= dt;
        if (cooldown > 0) return;
        cooldown = 0.5f;
        ++shots;
    }
};

inline Checksum checksum(const Position& p) { return checksum(p.x, p.y); }
inline Checksum checksum(const Spin& spin) { return checksum(spin.angle); }
inline Checksum checksum(const Health& health) { return checksum(health.hp); }
inline Checksum checksum(const Gun& gun) { return checksum(gun.cooldown, gun.shots); }

/// The five entity types of the mixed frame, as `Kind<Components...>`.
template <template <class...> class Kind>
struct Cast {
    using Ship = Kind<Position, Steering, Velocity, Wrap, Health, Gun>;
    using Rock = Kind<Position, Velocity, Wrap, Spin, Health>;
    using Shell = Kind<Position, Gravity, Velocity>;
    using Spark = Kind<Position, Gravity, Steering, Velocity, Spin>;
    using Turret = Kind<Position, Spin, Health, Gun>;
};

} // namespace bench
