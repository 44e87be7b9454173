// A clear message where SFML would abort for want of a display.
#pragma once

#include <medley/app/desktop/versions.hpp>

#include <cstdio>
#include <cstdlib>

namespace medley::detail::desktop {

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

} // namespace medley::detail::desktop
