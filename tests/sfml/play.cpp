#include "play.hpp"

#include <medley/run.hpp>

#include <doctest/doctest.h>

namespace {

struct Game {
    const Script* script;
    app::controls controls{};
    int frame = 0;

    void update(float /*dt*/) const { script->update(controls); }
    void draw(app::canvas& canvas) {
        script->draw(canvas, controls, frame);
        if (++frame == script->frames) app::quit();
    }
};

} // namespace

void play(const Script& script) {
    app::run<Game>({.size = {side, side},
                    .window = script.window,
                    .step{step, 5},
                    .pause_unfocused = script.pause_unfocused,
                    .vsync = script.vsync,
                    .frame_seconds = script.steps_per_frame * step},
                   &script);
}

sf::Image drawn(const std::function<void(app::canvas&)>& draw, medley::vec2 window) {
    play({.frames = 2, .window = window, .draw = [&](app::canvas& canvas, auto&, int frame) {
              draw(canvas);
              if (frame == 1) app::screenshot("drawn.png");
          }});
    sf::Image image;
    REQUIRE(image.loadFromFile("drawn.png"));
    return image;
}
