// The systems that make it a game: waves, collisions and the score.
#pragma once

#include "entities.hpp"

struct Waves {
    int to_come = 0;
    float next_in = 0;

    void on(World& world, Progress& progress, const NewGame&) {
        *this = {};
        progress = {.best = progress.best};
        medley::clear(world);
        medley::spawn<Player>(world);
    }

    void update(World& world, Progress& progress, Random& random, float dt) {
        if (medley::count<Player>(world) == 0 || (next_in -= dt) > 0) return;
        if (to_come > 0) {
            --to_come;
            next_in = 1.4F / static_cast<float>(2 + progress.wave);
            send_in_enemy(world, progress.wave, random);
        } else if (medley::count<Hostile>(world) == 0) {
            ++progress.wave;
            to_come = 2 + 8 * progress.wave;
            next_in = 0.8F;
            if (progress.wave % 2 == 0)
                medley::spawn<ShieldPickup>(world, arena * 0.1F + random.point_in(arena * 0.8F));
        }
    }

    static void send_in_enemy(World& world, int wave, Random& random) {
        const Vec way = random.vector(1, 1);
        const float to_edge =
            std::min(arena.x / 2 / std::abs(way.x), arena.y / 2 / std::abs(way.y));
        const Position outside{arena / 2.F + way * (to_edge + 60)};
        if (wave > 2 && random.chance(0.15F))
            medley::spawn<Brute>(world, outside);
        else if (wave > 1 && random.chance(0.35F))
            medley::spawn<Orbiter>(world, outside);
        else
            medley::spawn<Dart>(world, outside);
    }
};

struct Collisions {
    void update(World& world, float dt) const {
        medley::overlaps<Bullet, Hostile>(world, [&](Bullet& bullet, auto& enemy) {
            medley::send(world, Blast{bullet.at, enemy.color, 0.15F});
            medley::destroy(world, bullet);
            enemy.take_damage(world);
        });
        medley::overlaps<Player, Hostile>(world, [&](auto& player, auto& enemy) {
            enemy.velocity = resized(enemy.at - player.at, 420);
            enemy.take_damage(world);
            player.take_damage(world);
        });
        medley::overlaps<Player, ShieldPickup>(world, [&](Player& player, ShieldPickup& pickup) {
            medley::attach(world, player, Shield{});
            medley::send(world, Scare{2});
            medley::send(world, Blast{pickup.at, pickup.color, 2});
            medley::destroy(world, pickup);
        });
        medley::overlaps<Hostile, Hostile>(world, [&](auto& one, auto& other) {
            const Vec shove = resized(one.at - other.at, 900 * dt);
            one.velocity += shove;
            other.velocity -= shove;
        });
    }
};

struct Armoury {
    void on(World& world, const Shot& shot) const { medley::spawn<Bullet>(world, shot); }
};

struct Scorer {
    void on(Progress& progress, const Scored& scored) const {
        progress.score += scored.points;
        progress.best = std::max(progress.best, progress.score);
    }
};
