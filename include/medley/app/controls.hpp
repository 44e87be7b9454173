// The keyboard and the pointer, as one fixed step sees them.
#pragma once

#include <medley/app/camera.hpp>
#include <medley/app/keys.hpp>
#include <medley/app/view.hpp>
#include <medley/draw/input.hpp>
#include <medley/entity/field_list.hpp>
#include <medley/support/buffer.hpp>

#include <cstddef>
#include <cstdint>

namespace medley::app {
namespace detail {

/// A key or a button, by number.
struct control {
    control(key which) {
        if (const auto index = static_cast<std::size_t>(which); index < key_count) number = index;
    }
    control(button which) {
        if (const auto index = static_cast<std::size_t>(which); index < button_count)
            number = key_count + index;
    }
    template <class Other>
    control(const Other& /*other*/) {
        static_assert(sizeof(Other) == 0, "medley: a control is an app::key, such as key::space or "
                                          "key::a, or an app::button.");
    }

    std::size_t number = drawing::no_control;
};

/// The controls that lie within the running game's own bytes. They sign in as they are made, so
/// `run` finds them under any name, in any world that the game holds, however often it is replaced.
struct fed_controls {
    std::uintptr_t first = 0, size = 0;
    medley::detail::buffer<drawing::input*> inputs;
    bool found_one = false, missed_one = false;
};

inline thread_local fed_controls* being_fed = nullptr;

class signed_input : public drawing::input {
public:
    signed_input() { sign_in(); }
    signed_input(const signed_input& other) noexcept : drawing::input(other) { sign_in(); }
    signed_input& operator=(const signed_input&) = default;
    ~signed_input() {
        if (being_fed == nullptr) return;
        for (drawing::input*& each : being_fed->inputs) {
            if (each != this) continue;
            each = being_fed->inputs.back();
            being_fed->inputs.pop_back();
            break;
        }
    }

private:
    void sign_in() {
        if (being_fed == nullptr) return;
        const bool inside =
            reinterpret_cast<std::uintptr_t>(this) - being_fed->first < being_fed->size;
        (inside ? being_fed->found_one : being_fed->missed_one) = true;
        if (inside) being_fed->inputs.push_back(this);
    }
};

} // namespace detail

/// Input that holds still for the length of a step. List it in a world, or make it a member of the
/// game, and `run` feeds it. A `control` is a `key` or a `button`.
class controls {
    using control = detail::control;

public:
    /// True while it is down. A tap shorter than a step is held for one step.
    [[nodiscard]] bool held(control which) const { return state_[which.number].held; }

    /// True in exactly one step, and in exactly one draw, after it goes down. Repeats don't count.
    [[nodiscard]] bool pressed(control which) const { return state_[which.number].pressed; }

    /// True in exactly one step, and in exactly one draw, after it comes up.
    [[nodiscard]] bool released(control which) const { return state_[which.number].released; }

    /// -1, 1, or 0 when neither or both are held.
    [[nodiscard]] float axis(control negative, control positive) const {
        return (held(positive) ? 1.F : 0.F) - (held(negative) ? 1.F : 0.F);
    }

    /// Where the mouse or the finger is, in the game's screen coordinates.
    [[nodiscard]] vec2 pointer() const { return {state_.pointer().x, state_.pointer().y}; }

    /// What it is over.
    [[nodiscard]] vec2 pointer(const view& through) const { return through.to_world(pointer()); }
    [[nodiscard]] vec2 pointer(const camera& through) const { return pointer(through.view()); }

    /// Injects a press, or with `down` false a release. Like real input, the next step sees it.
    void hold(control which, bool down = true) { state_.hold(which.number, down); }

    /// Injects a press and its release.
    void tap(control which) {
        hold(which, true);
        hold(which, false);
    }

    /// Injects a move of the pointer, in screen coordinates.
    void point_at(detail::point where) { state_.point_at({where.x, where.y}); }

    /// For a test or a loop of your own: call it before each step, to show it the input so far.
    void next_step() { state_.next_step(); }

    using medley_fields = fields<>; // A load leaves the keys as the player holds them.

private:
    friend detail::drawing::input& medley_input_of(controls& keys) { return keys.state_; }

    detail::signed_input state_;
};

} // namespace medley::app
