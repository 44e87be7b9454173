// stb_truetype trusts each offset and count in a font, so a damaged file is caught here first.
#pragma once

#include <medley/support/config.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace medley::detail::drawing {

class font_bytes {
protected:
    explicit font_bytes(std::string_view file) : file_(file) {}

    /// High byte first. What is past the end reads as zero, as the padding does.
    [[nodiscard]] std::uint64_t number(std::uint64_t at, unsigned bytes) const {
        const auto* const data = reinterpret_cast<const unsigned char*>(file_.data());
        const std::size_t size = file_.size();
        std::uint64_t value = 0;
        for (; bytes > 0; --bytes, ++at) value = value << 8U | (at < size ? data[at] : 0U);
        return value;
    }

    std::string_view file_;
};

class font_check : font_bytes {
public:
    /// The zeros that must follow a font in memory. They cover all that its 16-bit offsets and
    /// counts can reach, so only the wider ones need a check.
    static constexpr std::size_t padding = 1 << 20;

    explicit font_check(std::string_view file)
        : font_bytes(file), start_(file.starts_with("ttcf") ? number(12, 4) : 0) {}

    /// Where the first font of a collection starts.
    [[nodiscard]] int start() const { return static_cast<int>(start_); }

    [[nodiscard]] bool passes() const {
        const std::uint64_t kind = number(start_, 4);
        if (kind != 0x1'0000 && kind != tag("true") && kind != tag("OTTO")) return false;
        for (std::uint64_t i = 0; i < table_count(); ++i) {
            if (table_at(i).end > file_.size()) return false;
        }
        const bool has_glyph_count = find("maxp").start != 0;
        return file_.size() < 1U << 29U && has_glyph_count && has_sound_map() &&
               (find("glyf").start != 0 ? has_sound_outlines() : is_unchanged(find("CFF ")));
    }

    /// Of the map from letters to glyphs that stb has chosen: whether it can read it.
    [[nodiscard]] bool can_read_map(std::uint64_t at) const {
        const std::uint64_t format = number(at, 2);
        if (format == 12 || format == 13) return at + 12 * number(at + 12, 4) < file_.size();
        return format == 0 || format == 6 || (format == 4 && number(at + 10, 2) <= 16);
    }

private:
    struct span {
        std::uint64_t start = 0, end = 0, checksum = 0;
    };

    static std::uint64_t tag(std::string_view name) { return font_check(name).number(0, 4); }

    [[nodiscard]] std::uint64_t table_count() const { return number(start_ + 4, 2); }
    [[nodiscard]] std::uint64_t entry(std::uint64_t index) const {
        return start_ + 12 + 16 * index;
    }

    [[nodiscard]] span table_at(std::uint64_t index) const {
        const std::uint64_t at = entry(index), start = number(at + 8, 4);
        return {start, start + number(at + 12, 4), number(at + 4, 4)};
    }

    [[nodiscard]] span find(std::string_view name) const {
        for (std::uint64_t i = 0; i < table_count(); ++i) {
            if (number(entry(i), 4) == tag(name)) return table_at(i);
        }
        return {};
    }

    [[nodiscard]] bool has_sound_map() const {
        const span maps = find("cmap");
        for (std::uint64_t i = 0; i < number(maps.start + 2, 2); ++i) {
            if (maps.start + number(maps.start + 8 + 8 * i, 4) >= maps.end) return false;
        }
        return true;
    }

    /// PostScript outlines are too intricate to follow, so their checksum has to do. The tools that
    /// write pixel fonts often leave checksums out, but they write the other kind.
    [[nodiscard]] bool is_unchanged(span table) const {
        std::uint64_t sum = 0;
        for (std::uint64_t at = table.start; at < table.end; at += 4) {
            const auto bytes = static_cast<unsigned>(table.end - at < 4 ? table.end - at : 4);
            sum += number(at, bytes) << 8 * (4 - bytes);
        }
        return table.start != 0 && (sum & 0xFFFF'FFFFU) == table.checksum;
    }

    struct outlines {
        span data;
        std::uint64_t places, count;
        bool has_long_places;
    };

    [[nodiscard]] bool has_sound_outlines() const {
        const outlines all{find("glyf"), find("loca").start, number(find("maxp").start + 4, 2),
                           number(find("head").start + 50, 2) != 0};
        for (std::uint64_t glyph = 0; glyph < all.count; ++glyph) {
            int parts_left = 256;
            if (!is_sound(all, glyph, parts_left)) return false;
        }
        return true;
    }

    /// A glyph may be made of others. `parts_left` stops one that is made of itself.
    [[nodiscard]] bool is_sound(const outlines& all, std::uint64_t glyph, int& parts_left) const {
        const auto place = [&](std::uint64_t index) {
            return all.data.start + (all.has_long_places ? number(all.places + 4 * index, 4)
                                                         : 2 * number(all.places + 2 * index, 2));
        };
        const std::uint64_t start = place(glyph);
        if (--parts_left < 0) return false;
        if (glyph >= all.count || start == place(glyph + 1)) return true;
        if (start >= all.data.end) return false;

        const std::uint64_t contours = number(start, 2);
        if (contours < 0x8000) { // Each ends at a later point than the one before.
            for (std::uint64_t i = 1; i < contours; ++i) {
                if (number(start + 10 + 2 * i, 2) <= number(start + 8 + 2 * i, 2)) return false;
            }
            return true;
        }
        for (std::uint64_t at = start + 10;;) {
            const auto has = [flags = number(at, 2)](unsigned bit) { return (flags & bit) != 0; };
            if (!is_sound(all, number(at + 2, 2), parts_left)) return false;
            if (!has(more_parts)) return true;
            at += 4U + (!has(is_moved) ? 0U : has(moved_far) ? 4U : 2U); // As stb steps.
            at += has(one_scale) ? 2U : has(two_scales) ? 4U : has(four_scales) ? 8U : 0U;
        }
    }

    // The flags of a part of a glyph.
    static constexpr unsigned moved_far = 1, is_moved = 2, one_scale = 8, more_parts = 32,
                              two_scales = 64, four_scales = 128;

    std::uint64_t start_;
};

} // namespace medley::detail::drawing
