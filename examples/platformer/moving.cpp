// Gravity, walls and lifts.
#include "world.hpp"

#include <algorithm>
#include <cmath>

void Falls::update(Velocity& v, const JumpTuning& tuning, float dt) const {
    v.y = std::min(v.y + tuning.gravity * dt, tuning.fastest_fall);
}

void Footing::update(medley::id me, World& world, Position& p, Velocity& v, const Body& body,
                     float dt) {
    vec2 by = v * dt;
    // A lift that rises needs no help: `slide` pushes its rider out on top.
    if (const auto* lift = medley::find<Velocity>(world, ground))
        by += vec2{lift->x, std::max(lift->y, 0.F)} * dt;

    const medley::motion m = medley::slide<Solid>(world, body.bounds(p), by, {.drop = dropping});
    p = {{m.box.x + m.box.w / 2, m.box.y + m.box.h}};
    const bool was_on_floor = on_floor;
    on_floor = m.floor && v.y >= 0;
    at_wall = (m.left && v.x < 0) || (m.right && v.x > 0);
    ground = m.ground;

    if (on_floor || (m.ceiling && v.y < 0)) v.y = 0;
    if (at_wall) v.x = 0;
    if (on_floor && !was_on_floor) medley::send(world, me, Landed{});
    medley::send(world, ground, Trodden{});
}

void Shuttles::update(const Position& p, Velocity& v, float dt) {
    constexpr float top_speed = 60;
    phase += 2 * top_speed * dt / std::max(distance(from, to), 1.F);
    v = {(lerp(from, to, (1 - std::cos(phase)) / 2) - p) / dt};
}

void Shuttles::draw(app::canvas& canvas) const {
    const int links = static_cast<int>(distance(from, to) / 8) + 1;
    for (int link = 0; link <= links; ++link) {
        const vec2 at = from + (to - from) * link / links;
        canvas.rectangle({at.x - 1, at.y - 4, 2, 2},
                         {.color = ink::smoke.faded(0.4F), .layer = layer::plants});
    }
}
