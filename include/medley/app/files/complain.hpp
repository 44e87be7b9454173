// Telling the programmer of something that the game can go on without.
#pragma once

#include <medley/support/config.hpp>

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
    static std::string& said =
        *new std::string; // A global's destructor may still have a complaint.
    const std::string line = "medley: " + cause + "\n";
    if (said.find(line) != std::string::npos) return false;
    said += line;
#if defined(__EMSCRIPTEN__)
    EM_ASM({ console.warn(UTF8ToString($0)); }, line.c_str());
#else
    static_cast<void>(std::fputs(line.c_str(), stderr));
#endif
    return true;
}

} // namespace medley::app::detail
