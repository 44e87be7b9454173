// What a frame is on every back end: input, fixed steps, one draw.
#pragma once

#include <medley/app/draw/quads/screen.hpp>
#include <medley/app/feeder.hpp>
#include <medley/app/files/complain.hpp>
#include <medley/app/files/storage.hpp>
#include <medley/app/held_game.hpp>
#include <medley/app/overlay.hpp>
#include <medley/app/requests.hpp>
#include <medley/app/sound/sound.hpp>

#include <cmath>
#include <cstddef>
#include <string>
#include <utility>

namespace medley::app::detail {

/// One draw call, as a back end needs it.
struct pass {
    picture* shown;
    app::blend blend;
    box port;         // Whole pixels from the window's top left.
    float to_clip[6]; // Two rows of a matrix, from a position to OpenGL's -1 to 1.
    const drawing::vertex* vertices;
    std::size_t count;
};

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

/// For when a back end comes or goes, since what one has loaded is of no use to the next.
inline void load_pictures_with(picture_loader* loader) {
    const tables_lock lock;
    back_end_loader = loader;
    for (picture* each = all_pictures; each != nullptr; each = each->next) {
        each->in_back_end = nullptr;
        each->has_new_pixels = each->is_made;
        if (!each->is_made) each->frame_count.publish(0);
    }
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
        room_ = whole_pixels(drawing::part_of({0, 0, window.x, window.y}, shares));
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
            complain("the game reads controls that get no input, since they were made before run, "
                     "or are a copy behind a pointer. Make them in the game, and assign to them. "
                     "If they are to get none, call their next_step()");
        }
    }

    /// Lets the game draw, and then calls `show(pass)` for each draw call.
    template <class Show>
    void draw(Show show) {
        feed_draw();
        canvas_.forget(canvas_.screen());
        canvas_.alpha_ = on_top != nullptr ? on_top->alpha(step_.alpha()) : step_.alpha();
        game_->draw(canvas_);
        end_draw();
        if (on_top != nullptr && room_.w > 0 && room_.h > 0)
            on_top->draw(canvas_, {room_.w, room_.h});
        for (const drawing::draw_call& call : canvas_.quads_.take_calls()) {
            const pass next = pass_for(call);
            if (next.port.w > 0 && next.port.h > 0) show(next);
        }
    }

private:
    static box whole_pixels(const box& b) {
        const float left = std::round(b.x), top = std::round(b.y);
        return {left, top, std::round(b.x + b.w) - left, std::round(b.y + b.h) - top};
    }

    [[nodiscard]] pass pass_for(const drawing::draw_call& call) const {
        const view& through = canvas_.views_[call.drawn_with.view];
        const box port = whole_pixels(drawing::part_of(room_, through.viewport));
        const vec2 across = rotated(vec2{2 / through.size.x, 0}, through.rotation);
        const vec2 up = rotated(vec2{0, -2 / through.size.y}, through.rotation);
        // Games put edges on half pixels, where drivers round differently and a sprite can lose a
        // column. So everything is drawn a sixteenth of a pixel up and to the left.
        const vec2 nudge{-0.125F / port.w, 0.125F / port.h};
        return {canvas::picture_in(call.drawn_with),
                static_cast<blend>(call.drawn_with.states),
                port,
                {across.x, across.y, nudge.x - dot(across, through.center), up.x, up.y,
                 nudge.y - dot(up, through.center)},
                call.vertices,
                call.count};
    }

    const run_options& options_;
    fixed_step step_;
    canvas canvas_;
    any_game* game_;
};

} // namespace medley::app::detail
