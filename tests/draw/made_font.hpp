// A TrueType file of a pixel font, made from the built-in font's dots. Its em is 8 dots of 125
// units. An `i` is 4 dots wide and the other letters 6, and a `V` is kerned 2 dots towards an `A`.
#pragma once

#include <medley.hpp>
#include <medley/app.hpp>

#include <cmath>
#include <cstddef>
#include <initializer_list>
#include <string>

namespace made_font {

inline constexpr int dot = 125, first_letter = ' ', letters = 95;

inline std::string words(std::initializer_list<int> numbers) {
    std::string bytes;
    for (const int each : numbers)
        (bytes += static_cast<char>(each >> 8)) += static_cast<char>(each);
    return bytes;
}

inline std::string long_word(std::size_t number) {
    return words({static_cast<int>(number >> 16U), static_cast<int>(number & 0xFFFFU)});
}

inline int glyph_of(char letter) { return letter - first_letter + 1; }

/// A box for each run of dots. With a `slant` they are not upright, and it is no pixel font.
inline std::string outline_of(char letter, int slant) {
    std::string ends, across, up;
    int boxes = 0, x = 0, y = 0;
    medley::app::canvas canvas;
    canvas.text({&letter, 1}, {.size = 10});
    canvas.flush([&](const medley::app::drawn& run) {
        const auto units = [](float dots) { return dot * static_cast<int>(std::lround(dots)); };
        const int left = units(run.area.x), width = units(run.area.w),
                  bottom = units(6 - run.area.y);
        across += words({left - x, slant, width, -slant});
        up += words({bottom - y, dot, 0, -dot});
        x = left + width, y = bottom;
        ends += words({4 * ++boxes - 1});
    });
    if (boxes == 0) return {};
    const std::string on_curve(4 * static_cast<std::size_t>(boxes), '\1');
    return words({boxes, 0, -2 * dot, 5 * dot, 7 * dot}) + ends + words({0}) + on_curve + across +
           up;
}

/// One lookup, stored as an extension: `To` as a pair, and `LT` by classes.
inline std::string newer_kerning() {
    const std::string pairs =
        words({1, 12, 5, 0, 1, 18, 1, 1, glyph_of('T'), 1, glyph_of('o'), 7, -dot});
    const std::string classes = words({2,
                                       24,
                                       4,
                                       0,
                                       30,
                                       38,
                                       2,
                                       2,
                                       0,
                                       0,
                                       0,
                                       -3 * dot,
                                       1,
                                       1,
                                       glyph_of('L'),
                                       1,
                                       glyph_of('L'),
                                       1,
                                       1,
                                       1,
                                       glyph_of('T'),
                                       1,
                                       1});
    return words({1, 0, 0, 0, 10, 1, 4, 9, 0, 2, 10, 18, 1, 2, 0, 16, 1, 2, 0, 8 + 26}) + pairs +
           classes;
}

inline std::string file(int slant = 0) {
    std::string outlines, places, widths;
    for (int glyph = 0; glyph <= letters; ++glyph) {
        places += long_word(outlines.size());
        outlines += outline_of(static_cast<char>(glyph == 0 ? 0 : first_letter + glyph - 1), slant);
        widths += words({(glyph == glyph_of('i') ? 4 : 6) * dot, 0});
    }
    places += long_word(outlines.size());
    std::string map = words({0, 1, 3, 1, 0, 12, 6, 10 + 2 * letters, 0, first_letter, letters});
    for (int glyph = 1; glyph <= letters; ++glyph) map += words({glyph});

    const auto zeros = [](std::size_t count) { return std::string(count, '\0'); };
    const struct {
        const char* name;
        std::string bytes;
    } tables[] = {
        {"cmap", map},
        {"GPOS", newer_kerning()},
        {"glyf", outlines},
        {"head", zeros(18) + words({8 * dot}) + zeros(30) + words({1, 0})},
        {"hhea", words({1, 0, 7 * dot, -dot, 90}) + zeros(24) + words({letters + 1})},
        {"hmtx", widths},
        {"kern", words({0, 1, 0, 20, 1, 1, 6, 0, 0, glyph_of('A'), glyph_of('V'), -2 * dot})},
        {"loca", places},
        {"maxp", words({0, 0x5000, letters + 1})}};
    std::string list = words({1, 0, 9, 128, 3, 16}), all;
    for (const auto& [name, bytes] : tables) {
        list += name + zeros(4) + long_word(12 + 9 * 16 + all.size()) + long_word(bytes.size());
        all += bytes;
    }
    return list + all;
}

} // namespace made_font
