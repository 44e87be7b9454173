// Game logic at a steady rate, whatever the frame rate.
#pragma once

#include <medley/support/config.hpp>
#include <medley/support/misuse.hpp>

#include <cfloat>
#include <type_traits>

namespace medley {

/// Turns frames of any length into steps of one length: `fixed_step step{1 / 60.f, 5}`.
class fixed_step {
public:
    /// `most_steps` caps one frame, so that a slow frame does not make the next one slower still.
    constexpr fixed_step(double seconds_per_step, int most_steps)
        : seconds_per_step_(seconds_per_step), most_steps_(most_steps) {
        const bool fits_a_float = seconds_per_step >= FLT_MIN && seconds_per_step <= FLT_MAX;
        if (!fits_a_float) {
            detail::misuse("fixed_step needs a positive, finite number of seconds per step. "
                           "Write 1 / 60.f, since 1 / 60 is 0");
        }
        if (most_steps < 1) detail::misuse("fixed_step needs a cap of at least 1 step per frame");
    }

    /// Calls `step(dt)` for each step that is now due, and gives their number. Time beyond the cap
    /// is dropped. Negative or NaN time counts as none, and infinity as a stall.
    template <class Seconds, class Step>
    constexpr int advance(Seconds elapsed, Step&& step) {
        if constexpr (!std::is_arithmetic_v<Seconds>) {
            static_assert(std::is_arithmetic_v<Seconds>,
                          "medley: give advance the elapsed seconds as a number, such as "
                          "time.asSeconds() or std::chrono::duration<double>(time).count()");
            return 0;
        } else if constexpr (!std::is_invocable_v<Step&, float>) {
            static_assert(std::is_invocable_v<Step&, float>,
                          "medley: give advance a function of the step's length: "
                          "[&](float dt) { ... }");
            return 0;
        } else {
            const int steps = take_due_steps(static_cast<double>(elapsed));
            for (int i = 0; i < steps; ++i) step(static_cast<float>(seconds_per_step_));
            return steps;
        }
    }

    /// How far the frame is into the next step, in [0, 1): the blend between two states to draw.
    [[nodiscard]] constexpr float alpha() const {
        const auto blend = static_cast<float>(steps_owed_);
        return blend < 1 ? blend : 1 - FLT_EPSILON / 2; // Narrowing can round up to 1.
    }

private:
    constexpr int take_due_steps(double elapsed) {
        if (elapsed > 0) steps_owed_ += elapsed / seconds_per_step_;
        if (steps_owed_ >= most_steps_ + 1.0) steps_owed_ = most_steps_;
        const auto steps = static_cast<int>(steps_owed_);
        steps_owed_ -= steps;
        return steps;
    }

    double seconds_per_step_;
    int most_steps_;
    double steps_owed_ = 0; // Below 1 between frames, so its precision does not wear with time.
};

} // namespace medley
