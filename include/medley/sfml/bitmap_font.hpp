// The built-in font: printable ASCII, and a box for everything else.
#pragma once

#include <medley/support/config.hpp>

#include <cstddef>
#include <string_view>

namespace medley::sfml::detail::bitmap_font {

// All in dots. A glyph stands on its seventh row.
inline constexpr std::size_t glyph_width = 5;
inline constexpr std::size_t glyph_height = 9;
inline constexpr float advance = 6;
inline constexpr float line_height = 10;

inline constexpr std::size_t glyphs_per_strip = 12;
inline constexpr std::size_t glyph_pitch = 7;

// clang-format off
inline constexpr std::string_view sheet[] = {
    "         #     # #    # #     #    ##  #   ##      #       #    #                 ",
    "         #     # #    # #    ####  ##  #  #  #     #      #      #    # # #    #  ",
    "         #     # #   #####  # #       #   #  #     #     #        #    ###     #  ",
    "         #            # #    ###     #     ##            #        #   #####  #####",
    "         #           #####    # #   #     # # #          #        #    ###     #  ",
    "                      # #   ####   #  ##  #  #            #      #    # # #    #  ",
    "         #            # #     #    #  ##   ## #            #    #                 ",
    "                                                                                  ",
    "                                                                                  ",

    "                         #   ###     #    ####   ####   #  #   #####   ###   #####",
    "                         #  #   #  ###        #      #  #  #   #      #          #",
    "                        #   #   #    #        #      #  #  #   #      #          #",
    "       #####           #    # # #    #     ###    ###   #  #   ####   ####      # ",
    "                      #     #   #    #    #          #  #####      #  #   #    #  ",
    "  #                  #      #   #    #    #          #     #       #  #   #    #  ",
    "  #             #    #       ###   #####  #####  ####      #   ####    ###     #  ",
    " #                                                                                ",
    "                                                                                  ",

    " ###    ###                                      ####    ###    ###   ####    ####",
    "#   #  #   #                   ##         ##         #  #   #  #   #  #   #  #    ",
    "#   #  #   #    #      #     ##    #####    ##       #  # ###  #   #  #   #  #    ",
    " ###    ####                #                 #    ##   # # #  #####  ####   #    ",
    "#   #      #                 ##    #####    ##     #    # ###  #   #  #   #  #    ",
    "#   #      #           #       ##         ##            #      #   #  #   #  #    ",
    " ###    ###     #      #                           #     ####  #   #  ####    ####",
    "                      #                                                           ",
    "                                                                                  ",

    "####   #####  #####   ####  #   #  #####    ###  #   #  #      #   #  #   #   ### ",
    "#   #  #      #      #      #   #    #        #  #   #  #      ## ##  ##  #  #   #",
    "#   #  #      #      #      #   #    #        #  #  #   #      # # #  # # #  #   #",
    "#   #  ####   ####   #  ##  #####    #        #  ###    #      # # #  #  ##  #   #",
    "#   #  #      #      #   #  #   #    #        #  #  #   #      #   #  #   #  #   #",
    "#   #  #      #      #   #  #   #    #    #   #  #   #  #      #   #  #   #  #   #",
    "####   #####  #       ####  #   #  #####   ###   #   #  #####  #   #  #   #   ### ",
    "                                                                                  ",
    "                                                                                  ",

    "####    ###   ####    ####  #####  #   #  #   #  #   #  #   #  #   #  #####   ### ",
    "#   #  #   #  #   #  #        #    #   #  #   #  #   #  #   #  #   #      #   #   ",
    "#   #  #   #  #   #  #        #    #   #  #   #  #   #   # #   #   #     #    #   ",
    "####   #   #  ####    ###     #    #   #  #   #  # # #    #     ###     #     #   ",
    "#      #   #  #   #      #    #    #   #   # #   # # #   # #     #     #      #   ",
    "#      # # #  #   #      #    #    #   #   # #   ## ##  #   #    #    #       #   ",
    "#       ###   #   #  ####     #     ###     #    #   #  #   #    #    #####   ### ",
    "          ##                                                                      ",
    "                                                                                  ",

    "#       ###     #            #            #                 #           ###       ",
    "#         #    # #            #           #                 #          #          ",
    " #        #   #   #                 ###   ####    ####   ####   ###   ####    ####",
    "  #       #                            #  #   #  #      #   #  #   #   #     #   #",
    "   #      #                         ####  #   #  #      #   #  #####   #     #   #",
    "    #     #                        #   #  #   #  #      #   #  #       #     #   #",
    "    #   ###                         ####  ####    ####   ####   ####   #      ####",
    "                     #####                                                       #",
    "                                                                              ### ",

    "#        #       #   #       ##                                                   ",
    "#                    #        #                                                   ",
    "####    ##      ##   #   #    #    ####   ####    ###   ####    ####  # ###   ####",
    "#   #    #       #   #  #     #    # # #  #   #  #   #  #   #  #   #  ##     #    ",
    "#   #    #       #   ###      #    # # #  #   #  #   #  #   #  #   #  #       ### ",
    "#   #    #       #   #  #     #    # # #  #   #  #   #  #   #  #   #  #          #",
    "#   #   ###      #   #   #     ##  # # #  #   #   ###   ####    ####  #      #### ",
    "                 #                                      #          #              ",
    "              ###                                       #          #              ",

    " #                                                  ##    #    ##            #####",
    " #                                                 #      #      #           #   #",
    "####   #   #  #   #  #   #  #   #  #   #  #####    #      #      #     #     #   #",
    " #     #   #  #   #  #   #   # #   #   #     #   ##       #       ##  # # #  #   #",
    " #     #   #   # #   # # #    #    #   #    #      #      #      #       #   #   #",
    " #     #   #   # #   # # #   # #   #   #   #       #      #      #           #   #",
    "  ###   ####    #     # #   #   #   ####  #####     ##    #    ##            #####",
    "                                       #                  #                       ",
    "                                    ###                                           ",
};
// clang-format on

/// One row of a glyph, with a `#` for each dot.
constexpr std::string_view row_of(char32_t letter, std::size_t row) {
    constexpr char32_t box = 127;
    const std::size_t index = (letter >= U' ' && letter < box ? letter : box) - U' ';
    const std::string_view strip_row = sheet[index / glyphs_per_strip * glyph_height + row];
    return strip_row.substr(index % glyphs_per_strip * glyph_pitch, glyph_width);
}

} // namespace medley::sfml::detail::bitmap_font
