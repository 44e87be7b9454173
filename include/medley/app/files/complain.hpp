// Telling the programmer of something that the game can go on without.
#pragma once

#include <medley/app/files/game_wide.hpp>
#include <medley/app/files/name_index.hpp>

#include <cstdio>
#include <string>

#if defined(__EMSCRIPTEN__)
#include <emscripten.h>
// Its arguments are called `$0` and so on, which -Wpedantic would object to in a game's build.
#pragma clang diagnostic ignored "-Wdollar-in-identifier-extension"
#endif

namespace medley::app::detail {

/// Says each thing once, however many frames run into it. True the first time.
inline bool complain(const std::string& cause) {
    static name_index& said = *new name_index; // A global's destructor may still have a complaint.
    const std::string line = "medley: " + cause + "\n";
    const tables_lock lock;
    if (said.find<std::string>(line, [&](const std::string& each) { return each == line; }))
        return false;
    said.add(line, new std::string(line));
#if defined(__EMSCRIPTEN__)
    EM_ASM({ console.warn(UTF8ToString($0)); }, line.c_str());
#else
    static_cast<void>(std::fputs(line.c_str(), stderr));
#endif
    return true;
}

/// In a browser it also shows on the page for a while, since nobody there looks at the console.
inline void complain_to_player(const std::string& cause) {
    if (!complain(cause)) return;
#if defined(__EMSCRIPTEN__)
    // clang-format off
    EM_ASM(({
        if (!Module.medley) return;
        const note = Module.medley.tell("medley: " + UTF8ToString($0));
        note.style.pointerEvents = "none";
        setTimeout(() => note.remove(), 8000);
    }), cause.c_str());
    // clang-format on
#endif
}

} // namespace medley::app::detail
