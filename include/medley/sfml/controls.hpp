// The keyboard and the mouse, as one fixed step sees them.
#pragma once

#include <medley/app/input/input.hpp>
#include <medley/entity/field_list.hpp>
#include <medley/sfml/point.hpp>
#include <medley/sfml/versions.hpp>

#include <cstddef>

namespace medley::sfml {

namespace detail {

/// A key or a mouse button, by number.
struct control {
    static constexpr std::size_t keys = sf::Keyboard::KeyCount;
    static constexpr std::size_t buttons = sf::Mouse::ButtonCount;
    static_assert(keys + buttons <= drawing::no_control);

    control(sf::Keyboard::Key key) {
        if (const auto index = static_cast<std::size_t>(key); index < keys) number = index;
    }
    control(sf::Mouse::Button button) {
        if (const auto index = static_cast<std::size_t>(button); index < buttons)
            number = keys + index;
    }

    std::size_t number = drawing::no_control;
};

class frame_loop;

} // namespace detail

/// Input that holds still for the length of a step. A `control` is an `sf::Keyboard::Key` or an
/// `sf::Mouse::Button`. It is a plain value that needs no display, and can be a world's resource.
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

    /// Where the mouse is in the game's screen coordinates, whatever size the window has now.
    [[nodiscard]] sf::Vector2f pointer() const { return {state_.pointer().x, state_.pointer().y}; }

    /// What the mouse is over when `camera` is shown on a screen of the given size.
    [[nodiscard]] sf::Vector2f pointer(const sf::View& camera, detail::point screen) const {
        const box port = detail::box_of(camera.getViewport());
        const float across = (state_.pointer().x / screen.x - port.x) / port.w;
        const float down = (state_.pointer().y / screen.y - port.y) / port.h;
        return camera.getInverseTransform().transformPoint({2 * across - 1, 1 - 2 * down});
    }

    /// Injects a press, or with `down` false a release. Like real input, the next step sees it.
    void hold(control which, bool down = true) { state_.hold(which.number, down); }

    /// Injects a press and its release.
    void tap(control which) {
        hold(which, true);
        hold(which, false);
    }

    /// Injects a move of the mouse, in screen coordinates.
    void point_at(detail::point where) { state_.point_at({where.x, where.y}); }

    /// For a loop of your own: call it with each event of the window.
    void take_event(const sf::Event& event, const sf::RenderTarget& window) {
        using kind = detail::event_kind;
        const auto [what, code, pixel] = detail::to_plain(event);
        if (what == kind::key_down || what == kind::key_up)
            state_.hold_by_hand(control(static_cast<sf::Keyboard::Key>(code)).number,
                                what == kind::key_down);
        if (what == kind::button_down || what == kind::button_up)
            state_.hold_by_hand(control(static_cast<sf::Mouse::Button>(code)).number,
                                what == kind::button_down);
        if (what == kind::button_down || what == kind::button_up || what == kind::pointer_moved)
            point_by_hand(window, pixel);
        if (what == kind::lost_focus) state_.release_all();
    }

    /// For a loop of your own: call it before each step, to show that step the input so far.
    void next_step() { state_.next_step(); }

private:
    friend detail::frame_loop;

    void point_by_hand(const sf::RenderTarget& window, sf::Vector2i pixel) {
        const sf::Vector2f where = window.mapPixelToCoords(pixel);
        state_.point_by_hand({where.x, where.y});
    }

    detail::drawing::input state_;

public:
    using medley_fields = fields<>;
};

} // namespace medley::sfml
