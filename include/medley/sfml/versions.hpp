// Everything that differs between SFML 2.5, 2.6 and 3. No other file looks at the version.
#pragma once

#include <medley/draw/screen.hpp>
#include <medley/draw/text.hpp>
#include <medley/support/config.hpp>

#if !__has_include(<SFML/Graphics.hpp>)
#error "medley: SFML was not found. Install it (libsfml-dev on Debian) or add its include folder."
#endif

#include <SFML/Graphics.hpp>

#if SFML_VERSION_MAJOR * 100 + SFML_VERSION_MINOR < 205
#error "medley: SFML 2.5 or later is required."
#endif

#include <string_view>

namespace medley::sfml::detail {

namespace drawing = medley::detail::drawing;

inline sf::FloatRect rect_of(const box& b) { return {{b.x, b.y}, {b.w, b.h}}; }

enum class event_kind {
    other,
    closed,
    lost_focus,
    gained_focus,
    key_down,
    key_up,
    button_down,
    button_up,
    pointer_moved
};

/// The part of an `sf::Event` that medley reads.
struct plain_event {
    event_kind kind = event_kind::other;
    int code = 0;         // of the key or the button
    sf::Vector2i pixel{}; // of the pointer
};

#if SFML_VERSION_MAJOR >= 3

using code_point = char32_t;

template <class T>
box box_of(const sf::Rect<T>& rect) {
    return {static_cast<float>(rect.position.x), static_cast<float>(rect.position.y),
            static_cast<float>(rect.size.x), static_cast<float>(rect.size.y)};
}

inline bool same_size(const sf::IntRect& a, const sf::IntRect& b) { return a.size == b.size; }

/// A scissor is in fractions of the target. This keeps it over the same part of a screen that
/// moves from one part of the target to another.
inline void move_scissor(sf::View& view, const box& from, const box& to) {
    const sf::FloatRect all({0, 0}, {1, 1});
    if (view.getScissor() == all) return;
    const box old = box_of(view.getScissor());
    const box moved = drawing::part_of(
        to, {(old.x - from.x) / from.w, (old.y - from.y) / from.h, old.w / from.w, old.h / from.h});
    view.setScissor(rect_of(moved).findIntersection(all).value_or(sf::FloatRect()));
}

inline sf::RenderWindow make_window(sf::Vector2u size, const sf::String& title,
                                    const sf::ContextSettings& settings) {
    return {sf::VideoMode(size), title, sf::State::Windowed, settings};
}

inline bool allocate(sf::Texture& texture, sf::Vector2u size) { return texture.resize(size); }

inline bool same_version_specific_states(const sf::RenderStates& a, const sf::RenderStates& b) {
    return a.stencilMode == b.stencilMode && a.coordinateType == b.coordinateType;
}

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
    return {};
}

#else

using code_point = sf::Uint32;

template <class T>
box box_of(const sf::Rect<T>& rect) {
    return {static_cast<float>(rect.left), static_cast<float>(rect.top),
            static_cast<float>(rect.width), static_cast<float>(rect.height)};
}

inline bool same_size(const sf::IntRect& a, const sf::IntRect& b) {
    return a.width == b.width && a.height == b.height;
}

inline void move_scissor(sf::View&, const box&, const box&) {}

inline sf::RenderWindow make_window(sf::Vector2u size, const sf::String& title,
                                    const sf::ContextSettings& settings) {
    return {sf::VideoMode(size.x, size.y), title, sf::Style::Default, settings};
}

inline bool allocate(sf::Texture& texture, sf::Vector2u size) {
    return texture.create(size.x, size.y);
}

inline bool same_version_specific_states(const sf::RenderStates&, const sf::RenderStates&) {
    return true;
}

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
    default: return {};
    }
}

#endif

/// Calls `visit(glyph, origin)` for a line of UTF-8 as `sf::Text` lays it out, and gives its width.
template <class Visit>
float for_each_glyph(const sf::Font& font, unsigned pixels, std::string_view line, Visit visit) {
    float x = 0;
#if SFML_VERSION_MAJOR * 100 + SFML_VERSION_MINOR >= 301
    // From here on SFML shapes text, and a font's own advances and kerning are not the whole story.
    if (line.ends_with('\r')) line.remove_suffix(1);
    sf::Text text(font, sf::String::fromUtf8(line.begin(), line.end()), pixels);
    text.setLineAlignment(sf::Text::LineAlignment::Left);
    for (const sf::Text::ShapedGlyph& shaped : text.getShapedGlyphs()) {
        visit(shaped.glyph, {shaped.position.x, shaped.position.y});
        x += shaped.glyph.advance;
    }
#else
    code_point before = 0, letter = 0;
    for (auto next = line.begin(); next != line.end();) {
        next = sf::Utf8::decode(next, line.end(), letter, U'?');
        if (letter == U'\r') continue;
        x += font.getKerning(before, letter, pixels);
        const sf::Glyph& glyph = font.getGlyph(letter == U'\t' ? U' ' : letter, pixels, false);
        visit(glyph, {x, static_cast<float>(pixels)});
        x += letter == U'\t' ? drawing::spaces_per_tab * glyph.advance : glyph.advance;
        before = letter;
    }
#endif
    return x;
}

} // namespace medley::sfml::detail
