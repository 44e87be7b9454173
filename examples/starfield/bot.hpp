// The player in --self-play. It spends a second in each state, and watches the stars.
#pragma once

#include "../support/options.hpp"
#include "game.hpp"

#include <cstdio>
#include <map>
#include <string>

class Bot {
public:
    void play(Game& game, app::controls& controls) {
        Position sum;
        medley::each(game.world, [&](const Position& at) { sum = {sum.x + at.x, sum.y + at.y}; });
        if (step_ > 0) {
            Seen& seen = seen_[state_name(game.world)];
            seen.drifted |= sum.x != last_sum_.x;
            seen.waved |= sum.y != last_sum_.y;
            seen.drawn = seen.drawn || is_one_draw_call(game.world);
        }
        last_sum_ = sum;

        if (step_ == 0) controls.tap(app::key::s);
        if (step_ == 60) controls.tap(app::key::p);
        if (step_ == 120) controls.tap(app::key::c);
        ++step_;
    }

    /// Prints the outcome. False unless each state ran its own systems and no others.
    bool report(const Game& /*game*/, float seconds) {
        for (const auto& [state, seen] : seen_)
            std::printf("%s:%s%s%s\n", state.c_str(), seen.drifted ? " drifted" : "",
                        seen.waved ? " waved" : "", seen.drawn ? " drawn" : "");
        if (seconds < 3) return true; // It has not been in every state.
        return expect(seen_["cruise"] == Seen{true, false, true}, "a cruise to drift") &&
               expect(seen_["storm"] == Seen{true, true, true}, "a storm to drift and wave") &&
               expect(seen_["paused"] == Seen{false, false, true}, "a pause only to draw");
    }

private:
    struct Seen {
        bool drifted = false, waved = false, drawn = false;
        bool operator==(const Seen&) const = default;
    };

    static bool is_one_draw_call(World& world) {
        app::canvas canvas;
        world.draw(canvas);
        return canvas.flush() == 1;
    }

    long step_ = 0;
    Position last_sum_;
    std::map<std::string, Seen> seen_;
};
