// The keyboard, the pointer and the pads, as one fixed step sees them.
#pragma once

#include <medley/app/draw/camera.hpp>
#include <medley/app/draw/view.hpp>
#include <medley/app/input/keys.hpp>
#include <medley/app/input/signing.hpp>
#include <medley/entity/field_list.hpp>

#include <string>
#include <string_view>

namespace medley::app {
namespace detail {

/// A page leaves Tab and the wheel to the browser, and a phone's keyboard down, until the game asks
/// about them.
struct wishes {
    bool tab = false, wheel = false, text = false;
};

inline wishes game_reads;

inline void note_wish([[maybe_unused]] bool& wish) {
#if defined(__EMSCRIPTEN__) // Elsewhere, many threads may be reading.
    wish = true;
#endif
}

} // namespace detail

/// Input that holds still for the length of a step. List it in a world, or make it a member of the
/// game, and `run` feeds it. Where it takes an `action`, one `key`, `button` or `pad` will do.
class controls {
public:
    /// True while it is down. A tap shorter than a step is held for one step.
    [[nodiscard]] bool held(const action& which) const { return read(which).held(which); }

    /// True in exactly one step, and in exactly one draw, after it goes down. Repeats don't count.
    [[nodiscard]] bool pressed(const action& which) const {
        return read(which).shown().edges_of(which).pressed;
    }

    /// True in exactly one step, and in exactly one draw, after it comes up.
    [[nodiscard]] bool released(const action& which) const {
        return read(which).shown().edges_of(which).released;
    }

    /// True when it is pressed, 0.4 seconds later, and then ten times a second while it is held.
    [[nodiscard]] bool repeated(const action& which) const { return read(which).repeated(which); }

    /// -1, 1, or 0 when neither or both are held.
    [[nodiscard]] float axis(const action& negative, const action& positive) const {
        return (held(positive) ? 1.F : 0.F) - (held(negative) ? 1.F : 0.F);
    }

    /// The left stick of any pad, or a `touch_pad`'s. It is no longer than 1, and down is positive.
    [[nodiscard]] vec2 stick() const { return state_.read().stick(0); }
    [[nodiscard]] vec2 right_stick() const { return state_.read().stick(1); }

    /// Where the mouse or the finger is, in the game's screen coordinates.
    [[nodiscard]] vec2 pointer() const { return state_.read().pointer(); }

    /// What it is over.
    [[nodiscard]] vec2 pointer(const view& through) const { return through.to_world(pointer()); }
    [[nodiscard]] vec2 pointer(const camera& through) const { return pointer(through.view()); }

    /// The notches that the wheel has turned for this step. Down is positive.
    [[nodiscard]] float wheel() const {
        detail::note_wish(detail::game_reads.wheel);
        return state_.read().shown().wheel;
    }

    /// The UTF-8 that was typed for this step. While a game reads it, a tap brings up a phone's
    /// keyboard.
    [[nodiscard]] std::string typed() const {
        detail::note_wish(detail::game_reads.text);
        return state_.read().shown().typed;
    }

    /// Injects a press, or with `down` false a release. Like real input, the next step sees it.
    void hold(const action& which, bool down = true) { state_.hold(which, down); }

    /// Injects a press and its release.
    void tap(const action& which) {
        hold(which, true);
        hold(which, false);
    }

    /// Injects a move of the pointer, in screen coordinates.
    void point_at(detail::point where) { state_.point_at(where); }

    /// Injects a move of a stick, which stays there.
    void tilt(detail::point how) { state_.tilt(0, how); }
    void tilt_right(detail::point how) { state_.tilt(1, how); }

    void turn_wheel(float notches) { state_.turn_wheel(notches); }

    /// Injects text, and presses no key.
    void type(std::string_view text) { state_.type(text); }

    /// For a test or a loop of your own: call it before each step, to show it the input so far.
    void next_step(float seconds = 1 / 60.F) { state_.step_by_hand(seconds); }

    // A load leaves the keys as the player holds them.
    using medley_fields = medley::detail::no_fields_in<controls>;

private:
    friend detail::input& medley_input_of(controls& keys) { return keys.state_; }

    [[nodiscard]] const detail::input& read([[maybe_unused]] const action& which) const {
#if defined(__EMSCRIPTEN__)
        for (const detail::control_name each : which.medley_controls)
            detail::game_reads.tab |= each == detail::control_name::tab;
#endif
        return state_.read();
    }

    detail::signed_input state_;
};

} // namespace medley::app
