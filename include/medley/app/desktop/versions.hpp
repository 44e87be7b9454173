// What differs between SFML 2.5, 2.6 and 3 in windows, events and textures.
#pragma once

#include <medley/app/draw/quads/quad.hpp>
#include <medley/support/config.hpp>

#if !__has_include(<SFML/Graphics.hpp>)
#error "medley: SFML was not found. Install it (libsfml-dev on Debian) or add its include folder."
#endif

#include <SFML/Graphics.hpp>

#if SFML_VERSION_MAJOR * 100 + SFML_VERSION_MINOR < 205
#error "medley: SFML 2.5 or later is required."
#endif

#include <cstddef>

namespace medley::detail::desktop {

inline const sf::Vertex* as_sfml(const drawing::vertex* vertices) {
    static_assert(sizeof(sf::Vertex) == sizeof(drawing::vertex) &&
                  offsetof(sf::Vertex, color) == offsetof(drawing::vertex, color) &&
                  offsetof(sf::Vertex, texCoords) == offsetof(drawing::vertex, texel));
    return reinterpret_cast<const sf::Vertex*>(vertices);
}

enum class event_kind {
    other,
    closed,
    lost_focus,
    gained_focus,
    key_down,
    key_up,
    button_down,
    button_up,
    pointer_moved,
    wheel_turned,
    typed
};

/// The part of an `sf::Event` that medley reads.
struct plain_event {
    event_kind kind = event_kind::other;
    int code = 0;         // of the key, the button or the letter, or hundredths of a notch down
    sf::Vector2i pixel{}; // of the pointer
};

inline plain_event wheel_event(bool is_vertical, float notches_up) {
    return {event_kind::wheel_turned, is_vertical ? static_cast<int>(-100 * notches_up) : 0};
}

#if SFML_VERSION_MAJOR >= 3

inline sf::RenderWindow make_window(sf::Vector2u size, const sf::String& title,
                                    const sf::ContextSettings& settings) {
    return {sf::VideoMode(size), title, sf::State::Windowed, settings};
}

inline void reopen(sf::Window& window, sf::Vector2u size, const sf::String& title,
                   const sf::ContextSettings& settings, bool fills_screen) {
    if (fills_screen)
        window.create(sf::VideoMode::getDesktopMode(), title, sf::State::Fullscreen, settings);
    else
        window.create(sf::VideoMode(size), title, sf::State::Windowed, settings);
}

/// For an `sf::Texture` or an `sf::RenderTexture`.
bool allocate(auto& texture, sf::Vector2u size) { return texture.resize(size); }

inline sf::Angle in_degrees(float angle) { return sf::degrees(angle); }

template <class Visit>
void for_each_event(sf::Window& window, Visit visit) {
    while (const auto event = window.pollEvent()) visit(*event);
}

inline plain_event to_plain(const sf::Event& event) {
    if (event.is<sf::Event::Closed>()) return {event_kind::closed};
    if (event.is<sf::Event::FocusLost>()) return {event_kind::lost_focus};
    if (event.is<sf::Event::FocusGained>()) return {event_kind::gained_focus};
    if (const auto* key = event.getIf<sf::Event::KeyPressed>())
        return {event_kind::key_down, static_cast<int>(key->code)};
    if (const auto* key = event.getIf<sf::Event::KeyReleased>())
        return {event_kind::key_up, static_cast<int>(key->code)};
    if (const auto* click = event.getIf<sf::Event::MouseButtonPressed>())
        return {event_kind::button_down, static_cast<int>(click->button), click->position};
    if (const auto* click = event.getIf<sf::Event::MouseButtonReleased>())
        return {event_kind::button_up, static_cast<int>(click->button), click->position};
    if (const auto* move = event.getIf<sf::Event::MouseMoved>())
        return {event_kind::pointer_moved, 0, move->position};
    if (const auto* turn = event.getIf<sf::Event::MouseWheelScrolled>())
        return wheel_event(turn->wheel == sf::Mouse::Wheel::Vertical, turn->delta);
    if (const auto* text = event.getIf<sf::Event::TextEntered>())
        return {event_kind::typed, static_cast<int>(text->unicode)};
    return {};
}

#else

inline sf::RenderWindow make_window(sf::Vector2u size, const sf::String& title,
                                    const sf::ContextSettings& settings) {
    return {sf::VideoMode(size.x, size.y), title, sf::Style::Default, settings};
}

inline void reopen(sf::Window& window, sf::Vector2u size, const sf::String& title,
                   const sf::ContextSettings& settings, bool fills_screen) {
    if (fills_screen)
        window.create(sf::VideoMode::getDesktopMode(), title, sf::Style::Fullscreen, settings);
    else
        window.create(sf::VideoMode(size.x, size.y), title, sf::Style::Default, settings);
}

bool allocate(auto& texture, sf::Vector2u size) { return texture.create(size.x, size.y); }

inline float in_degrees(float angle) { return angle; }

template <class Visit>
void for_each_event(sf::Window& window, Visit visit) {
    for (sf::Event event{}; window.pollEvent(event);) visit(event);
}

inline plain_event to_plain(const sf::Event& event) {
    const auto& click = event.mouseButton;
    const auto& move = event.mouseMove;
    switch (event.type) {
    case sf::Event::Closed: return {event_kind::closed};
    case sf::Event::LostFocus: return {event_kind::lost_focus};
    case sf::Event::GainedFocus: return {event_kind::gained_focus};
    case sf::Event::KeyPressed: return {event_kind::key_down, event.key.code};
    case sf::Event::KeyReleased: return {event_kind::key_up, event.key.code};
    case sf::Event::MouseButtonPressed:
        return {event_kind::button_down, click.button, {click.x, click.y}};
    case sf::Event::MouseButtonReleased:
        return {event_kind::button_up, click.button, {click.x, click.y}};
    case sf::Event::MouseMoved: return {event_kind::pointer_moved, 0, {move.x, move.y}};
    case sf::Event::MouseWheelScrolled:
        return wheel_event(event.mouseWheelScroll.wheel == sf::Mouse::VerticalWheel,
                           event.mouseWheelScroll.delta);
    case sf::Event::TextEntered: return {event_kind::typed, static_cast<int>(event.text.unicode)};
    default: return {};
    }
}

#endif

} // namespace medley::detail::desktop
