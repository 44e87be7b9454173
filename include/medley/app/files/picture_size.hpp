// With no back end there is nothing to decode a picture, but its first bytes say how large it is.
#pragma once

#include <medley/game/space/vec2.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace medley::app::detail {

/// Zero if the header is cut short, and `otherwise` if it is not that of a PNG, JPEG, BMP or GIF.
inline vec2 size_in_header(std::string_view bytes, vec2 otherwise) {
    const auto byte = [&](std::size_t at) -> std::uint32_t {
        return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0;
    };
    const auto high_first = [&](std::size_t at) { return byte(at) << 8U | byte(at + 1); };
    const auto low_first = [&](std::size_t at) { return byte(at + 1) << 8U | byte(at); };
    const auto size = [](std::uint32_t width, std::uint32_t height) {
        return vec2{static_cast<float>(width), static_cast<float>(height)};
    };

    if (bytes.starts_with("\x89PNG"))
        return size(high_first(16) << 16U | high_first(18), high_first(20) << 16U | high_first(22));
    if (bytes.starts_with("GIF8")) return size(low_first(6), low_first(8));
    if (bytes.starts_with("BM")) {
        if (byte(14) == 12) return size(low_first(18), low_first(20)); // The oldest form.
        const std::uint32_t height = low_first(24) << 16U | low_first(22);
        const bool is_top_down = height >> 31U != 0;
        return size(low_first(20) << 16U | low_first(18), is_top_down ? 0 - height : height);
    }
    if (!bytes.starts_with("\xFF\xD8")) return otherwise;

    // A JPEG is segments, each with a kind and a length. One that starts a frame has the size.
    for (std::size_t at = 2; byte(at) == 0xFF;) {
        const std::uint32_t kind = byte(at + 1);
        if (kind >= 0xC0 && kind <= 0xC2) return size(high_first(at + 7), high_first(at + 5));
        at += kind == 0xFF ? 1 : 2 + high_first(at + 2);
    }
    return {};
}

} // namespace medley::app::detail
