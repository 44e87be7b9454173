// The player in --self-play. It spends a third of its time in each state, and watches the stars.
#pragma once

#include "stars.hpp"

#include <cstdio>
#include <map>
#include <string>

class Bot {
public:
    explicit Bot(long steps) : third_(steps / 3) {}

    void play(const World& world, Controls& controls) {
        Position sum;
        medley::each(world, [&](const Position& at) { sum = {sum.x + at.x, sum.y + at.y}; });
        if (step_ > 0) {
            seen_[state_name(world)].drifted |= sum.x != last_sum_.x;
            seen_[state_name(world)].waved |= sum.y != last_sum_.y;
        }
        last_sum_ = sum;

        if (step_ == 0) controls.tap(Key::S);
        if (step_ == third_) controls.tap(Key::P);
        if (step_ == 2 * third_) controls.tap(Key::C);
        ++step_;
    }

    void saw_frame(const World& world, bool had_stars) {
        seen_[state_name(world)].drawn |= had_stars;
    }

    /// Prints the outcome. False unless each state ran its own systems and no others.
    bool report() {
        for (const auto& [state, seen] : seen_)
            std::printf("%s:%s%s%s\n", state.c_str(), seen.drifted ? " drifted" : "",
                        seen.waved ? " waved" : "", seen.drawn ? " drawn" : "");
        return expect(seen_["cruise"] == Seen{true, false, true}, "a cruise to drift") &&
               expect(seen_["storm"] == Seen{true, true, true}, "a storm to drift and wave") &&
               expect(seen_["paused"] == Seen{false, false, true}, "a pause only to draw");
    }

private:
    struct Seen {
        bool drifted = false, waved = false, drawn = false;
        bool operator==(const Seen&) const = default;
    };

    long third_, step_ = 0;
    Position last_sum_;
    std::map<std::string, Seen> seen_;
};
