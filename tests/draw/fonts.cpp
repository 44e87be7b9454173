// Fonts from files, with no back end. tests/app/painting.py looks at their pixels.
#include "made_font.hpp"
#include "pieces.hpp"

#include <app/own_files.hpp>
#include <doctest/doctest.h>
#include <medley/game.hpp>

// A game may have its own copy.
#define STB_TRUETYPE_IMPLEMENTATION
#define STBTT_STATIC
#include <stb/stb_truetype.h>

#include <cstddef>
#include <string>
#include <type_traits>

namespace {

using medley::vec2;

static_assert(std::is_trivially_copyable_v<app::font>);

struct Fonts : Files {
    Fonts() {
        write("dots.ttf", made_font::file());
        write("slanted.ttf", made_font::file(40));
    }

    app::font dots{"dots.ttf"}, slanted{"slanted.ttf"};
};

std::size_t pixels_in_atlases() {
    std::size_t count = 0;
    for (const auto* each = app::detail::all_pictures; each != nullptr; each = each->next)
        count += each->has_letters ? each->pixels.size() : 0;
    return count;
}

} // namespace

TEST_CASE_FIXTURE(Fonts, "a font is measured by its own widths, with its kerning") {
    const app::text_options style{.size = 8, .font = dots};
    CHECK(app::measure("HiH", style) == vec2{16, 8});
    CHECK(app::measure("VA", style) == vec2{12, 8});
    CHECK(app::measure("AV", style) == vec2{10, 8});
    CHECK(app::measure("To", style) == vec2{11, 8});
    CHECK(app::measure("LT", style) == vec2{9, 8});
    CHECK(app::measure("LoTT", style) == vec2{24, 8});
    CHECK(app::measure("a\xC2\xA0\xE6\x97\xA5\xFF", style) == vec2{24, 8});
    CHECK(app::measure("iii iii", {.size = 8, .font = dots, .width = 29}) == vec2{12, 16});
    // Its lines are 1,090 units apart, and a pixel font's 1,000.
    CHECK(app::measure("AV", {.size = 109, .font = slanted}) == vec2{125, 109});

    CHECK(dots == app::font("dots.ttf"));
    CHECK(dots.name() == "dots.ttf");
    CHECK(app::font("") == app::font());
}

TEST_CASE_FIXTURE(Fonts, "its letters are where they were measured, at any zoom") {
    app::canvas canvas;
    for (const float zoom : {1.F, 3.F, 32.F}) {
        canvas.set_view({.center = {5, 5}, .size = canvas.size() / zoom});
        canvas.text("HH",
                    {.at = {5, 5}, .size = 16 / zoom, .align = app::align::center, .font = dots});
        CHECK(covers(canvas, {308, 180, 22, 14}, 0.1F));
    }
    canvas.reset_view();
    canvas.text("H", {.size = 8, .color = app::color::red, .font = dots});
    const app::drawn letter = pieces_of(canvas).at(0);
    CHECK(letter.texture == app::texture{});
    CHECK(letter.color == app::color::red);
}

TEST_CASE_FIXTURE(Fonts, "labels of any size and colour in one font are one draw call") {
    app::canvas canvas;
    for (int i = 0; i < 1000; ++i) {
        canvas.text("Label " + std::to_string(i), {.at = {i % 600, i % 350},
                                                   .size = static_cast<float>(8 + i % 4 * 8),
                                                   .color = {i % 256, 0, 0},
                                                   .depth = static_cast<float>(i % 7),
                                                   .font = slanted});
    }
    CHECK(canvas.flush() == 1);
}

TEST_CASE_FIXTURE(Fonts, "a long zoom does not fill the memory with glyphs") {
    app::canvas canvas;
    for (int frame = 0; frame < 150; ++frame) {
        canvas.text("WM#@", {.size = static_cast<float>(300 + 2 * frame), .font = dots});
        REQUIRE(canvas.flush() == 1);
        REQUIRE(pixels_in_atlases() <= 2048 * 2048);
    }
}

TEST_CASE_FIXTURE(Fonts, "any number can be a text's place or size") {
    app::canvas canvas;
    for (const float odd : {NAN, INFINITY, -INFINITY, 3e38F, 1e8F, 1e-40F, -1.F}) {
        canvas.reset_view();
        canvas.text("a b", {.size = odd, .font = slanted});
        canvas.text("a b", {.at = {odd, odd}, .font = dots, .width = odd});
        canvas.set_view({.center = {odd, 0}, .size = {odd, 10}});
        canvas.text("a b", {.font = slanted});
        CHECK(pieces_of(canvas).size() <= 6);
    }
}

TEST_CASE_FIXTURE(Fonts, "the built-in font stands in for one that is missing or broken") {
    const std::string good = made_font::file();
    std::string far_table = good;
    far_table[12 + 8] = '\x70';
    write("empty.ttf", "");
    write("words.ttf", "<html>Not found</html>");
    write("short.ttf", good.substr(0, good.size() - 1));
    write("far.ttf", far_table);
    for (const char* name : {"missing.ttf", "empty.ttf", "words.ttf", "short.ttf", "far.ttf"}) {
        const app::text_options style{.size = 10, .font = app::font(name)};
        CHECK(app::measure("AVi", style) == vec2{18, 10});
        app::canvas canvas;
        canvas.text("H", style);
        CHECK(covers(canvas, {0, 0, 5, 7}));
    }
}

TEST_CASE_FIXTURE(Fonts, "damage anywhere in a font is harmless") {
    const std::string good = made_font::file(40);
    medley::rng random{7};
    for (int trial = 0; trial < 20; ++trial) {
        std::string damaged = good;
        const int reach = trial % 2 == 0 ? 400 : static_cast<int>(good.size()) - 1;
        for (int i = 0; i <= trial; ++i)
            damaged[static_cast<std::size_t>(random.between(0, reach))] ^= '\xC3';
        const std::string name = "damaged " + std::to_string(trial);
        write(name, damaged);
        app::canvas canvas;
        canvas.text("Jackdaws love my big sphinx", {.size = 10, .font = app::font(name)});
        CHECK(canvas.flush() <= 27);
    }
}
