// Draws a font from a file. Its glyphs are rasterised at the size that they have in the window, and
// put on whole pixels, so they are sharp at any zoom.
#pragma once

#include <medley/app/draw/text/font_file.hpp>
#include <medley/app/draw/text/lines.hpp>

#include <cmath>
#include <cstdint>
#include <cstring>

namespace medley::app::detail {

class file_face final : public drawing::face {
public:
    file_face(font_file& file, const drawing::text_job& job)
        : file_(file), ink_(job.ink), size_(job.size),
          unit_(job.size / static_cast<float>(file.line_height)) {
        if (ink_ != nullptr) choose_size();
    }

    [[nodiscard]] int units_per_line() const override { return file_.line_height; }
    int advance(char32_t letter) override { return file_.about(letter).advance; }

    int kerning(char32_t first, char32_t second) override {
        const int left = file_.about(first).glyph;
        return file_.kerning(left, file_.about(second).glyph);
    }

    void put(char32_t letter, drawing::xy line, std::int64_t units) override {
        const float along = static_cast<float>(units) * unit_;
        drawing::xy pen{line.x + along, line.y + static_cast<float>(file_.baseline) * unit_};
        if (!is_near_view(pen)) return;

        float shift = 0;
        if (is_on_pixels_) {
            // The start of the line is rounded first, so that its letters move as one.
            const drawing::pixel_grid& grid = ink_->grid;
            const float exact = nearest((line.x - grid.corner.x) * grid.density.x) +
                                nearest(along * grid.density.x * places_) / places_;
            shift = exact - std::floor(exact);
            pen = {grid.corner.x + (exact - shift) * texel_.x,
                   grid.corner.y + nearest((pen.y - grid.corner.y) * grid.density.y) * texel_.y};
        }

        const int number = file_.about(letter).glyph;
        const std::uint64_t key = size_key_ << 20U | static_cast<std::uint64_t>(4 * shift) << 16U |
                                  static_cast<std::uint64_t>(number);
        const atlas::glyph* const known = file_.glyphs->find(key);
        add_quad(known != nullptr ? *known : file_.rasterise(key, number, scale_, shift), pen);
    }

private:
    // Heights of a line, in pixels.
    static constexpr float small_line = 48, large_line = 128, largest_line = 1024;

    // A float's error must not tip a half one way on one platform, and the other way on another.
    static float nearest(float pixels) { return std::floor(pixels + 0.51F); }

    /// Rounds to this many binary digits after the first, so that near sizes share their glyphs.
    static std::uint32_t round_off(float& pixels, unsigned digits) {
        const unsigned dropped = 23 - digits;
        std::uint32_t bits = 0;
        std::memcpy(&bits, &pixels, sizeof bits);
        bits = (bits + (1U << dropped) / 2) >> dropped << dropped;
        std::memcpy(&pixels, &bits, sizeof bits);
        return bits >> 15U;
    }

    void choose_size() {
        const drawing::pixel_grid& grid = ink_->grid;
        drawing::xy pixels{size_ * grid.density.x, size_ * grid.density.y};
        const float most = std::fmax(pixels.x, pixels.y);
        if (!(pixels.x > 0.25F && pixels.y > 0.25F && most < 1e9F)) return; // Nothing would show.

        // Large letters cost much to rasterise, and look as well when they are scaled a little.
        is_on_pixels_ = grid.is_upright && most <= (file_.dot > 0 ? largest_line : large_line);
        const float detail =
            is_on_pixels_ ? 1 : std::fmin(most > large_line ? 1.F : 2.F, largest_line / most);
        pixels = {pixels.x * detail, pixels.y * detail};
        const unsigned digits = is_on_pixels_ ? 8 : 3;
        size_key_ = std::uint64_t{round_off(pixels.x, digits)} << 16U | round_off(pixels.y, digits);

        const auto line = static_cast<float>(file_.line_height);
        scale_ = {pixels.x / line, pixels.y / line};
        texel_ = is_on_pixels_ ? drawing::xy{1 / grid.density.x, 1 / grid.density.y}
                               : drawing::xy{size_ / pixels.x, size_ / pixels.y};
        places_ = most <= small_line && !file_.is_crisp_at(scale_) ? 4 : 1;
        file_.glyphs->note_frame(ink_->frame);
    }

    [[nodiscard]] bool is_near_view(drawing::xy pen) const {
        const drawing::edges& seen = ink_->grid.seen;
        const float reach = 3 * size_;
        return size_key_ != 0 && pen.x > seen.left - reach && pen.x < seen.right + reach &&
               pen.y > seen.top - reach && pen.y < seen.bottom + reach;
    }

    void add_quad(const atlas::glyph& glyph, drawing::xy pen) const {
        if (glyph.on_page.w == 0 || glyph.on_page.h == 0) return;
        // Blending spreads a glyph that is off the pixels by half a texel.
        const float rim = is_on_pixels_ ? 0 : 0.5F;
        const auto edges_of = [rim](const atlas::area& a) {
            return drawing::edges{static_cast<float>(a.x) - rim, static_cast<float>(a.y) - rim,
                                  static_cast<float>(a.x + a.w) + rim,
                                  static_cast<float>(a.y + a.h) + rim};
        };
        drawing::material with = ink_->drawn_with;
        with.texture = glyph.page;
        ink_->quads.use(with, ink_->layer, ink_->depth);
        drawing::write_upright(ink_->quads.next_quad(),
                               drawing::about({0, 0}, edges_of(glyph.from_pen), texel_), pen,
                               ink_->color, edges_of(glyph.on_page));
    }

    font_file& file_;
    const drawing::text_ink* ink_;
    float size_, unit_;

    std::uint64_t size_key_ = 0;
    drawing::xy scale_{}; // Texels to the font's unit.
    drawing::xy texel_{}; // In the view's coordinates.
    bool is_on_pixels_ = false;
    float places_ =
        1; // Within a pixel, where a glyph can start. Small text is spaced unevenly with 1.
};

} // namespace medley::app::detail
