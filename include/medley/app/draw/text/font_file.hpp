// A TrueType or OpenType file: its measures, and the pictures of its glyphs.
#pragma once

#include <medley/app/draw/text/atlas.hpp>
#include <medley/app/draw/text/font_check.hpp>
#include <medley/app/draw/text/pair_kerning.hpp>
#include <medley/app/draw/text/stb.hpp>
#include <medley/app/files/asset.hpp>
#include <medley/support/buffer.hpp>
#include <medley/support/math.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>

namespace medley::app::detail {

namespace stb = medley::detail::stb;

/// It has no virtual function, since the plugin that opened it may be unloaded.
class font_file {
public:
    struct letter_info {
        char32_t letter;
        int glyph, advance;
    };

    /// Null, once it has said why, if the file is missing or broken.
    static font_file* open(const std::string& name) {
        const asset file(name);
        if (!file.is_there) return nullptr;
        auto* const font = new font_file;
        if (font->read(file.bytes)) {
            font->glyphs = new atlas(name, font->dot == 0);
            return font;
        }
        file.complain_of_contents("a TrueType or OpenType font with Unicode letters");
        delete font;
        return nullptr;
    }

    const letter_info& about(char32_t letter) {
        letter_info& known = letters_[letter % remembered];
        if (known.letter == letter + 1) return known; // Plus one, since they start as zeros.
        known = {letter + 1, glyph_of(letter), 0};
        stb::stbtt_GetGlyphHMetrics(&info_, known.glyph, &known.advance, nullptr);
        return known;
    }

    int kerning(int first, int second) {
        const auto both = static_cast<std::uint32_t>(first) << 16U | static_cast<unsigned>(second);
        pair_info& known = pairs_[(both * 0x9E37'79B1U >> 16U) % remembered];
        if (known.glyphs == both) return known.kerning;
        known = {both, 0};
        const std::string_view file(bytes_.data(), bytes_.size() - drawing::font_check::padding);
        if (const auto table = static_cast<unsigned>(info_.gpos); table != 0)
            known.kerning = drawing::pair_kerning(file, first, second).in_table(table);
        if (known.kerning == 0) // The older table.
            known.kerning = stb::stbtt__GetGlyphKernInfoAdvance(&info_, first, second);
        return known.kerning;
    }

    /// Adds a glyph's picture to the atlas. `scale` is in pixels to the unit, and `shift` in
    /// pixels.
    const atlas::glyph& rasterise(std::uint64_t key, int glyph, drawing::xy scale, float shift) {
        outline shape(info_, glyph);
        if (is_crisp_at(scale)) {
            shape.snap_to_pixels(scale);
            scale = {1, 1};
        }
        const atlas::area box = shape.box_at(scale, shift);
        coverage_.resize(static_cast<std::size_t>(box.w) * static_cast<std::size_t>(box.h));
        stb::stbtt__bitmap bitmap{box.w, box.h, box.w, coverage_.data()};
        constexpr float flatness = 0.2F; // In pixels.
        if (!coverage_.empty()) {
            stb::stbtt_Rasterize(&bitmap, flatness, shape.points, shape.count, scale.x, scale.y,
                                 shift, 0, box.x, box.y, /*invert=*/1, nullptr);
        }
        return glyphs->add(key, box, coverage_.data());
    }

    /// A pixel font whose dots are smaller than pixels is blended, or it would lose strokes.
    [[nodiscard]] bool is_crisp_at(drawing::xy scale) const {
        return static_cast<float>(dot + 1) * medley::detail::math::lesser(scale.x, scale.y) >
                   0.9F &&
               dot > 0;
    }

    // In the font's units.
    int line_height = 0, baseline = 0;
    int dot = 0; ///< Of a pixel font, and otherwise zero.

    atlas* glyphs = nullptr;

private:
    static constexpr std::size_t remembered = 4096;

    struct pair_info {
        std::uint32_t glyphs;
        int kerning;
    };

    struct outline {
        outline(const stb::stbtt_fontinfo& font, int glyph)
            : count(stb::stbtt_GetGlyphShape(&font, glyph, &points)) {}
        outline(const outline&) = delete;
        outline& operator=(const outline&) = delete;
        ~outline() { std::free(points); }

        /// With every corner on a pixel's corner, each pixel is all in or all out.
        void snap_to_pixels(drawing::xy scale) const {
            const auto snap = [](short& units, float by) {
                const float pixels = std::floor(static_cast<float>(units) * by + 0.5F);
                units = static_cast<short>(std::fmin(std::fmax(pixels, -30'000.F), 30'000.F));
            };
            for (stb::stbtt_vertex* each = points; each != points + count; ++each) {
                snap(each->x, scale.x), snap(each->cx, scale.x), snap(each->cx1, scale.x);
                snap(each->y, scale.y), snap(each->cy, scale.y), snap(each->cy1, scale.y);
            }
        }

        /// The pixels that it may touch, with y going down.
        [[nodiscard]] atlas::area box_at(drawing::xy scale, float shift) const {
            if (count <= 0) return {};
            drawing::edges all{1e9F, 1e9F, -1e9F, -1e9F};
            const auto take_in = [&](short across, short up) {
                const float x = static_cast<float>(across) * scale.x + shift;
                const float y = static_cast<float>(up) * -scale.y;
                all = {std::fmin(all.left, x), std::fmin(all.top, y), std::fmax(all.right, x),
                       std::fmax(all.bottom, y)};
            };
            for (const stb::stbtt_vertex* each = points; each != points + count; ++each) {
                take_in(each->x, each->y);
                if (each->type >= stb::STBTT_vcurve) take_in(each->cx, each->cy);
                if (each->type == stb::STBTT_vcubic) take_in(each->cx1, each->cy1);
            }
            const float left = std::floor(all.left), top = std::floor(all.top);
            const auto side = [](float length) {
                return static_cast<int>(std::fmin(std::ceil(length), float{atlas::longest_glyph}));
            };
            return {static_cast<int>(left), static_cast<int>(top), side(all.right - left),
                    side(all.bottom - top)};
        }

        stb::stbtt_vertex* points = nullptr;
        int count;
    };

    bool read(const std::string& file) {
        const drawing::font_check check(file);
        bytes_.assign(file).append(drawing::font_check::padding, '\0');
        const auto* const data = reinterpret_cast<const unsigned char*>(bytes_.data());
        if (!check.passes() || stb::stbtt_InitFont(&info_, data, check.start()) == 0) return false;
        if (!check.can_read_map(static_cast<unsigned>(info_.index_map))) return false;

        int ascent = 0, descent = 0, gap = 0;
        stb::stbtt_GetFontVMetrics(&info_, &ascent, &descent, &gap);
        descent = descent < 0 ? -descent : descent; // Some tools get its sign wrong.
        gap = medley::detail::math::greater(gap, 0);
        const int em = 256 * data[info_.head + 18] + data[info_.head + 19];
        dot = dot_of_pixel_font();
        line_height = ascent > 0 ? ascent + descent + gap : em;
        baseline = ascent + gap / 2;
        if (dot > 0) { // The size that its author names, at which a dot is a pixel, is its em's.
            const int spare = em - ascent - descent;
            line_height = em;
            baseline = ascent + (spare > 0 ? spare / 2 / dot * dot : spare);
        }
        if (baseline <= 0) baseline = line_height * 4 / 5;
        return em >= 16 && line_height >= 16;
    }

    /// A pixel font's letters and digits have only level and upright edges. Its dot is the shortest
    /// step between them.
    [[nodiscard]] int dot_of_pixel_font() const {
        int shortest = 0;
        for (const char letter : std::string_view("ABGKOQRSVWXZabegkosvxz023456789")) {
            const int glyph = glyph_of(static_cast<char32_t>(letter));
            if (glyph == 0) continue;
            const outline shape(info_, glyph);
            for (int i = 1; i < shape.count; ++i) {
                const stb::stbtt_vertex &from = shape.points[i - 1], &to = shape.points[i];
                if (to.type == stb::STBTT_vmove) continue;
                if (to.type != stb::STBTT_vline || (from.x != to.x && from.y != to.y)) return 0;
                const int length = std::abs(to.x - from.x + to.y - from.y);
                if (length > 0 && (shortest == 0 || length < shortest)) shortest = length;
            }
        }
        return shortest;
    }

    /// Glyph 0 is the font's sign for a letter that it lacks.
    [[nodiscard]] int glyph_of(char32_t letter) const {
        const int glyph = stb::stbtt_FindGlyphIndex(&info_, static_cast<int>(letter));
        if (glyph == 0 && letter == U'\u00A0') return glyph_of(U' ');
        return glyph > 0 && glyph < info_.numGlyphs ? glyph : 0;
    }

    std::string bytes_;
    stb::stbtt_fontinfo info_{};
    // The latest answers, since stb searches the file for each.
    letter_info letters_[remembered]{};
    pair_info pairs_[remembered]{};
    medley::detail::buffer<unsigned char> coverage_;
};

} // namespace medley::app::detail
