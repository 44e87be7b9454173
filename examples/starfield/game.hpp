// The world, with a caption, and with the time that its frames take.
#pragma once

#include "stars.hpp"
#include "stopwatch.hpp"

#include <chrono>
#include <cmath>
#include <string>

class Game {
public:
    World world;

    Game(unsigned stars, unsigned seed) { fill_sky(world, stars, seed); }

    void update(float dt) {
        times_.update.time([&] { world.update(dt); });
    }

    void draw(app::canvas& canvas) {
        times_.fill.time([&] { world.draw(canvas); });
        count_frame();

        const float top = screen_height - 30;
        canvas.rectangle({0, top, screen_width, 30}, {.color = {0, 0, 0, 190}});
        canvas.text("C: cruise   S: storm   P: pause", {.at = {8, top + 8}});
        canvas.text(std::to_string(medley::count(world)) + " stars   " + rate_ + state_name(world),
                    {.at = {screen_width - 8, top + 8},
                     .align = app::align::right,
                     .color = {255, 220, 120}});
    }

private:
    using Clock = std::chrono::steady_clock;

    /// Every two seconds, works out the frame rate and prints the times.
    void count_frame() {
        ++frames_;
        const double seconds = std::chrono::duration<double>(Clock::now() - since_).count();
        if (seconds < 2) return;
        rate_ = std::to_string(std::lround(frames_ / seconds)) + " fps   ";
        print(state_name(world), times_);
        times_ = {};
        frames_ = 0;
        since_ = Clock::now();
    }

    FrameTimes times_;
    Clock::time_point since_ = Clock::now();
    int frames_ = 0;
    std::string rate_;
};

inline app::controls& controls_of(Game& game) { return medley::get<app::controls>(game.world); }
