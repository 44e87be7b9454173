// Turns text into quads, in the built-in font or in an sf::Font.
#pragma once

#include <medley/sfml/batch.hpp>
#include <medley/sfml/bitmap_font.hpp>
#include <medley/sfml/options.hpp>
#include <medley/support/misuse.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string_view>

namespace medley::sfml::detail {

/// Draws dots as plain quads, so it needs no texture and shares a draw call with shapes.
class bitmap_face {
public:
    explicit bitmap_face(float size) : dot_(size / bitmap_font::line_height) {}

    [[nodiscard]] static const sf::Texture* texture() { return nullptr; }
    [[nodiscard]] float line_height() const { return bitmap_font::line_height * dot_; }
    [[nodiscard]] float advance(char32_t) const { return bitmap_font::advance * dot_; }
    [[nodiscard]] static float kerning(char32_t, char32_t) { return 0; }

    void put(batch& quads, char32_t letter, sf::Vector2f pen, sf::Color color) const {
        const auto dots = [&](std::size_t across, std::size_t down) {
            return sf::Vector2f(static_cast<float>(across), static_cast<float>(down)) * dot_;
        };
        for (std::size_t y = 0; y < bitmap_font::glyph_height; ++y) {
            const std::string_view row = bitmap_font::row_of(letter, y);
            for (std::size_t x = row.find('#'); x < row.size(); x = row.find('#', x)) {
                const std::size_t end = (std::min)(row.find(' ', x), row.size());
                quads.add(upright(pen + dots(x, y), dots(end - x, 1)), color);
                x = end;
            }
        }
    }

private:
    float dot_;
};

/// Places glyphs where `sf::Text` does.
class font_face {
public:
    font_face(const sf::Font& font, float size)
        : font_(font),
          pixels_(static_cast<unsigned>(std::lround(std::clamp(size, 1.F, largest_glyph)))),
          zoom_(size / static_cast<float>(pixels_)) {
        if (font.getLineSpacing(pixels_) <= 0)
            medley::detail::misuse("a text's font is empty. Did loading it fail?");
    }

    [[nodiscard]] const sf::Texture* texture() const { return &font_.getTexture(pixels_); }
    [[nodiscard]] float line_height() const { return font_.getLineSpacing(pixels_) * zoom_; }
    [[nodiscard]] float advance(char32_t letter) const { return glyph(letter).advance * zoom_; }
    [[nodiscard]] float kerning(char32_t before, char32_t letter) const {
        return font_.getKerning(before, letter, pixels_) * zoom_;
    }

    void put(batch& quads, char32_t letter, sf::Vector2f pen, sf::Color color) const {
        const sf::Glyph& shape = glyph(letter);
        const sf::FloatRect texels(shape.textureRect);
        const sf::Vector2f baseline(0, static_cast<float>(pixels_));
        const sf::Vector2f margin(1, 1); // room for the smoothed edge
        quads.add(upright(pen + (baseline + corner_of(shape.bounds) - margin) * zoom_,
                          (size_of(shape.bounds) + margin * 2.F) * zoom_),
                  color, upright(corner_of(texels) - margin, size_of(texels) + margin * 2.F));
    }

private:
    // Larger text is stretched, so that it cannot overflow the font's texture.
    static constexpr float largest_glyph = 256;

    [[nodiscard]] const sf::Glyph& glyph(char32_t letter) const {
        return font_.getGlyph(letter, pixels_, false);
    }

    const sf::Font& font_;
    unsigned pixels_;
    float zoom_;
};

/// Calls `visit(letter, x)` for each visible letter of a UTF-8 line, and gives the line's width.
float walk_line(std::string_view line, const auto& face, auto visit) {
    constexpr float spaces_per_tab = 4;
    float x = 0;
    char32_t before = 0;
    for (auto next = line.begin(); next != line.end();) {
        code_point letter = 0;
        next = sf::Utf8::decode(next, line.end(), letter, U'?');
        if (letter == U'\r') continue;
        x += face.kerning(before, letter);
        if (letter != U' ' && letter != U'\t') visit(letter, x);
        x += letter == U'\t' ? spaces_per_tab * face.advance(U' ') : face.advance(letter);
        before = letter;
    }
    return x;
}

void add_text(batch& quads, std::string_view text, const text_options& options, const auto& face) {
    quads.use({face.texture(), options.layer, options.states});
    for (sf::Vector2f pen = options.at; !text.empty(); pen.y += face.line_height()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix((std::min)(line.size() + 1, text.size()));

        float indent = 0;
        if (options.align != align::left) {
            const float width = walk_line(line, face, [](char32_t, float) {});
            indent = -std::round(options.align == align::center ? width / 2 : width);
        }
        walk_line(line, face, [&](char32_t letter, float x) {
            face.put(quads, letter, {pen.x + indent + x, pen.y}, options.color);
        });
    }
}

inline void add_text(batch& quads, std::string_view text, const text_options& options) {
    if (!(options.size > 0)) return;
    if (options.font != nullptr)
        add_text(quads, text, options, font_face(*options.font, options.size));
    else
        add_text(quads, text, options, bitmap_face(options.size));
}

} // namespace medley::sfml::detail
