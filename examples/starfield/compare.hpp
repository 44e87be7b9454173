// --compare: the cruise again, written by hand with no library, and timed beside the world's.
#pragma once

#include "stars.hpp"
#include "stopwatch.hpp"

#include <cstdio>
#include <cstring>
#include <vector>

class ByHand {
public:
    explicit ByHand(const World& world) {
        medley::each(world, [&](const Position& at, const Speed& star, const Look& look) {
            stars_.push_back({at.x, at.y, star.speed, static_cast<float>(look.left),
                              static_cast<float>(look.size), look.tint});
        });
        vertices_.resize(6 * stars_.size());
    }

    void update(float dt) {
        for (PlainStar& star : stars_) {
            const float x = star.x - star.speed * dt;
            star.x = x + (x < 0 ? screen_width : 0);
        }
    }

    void fill() {
        sf::Vertex* vertex = vertices_.data();
        for (const PlainStar star : stars_) {
            const auto corner = [&](float across, float down) {
                vertex->position = {star.x + across, star.y + down};
                vertex->color = star.tint;
                vertex->texCoords = {star.left + across, down};
                ++vertex;
            };
            corner(0, 0);
            corner(0, star.size);
            corner(star.size, 0);
            corner(star.size, 0);
            corner(0, star.size);
            corner(star.size, star.size);
        }
    }

    void draw(sf::RenderTarget& target, const sf::Texture& atlas) const {
        target.draw(vertices_.data(), vertices_.size(), sf::PrimitiveType::Triangles, &atlas);
    }

private:
    struct PlainStar {
        float x, y, speed, left, size;
        sf::Color tint;
    };

    std::vector<PlainStar> stars_;
    std::vector<sf::Vertex> vertices_;
};

/// Draws that many frames each way, in turn. False if the two pictures ever differ.
inline bool compare(sf::RenderWindow& window, World& world, const sf::Texture& atlas,
                    unsigned frames) {
    constexpr float dt = 1 / 60.F;
    ByHand by_hand(world);
    Canvas canvas(window);
    FrameTimes ours, theirs;
    for (unsigned frame = 0; frame < frames; ++frame) {
        window.clear();
        ours.update.time([&] { world.update(dt); });
        ours.fill.time([&] { world.draw(canvas); });
        ours.draw.time([&] { canvas.flush(); });
        const sf::Image picture = capture(window);

        window.clear();
        theirs.update.time([&] { by_hand.update(dt); });
        theirs.fill.time([&] { by_hand.fill(); });
        theirs.draw.time([&] { by_hand.draw(window, atlas); });
        const sf::Image expected = capture(window);

        const std::size_t bytes = std::size_t{4} * picture.getSize().x * picture.getSize().y;
        const bool same = std::memcmp(picture.getPixelsPtr(), expected.getPixelsPtr(), bytes) == 0;
        if (!expect(same, "the same picture both ways")) return false;
        window.display();
    }
    print("medley", ours);
    print("by hand", theirs);
    // On a busy machine other programs cut into most frames, and then even the median swings.
    const auto undisturbed = [](const FrameTimes& times) {
        return times.update.quantile(0.1) + times.fill.quantile(0.1);
    };
    std::printf("update and fill: %.2f times by hand\n", undisturbed(ours) / undisturbed(theirs));
    return true;
}
