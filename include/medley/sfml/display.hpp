// Opening a window, with a clear message where SFML would abort for want of a display.
#pragma once

#include <medley/sfml/versions.hpp>
#include <medley/support/misuse.hpp>

#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace medley::sfml {

namespace detail {

#if defined(SFML_SYSTEM_LINUX)

// dlsym, declared weakly and under our own name so that it costs a game no header and no flag.
[[gnu::weak]] void* find_loaded_symbol(void* library, const char* name) __asm__("dlsym");

// Asks the Xlib that SFML has brought into the process. An SFML built without it needs no server.
inline bool has_display() {
    if (&find_loaded_symbol == nullptr) return true;
    void* const open_display = find_loaded_symbol(nullptr, "XOpenDisplay");
    if (open_display == nullptr) return true;
    // Never closed: Xvfb restarts when its last client leaves, and refuses SFML meanwhile.
    static void* const connection = reinterpret_cast<void* (*)(const char*)>(open_display)(nullptr);
    return connection != nullptr;
}

#else

inline bool has_display() { return true; }

#endif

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
