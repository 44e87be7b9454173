// The browser's back end. The browser owns the loop, and calls here for each frame.
#pragma once

#include <medley/app/frame_loop.hpp>
#include <medley/app/web/decoding.hpp>
#include <medley/app/web/failures.hpp>
#include <medley/app/web/listening.hpp>
#include <medley/app/web/page.hpp>
#include <medley/app/web/painter.hpp>
#include <medley/app/web/speakers.hpp>

#include <emscripten/html5.h>

#include <cstddef>
#include <optional>
#include <string>
#include <utility>

namespace medley::app::detail {
namespace page {

class session {
public:
    session(run_options options, game_maker& maker)
        : options_(std::move(options)), maker_(maker), painter_(options_.antialias) {
        listen();
        decode_assets();
        storing::open_journal();
    }

    /// True for as long as it wants more frames.
    static EM_BOOL on_frame(double milliseconds, void* self) {
        if (has_ended()) return false;
        as_the_game([&] { static_cast<session*>(self)->play_frame(milliseconds / 1000); });
        return !has_ended();
    }

private:
    void play_frame(double now) {
        if (!has_decoded_assets() || storing::is_recovering()) return;
        if (!loop_) {
            loop_.emplace(options_, maker_.make());
            last_frame_ = now;
        }
        loop_->fit(fit_canvas());
        take_input(now);
        loop_->take_steps(now - std::exchange(last_frame_, now));
        speakers_.take_cues();

        painter::paint(*loop_, options_.background);
        if (!asked().screenshot.empty()) offer_screenshot(std::exchange(asked().screenshot, {}));
        keep_from_browser(on_top != nullptr && on_top->is_open(), game_reads_tab);
        if (!asked().quit) return;
        loop_.reset();
        end_with("The game has ended.");
    }

    void take_input(double now) {
        vec2 details;
        while (const event_kind kind = next_event(details)) {
            if (kind == control_changed)
                loop_->hold(static_cast<std::size_t>(details.x), details.y > 0);
            if (kind == pointer_moved) loop_->point_at(details);
            if (kind == wheel_turned) frame_loop::scroll(details.y);
            if (kind == focus_changed) loop_->set_focus(details.x > 0);
            if (kind == came_into_sight) last_frame_ = now; // The time out of sight is not played.
        }
        show_pause(loop_->is_paused());
    }

    run_options options_;
    game_maker& maker_;
    painter painter_;
    speakers speakers_;
    std::optional<frame_loop> loop_;
    double last_frame_ = 0;
};

} // namespace page

MEDLEY_DETAIL_PLAIN int play_on_back_end(const run_options& options, game_maker& maker) {
    prepare_for(options);
    page::open(options.title);
    // It outlives `main`, and ends with the page.
    auto* const session = new page::session(options, maker);
    emscripten_request_animation_frame_loop(page::session::on_frame, session);
    return 0;
}

} // namespace medley::app::detail
