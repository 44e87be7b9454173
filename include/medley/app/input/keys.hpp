// The keys and buttons.
#pragma once

#include <medley/support/config.hpp>

#include <cstddef>
#include <cstdint>

namespace medley::app {

/// A place on the keyboard, named for what a US keyboard has there. Each back end lists its own
/// names in this order.
// clang-format off
enum class key : std::uint8_t {
    a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
    num0, num1, num2, num3, num4, num5, num6, num7, num8, num9,
    numpad0, numpad1, numpad2, numpad3, numpad4, numpad5, numpad6, numpad7, numpad8, numpad9,
    f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12,
    left, right, up, down, space, enter, escape, tab, backspace,
    insert, del, home, end, page_up, page_down,
    left_shift, right_shift, left_control, right_control, left_alt, right_alt,
    minus, equal, left_bracket, right_bracket, backslash, semicolon, comma, period, slash,
    apostrophe, grave
};
// clang-format on

/// Of the mouse. A touch is `left`.
enum class button : std::uint8_t { left, right, middle };

namespace detail {

inline constexpr std::size_t key_count = static_cast<std::size_t>(key::grave) + 1;
inline constexpr std::size_t button_count = 3;

} // namespace detail
} // namespace medley::app
