// The player in --self-play. It pauses once, fights for a minute, gives up, signs its score,
// and plays again.
#pragma once

#include "../support/options.hpp"
#include "world.hpp"

#include <cstdio>

inline app::controls& controls_of(World& world) { return medley::get<app::controls>(world); }

class Bot {
public:
    void play(const World& world, app::controls& controls) {
        watch(world);
        // Timed so that each screen is up for one of the few frames that self-play draws.
        if (step_ > 0 && step_ % 120 == 0) controls.tap(key::enter);
        if (step_ == 230 || step_ == 250) controls.tap(key::p);
        if (const Naming* naming = medley::find<Naming>(world)) sign(*naming, controls);
        medley::each<Player>(world, [&](const Position& me) { fight(world, me.at, controls); });
        ++step_;
    }

    /// Prints the outcome. False if a game of that length should have come further.
    bool report(const World& world, float seconds) const {
        const auto& record = medley::get<Record>(world);
        const int best = std::max(record.best, medley::get<Progress>(world).score);
        std::printf("score: %d\nwave: %d\nrestarts: %d\n", best, best_wave_, restarts_);
        if (seconds < 8) return true;
        return expect(best > 0, "a score") &&
               expect(paused_steps_ > 0 && !moved_while_paused_, "a pause to stop the ship") &&
               expect(saw_flight_ && saw_particles_, "enemies to flee and to burst") &&
               (seconds < 150 ||
                (expect(best_wave_ > 2, "a third wave") &&
                 expect(saw_shield_ && !hurt_while_shielded_, "a shield that works") &&
                 expect(restarts_ > 0, "a game over and a restart") &&
                 expect(record.holder == "Zoë", "a name for the best score")));
    }

private:
    static void sign(const Naming& naming, app::controls& controls) {
        if (naming.name == "Zoëé") controls.tap(key::backspace);
        if (naming.name.empty()) controls.type("Zoëé");
    }

    void fight(const World& world, vec2 me, app::controls& controls) const {
        vec2 target{1e4F, 1e4F};
        medley::visit(world, medley::nearest<Hostile>(world, me),
                      [&](const Position& enemy, const Velocity& motion) {
                          target = enemy.at + motion.velocity * (distance(enemy.at, me) / 760);
                      });
        vec2 way = rotated(arena / 2.F - me, 60) + vec2{40, 0}; // round the middle
        medley::each<Hostile>(world, [&](const Position& enemy) {
            const vec2 away = me - enemy.at;
            way += normalized(away) * (2e6F / (dot(away, away) + 1));
        });
        medley::each<ShieldPickup>(
            world, [&](const Position& pickup) { way = normalized(pickup.at - me) * 400; });

        const bool giving_up = step_ > 60 * 60 && restarts_ == 0;
        if (giving_up || had_shield_) way = target - me;
        way = normalized(way);
        controls.hold(key::a, way.x < -0.4F);
        controls.hold(key::d, way.x > 0.4F);
        controls.hold(key::w, way.y < -0.4F);
        controls.hold(key::s, way.y > 0.4F);
        const bool in_range = distance(target, me) < 330;
        if (in_range) controls.point_at(target);
        controls.hold(button::left, in_range && !giving_up);
    }

    void watch(const World& world) {
        const bool paused = medley::find<Paused>(world) != nullptr;
        paused_steps_ += paused ? 1 : 0;
        medley::each<Player>(
            world, [&](const Position& me, const Health& health, const Shield* shield) {
                moved_while_paused_ |= paused && me.at != last_at_;
                hurt_while_shielded_ |= shield && had_shield_ && health.hp < last_hp_;
                last_at_ = me.at;
                last_hp_ = health.hp;
                had_shield_ = shield != nullptr;
            });
        saw_shield_ |= had_shield_;
        saw_flight_ |= medley::count<Flee>(world) > 0;
        saw_particles_ |= medley::count<Particle>(world) > 40;
        best_wave_ = std::max(best_wave_, medley::get<Progress>(world).wave);

        const bool over = medley::find<GameOver>(world) != nullptr;
        if (was_over_ && !over && medley::count<Player>(world) == 1) ++restarts_;
        was_over_ = over;
    }

    int step_ = 0, paused_steps_ = 0, best_wave_ = 0, restarts_ = 0, last_hp_ = 0;
    vec2 last_at_;
    bool had_shield_ = false, was_over_ = false;
    bool saw_shield_ = false, saw_flight_ = false, saw_particles_ = false;
    bool moved_while_paused_ = false, hurt_while_shielded_ = false;
};
