// Turns sprites, lines, rectangles and circles into quads.
#pragma once

#include <medley/game/space/shapes.hpp>
#include <medley/sfml/batch.hpp>
#include <medley/sfml/options.hpp>

#include <cmath>
#include <numbers>

namespace medley::sfml::detail {

inline quad rotated(const quad& corners, float degrees) {
    const float radians = degrees * (std::numbers::pi_v<float> / 180);
    const float cosine = std::cos(radians);
    const float sine = std::sin(radians);
    const auto turn = [&](sf::Vector2f v) {
        return sf::Vector2f(v.x * cosine - v.y * sine, v.x * sine + v.y * cosine);
    };
    return {turn(corners.top_left), turn(corners.top_right), turn(corners.bottom_left),
            turn(corners.bottom_right)};
}

inline quad moved(const quad& corners, sf::Vector2f by) {
    return {corners.top_left + by, corners.top_right + by, corners.bottom_left + by,
            corners.bottom_right + by};
}

MEDLEY_DETAIL_PER_SPRITE inline void add_sprite(batch& quads, const sf::Texture& texture,
                                                const sprite_options& options) {
    quads.use({&texture, options.layer, options.states});
    const sf::Vector2f size = options.rect == sf::IntRect() ? sf::Vector2f(texture.getSize())
                                                            : sf::Vector2f(size_of(options.rect));
    const sf::Vector2f scale = options.scale;
    // As in sf::Sprite, a rectangle of negative size flips the picture and does not move it.
    quad corners = upright({-options.origin.x * scale.x, -options.origin.y * scale.y},
                           {std::abs(size.x) * scale.x, std::abs(size.y) * scale.y});
    if (std::abs(options.rotation) > 0) corners = rotated(corners, options.rotation);
    quads.add(moved(corners, options.at), options.tint,
              upright(sf::Vector2f(corner_of(options.rect)), size));
}

inline void add_line(batch& quads, sf::Vector2f from, sf::Vector2f to,
                     const line_options& options) {
    const sf::Vector2f along = to - from;
    const float length = std::hypot(along.x, along.y);
    if (!(length > 0)) return;
    const sf::Vector2f side = sf::Vector2f(-along.y, along.x) * (options.thickness / 2 / length);
    quads.use({nullptr, options.layer, options.states});
    quads.add({from - side, to - side, from + side, to + side}, options.color);
}

inline void add_rectangle(batch& quads, const box& shape, const shape_options& options) {
    const sf::Vector2f corner(std::fmin(shape.x, shape.x + shape.w),
                              std::fmin(shape.y, shape.y + shape.h));
    const sf::Vector2f size(std::abs(shape.w), std::abs(shape.h));
    const auto fill = [&](sf::Vector2f offset, sf::Vector2f extent) {
        quads.add(upright(corner + offset, extent), options.color);
    };

    quads.use({nullptr, options.layer, options.states});
    const float rim = options.outline;
    if (rim > 0 && 2 * rim < std::fmin(size.x, size.y)) {
        // The sides stop short of the corners, which a translucent colour would cover twice.
        fill({0, 0}, {size.x, rim});
        fill({0, size.y - rim}, {size.x, rim});
        fill({0, rim}, {rim, size.y - 2 * rim});
        fill({size.x - rim, rim}, {rim, size.y - 2 * rim});
    } else {
        fill({0, 0}, size);
    }
}

inline void add_circle(batch& quads, const circle& shape, const shape_options& options) {
    const float outer = std::abs(shape.r);
    if (!(outer > 0)) return;
    const float inner = options.outline > 0 ? std::fmax(outer - options.outline, 0.F) : 0;
    // Enough for an edge within a tenth of a unit of the circle, and for a small one zoomed in on.
    const int sides = static_cast<int>(std::fmin(24 + 7 * std::sqrt(outer), 512.F));

    quads.use({nullptr, options.layer, options.states});
    const sf::Vector2f center(shape.x, shape.y);
    sf::Vector2f from(1, 0);
    for (int side = 1; side <= sides; ++side) {
        const float turn = static_cast<float>(side % sides) / static_cast<float>(sides);
        const float radians = 2 * std::numbers::pi_v<float> * turn;
        const sf::Vector2f to(std::cos(radians), std::sin(radians));
        quads.add({center + from * outer, center + to * outer, center + from * inner,
                   center + to * inner},
                  options.color);
        from = to;
    }
}

} // namespace medley::sfml::detail
