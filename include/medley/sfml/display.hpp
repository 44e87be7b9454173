// Opening a window, with a clear message where SFML would abort for want of a display.
#pragma once

#include <medley/entity/misuse.hpp>
#include <medley/sfml/versions.hpp>

#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace medley::sfml {

#if defined(__ELF__)
namespace detail {

// Xlib's XOpenDisplay, where SFML has brought it into the process, and null elsewhere. Declared
// weakly and under our own name, it costs a game neither Xlib's macros nor a linker flag.
[[gnu::weak]] void* open_x_display(const char* name) __asm__("XOpenDisplay");

} // namespace detail
#endif

/// False where making a window or a texture would abort: X11 with no server to reach.
inline bool has_display() {
#if defined(__ELF__)
    if (&detail::open_x_display == nullptr) return true;
    // Never closed: Xvfb restarts when its last client leaves, and refuses SFML meanwhile.
    static void* const connection = detail::open_x_display(nullptr);
    return connection != nullptr;
#else
    return true;
#endif
}

namespace detail {

inline void exit_without_display() {
    if (has_display()) return;
    static_cast<void>(std::fputs("medley: there is no display to open a window on. Check DISPLAY, "
                                 "or run the game under xvfb-run.\n",
                                 stderr));
    std::exit(EXIT_FAILURE);
}

} // namespace detail

/// A resizable window with a UTF-8 title. With no display it says so and exits with status 1, so
/// call it before making any texture.
inline sf::RenderWindow open_window(std::string_view title, sf::Vector2u size,
                                    const sf::ContextSettings& settings = sf::ContextSettings()) {
    if (size.x == 0 || size.y == 0)
        medley::detail::misuse("open_window needs a width and a height above zero");
    detail::exit_without_display();
    return detail::make_window(size, sf::String::fromUtf8(title.begin(), title.end()), settings);
}

} // namespace medley::sfml
