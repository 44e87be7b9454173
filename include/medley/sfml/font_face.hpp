// Turns a line of text in an sf::Font into quads.
#pragma once

#include <medley/app/draw/text.hpp>
#include <medley/sfml/versions.hpp>
#include <medley/support/misuse.hpp>

#include <cmath>
#include <string_view>

namespace medley::sfml::detail {

/// Places glyphs where `sf::Text` does.
class font_face {
public:
    font_face(const sf::Font& font, float size)
        : font_(font),
          pixels_(static_cast<unsigned>(std::lround(std::fmin(std::fmax(size, 1.F), largest)))),
          zoom_(size / static_cast<float>(pixels_)) {
        if (font.getLineSpacing(pixels_) <= 0)
            medley::detail::misuse("a text's font is empty. Did loading it fail?");
    }

    [[nodiscard]] const sf::Texture* texture() const { return &font_.getTexture(pixels_); }
    [[nodiscard]] float line_height() const { return font_.getLineSpacing(pixels_) * zoom_; }

    /// Gives the width of a line of UTF-8, and draws it unless `quads` is null.
    float write(drawing::queue* quads, std::string_view line, drawing::xy pen,
                drawing::rgba color) const {
        const auto put = [&](const sf::Glyph& glyph, drawing::xy origin) {
            const box shape = box_of(glyph.bounds), texels = box_of(glyph.textureRect);
            if (quads == nullptr || !(texels.w > 0)) return;
            // One pixel more on each side is room for the smoothed edge.
            const float left = pen.x + (origin.x + shape.x - 1) * zoom_;
            const float top = pen.y + (origin.y + shape.y - 1) * zoom_;
            quads->add(
                drawing::corners_of(
                    {left, top, left + (shape.w + 2) * zoom_, top + (shape.h + 2) * zoom_}),
                color,
                {texels.x - 1, texels.y - 1, texels.x + texels.w + 1, texels.y + texels.h + 1});
        };
        return for_each_glyph(font_, pixels_, line, put) * zoom_;
    }

private:
    // Larger text is stretched, so that it cannot overflow the font's texture.
    static constexpr float largest = 256;

    const sf::Font& font_;
    unsigned pixels_;
    float zoom_;
};

} // namespace medley::sfml::detail
