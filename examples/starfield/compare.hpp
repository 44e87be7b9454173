// --compare: the cruise again, written by hand with no library, and timed beside the world's.
#pragma once

#include "../support/options.hpp"
#include "stars.hpp"
#include "stopwatch.hpp"

#include <cstdio>
#include <vector>

class ByHand {
public:
    explicit ByHand(const World& world) {
        medley::each(world, [&](const Position& at, const Speed& star, const Look& look) {
            stars_.push_back({at.x, at.y, star.speed, look.left, look.size, look.tint});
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
        Vertex* vertex = vertices_.data();
        for (const PlainStar star : stars_) {
            const auto corner = [&](float across, float down) {
                vertex->position = {star.x + across, star.y + down};
                vertex->color = star.tint;
                vertex->texel = {star.left + across, down};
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

    /// Whether the canvas has these very stars, in this order. It is emptied.
    bool is_same_as(app::canvas& canvas) const {
        std::size_t next = 0;
        bool same = true;
        canvas.flush([&](const app::drawn& piece) {
            const Vertex &first = vertices_.at(next), &last = vertices_.at(next + 5);
            const vec2 corner{piece.area.x, piece.area.y}, size{piece.area.w, piece.area.h};
            same = same && piece.color == first.color && length(corner - first.position) < 0.01F &&
                   length(corner + size - last.position) < 0.01F;
            next += 6;
        });
        return same && next == vertices_.size();
    }

private:
    struct PlainStar {
        float x, y, speed, left, size;
        app::color tint;
    };

    struct Vertex {
        vec2 position;
        app::color color;
        vec2 texel;
    };

    std::vector<PlainStar> stars_;
    std::vector<Vertex> vertices_;
};

/// Fills that many frames each way, in turn. False if the two ever differ.
inline bool compare(unsigned stars, unsigned seed, unsigned frames) {
    constexpr float dt = 1 / 60.F;
    World world;
    fill_sky(world, stars, seed);
    ByHand by_hand(world);
    app::canvas canvas({screen_width, screen_height});
    FrameTimes ours, theirs;
    for (unsigned frame = 0; frame < frames; ++frame) {
        ours.update.time([&] { world.update(dt); });
        ours.fill.time([&] { world.draw(canvas); });
        theirs.update.time([&] { by_hand.update(dt); });
        theirs.fill.time([&] { by_hand.fill(); });
        if (!expect(by_hand.is_same_as(canvas), "the same stars both ways")) return false;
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
