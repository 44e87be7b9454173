// Pausing and slowing down. Steps are held back and never shortened, so the game plays out the
// same.
#pragma once

#include <medley/support/config.hpp>

#include <string>

namespace medley::app::detail::inspecting {

class pace {
public:
    bool is_paused = false;

    void advance_one_step() {
        is_paused = true;
        ++steps_asked_;
    }

    void slow_down() {
        every_ = every_ == 16 ? 1 : 2 * every_;
        held_back_ = 0;
    }

    bool lets_step() {
        if (steps_asked_ != 0) return steps_asked_-- != 0;
        if (is_paused) return false;
        held_back_ = (held_back_ + 1) % every_;
        return held_back_ == 0;
    }

    float alpha(float of_due_steps) {
        if (!is_paused)
            alpha_ = (static_cast<float>(held_back_) + 0.999F * of_due_steps) /
                     static_cast<float>(every_);
        return alpha_;
    }

    [[nodiscard]] bool is_slow() const { return every_ != 1; }
    [[nodiscard]] std::string speed() const {
        return is_slow() ? "1/" + std::to_string(every_) : "slow";
    }

private:
    int every_ = 1, held_back_ = 0, steps_asked_ = 0;
    float alpha_ = 0;
};

} // namespace medley::app::detail::inspecting
