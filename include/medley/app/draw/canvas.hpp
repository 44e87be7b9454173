// What a game draws on.
#pragma once

#include <medley/app/draw/options.hpp>
#include <medley/app/draw/quads/geometry.hpp>
#include <medley/app/draw/texture.hpp>
#include <medley/game/solids/tilemap.hpp>
#include <medley/support/separate.hpp>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>

namespace medley::app {

namespace detail {
class frame_loop;
class overlay;
} // namespace detail

/// One four-cornered piece of a frame, as `canvas::flush` shows it to a test.
struct drawn {
    app::texture texture; ///< None for shapes and text.
    int frame = 0;
    box area; ///< Around it on the screen.
    app::color color;
};

/// Queues what is drawn. Higher layers cover lower ones; within a layer, greater depths cover
/// lesser ones; and at one depth, later calls cover earlier ones.
class canvas {
public:
    /// `run` makes one for its window. A test makes its own, which needs no display.
    explicit canvas(detail::point size = screen_size());

    /// Draws a picture, or one frame of a sheet.
    MEDLEY_DETAIL_PER_SPRITE void sprite(const texture& source,
                                         const sprite_options& options = {}) {
        detail::picture* const picture = detail::picture_of(source);
        if (picture == nullptr) return;
        if (const auto index = static_cast<std::size_t>(options.frame);
            index < picture->frame_count.read()) [[likely]]
            add_sprite(*picture, picture->frames[index], options);
        else
            add_unknown_frame(*picture, options);
    }

    /// Draws the part of a map that is in view. `frames` says which frame of the sheet a tile has:
    /// as text, whose first character has frame 0 and where a space skips a frame, or as a function
    /// `(char32_t tile, int column, int row)` that gives the frame, or -1 for none.
    template <class Frames>
    void tiles(const tilemap& map, const texture& sheet, const Frames& frames,
               const tiles_options& options = {}) {
        if constexpr (std::is_convertible_v<const Frames&, medley::detail::utf8_reader>) {
            const auto frame_of = [&](char32_t tile, int /*column*/, int /*row*/) {
                medley::detail::utf8_reader legend = frames;
                for (int frame = 0; tile != U' ' && !legend.at_end(); ++frame) {
                    if (legend.take_tile() == tile) return frame;
                }
                return -1;
            };
            add_tiles(map, sheet, frame_of, options);
        } else if constexpr (std::is_invocable_r_v<int, const Frames&, char32_t, int, int>) {
            add_tiles(map, sheet, frames, options);
        } else {
            static_assert(sizeof(Frames) == 0,
                          "medley: after the sheet, tiles needs the tile of each frame, as in "
                          "\"#-o\", or a function like [](char32_t tile, int column, int row) "
                          "{ return frame; }");
        }
    }

    /// Draws a line with square ends that stop at the two points.
    void line(detail::point from, detail::point to, const line_options& options = {});

    /// Draws a box, filled or in outline.
    void rectangle(const medley::box& shape, const shape_options& options = {});

    /// Draws a circle, filled or in outline.
    void circle(const medley::circle& shape, const shape_options& options = {});

    /// Draws UTF-8 text, in which `\n` starts a line. The font has only ASCII.
    void text(std::string_view words, const text_options& options = {});

    /// Shows what is drawn from now on through a view. `run` resets it for each frame.
    void set_view(const app::view& next);

    /// Goes back to screen coordinates.
    void reset_view() { set_view(screen()); }

    [[nodiscard]] app::view view() const { return views_[view_]; }

    /// The screen's.
    [[nodiscard]] vec2 size() const { return size_; }

    /// How far the frame is into the next step, in [0, 1): the blend between two states to draw.
    [[nodiscard]] float alpha() const { return alpha_; }

    /// For a test: each text that is queued, and `\n` after it.
    [[nodiscard]] const std::string& written() const { return written_; }

    /// For a test: empties the queue, calling `see(drawn)` for each piece from the bottom up. Gives
    /// the number of draw calls that a back end would make.
    template <class See>
    std::size_t flush(See&& see) {
        const auto& calls = quads_.take_calls();
        for (const detail::drawing::draw_call& call : calls) {
            for (std::size_t i = 0; i < call.count; i += detail::drawing::queue::vertices_per_quad)
                see(piece_at(call.vertices + i, call.drawn_with));
        }
        forget(view());
        return calls.size();
    }

    std::size_t flush();

private:
    friend detail::frame_loop;
    friend detail::overlay;

    [[nodiscard]] app::view screen() const { return {.center = size_ / 2, .size = size_}; }

    void forget(const app::view& first);

    MEDLEY_DETAIL_PER_SPRITE detail::drawing::queue& with(detail::picture* picture,
                                                          const auto& options) {
        quads_.use({picture, static_cast<std::uint32_t>(options.blend), view_}, options.layer,
                   options.depth);
        return quads_;
    }

    MEDLEY_DETAIL_PER_SPRITE void add_sprite(detail::picture& picture,
                                             const detail::drawing::edges& frame,
                                             const sprite_options& options) {
        namespace drawing = detail::drawing;
        drawing::edges texels{frame.left, frame.top, frame.right, frame.bottom};
        drawing::edges extent = picture.extent;
        if (const box& part = options.rect; part.w > 0 && part.h > 0) {
            extent = {0, 0, part.w, part.h};
            if (!picture.is_broken)
                texels = picture.inside({part.x, part.y, part.x + part.w, part.y + part.h});
        }
        if (options.flip_x) texels = {texels.right, texels.top, texels.left, texels.bottom};
        if (options.flip_y) texels = {texels.left, texels.bottom, texels.right, texels.top};
        const drawing::edges local = drawing::about({options.origin.x, options.origin.y}, extent,
                                                    {options.scale.x, options.scale.y});
        // The blend goes in the spare bits of the picture's address. A new view forgets the keys.
        const char* const key =
            reinterpret_cast<const char*>(&picture) + static_cast<int>(options.blend);
        const auto material_of = [this](const char* both) {
            const auto mode = reinterpret_cast<std::uintptr_t>(both) % alignof(detail::picture);
            return drawing::material{both - mode, static_cast<std::uint32_t>(mode), view_};
        };
        quads_.add(key, material_of, options.layer, options.depth,
                   drawing::sprite{local,
                                   options.rotation,
                                   {options.at.x, options.at.y},
                                   drawing::packed(options.tint),
                                   texels});
    }

    // It takes a copy, so that the caller's options can stay in registers.
    void add_unknown_frame(detail::picture& picture, sprite_options options);

    static detail::picture* picture_in(const detail::drawing::material& material) {
        return static_cast<detail::picture*>(const_cast<void*>(material.texture));
    }

    void add_tiles(const tilemap& map, const texture& sheet, const auto& frame_of,
                   const tiles_options& options) {
        detail::picture* const picture = detail::picture_of(sheet);
        if (picture == nullptr) return;
        const box seen = view().area();
        const vec2 corner = options.at;
        const float side = map.size();
        const auto index_at = [&](float distance, int count) {
            const float index = distance / side;
            return index >= static_cast<float>(count) ? count
                   : index > 0                        ? static_cast<int>(index)
                                                      : 0;
        };
        const auto line = [&](int index) { return static_cast<float>(index) * side; };
        const int left = index_at(seen.x - corner.x, map.columns());
        const int right = index_at(seen.x + seen.w + side - corner.x, map.columns());
        const int bottom = index_at(seen.y + seen.h + side - corner.y, map.rows());
        for (int row = index_at(seen.y - corner.y, map.rows()); row < bottom; ++row) {
            for (int column = left; column < right; ++column) {
                const int frame = frame_of(map.at(column, row), column, row);
                if (frame < 0) continue;
                const detail::drawing::edges& texels = picture->frame(frame);
                detail::drawing::write_upright(
                    with(picture, options).next_quad(),
                    {line(column), line(row), line(column + 1), line(row + 1)},
                    {corner.x, corner.y}, detail::drawing::packed(options.tint), texels);
            }
        }
    }

    [[nodiscard]] drawn piece_at(const detail::drawing::vertex* corners,
                                 const detail::drawing::material& material) const;

    vec2 size_;
    float alpha_ = 0;
    detail::drawing::queue quads_;
    medley::detail::buffer<app::view> views_; // The last is in use.
    std::uint32_t view_ = 0;
    std::string written_;
};

} // namespace medley::app

#if MEDLEY_DETAIL_DEFINITIONS
#include <medley/app/draw/text.hpp>

namespace medley::app {

MEDLEY_DETAIL_PLAIN canvas::canvas(detail::point size) : size_(size) { forget(screen()); }

MEDLEY_DETAIL_PLAIN void canvas::line(detail::point from, detail::point to,
                                      const line_options& options) {
    detail::drawing::add_line(with(nullptr, options), {from.x, from.y}, {to.x, to.y},
                              options.thickness, detail::drawing::packed(options.color));
}

MEDLEY_DETAIL_PLAIN void canvas::rectangle(const medley::box& shape, const shape_options& options) {
    detail::drawing::add_rectangle(with(nullptr, options), shape, options.outline,
                                   detail::drawing::packed(options.color));
}

MEDLEY_DETAIL_PLAIN void canvas::circle(const medley::circle& shape, const shape_options& options) {
    detail::drawing::add_circle(with(nullptr, options), shape, options.outline,
                                detail::drawing::packed(options.color));
}

MEDLEY_DETAIL_PLAIN void canvas::text(std::string_view words, const text_options& options) {
    if (!(options.size > 0)) return;
    written_.append(words) += '\n';
    const float before = static_cast<float>(options.align) / 2;
    detail::drawing::add_text(with(nullptr, options), words, {options.at.x, options.at.y}, before,
                              detail::drawing::packed(options.color),
                              detail::drawing::bitmap_face(options.size));
}

MEDLEY_DETAIL_PLAIN void canvas::set_view(const app::view& next) {
    if (next == views_.back()) return;
    view_ = static_cast<std::uint32_t>(views_.size());
    views_.push_back(next);
    quads_.forget_keys();
}

MEDLEY_DETAIL_PLAIN std::size_t canvas::flush() {
    forget(view());
    return quads_.take_calls().size();
}

MEDLEY_DETAIL_PLAIN void canvas::forget(const app::view& first) {
    views_.clear();
    views_.push_back(first);
    view_ = 0;
    quads_.forget_keys();
    written_.clear();
}

MEDLEY_DETAIL_RARE MEDLEY_DETAIL_PLAIN void canvas::add_unknown_frame(detail::picture& picture,
                                                                      sprite_options options) {
    add_sprite(picture, picture.frame(options.frame), options);
}

MEDLEY_DETAIL_PLAIN drawn canvas::piece_at(const detail::drawing::vertex* corners,
                                           const detail::drawing::material& material) const {
    namespace math = medley::detail::math;
    const app::view& through = views_[material.view];
    vec2 low = through.to_screen(corners[0].position, size_), high = low;
    for (std::size_t i = 1; i < detail::drawing::queue::vertices_per_quad; ++i) {
        const vec2 at = through.to_screen(corners[i].position, size_);
        low = {math::lesser(low.x, at.x), math::lesser(low.y, at.y)};
        high = {math::greater(high.x, at.x), math::greater(high.y, at.y)};
    }
    detail::picture* const picture = picture_in(material);
    drawn piece{.texture = detail::texture_of(picture),
                .frame = picture != nullptr ? picture->frame_at(corners[0].texel) : 0,
                .area = {low.x, low.y, high.x - low.x, high.y - low.y},
                .color = {}};
    std::memcpy(static_cast<void*>(&piece.color), &corners[0].color, sizeof piece.color);
    return piece;
}

} // namespace medley::app
#endif
