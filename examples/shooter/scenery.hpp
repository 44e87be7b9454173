// The systems that are only for show: particles, shaking and the floor.
#pragma once

#include "entities.hpp"

#include <array>

struct Fireworks {
    void on(World& world, rng& random, const Spark& spark) const {
        medley::spawn<Particle>(world, Position{spark.at}, Velocity{spark.velocity, 2.5F},
                                lifespan{random.between(0.4F, 1.2F)}, Color{spark.color});
    }

    void on(World& world, rng& random, app::camera& camera, const Blast& blast) const {
        camera.shake(2.5F * blast.power * blast.power, 0.35F);
        for (int i = 0; i < static_cast<int>(45 * blast.power); ++i)
            on(world, random,
               Spark{blast.at, any_way(random, 40, 320 + 140 * blast.power), blast.color});
        if (blast.power < 1) return;
        medley::spawn<Ripple>(world, Position{blast.at}, Color{blast.color},
                              Shockwave{50 + 50 * blast.power});
    }

    void on(World& world, const Scored& scored) const {
        medley::spawn<Popup>(world, Position{scored.at}, Label{std::to_string(scored.points)});
    }
};

/// A grid that shockwaves bend and light up.
struct Floor {
    static constexpr float spacing = 24;
    static constexpr std::size_t columns = 43, rows = 28;

    struct Node {
        vec2 at;
        app::color color{26, 30, 84};
    };

    static Node node_at(World& world, std::size_t column, std::size_t row) {
        const vec2 rest =
            vec2{static_cast<float>(column) - 1, static_cast<float>(row) - 1} * spacing;
        Node node{rest};
        medley::each<Ripple>(world, [&](const Ripple& ripple) {
            const float from_front = (distance(rest, ripple.at) - ripple.radius(ripple)) / 45;
            const float push = vigor(ripple) * std::exp(-from_front * from_front);
            node.at += normalized(rest - ripple.at) * (24 * push);
            node.color = lit(node.color, ripple.color, 0.6F * push);
        });
        return node;
    }

    void draw(World& world, const Art& art, const Prey& prey, app::canvas& canvas) const {
        art.stamp(canvas, Picture::glow, arena / 2.F, arena * 0.8F, 0, {14, 8, 44});
        art.stamp(canvas, Picture::glow, prey.at, {190, 190}, 0, {6, 22, 44});

        std::array<Node, columns> above;
        for (std::size_t row = 0; row < rows; ++row) {
            for (std::size_t column = 0; column < columns; ++column) {
                const Node node = node_at(world, column, row);
                const auto join = [&](const Node& other, bool major) {
                    const app::color color = node.color.faded(major ? 1 : 0.55F);
                    canvas.line(node.at, other.at,
                                {.thickness = 1.2F, .color = color, .layer = -1});
                };
                if (row > 0) join(above[column], column % 4 == 1);
                if (column > 0) join(above[column - 1], row % 4 == 1);
                above[column] = node;
            }
        }
    }
};
