// What a game draws on.
#pragma once

#include <medley/app/draw/quads/geometry.hpp>
#include <medley/app/draw/text.hpp>
#include <medley/sfml/batch.hpp>
#include <medley/sfml/font_face.hpp>
#include <medley/sfml/options.hpp>
#include <medley/support/misuse.hpp>

#include <cmath>
#include <cstddef>
#include <string_view>

namespace medley::sfml {

/// Queues drawing until `flush`. Higher layers cover lower ones, and within a layer later calls
/// cover earlier ones. Textures, fonts and shaders must live until the flush.
class canvas {
public:
    /// `run` makes one for its window. The target's own view is the game's screen.
    explicit canvas(sf::RenderTarget& target) : target_(target) {}

    /// Draws a texture, or a part of one.
    MEDLEY_DETAIL_PER_SPRITE void sprite(const sf::Texture& texture,
                                         const sprite_options& options = {}) {
        namespace drawing = detail::drawing;
        box part = detail::box_of(options.rect);
        if (&texture != last_.texture || !detail::same_size(options.rect, last_.rect))
            examine(texture, options.rect);
        const bool whole = options.rect == sf::IntRect();
        if (whole) part = {0, 0, last_.size.x, last_.size.y};
        // As in sf::Sprite, a rectangle of negative size flips the picture and does not move it.
        const drawing::edges local = drawing::about({options.origin.x, options.origin.y},
                                                    {0, 0, std::abs(part.w), std::abs(part.h)},
                                                    {options.scale.x, options.scale.y});
        const drawing::edges texels{part.x, part.y, part.x + part.w, part.y + part.h};
        const bool may_be_a_tile =
            !whole && (last_.is_cell || quads_.view() != nullptr) && is_upright(options.rotation);
        const drawing::sprite shape{local,
                                    options.rotation,
                                    {options.at.x, options.at.y},
                                    drawing::packed(options.tint),
                                    may_be_a_tile ? drawing::seamless(texels) : texels};
        shape.write(quads_.with(&texture, options.layer, options.states).next_quad());
    }

    template <bool TextureOutlivesTheCall = false>
    void sprite(const sf::Texture&&, const sprite_options& = {}) {
        static_assert(TextureOutlivesTheCall,
                      "medley: a temporary texture would be gone before the canvas draws it. "
                      "Keep the texture in a variable that outlives the frame.");
    }

    /// Draws a line with square ends that stop at the two points.
    void line(detail::point from, detail::point to, const line_options& options = {}) {
        detail::drawing::add_line(quads_.with(nullptr, options.layer, options.states),
                                  {from.x, from.y}, {to.x, to.y}, options.thickness,
                                  detail::drawing::packed(options.color));
    }

    /// Draws a box, filled or in outline.
    void rectangle(const medley::box& shape, const shape_options& options = {}) {
        detail::drawing::add_rectangle(quads_.with(nullptr, options.layer, options.states), shape,
                                       options.outline, detail::drawing::packed(options.color));
    }

    /// Draws a circle, filled or in outline.
    void circle(const medley::circle& shape, const shape_options& options = {}) {
        detail::drawing::add_circle(quads_.with(nullptr, options.layer, options.states), shape,
                                    options.outline, detail::drawing::packed(options.color));
    }

    /// Draws UTF-8 text, in which `\n` starts a line. The built-in font has only ASCII.
    void text(std::string_view words, const text_options& options = {}) {
        if (!(options.size > 0)) return;
        if (options.font == nullptr) {
            write(words, options, nullptr, detail::drawing::bitmap_face(options.size));
        } else {
            const detail::font_face face(*options.font, options.size);
            write(words, options, face.texture(), face);
        }
    }

    /// Shows what is drawn from now on through a camera. `run` resets it for each frame.
    void set_view(const sf::View& camera) { quads_.set_view(&camera); }

    /// Goes back to screen coordinates.
    void reset_view() { quads_.set_view(nullptr); }

    /// The view that was set, or the one that shows the screen.
    [[nodiscard]] sf::View view() const {
        if (const sf::View* camera = quads_.view()) return *camera;
        sf::View screen = target_.getView();
        detail::move_scissor(screen, detail::box_of(screen.getViewport()), {0, 0, 1, 1});
        screen.setViewport({{0, 0}, {1, 1}});
        return screen;
    }

    /// Draws what is queued, and gives the number of draw calls. `run` does so after each frame.
    std::size_t flush() {
        last_ = {};
        return quads_.flush(target_);
    }

    /// For drawing with SFML itself, which is not queued: flush first to draw on top.
    [[nodiscard]] sf::RenderTarget& target() const { return target_; }

private:
    // What is known of the last sprite, since the next is often like it.
    struct examined {
        const sf::Texture* texture = nullptr;
        sf::IntRect rect;
        sf::Vector2f size;
        bool is_cell = false;
    };

    static bool divides(float part, float whole) {
        return std::abs(part) > 0 && !(std::abs(std::fmod(whole, part)) > 0);
    }

    static bool is_upright(float degrees) {
        return !(std::abs(degrees) > 0) || divides(90, degrees);
    }

    void examine(const sf::Texture& texture, sf::IntRect rect) {
        const sf::Vector2f size(texture.getSize());
        if (!(size.x > 0))
            medley::detail::misuse("a sprite's texture is empty. Did loading it fail?");
        const box cell = detail::box_of(rect);
        last_ = {&texture, rect, size, divides(cell.w, size.x) && divides(cell.h, size.y)};
    }

    void write(std::string_view words, const text_options& options, const sf::Texture* texture,
               const auto& face) {
        const float before = options.align == align::left     ? 0
                             : options.align == align::center ? 0.5F
                                                              : 1;
        detail::drawing::add_text(quads_.with(texture, options.layer, options.states), words,
                                  {options.at.x, options.at.y}, before,
                                  detail::drawing::packed(options.color), face);
    }

    sf::RenderTarget& target_;
    detail::batch quads_;
    examined last_;
};

} // namespace medley::sfml
