// Plays a few frames in a real window. Only play.cpp compiles the back end.
#pragma once

#include <medley/app.hpp>
#include <medley/sfml.hpp>

#include <functional>

namespace app = medley::app;

constexpr float step = 1 / 64.F;
constexpr unsigned side = 96;

struct Script {
    int frames = 1;
    float steps_per_frame = 1;
    bool pause_unfocused = true;
    bool vsync = false;
    medley::vec2 window{side, side};
    std::function<void(const app::controls&)> update = [](const app::controls&) {};
    std::function<void(app::canvas&, const app::controls&, int frame)> draw;
};

/// On a screen of `side` by `side`.
void play(const Script& script);

/// The second of two such frames.
sf::Image drawn(const std::function<void(app::canvas&)>& draw, medley::vec2 window = {side, side});

inline sf::Color at(const sf::Image& image, unsigned x, unsigned y) {
    const std::uint8_t* pixel = image.getPixelsPtr() + std::size_t{4} * (y * image.getSize().x + x);
    return {pixel[0], pixel[1], pixel[2]};
}

/// How many pixels `holds(x, y)` for.
int count_in(const sf::Image& image, auto holds) {
    int count = 0;
    for (unsigned y = 0; y < image.getSize().y; ++y) {
        for (unsigned x = 0; x < image.getSize().x; ++x) count += holds(x, y);
    }
    return count;
}

inline int lit(const sf::Image& image) {
    return count_in(image, [&](auto x, auto y) { return at(image, x, y) != sf::Color::Black; });
}

/// False for two that are empty, which would show nothing.
inline bool look_alike(const sf::Image& a, const sf::Image& b) {
    const auto differs = [&](unsigned x, unsigned y) { return at(a, x, y) != at(b, x, y); };
    return lit(a) > 0 && count_in(a, differs) == 0;
}
