// Textures painted by code, for a game that has no art yet.
#pragma once

#include <medley/sfml/display.hpp>
#include <medley/support/buffer.hpp>
#include <medley/support/misuse.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace medley::sfml {

/// A texture whose pixel at `x, y` is `paint(x, y)`. With no display it exits as `open_window`
/// does.
template <class Paint>
sf::Texture make_texture(sf::Vector2u size, Paint&& paint) {
    constexpr bool paints = std::is_invocable_r_v<sf::Color, Paint&, unsigned, unsigned>;
    static_assert(paints, "medley: make_texture needs a function like "
                          "[](unsigned x, unsigned y) { return sf::Color::Red; }");
    detail::exit_without_display();

    sf::Texture texture;
    if (!detail::allocate(texture, size))
        medley::detail::misuse("make_texture needs a size from 1 to sf::Texture::getMaximumSize()");

    if constexpr (paints) {
        medley::detail::buffer<detail::drawing::rgba> pixels;
        pixels.reserve(std::size_t{size.x} * size.y);
        for (unsigned y = 0; y < size.y; ++y) {
            for (unsigned x = 0; x < size.x; ++x)
                pixels.push_into_room(detail::drawing::packed<sf::Color>(paint(x, y)));
        }
        texture.update(reinterpret_cast<const std::uint8_t*>(pixels.data()));
    }
    return texture;
}

} // namespace medley::sfml
