// The browser's back end. The browser owns the loop, and calls here for each frame.
#pragma once

#include <medley/app/frame_loop.hpp>
#include <medley/app/web/decoding.hpp>
#include <medley/app/web/failures.hpp>
#include <medley/app/web/fullscreen.hpp>
#include <medley/app/web/listening.hpp>
#include <medley/app/web/pads.hpp>
#include <medley/app/web/page.hpp>
#include <medley/app/web/painter.hpp>
#include <medley/app/web/speakers.hpp>
#include <medley/app/web/typing.hpp>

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
        listen_for_text();
        prepare_to_fill_screen();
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
        const unsigned steps_before = being_fed->steps;
        loop_->take_steps(now - std::exchange(last_frame_, now));
        speakers_.take_cues();

        painter::paint(*loop_, options_.background);
        if (!asked().screenshot.empty()) offer_screenshot(std::exchange(asked().screenshot, {}));
        keep_from_browser(game_reads.wheel || (on_top != nullptr && on_top->is_open()),
                          game_reads.tab);
        mind_typing(being_fed->steps != steps_before);
        mind_screen();
        if (!asked().quit) return;
        loop_.reset();
        ask_for_text(false);
        end_with("The game has ended.");
    }

    void take_input(double now) {
        for (event next{}; next_event(next);) {
            switch (next.kind) {
            case control_changed:
                loop_->hold(static_cast<std::size_t>(next.number), next.at.x > 0);
                break;
            case pointer_moved: loop_->point_at(next.at); break;
            case finger_landed: loop_->land(next.number, next.at); break;
            case finger_moved: loop_->move(next.number, next.at); break;
            case finger_lifted: loop_->lift(next.number); break;
            case wheel_turned: loop_->scroll(next.at.y); break;
            case byte_typed: loop_->type(std::string(1, static_cast<char>(next.number))); break;
            case focus_changed: loop_->set_focus(next.number != 0); break;
            case came_into_sight: last_frame_ = now; break; // The time out of sight is not played.
            }
        }
        loop_->hold_pads(read_pads());
        show_pause(loop_->is_paused());
    }

    /// A game that no longer reads text gives a phone's keyboard back. Only a step can tell.
    void mind_typing(bool took_steps) {
        if (took_steps) ask_for_text(std::exchange(game_reads.text, false));
    }

    static void mind_screen() {
        requests& wanted = asked();
        if (std::exchange(wanted.has_asked_for_screen, false)) fill_screen(wanted.is_fullscreen);
        wanted.is_fullscreen = fills_screen();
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
