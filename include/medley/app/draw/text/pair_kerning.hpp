// Kerning from a font's GPOS table. stb_truetype passes over the lookups that are stored as
// extensions, and those that move more than the advance, and many fonts have only such.
#pragma once

#include <medley/app/draw/text/font_check.hpp>
#include <medley/app/draw/text/stb.hpp>

#include <cstdint>
#include <string_view>

namespace medley::detail::drawing {

class pair_kerning : font_bytes {
public:
    /// `font_check::padding` must follow the file.
    pair_kerning(std::string_view file, int first, int second)
        : font_bytes(file), first_(first), second_(second) {}

    /// In the font's units. A font may have a lookup for each script, so the first that tells wins.
    [[nodiscard]] int in_table(std::uint64_t start) const {
        const std::uint64_t list = offset_at(start, 8);
        for (std::uint64_t i = 0; i < number(list, 2); ++i) {
            if (const int found = in_lookup(offset_at(list, 2 + 2 * i))) return found;
        }
        return 0;
    }

private:
    static constexpr std::uint64_t of_pairs = 2, extension = 9;

    [[nodiscard]] std::uint64_t offset_at(std::uint64_t from, std::uint64_t field) const {
        return from + number(from + field, 2);
    }

    [[nodiscard]] stb::stbtt_uint8* for_stb(std::uint64_t at) const {
        return reinterpret_cast<stb::stbtt_uint8*>(const_cast<char*>(file_.data())) + at;
    }

    /// Each bit of a format stands for one number in a record.
    static std::uint64_t bytes_of(std::uint64_t format) {
        return format == 0 ? 0 : 2 * (format & 1U) + bytes_of(format >> 1U);
    }

    [[nodiscard]] int in_lookup(std::uint64_t lookup) const {
        const std::uint64_t kind = number(lookup, 2);
        if (kind != of_pairs && kind != extension) return 0;
        for (std::uint64_t i = 0; i < number(lookup + 4, 2); ++i) {
            std::uint64_t table = offset_at(lookup, 6 + 2 * i);
            if (kind == extension && number(table + 2, 2) != of_pairs) return 0;
            if (kind == extension) table += number(table + 4, 4);
            const std::uint64_t record = table < file_.size() ? record_in(table) : 0;
            if (record == 0) continue;

            constexpr std::uint64_t advance = 4; // It comes after the two bits for a placement.
            const std::uint64_t format = number(table + 4, 2);
            if ((format & advance) == 0) return 0;
            return static_cast<std::int16_t>(number(record + bytes_of(format % advance), 2));
        }
        return 0;
    }

    /// Where the pair's record is, or zero. A table lists either pairs, or pairs of classes.
    [[nodiscard]] std::uint64_t record_in(std::uint64_t table) const {
        const int covered = stb::stbtt__GetCoverageIndex(for_stb(offset_at(table, 2)), first_);
        if (covered < 0) return 0;
        const std::uint64_t size = bytes_of(number(table + 4, 2)) + bytes_of(number(table + 6, 2));
        if (number(table, 2) == 1) {
            const std::uint64_t pairs = offset_at(table, 10 + 2 * static_cast<unsigned>(covered));
            for (std::uint64_t i = 0, count = number(pairs, 2); i < count; ++i) {
                const std::uint64_t pair = pairs + 2 + i * (2 + size);
                if (number(pair, 2) == static_cast<unsigned>(second_)) return pair + 2;
            }
            return 0;
        }
        const auto class_of = [&](std::uint64_t field, int glyph) -> std::uint64_t {
            return static_cast<unsigned>(
                stb::stbtt__GetGlyphClass(for_stb(offset_at(table, field)), glyph));
        };
        const std::uint64_t row = class_of(8, first_), column = class_of(10, second_);
        const std::uint64_t rows = number(table + 12, 2), columns = number(table + 14, 2);
        return row < rows && column < columns ? table + 16 + (row * columns + column) * size : 0;
    }

    int first_, second_;
};

} // namespace medley::detail::drawing
