// Draws with SFML.
#pragma once

#include <medley/app/desktop/gallery.hpp>
#include <medley/app/desktop/sfml_errors.hpp>
#include <medley/app/desktop/versions.hpp>
#include <medley/app/frame_loop.hpp>

#include <string>

namespace medley::app::detail {

namespace desktop = medley::detail::desktop;

class painter {
public:
    explicit painter(sf::RenderWindow& window) : window_(window) {}

    /// Lets the game draw a frame, which the window has yet to display.
    void paint(frame_loop& loop, const color& background) {
        gallery_.reload_what_changed();
        window_.clear({background.r, background.g, background.b});
        loop.draw([&](const pass& next) { show(next); });
    }

    void save(const std::string& path) {
        const sfml_errors unprinted;
        sf::Texture copy;
        const bool has_room = desktop::allocate(copy, window_.getSize());
        if (has_room) copy.update(window_);
        if (!has_room || !copy.copyToImage().saveToFile(path))
            complain("cannot save a screenshot as " + path);
    }

private:
    void show(const pass& next) {
        const vec2 whole = point(window_.getSize());
        sf::View clip_space({0, 0}, {2, -2});
        clip_space.setViewport({{next.port.x / whole.x, next.port.y / whole.y},
                                {next.port.w / whole.x, next.port.h / whole.y}});
        window_.setView(clip_space);

        const float* const m = next.to_clip;
        sf::RenderStates states(sf::Transform(m[0], m[1], m[2], m[3], m[4], m[5], 0, 0, 1));
        if (next.blend == blend::add) states.blendMode = sf::BlendAdd;
        if (next.blend == blend::multiply) states.blendMode = sf::BlendMultiply;
        if (next.shown != nullptr) states.texture = &gallery_.texture_for(*next.shown);
        window_.draw(desktop::as_sfml(next.vertices), next.count, sf::PrimitiveType::Triangles,
                     states);
    }

    sf::RenderWindow& window_;
    gallery gallery_;
};

} // namespace medley::app::detail
