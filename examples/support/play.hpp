// Runs an example on medley::sfml for a person, or for its bot.
#pragma once

#include "options.hpp"

#include <medley/sfml.hpp>

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <string>

namespace example {

using Key = sf::Keyboard::Key;
using Button = sf::Mouse::Button;
using Canvas = medley::sfml::canvas;
using Controls = medley::sfml::controls;

/// What has been drawn on the window and not yet displayed.
inline sf::Image capture(const sf::RenderWindow& window) {
    sf::Texture copy = medley::sfml::make_texture(
        window.getSize(), [](unsigned, unsigned) { return sf::Color::Black; });
    copy.update(window);
    return copy.copyToImage();
}

inline void save_screenshot(const sf::RenderWindow& window, const std::string& path) {
    if (!capture(window).saveToFile(path)) std::exit(EXIT_FAILURE); // SFML has said why
    std::printf("screenshot: %s\n", path.c_str());
}

/// For a person this is just `medley::sfml::run`. With `--self-play`, `bot()` works the controls
/// before each step, and a frame is drawn only every `steps_per_frame` steps.
void play(sf::RenderWindow& window, Controls& controls, const Options& options, auto bot,
          auto update, auto draw, int steps_per_frame = 120) {
    if (options.self_play <= 0) return medley::sfml::run(window, controls, update, draw);

    constexpr float step = 1 / 60.F;
    long steps_left = std::lround(options.self_play / step);
    Controls real_input; // kept from the game, so that a seed always plays the same way
    medley::sfml::run(
        window, real_input,
        [&](float dt) {
            if (steps_left == 0) return;
            --steps_left;
            bot();
            controls.next_step();
            update(dt);
        },
        [&](Canvas& canvas, float blend) {
            if constexpr (requires { draw(canvas, blend); })
                draw(canvas, blend);
            else
                draw(canvas);
            if (steps_left > 0) return;
            canvas.flush();
            if (!options.screenshot.empty()) save_screenshot(window, options.screenshot);
            window.close();
        },
        {.step{step, steps_per_frame},
         .pause_unfocused = false,
         .vsync = false,
         .frame_seconds = step * static_cast<float>(steps_per_frame)});
}

} // namespace example
