// The twin of with_medley.cpp.
#include <entt/entity/registry.hpp>

#include <cstdio>

struct Position {
    float x = 0, y = 0;
};
struct Velocity {
    float vx = 0, vy = 0;
};

entt::entity spawn_ball(entt::registry& registry, Position p, Velocity v) {
    const entt::entity ball = registry.create();
    registry.emplace<Position>(ball, p);
    registry.emplace<Velocity>(ball, v);
    return ball;
}

int main() {
    entt::registry registry;
    const auto first = spawn_ball(registry, {0, 0}, {1, 1});
    spawn_ball(registry, {1, 2}, {4, 8});
    registry.view<Position, Velocity>().each([](Position& p, const Velocity& v) {
        p.x += v.vx * 0.5f;
        p.y += v.vy * 0.5f;
    });
    registry.destroy(first);
    registry.view<Position>().each([](const Position& p) { std::printf("%g %g\n", p.x, p.y); });
}
