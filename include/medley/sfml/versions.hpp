// What differs between SFML 2.5, 2.6 and 3 in rectangles, render states and text.
#pragma once

#include <medley/app/desktop/versions.hpp>
#include <medley/app/draw/quads/screen.hpp>
#include <medley/app/draw/text.hpp>
#include <medley/support/config.hpp>

#include <string_view>

namespace medley::sfml::detail {

namespace drawing = medley::detail::drawing;
using namespace medley::detail::desktop;

inline sf::FloatRect rect_of(const box& b) { return {{b.x, b.y}, {b.w, b.h}}; }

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

inline bool same_version_specific_states(const sf::RenderStates& a, const sf::RenderStates& b) {
    return a.stencilMode == b.stencilMode && a.coordinateType == b.coordinateType;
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

inline bool same_version_specific_states(const sf::RenderStates&, const sf::RenderStates&) {
    return true;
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
