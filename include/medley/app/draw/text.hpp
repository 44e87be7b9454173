// Breaks text into aligned lines, and turns those into quads of the built-in font.
#pragma once

#include <medley/app/draw/bitmap_font.hpp>
#include <medley/app/draw/quads/queue.hpp>

#include <cmath>
#include <cstddef>
#include <string_view>

namespace medley::detail::drawing {

inline constexpr float spaces_per_tab = 4;

/// Draws dots as plain quads, so it needs no texture and shares a draw call with shapes.
class bitmap_face {
public:
    explicit bitmap_face(float size) : dot_(size / bitmap_font::line_height) {}

    [[nodiscard]] float line_height() const { return bitmap_font::line_height * dot_; }

    /// Gives the width of a line of UTF-8, and draws it unless `quads` is null.
    float write(queue* quads, std::string_view line, xy pen, rgba color) const {
        const float advance = bitmap_font::advance * dot_;
        float x = 0;
        for (const char byte : line) {
            const auto letter = static_cast<unsigned char>(byte);
            const bool continues_a_letter = (letter & 0xC0) == 0x80;
            if (continues_a_letter || letter == '\r') continue;
            if (quads != nullptr && letter != '\t') put(*quads, letter, {pen.x + x, pen.y}, color);
            x += letter == '\t' ? spaces_per_tab * advance : advance;
        }
        return x;
    }

private:
    void put(queue& quads, unsigned char letter, xy pen, rgba color) const {
        for (std::size_t y = 0; y < bitmap_font::glyph_height; ++y) {
            const char* const row = bitmap_font::row_of(letter, y);
            const float top = pen.y + static_cast<float>(y) * dot_;
            for (std::size_t x = 0; x < bitmap_font::glyph_width; ++x) {
                if (row[x] != '#') continue;
                const float left = pen.x + static_cast<float>(x) * dot_;
                while (row[x] == '#') ++x;
                const float right = pen.x + static_cast<float>(x) * dot_;
                quads.add(corners_of({left, top, right, top + dot_}), color);
            }
        }
    }

    float dot_;
};

/// `before` is the share of each line that lies left of `pen`: 0, a half or 1.
void add_text(queue& quads, std::string_view text, xy pen, float before, rgba color,
              const auto& face) {
    const char* const end = text.data() + text.size();
    for (const char* next = text.data(); next != end; pen.y += face.line_height()) {
        const char* const start = next;
        while (next != end && *next != '\n') ++next;
        const std::string_view line(start, static_cast<std::size_t>(next - start));
        if (next != end) ++next;

        const float width = before > 0 ? face.write(nullptr, line, pen, color) : 0;
        face.write(&quads, line, {pen.x - std::round(width * before), pen.y}, color);
    }
}

} // namespace medley::detail::drawing
