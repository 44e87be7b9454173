// Rays on a map.
#include "levels.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace {

using medley::hit;
using medley::raycast;
using medley::tilemap;
using medley::vec2;

bool is_at(const hit& found, vec2 at, vec2 normal, float fraction) {
    return found && !found.entity && found.at == at && found.normal == normal &&
           found.fraction == fraction;
}

TEST_CASE("a ray along an axis hits each side") {
    const tilemap map{"...\n.#.\n..."};
    CHECK(is_at(raycast(map, {0, 20}, {64, 20}), {16, 20}, {-1, 0}, 0.25f));
    CHECK(is_at(raycast(map, {64, 20}, {0, 20}), {32, 20}, {1, 0}, 0.5f));
    CHECK(is_at(raycast(map, {20, -48}, {20, 80}), {20, 16}, {0, -1}, 0.5f));
    CHECK(is_at(raycast(map, {20, 40}, {20, 8}), {20, 32}, {0, 1}, 0.25f));
    CHECK(raycast(map, {-1e30f, 20}, {1e30f, 20}).at == vec2{16, 20});
    CHECK(raycast(map, {20, 0}, {20, INFINITY}).at == vec2{20, 16});

    const hit miss = raycast(map, {0, 20}, {16, 20}); // It only reaches the surface.
    CHECK((!miss && miss.at == vec2{16, 20} && miss.fraction == 1));
}

TEST_CASE("a ray that starts inside hits at once") {
    const tilemap map{"##"};
    CHECK(is_at(raycast(map, {5, 5}, {5, -50}), {5, 5}, {}, 0));
    CHECK(is_at(raycast(map, {5, 5}, {5, 5}), {5, 5}, {}, 0));
    CHECK(is_at(raycast(map, {16, 5}, {50, 5}), {16, 5}, {}, 0));
    CHECK(is_at(raycast(map, {16, 5}, {16, 5}), {16, 5}, {}, 0));
    CHECK(is_at(raycast(map, {16, 0}, {20, 9}), {16, 0}, {0, -1}, 0));
    CHECK(!raycast(map, {16, 0}, {20, -9}));
    CHECK(!raycast(map, {5, 0}, {5, 0}));
}

TEST_CASE("a ray may graze a tile, but not slip between two") {
    CHECK(!raycast(tilemap{"###"}, {-9, 0}, {90, 0}));
    CHECK(!raycast(tilemap{"###"}, {90, 16}, {-9, 16}));
    CHECK(!raycast(tilemap{".#"}, {0, 0}, {32, 32}));
    CHECK(!raycast(tilemap{"#..\n..#"}, {-9, 16}, {90, 16}));
    CHECK(is_at(raycast(tilemap{".#\n.#"}, {0, 16}, {32, 16}), {16, 16}, {-1, 0}, 0.5f));
    CHECK(is_at(raycast(tilemap{".#\n.#"}, {0, 0}, {32, 32}), {16, 16}, {-1, 0}, 0.5f));
    CHECK(raycast(tilemap{".#\n#."}, {0, 0}, {32, 32}).at == vec2{16, 16});
    CHECK(raycast(tilemap{".#\n#."}, {16, -9}, {16, 90}).at == vec2{16, 16});
}

TEST_CASE("a ray misses one-way tiles, and with a NaN everything") {
    CHECK(!raycast(tilemap{"-"}, {5, -5}, {5, 50}));
    const tilemap map{"#"};
    CHECK(!raycast(map, {5, 5}, {NAN, 5}));
    CHECK(!raycast(map, {5, NAN}, {5, 5}));
}

/// The first tile that the ray enters as a box, which leaves out seams and corners.
hit by_brute_force(const tilemap& map, vec2 from, vec2 to) {
    medley::detail::ray cast(from, to);
    map.each('#', [&](medley::box cell) { cast.meet(cell); });
    return cast.earliest;
}

TEST_CASE("random rays hit what brute force does") {
    medley::rng dice{1};
    int hits = 0;
    for (int round = 0; round < 200; ++round) {
        const tilemap map = levels::random_map(dice, 12, dice.pick({16.f, 0.25f, 3.f}));
        const float far_out = map.size() * dice.pick({3.f, 300.f});
        for (int i = 0; i < 100; ++i) {
            const auto any = [&] { return dice.between(-far_out, map.size() * 12 + far_out); };
            const vec2 from{any(), any()};
            const vec2 inside{dice.between(0.f, map.size() * 12),
                              dice.between(0.f, map.size() * 12)};
            const vec2 to = lerp(from, inside, dice.between(0.9, 1.5));
            const hit found = raycast(map, from, to), expected = by_brute_force(map, from, to);
            REQUIRE(bool(found) == bool(expected));
            REQUIRE((found.at == expected.at && found.normal == expected.normal));
            hits += found ? 1 : 0;
        }
    }
    CHECK((hits > 5000 && hits < 19'000));
}

TEST_CASE("rays between grid points are stopped just where no nudge would let them by") {
    medley::rng dice{2};
    for (int round = 0; round < 300; ++round) {
        const tilemap map = levels::random_map(dice, 6, 16);
        for (int i = 0; i < 50; ++i) {
            const auto any = [&] { return float(dice.between(-4, 16) * 8); };
            const vec2 from{any(), any()}, to{any(), any()};
            if (from == to) continue;
            const vec2 ahead = normalized(to - from) / 64, aside = rotated(ahead, 90) / 32;
            const hit found = raycast(map, from, to);
            const hit left = by_brute_force(map, from + ahead + aside, to - ahead + aside);
            const hit right = by_brute_force(map, from + ahead - aside, to - ahead - aside);
            if (found) {
                REQUIRE((left && right));
                REQUIRE(found.fraction > std::fmax(left.fraction, right.fraction) - 0.01f);
            } else if (left && right) {
                REQUIRE(distance(left.at, right.at) > 1); // It grazed two, at different points.
            }
            const hit plain = by_brute_force(map, from, to);
            REQUIRE(found.fraction <= plain.fraction);
        }
    }
}

} // namespace
