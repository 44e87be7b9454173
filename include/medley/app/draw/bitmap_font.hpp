// The built-in font: printable ASCII, and a box for everything else.
#pragma once

#include <medley/support/config.hpp>

#include <cstddef>

namespace medley::detail::drawing::bitmap_font {

// All in dots. A glyph stands on its seventh row.
inline constexpr std::size_t glyph_width = 5;
inline constexpr std::size_t glyph_height = 9;
inline constexpr float advance = 6;
inline constexpr float line_height = 10;

inline constexpr std::size_t glyphs_per_strip = 12;
inline constexpr std::size_t glyph_pitch = 7;

// clang-format off
inline constexpr char sheet[][glyphs_per_strip * glyph_pitch] = {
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

/// One row of a glyph: `glyph_width` characters, with a `#` for each dot.
constexpr const char* row_of(unsigned char letter, std::size_t row) {
    constexpr std::size_t box = 127;
    const std::size_t index = (letter >= ' ' && letter < box ? letter : box) - ' ';
    return sheet[index / glyphs_per_strip * glyph_height + row] +
           index % glyphs_per_strip * glyph_pitch;
}

} // namespace medley::detail::drawing::bitmap_font
