// The pixels that the canvas's own shapes and text come to.
#include "play.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <set>
#include <string>
#include <utility>

namespace {

using app::canvas;

constexpr app::color glass{255, 255, 255, 128};

} // namespace

TEST_CASE("a rectangle covers its pixels once, whichever corner it starts from") {
    const auto wrong_pixels = [](medley::box shape, unsigned rim) {
        const sf::Image picture = drawn([&](canvas& c) {
            c.rectangle(shape, {.outline = static_cast<float>(rim), .color = glass});
        });
        return count_in(picture, [&](unsigned x, unsigned y) {
            const auto is_within = [&](unsigned by) {
                return x >= 10 + by && x + by < 40 && y >= 40 + by && y + by < 60;
            };
            const bool is_covered = is_within(0) && (rim == 0 || !is_within(rim));
            return at(picture, x, y).r != (is_covered ? 128 : 0);
        });
    };
    CHECK(wrong_pixels({40, 60, -30, -20}, 0) == 0);
    CHECK(wrong_pixels({10, 40, 30, 20}, 3) == 0);
    CHECK(wrong_pixels({10, 40, 30, 20}, 50) == 0);
}

TEST_CASE("a circle covers the pixels within its radius, each once") {
    for (const float outline : {0.F, 10.F}) {
        const sf::Image picture = drawn([&](canvas& c) {
            c.circle({48, 48, 40}, {.outline = outline, .color = glass});
        });
        const float hole = outline > 0 ? 40 - outline : -1;
        const auto is_wrong = [&](unsigned x, unsigned y) {
            const float r =
                std::hypot(static_cast<float>(x) - 47.5F, static_cast<float>(y) - 47.5F);
            if (std::abs(r - 40) < 0.2F || std::abs(r - hole) < 0.2F) return false;
            return at(picture, x, y).r != (r < 40 && r > hole ? 128 : 0);
        };
        CHECK(count_in(picture, is_wrong) == 0);
    }
}

TEST_CASE("a line lies about its two points") {
    CHECK(look_alike(drawn([](canvas& c) {
                         c.line({10, 20}, {50, 20}, {.thickness = 4});
                     }),
                     drawn([](canvas& c) {
                         c.rectangle({10, 18, 40, 4});
                     })));

    const sf::Image slanted = drawn([](canvas& c) { c.line({0, 0}, {97, 97}); });
    CHECK(lit(slanted) == 96);
    CHECK(at(slanted, 70, 70) == sf::Color::White);
}

TEST_CASE("a numbered tile is transposed, and then mirrored across and down") {
    const app::texture sheet = app::make_texture(
        "numbered", {16, 8}, [](int x, int y) { return app::color(x * 16, y * 16, 255); }, {8, 8});
    unsigned numbers[9] = {};
    for (unsigned flips = 0; flips < 8; ++flips) numbers[flips] = flips << 29U | 2;
    const sf::Image picture = drawn([&](canvas& c) {
        c.tiles({numbers, 9, {.size = 8}}, sheet, {.at = {0, 8}});
    });
    const auto is_wrong = [&](unsigned x, unsigned y) {
        if (x >= 64 || y / 8 != 1) return at(picture, x, y) != sf::Color::Black;
        const unsigned flips = x / 8;
        unsigned u = (flips & 4U) != 0 ? 7 - x % 8 : x % 8;
        unsigned v = (flips & 2U) != 0 ? 7 - y % 8 : y % 8;
        if ((flips & 1U) != 0) std::swap(u, v);
        return at(picture, x, y).r != (8 + u) * 16 || at(picture, x, y).g != v * 16;
    };
    CHECK(count_in(picture, is_wrong) == 0);
}

TEST_CASE("what has no size draws nothing") {
    canvas c;
    c.line({5, 5}, {5, 5});
    c.circle({5, 5, 0});
    c.circle({5, 5, NAN});
    c.text("");
    c.text(" \n");
    c.text("A", {.size = -1});
    CHECK(c.flush() == 0);
}

TEST_CASE("the built-in font draws a T as a bar on a stem") {
    const sf::Image expected = drawn([](canvas& c) {
        c.rectangle({8, 4, 10, 2});
        c.rectangle({12, 4, 2, 14});
    });
    CHECK(look_alike(drawn([](canvas& c) { c.text("T", {.at = {8, 4}}); }), expected));
}

TEST_CASE("every printable character has a glyph of its own") {
    const sf::Image table = drawn([](canvas& c) {
        for (int i = 0; i < 95; ++i)
            c.text(std::string(1, static_cast<char>(' ' + i)),
                   {.at = {i % 16 * 6, i / 16 * 10}, .size = 10});
    });
    std::set<std::string> glyphs;
    for (unsigned i = 0; i < 95; ++i) {
        std::string dots;
        for (unsigned dot = 0; dot < 60; ++dot)
            dots += at(table, i % 16 * 6 + dot % 6, i / 16 * 10 + dot / 6).r > 0 ? '#' : ' ';
        glyphs.insert(dots);
    }
    CHECK(glyphs.size() == 95);
}

TEST_CASE("each line of a text is aligned") {
    const auto aligns = [](app::align how, float first, float second) {
        const sf::Image expected = drawn([&](canvas& c) {
            c.text("ab", {.at = {first, 0}});
            c.text("cdef", {.at = {second, 20}});
        });
        return look_alike(expected, drawn([&](canvas& c) {
                              c.text("ab\r\ncdef", {.at = {48, 0}, .align = how});
                          }));
    };
    CHECK(aligns(app::align::left, 48, 48));
    CHECK(aligns(app::align::center, 36, 24));
    CHECK(aligns(app::align::right, 24, 0));
}
