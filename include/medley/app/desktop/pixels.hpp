// What a browser does to a picture by itself on its way to the graphics card.
#pragma once

#include <medley/app/draw/quads/quad.hpp>
#include <medley/game/space/vec2.hpp>
#include <medley/support/buffer.hpp>

#include <cstddef>
#include <cstdint>
#include <cstring>

namespace medley::detail::desktop {

struct pixels {
    pixels() = default;
    pixels(std::size_t columns, std::size_t rows, const void* from = nullptr)
        : width(columns), height(rows) {
        all.resize(width * height);
        if (from != nullptr) std::memcpy(all.data(), from, all.size() * sizeof(drawing::rgba));
    }

    [[nodiscard]] vec2 size() const {
        return {static_cast<float>(width), static_cast<float>(height)};
    }
    [[nodiscard]] std::uint8_t* bytes() { return reinterpret_cast<std::uint8_t*>(all.data()); }

    /// `orientation` is Exif's, from 1 to 8.
    void stand_up(unsigned orientation) {
        if (orientation == 1) return;
        const bool is_on_its_side = orientation >= 5;
        const bool from_right = orientation == 2 || orientation == 3 || orientation >= 7;
        const bool from_bottom =
            orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
        pixels upright(is_on_its_side ? height : width, is_on_its_side ? width : height);
        for (std::size_t y = 0; y < height; ++y) {
            for (std::size_t x = 0; x < width; ++x) {
                const std::size_t column = from_right ? width - 1 - x : x;
                const std::size_t row = from_bottom ? height - 1 - y : y;
                upright.all[is_on_its_side ? x * height + y : y * width + x] =
                    all[row * width + column];
            }
        }
        *this = static_cast<pixels&&>(upright);
    }

    void multiply_by_opacity() {
        for (std::uint8_t *pixel = bytes(), *end = pixel + 4 * all.size(); pixel != end;
             pixel += 4) {
            for (int i = 0; i < 3 && pixel[3] != 255; ++i)
                pixel[i] = static_cast<std::uint8_t>((pixel[i] * pixel[3] + 127) / 255);
        }
    }

    /// Each new pixel is the old one at its middle, or if `smooth` the mean of those that it
    /// covers.
    void shrink_to(vec2 smaller, bool smooth) {
        if (smaller == size()) return;
        pixels less(static_cast<std::size_t>(smaller.x), static_cast<std::size_t>(smaller.y));
        for (std::size_t y = 0; y < less.height; ++y) {
            const range rows = covered(y, less.height, height, smooth);
            for (std::size_t x = 0; x < less.width; ++x)
                less.all[y * less.width + x] = mean_of(covered(x, less.width, width, smooth), rows);
        }
        *this = static_cast<pixels&&>(less);
    }

    std::size_t width = 0, height = 0;
    buffer<drawing::rgba> all;

private:
    struct range {
        std::size_t first, end;
    };

    static range covered(std::size_t index, std::size_t fewer, std::size_t count, bool smooth) {
        const std::size_t middle = (2 * index + 1) * count / (2 * fewer);
        return smooth ? range{index * count / fewer, (index + 1) * count / fewer}
                      : range{middle, middle + 1};
    }

    drawing::rgba mean_of(range columns, range rows) {
        const std::size_t count = (columns.end - columns.first) * (rows.end - rows.first);
        const std::uint8_t* const from = bytes();
        std::uint8_t mean[4] = {};
        for (std::size_t channel = 0; channel < 4; ++channel) {
            std::size_t sum = count / 2;
            for (std::size_t y = rows.first; y < rows.end; ++y) {
                for (std::size_t x = columns.first; x < columns.end; ++x)
                    sum += from[4 * (y * width + x) + channel];
            }
            mean[channel] = static_cast<std::uint8_t>(sum / count);
        }
        return drawing::packed(mean);
    }
};

} // namespace medley::detail::desktop
