// Draws the built-in font.
#pragma once

#include <medley/app/draw/text/bitmap_font.hpp>
#include <medley/app/draw/text/lines.hpp>

#include <cstddef>
#include <cstdint>

namespace medley::detail::drawing {

/// Its dots are plain quads, so it needs no texture and shares a draw call with shapes.
class bitmap_face final : public face {
public:
    explicit bitmap_face(const text_job& job)
        : ink_(job.ink), dot_(job.size / bitmap_font::line_height) {
        if (ink_ != nullptr) ink_->quads.use(ink_->drawn_with, ink_->layer, ink_->depth);
    }

    [[nodiscard]] int units_per_line() const override { return bitmap_font::line_height; }
    int advance(char32_t /*letter*/) override { return bitmap_font::advance; }
    int kerning(char32_t /*first*/, char32_t /*second*/) override { return 0; }

    void put(char32_t letter, xy line, std::int64_t units) override {
        const float start = line.x + static_cast<float>(units) * dot_;
        for (std::size_t y = 0; y < bitmap_font::glyph_height; ++y) {
            const char* const row = bitmap_font::row_of(letter, y);
            const float top = line.y + static_cast<float>(y) * dot_;
            for (std::size_t x = 0; x < bitmap_font::glyph_width; ++x) {
                if (row[x] != '#') continue;
                const float left = start + static_cast<float>(x) * dot_;
                while (row[x] == '#') ++x;
                const float right = start + static_cast<float>(x) * dot_;
                ink_->quads.add(corners_of({left, top, right, top + dot_}), ink_->color);
            }
        }
    }

private:
    const text_ink* ink_;
    float dot_;
};

} // namespace medley::detail::drawing
