// The calls that differ between SFML 2 and 3. A game of your own would keep just one half.
#pragma once

#include <SFML/Graphics.hpp>

#include <cstdint>

using Key = sf::Keyboard::Key;

#if SFML_VERSION_MAJOR >= 3

inline sf::VideoMode video_mode(sf::Vector2u size) { return sf::VideoMode(size); }

inline bool allocate(sf::Texture& texture, sf::Vector2u size) { return texture.resize(size); }

inline sf::Image make_image(sf::Vector2u size, const std::uint8_t* rgba) { return {size, rgba}; }

void take_events(sf::Window& window, auto on_press) {
    while (const auto event = window.pollEvent()) {
        if (event->is<sf::Event::Closed>()) window.close();
        if (const auto* press = event->getIf<sf::Event::KeyPressed>()) on_press(press->code);
    }
}

#else

inline sf::VideoMode video_mode(sf::Vector2u size) { return {size.x, size.y}; }

inline bool allocate(sf::Texture& texture, sf::Vector2u size) {
    return texture.create(size.x, size.y);
}

inline sf::Image make_image(sf::Vector2u size, const std::uint8_t* rgba) {
    sf::Image image;
    image.create(size.x, size.y, rgba);
    return image;
}

void take_events(sf::Window& window, auto on_press) {
    for (sf::Event event{}; window.pollEvent(event);) {
        if (event.type == sf::Event::Closed) window.close();
        if (event.type == sf::Event::KeyPressed) on_press(event.key.code);
    }
}

#endif
