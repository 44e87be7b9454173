// Opening a window, with a clear message where SFML would abort for want of a display.
#pragma once

#include <medley/app/desktop/display.hpp>
#include <medley/sfml/versions.hpp>
#include <medley/support/misuse.hpp>

#include <string_view>

namespace medley::sfml {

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
