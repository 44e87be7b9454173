// What the first bytes of a picture say. With no back end, nothing more of it is decoded.
#pragma once

#include <medley/game/space/vec2.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace medley::app::detail {

class picture_header {
public:
    explicit picture_header(std::string_view file) : bytes_(file) {}

    /// As it is shown. Zero if it is cut short, and `otherwise` if it is no PNG, JPEG, BMP or GIF.
    [[nodiscard]] vec2 size(vec2 otherwise) const {
        if (bytes_.starts_with("\x89PNG")) return as_size(high_first(16, 4), high_first(20, 4));
        if (bytes_.starts_with("GIF8")) return as_size(low_first(6, 2), low_first(8, 2));
        if (bytes_.starts_with("BM")) {
            const bool is_oldest_form = low_first(14, 1) == 12;
            if (is_oldest_form) return as_size(low_first(18, 2), low_first(20, 2));
            const std::uint32_t height = low_first(22, 4);
            const bool is_top_down = height >> 31U != 0;
            return as_size(low_first(18, 4), is_top_down ? 0 - height : height);
        }
        if (!is_jpeg()) return otherwise;

        for (std::size_t at = 2; is_segment(at); at = after_segment(at)) {
            const std::uint32_t kind = high_first(at + 1, 1);
            if (kind < 0xC0 || kind > 0xC2) continue; // These start a frame.
            const std::uint32_t width = high_first(at + 7, 2), height = high_first(at + 5, 2);
            return orientation() >= 5 ? as_size(height, width) : as_size(width, height);
        }
        return {};
    }

    /// How the camera that took a JPEG was held, as Exif counts: 1 is upright, and 5 to 8 are on
    /// its side.
    [[nodiscard]] unsigned orientation() const {
        for (std::size_t at = 2; is_jpeg() && is_segment(at); at = after_segment(at)) {
            const bool is_exif = high_first(at + 1, 1) == 0xE1 && high_first(at + 4, 4) == exif_tag;
            if (is_exif && at + 10 < bytes_.size())
                return picture_header(bytes_.substr(at + 10, high_first(at + 2, 2))).in_tiff();
        }
        return 1;
    }

    /// A PNG's Exif chunk, or nothing. Some browsers turn the picture by it, and some do not.
    [[nodiscard]] std::string_view exif_of_png() const {
        for (std::size_t at = 8; bytes_.starts_with("\x89PNG") && at + 12 <= bytes_.size();) {
            const std::string_view chunk =
                bytes_.substr(at, 12 + (high_first(at, 4) & 0x7FFF'FFFFU));
            if (chunk.substr(4, 4) == "eXIf") return chunk;
            at += chunk.size();
        }
        return {};
    }

private:
    static constexpr std::uint32_t exif_tag = 0x4578'6966, orientation_tag = 0x112;

    static vec2 as_size(std::uint32_t width, std::uint32_t height) {
        return {static_cast<float>(width), static_cast<float>(height)};
    }

    [[nodiscard]] std::uint32_t number(std::size_t at, std::size_t count, bool is_low_first) const {
        std::uint32_t value = 0;
        for (std::size_t i = 0; i < count; ++i) {
            const std::size_t next = at + (is_low_first ? count - 1 - i : i);
            value = value << 8U |
                    (next < bytes_.size() ? static_cast<unsigned char>(bytes_[next]) : 0U);
        }
        return value;
    }
    [[nodiscard]] std::uint32_t high_first(std::size_t at, std::size_t count) const {
        return number(at, count, false);
    }
    [[nodiscard]] std::uint32_t low_first(std::size_t at, std::size_t count) const {
        return number(at, count, true);
    }

    // A JPEG is segments, each with a kind and a length.
    [[nodiscard]] bool is_jpeg() const { return bytes_.starts_with("\xFF\xD8"); }
    [[nodiscard]] bool is_segment(std::size_t at) const { return high_first(at, 1) == 0xFF; }
    [[nodiscard]] std::size_t after_segment(std::size_t at) const {
        return at + (is_segment(at + 1) ? 1 : 2 + high_first(at + 2, 2));
    }

    /// Exif is a TIFF header, which leads to a list of entries of 12 bytes.
    [[nodiscard]] unsigned in_tiff() const {
        const bool is_low_first = bytes_.starts_with("II");
        const std::size_t list = number(4, 4, is_low_first);
        for (std::size_t i = 0; i < number(list, 2, is_low_first); ++i) {
            const std::size_t entry = list + 2 + 12 * i;
            const std::uint32_t value = number(entry + 8, 2, is_low_first);
            if (number(entry, 2, is_low_first) == orientation_tag && value >= 1 && value <= 8)
                return value;
        }
        return 1;
    }

    std::string_view bytes_;
};

} // namespace medley::app::detail
