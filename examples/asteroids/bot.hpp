// The player in --self-play. It fights for a minute, rams rocks until the game is over, restarts.
#pragma once

#include "../support/options.hpp"
#include "game.hpp"

#include <cstdio>

inline app::controls& controls_of(Game& game) { return game.scene.controls; }

class Bot {
public:
    void play(const Game& game, app::controls& controls) {
        watch(game);
        if (game.over()) controls.tap(key::enter);
        if (game.ships.empty()) return;

        const Ship& ship = game.ships.front();
        vec2 to_target = screen;
        const auto consider = [&](const auto& target) {
            const float flight = distance(target.at, ship.at) / ship.bullet_speed;
            const vec2 to = target.at + target.velocity * flight - ship.at;
            if (length(to) < length(to_target)) to_target = to;
        };
        for (const Rock& rock : game.rocks) consider(rock);
        for (const Ufo& ufo : game.ufos) consider(ufo);

        const bool ramming = best_stage_ > 1 && steps_ > 60 * 60 && restarts_ == 0;
        const float turn = wrapped(angle_of(to_target) - ship.angle + 180, 360) - 180;
        controls.hold(key::left, turn < -3);
        controls.hold(key::right, turn > 3);
        controls.hold(key::up, std::abs(turn) < 20 && (ramming || length(to_target) > 300));
        controls.hold(key::space, std::abs(turn) < 12 && !ramming);
    }

    /// Prints the outcome. False if a game of that length should have come further.
    bool report(const Game& game, float seconds) {
        watch(game);
        std::printf("score: %d\nstage: %d\nrestarts: %d\n", best_score_, best_stage_, restarts_);
        return expect(best_score_ > 0 || seconds < 5, "a score") &&
               expect(top_speed_ <= TopSpeed{}.top_speed + 1, "the ship to keep its top speed") &&
               (seconds < 150 || (expect(best_stage_ > 1, "a second stage") &&
                                  expect(was_shot_at_, "a UFO to shoot") &&
                                  expect(restarts_ > 0, "a game over and a restart")));
    }

private:
    void watch(const Game& game) {
        ++steps_;
        best_score_ = std::max(best_score_, game.scene.score);
        best_stage_ = std::max(best_stage_, game.stage);
        for (const Ship& ship : game.ships)
            top_speed_ = std::max(top_speed_, length(ship.velocity));
        was_shot_at_ = was_shot_at_ || !game.alien_bullets.empty();
        if (was_over_ && !game.over()) ++restarts_;
        was_over_ = game.over();
    }

    int steps_ = 0, best_score_ = 0, best_stage_ = 0, restarts_ = 0;
    float top_speed_ = 0;
    bool was_over_ = false, was_shot_at_ = false;
};
