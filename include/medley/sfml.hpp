// A door from a game on `medley::app` to SFML's own types, on the desktop.
#pragma once

#include <medley/support/config.hpp>

#include <medley/app.hpp>
#include <medley/app/desktop/doorway.hpp>
#include <medley/support/misuse.hpp>

#include <vector>

namespace medley::sfml {

/// The game's window, from its constructor to its destructor. To close it is to quit.
[[nodiscard]] inline sf::RenderWindow& window() {
    app::detail::doorway* const door = app::detail::doorway::current();
    if (door == nullptr)
        detail::misuse(
            "there is no window outside run. Ask for it in the game's constructor, or later");
    return door->window;
}

/// What has happened to the window. Each event is seen by exactly one step, and exactly one draw.
[[nodiscard]] inline const std::vector<sf::Event>& events() {
    static const std::vector<sf::Event> none;
    const app::detail::doorway* const door = app::detail::doorway::current();
    return door != nullptr ? door->events.shown() : none;
}

} // namespace medley::sfml
