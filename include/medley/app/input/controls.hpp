// The keyboard and the pointer, as one fixed step sees them.
#pragma once

#include <medley/app/draw/camera.hpp>
#include <medley/app/draw/view.hpp>
#include <medley/app/input/input.hpp>
#include <medley/app/input/keys.hpp>
#include <medley/entity/field_list.hpp>
#include <medley/support/buffer.hpp>
#include <medley/support/separate.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>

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

/// The controls that `run` feeds: all that lie within the game's own bytes, and all others that are
/// made new while it runs. They sign in as they are made, so it finds them under any name, in any
/// world, however often that is replaced. A copy elsewhere is left as it is, as a replay needs.
struct fed_controls {
    std::uintptr_t first = 0, size = 0;
    medley::detail::buffer<drawing::input*> inputs;
    bool missed_one = false, found_one = false;

    [[nodiscard]] bool is_within_game(const void* input) const {
        return reinterpret_cast<std::uintptr_t>(input) - first < size;
    }
};

inline thread_local fed_controls* being_fed = nullptr;
inline thread_local bool made_controls_before_run = false;

/// A page leaves Tab to the browser until the game has asked about it.
inline bool& game_reads_tab = game_wide<bool>(game_thing::reads_tab);

class signed_input : public drawing::input {
public:
    signed_input() { sign_in(true); }
    signed_input(const signed_input& other) noexcept : drawing::input(other) { sign_in(false); }
    signed_input(signed_input&& other) noexcept : drawing::input(other) { sign_in(other.is_fed_); }
    // NOLINTNEXTLINE(bugprone-unhandled-self-assignment, cert-oop54-cpp): it copies plain values.
    signed_input& operator=(const signed_input& other) noexcept {
        drawing::input::operator=(other);
        return *this;
    }
    ~signed_input() { sign_out(); }

    /// A game that steps them itself, as for a ghost's world, does not want the player's input.
    void step_by_hand() {
        if (being_fed != nullptr && !being_fed->is_within_game(this)) sign_out();
        next_step();
    }

private:
    void sign_in(bool anywhere);

    void sign_out();

    bool is_fed_ = false;
};

} // namespace detail

/// Input that holds still for the length of a step. List it in a world, or make it a member of the
/// game, and `run` feeds it. A `control` is a `key` or a `button`.
class controls {
    using control = detail::control;

public:
    /// True while it is down. A tap shorter than a step is held for one step.
    [[nodiscard]] bool held(control which) const { return read(which).held; }

    /// True in exactly one step, and in exactly one draw, after it goes down. Repeats don't count.
    [[nodiscard]] bool pressed(control which) const { return read(which).pressed; }

    /// True in exactly one step, and in exactly one draw, after it comes up.
    [[nodiscard]] bool released(control which) const { return read(which).released; }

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
    void next_step() { state_.step_by_hand(); }

    // A load leaves the keys as the player holds them.
    using medley_fields = medley::detail::no_fields_in<controls>;

private:
    friend detail::drawing::input& medley_input_of(controls& keys) { return keys.state_; }

    [[nodiscard]] const detail::drawing::input::control& read(control which) const {
#if defined(__EMSCRIPTEN__)
        if (which.number == control(key::tab).number) detail::game_reads_tab = true;
#endif
        return state_[which.number];
    }

    detail::signed_input state_;
};

} // namespace medley::app

#if MEDLEY_DETAIL_DEFINITIONS

namespace medley::app::detail {

MEDLEY_DETAIL_PLAIN void signed_input::sign_in(bool anywhere) {
    if (being_fed == nullptr) {
        made_controls_before_run = true;
        return;
    }
    is_fed_ = anywhere || being_fed->is_within_game(this);
    if (is_fed_) being_fed->inputs.push_back(this);
    (is_fed_ ? being_fed->found_one : being_fed->missed_one) = true;
}

MEDLEY_DETAIL_PLAIN void signed_input::sign_out() {
    if (!std::exchange(is_fed_, false) || being_fed == nullptr) return;
    auto& inputs = being_fed->inputs;
    for (std::size_t i = inputs.size(); i-- > 0;) {
        if (inputs[i] != this) continue;
        inputs[i] = inputs.back();
        inputs.pop_back();
        break;
    }
}

} // namespace medley::app::detail
#endif
