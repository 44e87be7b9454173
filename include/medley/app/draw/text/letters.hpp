// The letters of a text that ought to be UTF-8.
#pragma once

#include <medley/support/config.hpp>

#include <cstddef>
#include <string_view>

namespace medley::detail::drawing {

/// Takes one code point off a text that is not empty. A byte that starts none gives U+FFFD, and
/// takes nothing else with it: Latin-1 "caf\xE9s" keeps its `s`.
inline char32_t take_letter(std::string_view& text) {
    constexpr char32_t unknown = 0xFFFD;
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80) return lead;

    const std::size_t more = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
    if (lead < 0xC0 || lead >= 0xF8 || more > text.size()) return unknown;
    char32_t code = lead & 0x3FU >> more;
    for (std::size_t i = 0; i < more; ++i) {
        const auto byte = static_cast<unsigned char>(text[i]);
        if ((byte & 0xC0U) != 0x80) return unknown;
        code = code << 6U | (byte & 0x3FU);
    }
    constexpr char32_t least[] = {0, 0x80, 0x800, 0x1'0000};
    if (code < least[more] || code > 0x10'FFFF) return unknown;
    text.remove_prefix(more);
    return code;
}

/// Whether a line may break at it.
inline bool is_space(char32_t letter) { return letter == U' ' || letter == U'\t'; }

/// What editors put in a text and do not show: the `\r` of CRLF, a soft hyphen, a byte-order mark,
/// the marks that join or steer letters, and the selector that follows many an emoji.
inline bool is_invisible(char32_t letter) {
    if (letter < 0xAD) return letter == U'\r';
    return letter == 0xAD || letter == 0xFEFF || (letter >= 0x200B && letter <= 0x200F) ||
           (letter >= 0xFE00 && letter <= 0xFE0F);
}

} // namespace medley::detail::drawing
