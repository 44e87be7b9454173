// The state of the keys, the buttons and the pointer, as one fixed step sees it.
#pragma once

#include <medley/app/draw/quads/quad.hpp>

#include <cstddef>

namespace medley::detail::drawing {

/// Each kit numbers its keys and buttons from 0. This one stands for any that it doesn't know.
inline constexpr std::size_t no_control = 127;

/// What the player's hands are doing now. It is kept outside the game, whose controls may be
/// replaced by an earlier copy, or by new ones.
struct hands {
    bool down[no_control + 1];
    xy pointer;
    unsigned events; // How often any of that has changed.

    void hold(std::size_t which, bool is_down) {
        if (down[which] != is_down) ++events;
        down[which] = is_down;
    }

    void point_at(xy where) {
        if (where.x != pointer.x || where.y != pointer.y) ++events;
        pointer = where;
    }
};

inline hands player{};

class input {
public:
    struct control {
        // Input arrives here...
        bool down : 1, by_hand : 1, went_down : 1, came_up : 1;
        // ...and the game reads it here.
        bool held : 1, pressed : 1, released : 1;
        // What the steps have seen since the last draw.
        bool undrawn_press : 1, undrawn_release : 1;
    };

    [[nodiscard]] const control& operator[](std::size_t which) const { return controls_[which]; }
    [[nodiscard]] xy pointer() const { return pointer_; }

    void hold(std::size_t which, bool down) {
        control& c = controls_[which];
        if (which == no_control || c.down == down) return;
        c.down = down;
        if (down)
            c.went_down = true;
        else
            c.came_up = true;
    }

    void point_at(xy where) { incoming_pointer_ = where; }

    /// As `hold`, for a real key or button.
    void hold_by_hand(std::size_t which, bool down) {
        hold(which, down);
        player.hold(which, down);
        controls_[which].by_hand = down;
        events_ = player.events;
    }

    /// As `point_at`, for the real pointer.
    void point_by_hand(xy where) {
        player.point_at(where);
        incoming_pointer_ = where;
        events_ = player.events;
    }

    /// For when the focus goes, since another window will get the releases.
    void release_all() {
        for (std::size_t which = 0; which < no_control; ++which) hold_by_hand(which, false);
    }

    /// If these are an earlier copy, or new, takes in what the player has done since. A key that
    /// they missed going down is held but not pressed, or the key that restarts would do so again.
    void catch_up() {
        if (events_ == player.events) return;
        events_ = player.events;
        incoming_pointer_ = player.pointer;
        for (std::size_t which = 0; which < no_control; ++which) {
            control& c = controls_[which];
            c.undrawn_press = c.undrawn_release = false;
            if (c.by_hand) c.went_down = false;
            if (player.down[which]) c.down = c.by_hand = true;
        }
        release_what_was_let_go();
    }

    void next_step() {
        release_what_was_let_go();
        for (control& c : controls_) {
            c.pressed = c.went_down;
            c.released = c.came_up;
            c.held = c.down || c.went_down;
            c.undrawn_press = c.undrawn_press || c.went_down;
            c.undrawn_release = c.undrawn_release || c.came_up;
            c.went_down = c.came_up = false;
        }
        pointer_ = incoming_pointer_;
    }

    /// Takes a control out of this step, and out of the next draw.
    void hide(std::size_t which) {
        control& c = controls_[which];
        c.held = c.pressed = c.released = c.undrawn_press = c.undrawn_release = false;
    }

    void next_draw() {
        for (control& c : controls_) {
            c.pressed = c.undrawn_press;
            c.released = c.undrawn_release;
            c.undrawn_press = c.undrawn_release = false;
        }
    }

private:
    void release_what_was_let_go() {
        for (std::size_t which = 0; which < no_control; ++which) {
            if (!controls_[which].by_hand || player.down[which]) continue;
            controls_[which].by_hand = false;
            hold(which, false);
        }
    }

    control controls_[no_control + 1]{};
    xy incoming_pointer_{}, pointer_{};
    unsigned events_ = 0;
};

} // namespace medley::detail::drawing
