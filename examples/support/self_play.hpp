// Runs a game on medley::app for a person, or for its bot.
#pragma once

#include "options.hpp"

#include <medley/run.hpp>

#include <cmath>
#include <cstdio>
#include <fstream>
#include <memory>

namespace example {

/// A game that its bot plays. `controls_of(game)` gives the controls for the bot to work.
template <class Game, class Bot>
class SelfPlay {
public:
    explicit SelfPlay(const Options& options, auto... arguments)
        : options_(options), game_(std::make_unique<Game>(arguments...)) {}

    void update(float dt) {
        if (steps_left_ == 0) return;
        --steps_left_;
        bot_.play(*game_, controls_of(*game_));
        controls_of(*game_).next_step();
        game_->update(dt);
    }

    void draw(medley::app::canvas& canvas) {
        game_->draw(canvas);
        if (steps_left_ > 0) return;
        if (!options_.screenshot.empty()) medley::app::screenshot(options_.screenshot);
        medley::app::quit(bot_.report(*game_, options_.self_play) ? 0 : 1);
    }

private:
    Options options_;
    long steps_left_ = std::lround(options_.self_play * 60);
    // `run` feeds these, and not the game's behind the pointer, so a seed always plays the same
    // way.
    medley::app::controls real_input_;
    std::unique_ptr<Game> game_;
    Bot bot_;
};

/// For a person this is just `medley::app::run`. With `--self-play` it is silent.
template <class Game, class Bot>
int play(medley::app::run_options window, const Options& options, auto... arguments) {
    if (options.self_play <= 0) return medley::app::run<Game>(window, arguments...);

    if (!options.screenshot.empty() && !std::ofstream(options.screenshot, std::ios::app)) {
        std::perror(options.screenshot.c_str());
        return 1;
    }
    window.step = medley::fixed_step{1 / 60.F, options.steps_per_frame};
    window.frame_seconds = static_cast<float>(options.steps_per_frame) * (1 / 60.F);
    window.pause_unfocused = window.vsync = false;
    medley::app::set_sound_volume(0);
    medley::app::set_music_volume(0);
    const int status = medley::app::run<SelfPlay<Game, Bot>>(window, options, arguments...);
    if (status == 0 && !options.screenshot.empty())
        std::printf("screenshot: %s\n", options.screenshot.c_str());
    return status;
}

} // namespace example
