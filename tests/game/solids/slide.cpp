// Sliding on a map.
#include "levels.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <cstdio>
#include <string>

namespace {

using medley::box;
using medley::motion;
using medley::slide;
using medley::tilemap;
using medley::vec2;

std::string sides_of(const motion& m) {
    return std::string(m.floor ? "F" : "") + (m.ceiling ? "C" : "") + (m.left ? "L" : "") +
           (m.right ? "R" : "");
}

/// As "x y sides".
std::string told(const motion& m) {
    char text[64];
    static_cast<void>(std::snprintf(text, sizeof text, "%g %g ", m.box.x, m.box.y));
    return text + sides_of(m);
}

const tilemap room{R"(
######
#....#
#....#
######)"};

TEST_CASE("a body stops at each side, and goes on along it") {
    const box body{40, 28, 8, 8};
    CHECK(told(slide(room, body, {3, -2})) == "43 26 ");
    CHECK(told(slide(room, body, {5, 50})) == "45 40 F");
    CHECK(told(slide(room, body, {-5, -50})) == "35 16 C");
    CHECK(told(slide(room, body, {-50, 5})) == "16 33 L");
    CHECK(told(slide(room, body, {50, 0})) == "72 28 R");
    CHECK(told(slide(room, body, {0, 12})) == "40 40 "); // It touches, but nothing stopped it.
    CHECK(told(slide(room, box{48, 36, -8, -8}, {-50, 50})) == "24 48 FL");
    CHECK(told(slide(room, medley::circle{44, 32, -4}, {0, 50})) == "40 40 F");
}

TEST_CASE("it goes diagonally, not one axis after the other") {
    CHECK(told(slide(tilemap{"..#\n...\n#.."}, {0, 0, 8, 8}, {40, 40})) == "40 40 ");
    CHECK(told(slide(tilemap{"...\n.#."}, {4, 0, 8, 8}, {40, 40})) == "44 8 F");
}

TEST_CASE("no speed and no size passes through") {
    for (const float speed : {1e3f, 1e9f, 1e30f, INFINITY}) {
        for (const float side : {8.f, 1e-9f, 0.f}) {
            const motion m = slide(room, {32, 32, side, side}, {speed, speed});
            CHECK((m.box.x == 80 - side && m.box.y == 48 - side && sides_of(m) == "FR"));
            CHECK(told(slide(room, {32, 32, side, side}, {0, -speed})) == "32 16 C"); // At a seam.
        }
    }
    CHECK(slide(tilemap{".#\n#."}, {0, 0, 0, 0}, {32, 32}).box.y == 16);
    CHECK(told(slide(room, {20, 48, 0, 0}, {40, 1})) == "60 48 F");
    CHECK(told(slide(room, {20, 48, 0, 0}, {0, -1})) == "20 47 ");
    CHECK(told(slide(tilemap{".\n-"}, {5, 16, 0, 0}, {0, 1})) == "5 16 F");
}

TEST_CASE("with a NaN it stays put") {
    CHECK(told(slide(room, {40, 28, 8, 8}, {NAN, 5})) == "40 28 ");
    CHECK(told(slide(room, {40, 44, 8, 8}, {5, NAN})) == "40 44 ");
    CHECK(told(slide(room, {40, 28, NAN, 8}, {5, 5})) == "40 28 ");
}

TEST_CASE("it never catches on a seam, or sinks, however the tiles are rounded") {
    const std::string floor = "\n.\n" + std::string(3000, '#');
    std::string wall;
    for (int row = 0; row < 3000; ++row) wall += ".#\n";
    for (const float size : {16.f, 0.1f, 1 / 3.f, 777.7f}) {
        const tilemap flat{floor, {.size = size}}, tall{wall, {.size = size}};
        for (const float step : {1.f, 0.37f}) {
            box walker{0, size - size * 0.7f, size, size * 0.7f};
            box climber{walker.y, size * 2999, walker.h, size};
            for (int i = 0; i < 2900; ++i) {
                const motion walk = slide(flat, walker, {size * step, size * 0.001f});
                REQUIRE((sides_of(walk) == "F" && walk.box.x == walker.x + size * step));
                REQUIRE(walk.box.y + walk.box.h <= size);
                walker = walk.box;
                const motion climb = slide(tall, climber, {size * 3, -size * step});
                REQUIRE(sides_of(climb) == "R");
                REQUIRE(climb.box.y == doctest::Approx(climber.y - size * step));
                climber = climb.box;
            }
        }
    }
}

TEST_CASE("it fits a gap of exactly its size") {
    for (const float size : {16.f, 0.1f, 1 / 3.f, 777.7f}) {
        for (std::size_t column = 1; column < 200; ++column) {
            std::string text = ".";
            for (int row = 0; row < 2; ++row) text.append("\n").append(column, '#').append(".#");
            const tilemap shaft{text, {.size = size}};
            const box body{float(column) * size, 0, size, size};
            for (const float lean : {0.f, 0.01f, -0.01f})
                REQUIRE(!slide(shaft, body, {lean * size, 4 * size}).floor);
            REQUIRE(slide(shaft, {body.x, 0, size * 1.001f, size}, {0, size}).floor);
        }
    }
    CHECK(told(slide(tilemap{".##\n...\n.##"}, {0, 16, 16, 16}, {20, 1})) == "20 16 F");
}

TEST_CASE("a one-way tile stops only what comes from above") {
    const tilemap map{"...\n.-.\n..."};
    CHECK(told(slide(map, {20, 0, 8, 8}, {1, 900})) == "21 8 F");
    CHECK(told(slide(map, {20, 8, 8, 8}, {0, 1})) == "20 8 F");
    CHECK(told(slide(map, {20, 8, 8, 8}, {0, 1}, {.drop = true})) == "20 9 ");
    CHECK(told(slide(map, {20, 9, 8, 8}, {0, 1})) == "20 10 ");
    CHECK(told(slide(map, {20, 40, 8, 8}, {0, -40})) == "20 0 ");
    CHECK(told(slide(map, {0, 10, 8, 8}, {40, 4})) == "40 14 ");
    CHECK(told(slide(room, {20, 40, 8, 8}, {0, 1}, {.drop = true})) == "20 40 F");
}

TEST_CASE("an overlap of a rounding error is a touch") {
    const box body{20, std::nextafter(std::nextafter(40.f, 99.f), 99.f), 8, 8};
    CHECK(sides_of(slide(room, body, {30, 0})) == "");
    CHECK(slide(room, body, {30, 1}).box.y == 40);
    CHECK(sides_of(slide(room, body, {0, -1})) == "");
}

TEST_CASE("a deeper one is pushed out by the shortest way that is free") {
    CHECK(told(slide(room, {31, 43, 8, 8}, {0, 0})) == "31 40 F"); // Not sideways, into a tile.
    CHECK(told(slide(room, {30, 43, 8, 8}, {2, -1})) == "32 39 F");
    CHECK(told(slide(room, {14, 43, 8, 8}, {0, 0})) == "16 40 FL");
    CHECK(told(slide(room, {74, 13, 8, 8}, {0, 0})) == "72 16 CR");
    CHECK(told(slide(tilemap{"#"}, {13, 5, 8, 8}, {0, 0})) == "16 5 L");

    const tilemap ground{"........\n########\n########\n########\n########\n########"};
    CHECK(told(slide(ground, {60, 36, 8, 8}, {0, 0})) == "60 8 F");

    std::string rock;
    for (int row = 0; row < 40; ++row) rock += std::string(40, '#') + '\n';
    CHECK(told(slide(tilemap{rock}, {300, 300, 8, 8}, {5, 5})) == "300 300 FCLR");
}

/// What `slide` must come to: many small steps, until one would overlap a tile.
class SmallSteps {
public:
    SmallSteps(const tilemap& map, const box& start) : map_(map), start_(start) {}

    /// False if it met a corner too squarely to tell which way it should go.
    bool go(vec2 by) {
        double dx = by.x / double{steps}, dy = by.y / double{steps};
        for (int i = 0; i < steps; ++i) {
            if (is_barred(dx, dy)) {
                const bool wall = dx != 0 && is_barred(dx, 0), floor = dy != 0 && is_barred(0, dy);
                if (!wall && !floor) return false;
                if (wall) (dx > 0 ? end.right : end.left) = true;
                if (floor) (dy > 0 ? end.floor : end.ceiling) = true;
                dx = wall ? 0 : dx;
                dy = floor ? 0 : dy;
            }
            x += dx;
            y += dy;
        }
        return true;
    }

    bool is_barred(double dx, double dy) const {
        const double size = map_.size(), left = start_.x + x + dx, top = start_.y + y + dy;
        for (double row = std::floor(top / size); row * size < top + start_.h; ++row) {
            const bool from_above = top - dy + start_.h <= row * size;
            for (double column = std::floor(left / size); column * size < left + start_.w;
                 ++column) {
                const char32_t tile = map_.at(int(column), int(row));
                if (tile == '#' || (tile == '-' && from_above)) return true;
            }
        }
        return false;
    }

    static constexpr int steps = 2000;
    double x = 0, y = 0;
    motion end;

private:
    const tilemap& map_;
    box start_;
};

TEST_CASE("random slides end where small steps do, also far from the origin") {
    medley::rng dice{3};
    for (const int first_column : {0, 4096}) {
        tilemap map{std::string(4106, '.') + std::string(9, '\n') + "."};
        int compared = 0, stopped = 0, differed = 0;
        for (int round = 0; round < 150; ++round) {
            const tilemap part = levels::random_map(dice, 10, 16);
            for (int i = 0; i < 100; ++i)
                map.set(first_column + i % 10, i / 10, part.at(i % 10, i / 10));
            for (int i = 0; i < 20; ++i) {
                const box body{float(first_column * 16) + dice.between(-20.f, 170.f),
                               dice.between(-20.f, 170.f), dice.between(1.f, 24.f),
                               dice.between(1.f, 24.f)};
                const vec2 by{dice.between(-80.f, 80.f), dice.between(-80.f, 80.f)};
                SmallSteps slow(map, body);
                if (slow.is_barred(0, 0) || !slow.go(by)) continue;
                const motion m = slide(map, body, by);
                const bool agrees = std::abs(m.box.x - body.x - slow.x) < 0.1 &&
                                    std::abs(m.box.y - body.y - slow.y) < 0.1 &&
                                    sides_of(m) == sides_of(slow.end);
                ++compared;
                stopped += sides_of(m).empty() ? 0 : 1;
                differed += agrees ? 0 : 1;
            }
        }
        CHECK((compared > 1500 && stopped > 500));
        CHECK(differed == 0);
    }
}

TEST_CASE("a body that wanders for long never ends inside a tile, nor leaves a closed room") {
    medley::rng dice{4};
    for (int round = 0; round < 150; ++round) {
        const float size = dice.pick({16.f, 0.1f, 777.7f});
        tilemap map = levels::random_map(dice, 10, size);
        for (int i = 0; i < 10; ++i) {
            for (const int end : {0, 9}) {
                map.set(i, end, '#');
                map.set(end, i, '#');
            }
        }
        map.set(4, 4, '.');
        const float side = size * dice.pick({1.f, 0.5f, 0.3f, 0.f});
        box body{4 * size, 4 * size, side, side};
        for (int i = 0; i < 200; ++i) {
            const auto any = [&] {
                return size * dice.pick({0.f, 1.f, -1.f, 0.5f, dice.between(-2.f, 2.f),
                                         dice.between(-1e-6f, 1e-6f), dice.between(-1e6f, 1e6f)});
            };
            body = slide(map, body, {any(), any()}).box;
            const float hair = size * 1e-4f;
            const box core{body.x + hair, body.y + hair, side - 2 * hair, side - 2 * hair};
            if (side != 0) map.each('#', core, [](box /*cell*/) { FAIL("inside a tile"); });
            REQUIRE(std::fmin(body.x, body.y) > size - hair);
            REQUIRE(std::fmax(body.x, body.y) + side < 9 * size + hair);
        }
    }
}

} // namespace
