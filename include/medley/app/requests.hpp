// What a game can ask of `run`, from any of its files.
#pragma once

#include <medley/app/files/game_wide.hpp>
#include <medley/support/separate.hpp>

#include <string>
#include <string_view>

namespace medley::app {
namespace detail {

struct requests {
    bool quit = false;
    int status = 0;
    std::string screenshot;
};

inline requests& asked() {
    static auto& pending = game_wide<requests>(game_thing::requests);
    return pending;
}

} // namespace detail

/// Takes no more steps, and ends the game after this frame. On the desktop `run` gives `status`.
MEDLEY_DETAIL_PLAIN void quit(int status = 0);

/// Saves this frame as a PNG file once it is drawn. A browser offers it as a download.
MEDLEY_DETAIL_PLAIN void screenshot(std::string_view path);

} // namespace medley::app

#if MEDLEY_DETAIL_DEFINITIONS

namespace medley::app {

MEDLEY_DETAIL_PLAIN void quit(int status) {
    const detail::tables_lock lock;
    detail::asked().quit = true;
    detail::asked().status = status;
}

MEDLEY_DETAIL_PLAIN void screenshot(std::string_view path) {
    const detail::tables_lock lock;
    detail::asked().screenshot = path;
}

} // namespace medley::app
#endif
