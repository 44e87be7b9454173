// What a game draws on.
#pragma once

#include <medley/sfml/batch.hpp>
#include <medley/sfml/geometry.hpp>
#include <medley/sfml/options.hpp>
#include <medley/sfml/text.hpp>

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
        detail::add_sprite(quads_, texture, options);
    }

    template <bool TextureOutlivesTheCall = false>
    void sprite(const sf::Texture&&, const sprite_options& = {}) {
        static_assert(TextureOutlivesTheCall,
                      "medley: a temporary texture would be gone before the canvas draws it. "
                      "Keep the texture in a variable that outlives the frame.");
    }

    /// Draws a line with square ends that stop at the two points.
    void line(detail::point from, detail::point to, const line_options& options = {}) {
        detail::add_line(quads_, from, to, options);
    }

    /// Draws a box, filled or in outline.
    void rectangle(const medley::box& shape, const shape_options& options = {}) {
        detail::add_rectangle(quads_, shape, options);
    }

    /// Draws a circle, filled or in outline.
    void circle(const medley::circle& shape, const shape_options& options = {}) {
        detail::add_circle(quads_, shape, options);
    }

    /// Draws UTF-8 text, in which `\n` starts a line. The built-in font has only ASCII.
    void text(std::string_view words, const text_options& options = {}) {
        detail::add_text(quads_, words, options);
    }

    /// Shows what is drawn from now on through a camera. `run` resets it for each frame.
    void set_view(const sf::View& camera) { quads_.set_view(&camera); }

    /// Goes back to screen coordinates.
    void reset_view() { quads_.set_view(nullptr); }

    /// The view that was set, or the one that shows the screen.
    [[nodiscard]] sf::View view() const {
        if (const sf::View* camera = quads_.view()) return *camera;
        sf::View screen = target_.getView();
        screen.setViewport({{0, 0}, {1, 1}});
        return screen;
    }

    /// Draws what is queued, and gives the number of draw calls. `run` does so after each frame.
    std::size_t flush() { return quads_.flush(target_); }

    /// For drawing with SFML itself, which is not queued: flush first to draw on top.
    [[nodiscard]] sf::RenderTarget& target() const { return target_; }

private:
    sf::RenderTarget& target_;
    detail::batch quads_;
};

} // namespace medley::sfml
