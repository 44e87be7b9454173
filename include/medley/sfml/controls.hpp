// The keyboard and the mouse, as one fixed step sees them.
#pragma once

#include <medley/sfml/point.hpp>
#include <medley/sfml/versions.hpp>

#include <bitset>
#include <cstddef>
#include <utility>

namespace medley::sfml {

namespace detail {

/// A key or a mouse button, as a set with one member. A key unknown to SFML is the empty set.
struct control {
    static constexpr std::size_t keys = sf::Keyboard::KeyCount;
    static constexpr std::size_t buttons = sf::Mouse::ButtonCount;
    using set = std::bitset<keys + buttons>;

    control(sf::Keyboard::Key key) {
        if (const auto index = static_cast<std::size_t>(key); index < keys) bit[index] = true;
    }
    control(sf::Mouse::Button button) {
        if (const auto index = static_cast<std::size_t>(button); index < buttons)
            bit[keys + index] = true;
    }

    [[nodiscard]] bool in(const set& others) const { return (bit & others).any(); }

    set bit;
};

class frame_loop;

} // namespace detail

/// Input that holds still for the length of a step. A `control` is an `sf::Keyboard::Key` or an
/// `sf::Mouse::Button`. It is a plain value that needs no display, and can be a world's resource.
class controls {
    using control = detail::control;

public:
    /// True while it is down. A tap shorter than a step is held for one step.
    [[nodiscard]] bool held(control which) const { return which.in(held_); }

    /// True in exactly one step, and in exactly one draw, after it goes down. Repeats don't count.
    [[nodiscard]] bool pressed(control which) const { return which.in(visible_.pressed); }

    /// True in exactly one step, and in exactly one draw, after it comes up.
    [[nodiscard]] bool released(control which) const { return which.in(visible_.released); }

    /// -1, 1, or 0 when neither or both are held.
    [[nodiscard]] float axis(control negative, control positive) const {
        return (held(positive) ? 1.F : 0.F) - (held(negative) ? 1.F : 0.F);
    }

    /// Where the mouse is in the game's screen coordinates, whatever size the window has now.
    [[nodiscard]] sf::Vector2f pointer() const { return pointer_; }

    /// What the mouse is over when `camera` is shown on a screen of the given size.
    [[nodiscard]] sf::Vector2f pointer(const sf::View& camera, detail::point screen) const {
        const sf::Vector2f corner = detail::corner_of(camera.getViewport());
        const sf::Vector2f size = detail::size_of(camera.getViewport());
        const float across = (pointer_.x / screen.x - corner.x) / size.x;
        const float down = (pointer_.y / screen.y - corner.y) / size.y;
        return camera.getInverseTransform().transformPoint({2 * across - 1, 1 - 2 * down});
    }

    /// Injects a press, or with `down` false a release. Like real input, the next step sees it.
    void hold(control which, bool down = true) {
        if (which.in(down_) == down) return;
        down_ ^= which.bit;
        (down ? incoming_.pressed : incoming_.released) |= which.bit;
    }

    /// Injects a press and its release.
    void tap(control which) {
        hold(which, true);
        hold(which, false);
    }

    /// Injects a move of the mouse, in screen coordinates.
    void point_at(detail::point where) { incoming_pointer_ = where; }

    /// For a loop of your own: call it with each event of the window.
    void take_event(const sf::Event& event, const sf::RenderTarget& window) {
        using kind = detail::event_kind;
        const auto [what, code, pixel] = detail::to_plain(event);
        if (what == kind::key_down || what == kind::key_up)
            hold(static_cast<sf::Keyboard::Key>(code), what == kind::key_down);
        if (what == kind::button_down || what == kind::button_up)
            hold(static_cast<sf::Mouse::Button>(code), what == kind::button_down);
        if (what == kind::button_down || what == kind::button_up || what == kind::pointer_moved)
            point_at(window.mapPixelToCoords(pixel));
        // Another window will get the releases.
        if (what == kind::lost_focus) incoming_.released |= std::exchange(down_, {});
    }

    /// For a loop of your own: call it before each step, to show that step the input so far.
    void next_step() {
        visible_ = std::exchange(incoming_, {});
        undrawn_.pressed |= visible_.pressed;
        undrawn_.released |= visible_.released;
        held_ = down_ | visible_.pressed;
        pointer_ = incoming_pointer_;
    }

private:
    friend detail::frame_loop;

    struct changes {
        control::set pressed, released;
    };

    void next_draw() { visible_ = std::exchange(undrawn_, {}); }

    // Input arrives here...
    control::set down_;
    changes incoming_;
    sf::Vector2f incoming_pointer_;

    // ...and the game reads it here.
    control::set held_;
    changes visible_, undrawn_;
    sf::Vector2f pointer_;
};

} // namespace medley::sfml
