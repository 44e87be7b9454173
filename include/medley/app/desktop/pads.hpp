// Gamepads. SFML gives a pad's buttons and axes as its driver numbers them, so the makers' layouts
// are listed here.
#pragma once

#include <medley/app/input/input.hpp>
#include <medley/app/input/stick.hpp>

#include <SFML/Window/Joystick.hpp>

#include <cstddef>

namespace medley::app::detail {

struct pad_layout {
    enum class triggers { buttons, an_axis_each, one_axis };

    /// The driver's number for each of `pad::a` to `pad::right_stick_click`, or -1.
    signed char buttons[12];
    bool has_right_stick_on_z = false; // On SFML's Z and R, rather than U and V.
    pad_layout::triggers trigger_kind = triggers::buttons;
};

/// A pad of any other maker is taken for an Xbox pad, as most of them pass for one.
inline pad_layout layout_for(unsigned vendor, unsigned buttons) {
    constexpr unsigned sony = 0x054C, nintendo = 0x057E, microsoft = 0x045E;
    using triggers = pad_layout::triggers;
    const pad_layout xbox_by_bluetooth{{0, 1, 3, 4, 6, 7, -1, -1, 10, 11, 13, 14}, true};
#if defined(SFML_SYSTEM_LINUX)
    if (vendor == sony) return {{0, 1, 3, 2, 4, 5, 6, 7, 8, 9, 11, 12}};
    if (vendor == nintendo) return {{0, 1, 3, 2, 5, 6, 7, 8, 9, 10, 12, 13}};
    if (vendor == microsoft && buttons >= 15) return xbox_by_bluetooth;
    return {{0, 1, 2, 3, 4, 5, -1, -1, 6, 7, 9, 10}, false, triggers::an_axis_each};
#else
    if (vendor == sony) return {{1, 2, 0, 3, 4, 5, 6, 7, 8, 9, 10, 11}, true};
    if (vendor == nintendo) return {{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}};
#if defined(SFML_SYSTEM_WINDOWS) // It numbers every Xbox pad alike.
    buttons = 0;
#endif
    if (vendor == microsoft && buttons >= 15) return xbox_by_bluetooth;
    return {{0, 1, 2, 3, 4, 5, -1, -1, 6, 7, 8, 9}, false, triggers::one_axis};
#endif
}

class pads {
public:
    /// All of them together, as they were when the window's events were last read.
    holding read() {
        holding all;
        for (unsigned id = 0; id < sf::Joystick::Count; ++id) {
            // Motion sensors pass for joysticks too.
            if (sf::Joystick::isConnected(id) && sf::Joystick::getButtonCount(id) >= 4)
                add(id, all);
            else
                has_rested_[id][0] = has_rested_[id][1] = false;
        }
        return all;
    }

private:
    void add(unsigned id, holding& all) {
        using axis = sf::Joystick::Axis;
        const auto along = [id](axis which) {
            return sf::Joystick::getAxisPosition(id, which) / 100;
        };
        const auto hold_if = [&](pad which, bool down) { all.down[control(which).number] |= down; };

        const pad_layout layout = layout_for(sf::Joystick::getIdentification(id).vendorId,
                                             sf::Joystick::getButtonCount(id));
        for (std::size_t place = 0; place < sizeof layout.buttons; ++place) {
            if (layout.buttons[place] < 0) continue;
            const auto number = static_cast<unsigned char>(layout.buttons[place]);
            hold_if(static_cast<pad>(place), sf::Joystick::isButtonPressed(id, number));
        }

        // An axis of its own rests at -1, but reads as 0 until it first moves.
        if (layout.trigger_kind != pad_layout::triggers::buttons) {
            const bool is_shared = layout.trigger_kind == pad_layout::triggers::one_axis;
            const float pulled = is_shared ? 0.5F : 0.05F;
            hold_if(pad::left_trigger, along(axis::Z) > pulled);
            hold_if(pad::right_trigger, (is_shared ? -along(axis::Z) : along(axis::R)) > pulled);
        }

#if defined(SFML_SYSTEM_LINUX)
        const vec2 cross{along(axis::PovX), along(axis::PovY)};
#else
        const vec2 cross{along(axis::PovX), -along(axis::PovY)};
#endif
        for (std::size_t way = 0; way < 4; ++way)
            all.down[control(pad::up).number + way] |= leans(cross, way, false);

        const vec2 sticks[] = {{along(axis::X), along(axis::Y)},
                               layout.has_right_stick_on_z ? vec2{along(axis::Z), along(axis::R)}
                                                           : vec2{along(axis::U), along(axis::V)}};
        for (std::size_t which = 0; which < 2; ++which) {
            const vec2 tilt = past_dead_zone(sticks[which]);
            has_rested_[id][which] |= tilt == vec2{};
            if (has_rested_[id][which]) all.sticks[which] = longer_of(all.sticks[which], tilt);
        }
    }

    // A stick counts once it has been at rest. Some mice and pedals are for ever at one end.
    bool has_rested_[sf::Joystick::Count][2]{};
};

} // namespace medley::app::detail
