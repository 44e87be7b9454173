// What a frame is on every back end: input, fixed steps, one draw.
#pragma once

#include <medley/app/draw/pass.hpp>
#include <medley/app/draw/quads/screen.hpp>
#include <medley/app/feeder.hpp>
#include <medley/app/files/complain.hpp>
#include <medley/app/files/storage.hpp>
#include <medley/app/held_game.hpp>
#include <medley/app/overlay.hpp>
#include <medley/app/requests.hpp>
#include <medley/app/sound/sound.hpp>

#include <cstddef>
#include <string>
#include <utility>

namespace medley::app::detail {

/// Comes before the window, and before any of the game's own code.
inline void prepare_for(const run_options& options) {
    if (!(options.size.x >= 1 && options.size.y >= 1))
        medley::detail::misuse("run needs a .size with a width and a height of at least 1");
    if (being_fed != nullptr) medley::detail::misuse("run was called while a game is running");
    storing::give_owner(options.id, options.title);
    screen = options.size;
    asked() = {.is_fullscreen = asked().is_fullscreen,
               .has_asked_for_screen = asked().is_fullscreen};
}

class frame_loop : public feeder {
public:
    /// Takes over `game`.
    frame_loop(const run_options& options, any_game* game)
        : feeder(game->fed, options.size, options.pause_unfocused), options_(options),
          step_(options.step), canvas_(options.size), game_(game) {}
    frame_loop(const frame_loop&) = delete;
    frame_loop& operator=(const frame_loop&) = delete;
    ~frame_loop() { delete game_; }

    /// Tells it the window's size in pixels.
    void fit(vec2 window) {
        const box shares =
            drawing::letterbox({canvas_.size().x, canvas_.size().y}, {window.x, window.y});
        room_ = drawing::whole_pixels(drawing::part_of({0, 0, window.x, window.y}, shares));
    }

    /// `begin_step` is the back end's, and may refuse the step.
    void take_steps(double seconds, bool (*begin_step)() = nullptr) {
        if (is_paused()) return;
        if (options_.frame_seconds > 0) seconds = options_.frame_seconds;
        step_.advance(seconds, [&](float dt) {
            if (asked().quit || (on_top != nullptr && !on_top->lets_step())) return;
            if (begin_step != nullptr && !begin_step()) return;
            feed_step(dt);
            game_->update(dt);
        });
        if (std::exchange(game_->fed.has_starved_one, false)) {
            complain("the game reads controls that get no input, since they are behind a pointer "
                     "or outside the game. Keep their world as a member or in a std::optional, or "
                     "assign the game's own controls to them in each step. If they are to get "
                     "none, call their next_step()");
        }
    }

    /// Lets the game draw, and then calls `show(pass)` for each draw call. Before those of each
    /// target, and last of the window, it calls `turn_to(target or null, is_wiped)`.
    template <class Show, class Turn = void (*)(picture*, bool)>
    void draw(
        Show show, Turn turn_to = [](picture* /*target*/, bool /*is_wiped*/) {}) {
        feed_draw();
        canvas_.begin_frame(room_);
        canvas_.alpha_ = on_top != nullptr ? on_top->alpha(step_.alpha()) : step_.alpha();
        game_->draw(canvas_);
        end_draw();
        if (on_top != nullptr && room_.w > 0 && room_.h > 0)
            on_top->draw(canvas_, {room_.w, room_.h});
        hand_passes(canvas_.easel_, show, turn_to);
    }

private:
    const run_options& options_;
    fixed_step step_;
    canvas canvas_;
    any_game* game_;
};

} // namespace medley::app::detail
