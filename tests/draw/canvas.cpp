// Text, polygons, flashes and targets, with no back end. tests/app/painting.py looks at the pixels.
#include "pieces.hpp"

#include <app/own_files.hpp>
#include <doctest/doctest.h>
#include <medley/game.hpp>
#include <support/misuse.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <string>
#include <vector>

namespace {

using medley::vec2;
using Corners = std::vector<vec2>;
namespace drawing = medley::detail::drawing;

const app::texture dot = app::make_texture("dot", {2, 2}, [](int, int) { return app::color::red; });

/// The letters on each line of a text in the built-in font, if each letter is a bar.
std::string lines_of(const char* bars, float width) {
    app::canvas canvas;
    const app::text_options style{.size = 10, .width = width};
    canvas.text(bars, style);
    std::vector<std::string> lines(static_cast<std::size_t>(app::measure(bars, style).y / 10));
    for (const app::drawn& piece : pieces_of(canvas)) {
        std::string& line = lines.at(static_cast<std::size_t>(piece.area.y / 10));
        line.resize(static_cast<std::size_t>(piece.area.x / 6), ' ');
        line += '-';
    }
    std::string all;
    for (const std::string& line : lines) all += line + '/';
    return all;
}

float turn(vec2 a, vec2 b, vec2 c) { return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x); }

/// The triangles that a polygon becomes.
struct Cut {
    Cut(const Corners& corners, float rim, float degrees = 0) {
        medley::detail::buffer<vec2> copy;
        for (const vec2 each : corners) copy.push_back(each);
        drawing::queue quads;
        drawing::polygon_cutter(quads, 0, degrees).add(copy, rim);
        for (const drawing::draw_call& call : quads.take_calls()) {
            for (std::size_t i = 0; i < call.count; ++i)
                points.push_back({call.vertices[i].position.x, call.vertices[i].position.y});
        }
    }

    [[nodiscard]] int layers_at(vec2 p) const {
        int layers = 0;
        for (std::size_t i = 0; i < points.size(); i += 3) {
            const vec2 a = points[i], b = points[i + 1], c = points[i + 2];
            layers += turn(a, b, p) < 0 && turn(b, c, p) < 0 && turn(c, a, p) < 0;
        }
        return layers;
    }

    [[nodiscard]] float area() const {
        float sum = 0;
        for (std::size_t i = 0; i < points.size(); i += 3)
            sum += std::abs(turn(points[i], points[i + 1], points[i + 2])) / 2;
        return sum;
    }

    Corners points;
};

struct Place {
    int windings = 0;
    float from_sides = 1e9F;
};

Place place_in(const Corners& corners, vec2 p) {
    Place found;
    vec2 a = corners.back();
    for (const vec2 b : corners) {
        if ((a.y <= p.y) != (b.y <= p.y) && (turn(a, b, p) > 0) == (b.y > a.y))
            found.windings += b.y > a.y ? 1 : -1;
        const float along = a == b ? 0 : medley::dot(p - a, b - a) / medley::dot(b - a, b - a);
        const vec2 nearest = a + (b - a) * std::clamp(along, 0.F, 1.F);
        found.from_sides = std::min(found.from_sides, medley::length(p - nearest));
        a = b;
    }
    return found;
}

} // namespace

TEST_CASE("text wraps at spaces, and inside a word that is too long") {
    CHECK(lines_of("-- --- -", 0) == "-- --- -/");
    CHECK(lines_of("-- --- -", 36) == "-- ---/-/");
    CHECK(lines_of("-- --- -", 35.9F) == "--/--- -/");
    CHECK(lines_of("--    --", 18) == "--/--/");
    CHECK(lines_of("- -------", 18) == "-/---/---/-/");
    CHECK(lines_of("--", 1) == "-/-/");
    CHECK(lines_of("---   \r\n\n -\n", 18) == "---// -/");
    CHECK(lines_of("\xEF\xBB\xBF-\t-", 0) == "-    -/");
    CHECK(lines_of("    -", 12) == "/-/");
}

TEST_CASE("measure gives the box that a text fills, which is wide enough to hold it") {
    CHECK(app::measure("") == vec2{0, 0});
    CHECK(app::measure("ab \nc") == vec2{36, 40});
    CHECK(app::measure("abc   ", {.size = 10, .width = 20}) == vec2{18, 10});
    CHECK(app::measure("abc", {.size = NAN}) == vec2{0, 0});
    for (const float size : {0.3F, 7.7F, 13.1F}) {
        const vec2 free = app::measure("one two", {.size = size});
        CHECK(app::measure("one two", {.size = size, .width = free.x}) == free);
    }
}

TEST_CASE("each letter of Latin-1 has its own glyph, and each bad byte a box") {
    const auto dots_of = [](const std::string& text) {
        app::canvas canvas;
        canvas.text(text, {.size = 10});
        std::vector<std::array<float, 3>> dots;
        for (const app::drawn& piece : pieces_of(canvas))
            dots.push_back({piece.area.x, piece.area.y, piece.area.w});
        return dots;
    };
    std::set shapes{dots_of("\x7F")};
    for (int code = 0x80; code < 0xC0; ++code)
        shapes.insert(dots_of({'\xC3', static_cast<char>(code)}));
    CHECK(shapes.size() == 65);
    CHECK(dots_of("caf\xE9s") == dots_of("caf\x7Fs"));
    CHECK(dots_of("\x80\xC0\x80\xF0\x9F") == dots_of("\x7F\x7F\x7F\x7F\x7F"));
    CHECK(dots_of("\xE2\x9D\xA4\xEF\xB8\x8F") == dots_of("\x7F"));
}

TEST_CASE("centred text is centred in a game that counts in tiles") {
    app::canvas canvas;
    canvas.set_view({.center = {5, 5}, .size = canvas.size() / 32});
    canvas.text("HH", {.at = {5, 5}, .size = 10 / 32.F, .align = app::align::center});
    CHECK(covers(canvas, {314, 180, 11, 7}));
}

TEST_CASE("a polygon covers its inside once, and its outline is a rim within it") {
    const Corners ell{{0, 0}, {10, 0}, {10, 4}, {4, 4}, {4, 10}, {0, 10}};
    for (const float degrees : {0.F, 30.F}) {
        CHECK(Cut(ell, 0, degrees).area() == doctest::Approx(64));
        CHECK(Cut(ell, 1, degrees).area() == doctest::Approx(64 - 28));
        CHECK(Cut({ell.rbegin(), ell.rend()}, 1, degrees).area() == doctest::Approx(64 - 28));
        CHECK(Cut(ell, 50, degrees).area() == doctest::Approx(64));
    }

    medley::rng random{3};
    int wrong = 0;
    for (int trial = 0; trial < 200; ++trial) { // On a coarse grid, so that sides meet and overlap.
        Corners corners(static_cast<std::size_t>(3 + trial % 9));
        for (vec2& each : corners)
            each = app::detail::point(random.between(0, 8), random.between(0, 8));
        const float rim = trial % 2 == 0 ? 0 : random.between(0.1F, 1.5F);
        const Cut cut(corners, rim, trial % 3 == 0 ? 25 : 0);
        for (int i = 0; i < 100; ++i) {
            const vec2 p{random.between(-1.F, 9.F), random.between(-1.F, 9.F)};
            const auto [windings, from_sides] = place_in(corners, p);
            // A corner of the rim may be pointed, or cut off.
            const bool is_near_rim = from_sides > rim / 3 && from_sides < 3 * rim;
            const int wanted = windings != 0 && (rim == 0 || from_sides < rim);
            wrong += is_near_rim ? cut.layers_at(p) > (windings != 0) : cut.layers_at(p) != wanted;
        }
    }
    CHECK(wrong == 0);
}

TEST_CASE("a polygon takes any list of points, and one with no area draws nothing") {
    app::canvas canvas;
    canvas.polygon({{1, 2}, {9, 2.5F}, {4, 8}}, {.color = app::color::red});
    CHECK(covers(canvas, {1, 2, 8, 6}));
    constexpr struct { int x, y; } plain[] = {{1, 2}, {9, 2}, {4, 8}, {1, 2}};
    canvas.polygon(plain, {.outline = 1});
    CHECK(covers(canvas, {1, 2, 8, 6}));

    for (const Corners& corners :
         {Corners{}, Corners{{1, 1}}, Corners{{1, 1}, {1, 1}, {1, 1}},
          Corners{{0, 0}, {3, 1}, {6, 2}}, Corners{{0, 0}, {5, 0}, {9, 0}},
          Corners{{0, 0}, {NAN, 1}, {5, 5}}, Corners{{0, 0}, {1, INFINITY}, {5, 5}}}) {
        canvas.polygon(corners);
        canvas.polygon(corners, {.outline = 2});
    }
    CHECK(canvas.flush() == 0);
}

TEST_CASE("a flash is its sprite's alone, and one of no opacity costs no draw call") {
    app::canvas canvas;
    canvas.sprite(dot);
    canvas.sprite(dot, {.flash = app::color::white});
    canvas.sprite(dot);
    const auto pieces = pieces_of(canvas);
    CHECK(pieces.at(1).flash == app::color::white);
    CHECK(pieces.at(2).flash == app::color::transparent);

    canvas.sprite(dot);
    canvas.sprite(dot, {.flash = app::color::white.faded(0)});
    CHECK(canvas.flush() == 1);
}

TEST_CASE("into draws in a target's own pixels, and then gives the canvas back as it was") {
    const app::texture map = app::make_target("map", {40, 20}),
                       inner = app::make_target("in", {4, 4});
    CHECK(map.size() == vec2{40, 20});
    app::canvas canvas;
    const app::view moved{.center = {0, 0}};
    canvas.set_view(moved);
    canvas.sprite(dot);
    canvas.into(map, [&] {
        CHECK(canvas.size() == vec2{40, 20});
        canvas.sprite(dot, {.layer = 9});
        canvas.clear(app::color::blue);
        canvas.into(inner, [&] { canvas.sprite(dot); });
        canvas.sprite(inner, {.at = {3, 3}, .layer = -9});
    });
#if defined(__cpp_exceptions)
    CHECK_THROWS(canvas.into(map, [] { throw 1; }));
#endif
    canvas.sprite(dot);
    CHECK(canvas.view() == moved);

    const auto pieces = pieces_of(canvas);
    REQUIRE(pieces.size() == 5);
    CHECK(pieces[0].target == inner);
    CHECK((pieces[1].color == app::color::blue && pieces[1].area.w == 40));
    CHECK((pieces[2].target == map && pieces[2].area.x == doctest::Approx(3)));
    CHECK((pieces[4].target == app::texture{} && pieces[4].area.x == 320));

    canvas.into(dot, [&] { canvas.sprite(dot); });
    canvas.into({}, [&] { canvas.sprite(dot); });
    canvas.into(map, [&] { canvas.into(map, [&] { canvas.sprite(dot); }); });
    CHECK(canvas.flush() == 0);
    CHECK(support::is_misuse("from 1 to", [] { app::make_target("none", {0, 4}); }));
}

TEST_CASE("an into inside another keeps its place if either draws the other's target") {
    const app::texture a = app::make_target("a", {8, 8}), b = app::make_target("b", {8, 8}),
                       c = app::make_target("c", {8, 8});
    app::canvas canvas;
    const auto mark = [&](const app::texture& shown, int digit, int layer = 0) {
        canvas.sprite(shown, {.tint = {digit, 0, 0}, .layer = layer});
    };
    const auto order = [&] {
        std::string all;
        for (const app::drawn& piece : pieces_of(canvas))
            all.append(piece.target.name()).append(std::to_string(piece.color.r));
        return all;
    };

    canvas.into(b, [&] {
        const app::view moved{.center = {1, 1}, .size = {4, 4}};
        canvas.set_view(moved);
        canvas.into(c, [&] { mark(dot, 1); });
        mark(c, 2);
        canvas.into(c, [&] { mark(dot, 3); });
        CHECK(canvas.view() == moved);
        mark(c, 4);
    });
    CHECK(order() == "c1b2c3b4");

    canvas.into(a, [&] {
        mark(b, 1);
        canvas.into(b, [&] {
            mark(dot, 2);
            canvas.into(c, [&] { mark(b, 3); });
        });
    });
    CHECK(order() == "a1b2c3");

    canvas.into(b, [&] { // Otherwise the outer one's layers are sorted as one.
        mark(dot, 3, 9);
        canvas.into(c, [&] { mark(dot, 1); });
        mark(c, 2);
    });
    CHECK(order() == "c1b2b3");
}

TEST_CASE("a target that is made at another size loses what the frame has drawn on it") {
    app::canvas canvas;
    const auto draw_at = [&](int side) {
        canvas.into(app::make_target("resized", {side, side}), [&] { canvas.sprite(dot); });
    };
    for (const int side : {4, 8, 4, 4}) draw_at(side);
    CHECK(pieces_of(canvas).size() == 2);
}

TEST_CASE("a sheet that is cut in equal parts keeps its last frame") {
    const auto red = [](int, int) { return app::color::red; };
    for (int parts = 1; parts <= 40; ++parts) {
        const float side = 500.F / static_cast<float>(parts);
        const app::texture sheet = app::make_texture("parts", {500, 2}, red, {side, 1});
        REQUIRE(sheet.frames() == 2 * parts);
        app::canvas canvas;
        canvas.sprite(sheet, {.frame = 2 * parts - 1});
        CHECK(pieces_of(canvas).at(0).frame == 2 * parts - 1);
    }
    CHECK(app::make_texture("parts", {47, 1}, red, {16, 1}).frames() == 2);
}

TEST_CASE("a shake goes every way at any rate of steps") {
    for (int rate = 10; rate <= 240; ++rate) {
        app::camera camera;
        camera.look_at({0, 0});
        camera.shake(10, 1);
        vec2 low, high;
        for (int step = 0; step < rate; ++step) {
            camera.update(1 / static_cast<float>(rate));
            const vec2 center = camera.view().center;
            low = {std::min(low.x, center.x), std::min(low.y, center.y)};
            high = {std::max(high.x, center.x), std::max(high.y, center.y)};
        }
        CHECK_MESSAGE(std::min({-low.x, -low.y, high.x, high.y}) > 4, rate);
    }
}

TEST_CASE_FIXTURE(Files, "a JPEG that was taken on its side has its size as it is shown") {
    using namespace std::string_literals;
    const std::string frame = "\xFF\xC0\0\x08\x08\0\x10\0\x20\x03"s; // 32 by 16.
    const std::string high_first = "\xFF\xD8\xFF\xE1\0\x1E"
                                   "Exif\0\0MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0\6\0\0"s;
    const std::string low_first = "\xFF\xD8\xFF\xE1\0\x1E"
                                  "Exif\0\0II*\0\x08\0\0\0\1\0\x12\1\3\0\1\0\0\0\3\0\0\0"s;
    write("side.jpg", high_first + frame);
    write("upside down.jpg", low_first + frame);
    CHECK(app::texture("side.jpg").size() == vec2{16, 32});
    CHECK(app::texture("upside down.jpg").size() == vec2{32, 16});
}
