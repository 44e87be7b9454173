#include <medley/game/space/overlaps.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <limits>
#include <span>
#include <stdexcept>
#include <utility>
#include <vector>

namespace {

using medley::box;
using medley::circle;
using Pairs = std::vector<std::pair<std::size_t, std::size_t>>;

constexpr float infinity = std::numeric_limits<float>::infinity();
constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();

template <class Shapes>
Pairs pairs_of(Shapes&& shapes) {
    Pairs pairs;
    medley::overlaps(shapes, [&](std::size_t i, std::size_t j) { pairs.emplace_back(i, j); });
    return pairs;
}

/// Asks the broad phase, which the range form only lets see one kind of shape at a time.
bool overlap(medley::detail::shape a, medley::detail::shape b) {
    const medley::detail::sided_shape shapes[] = {{a}, {b}, {a}};
    int forwards = 0, backwards = 0;
    medley::detail::find_pairs(shapes, 2, [&](std::size_t, std::size_t) { ++forwards; });
    medley::detail::find_pairs(shapes + 1, 2, [&](std::size_t, std::size_t) { ++backwards; });
    CHECK(forwards == backwards);
    return forwards == 1;
}

std::vector<box> heap_of(std::size_t count) { return std::vector<box>(count, box{0, 0, 1, 1}); }

} // namespace

TEST_CASE("any contiguous range of shapes will do") {
    const box array[] = {{1, 1, 2, 2}, {9, 9, 1, 1}, {0, 0, 2, 2}};
    const auto list = {array[0], array[1], array[2]};
    const Pairs first_and_last{{0, 2}};
    CHECK(pairs_of(array) == first_and_last);
    CHECK(pairs_of(list) == first_and_last);
    CHECK(pairs_of(std::span{array}) == first_and_last);
    CHECK(pairs_of(std::vector<box>(list)) == first_and_last);
    CHECK(pairs_of(std::array{circle{1, 1, 1}, circle{9, 9, 1}, circle{0, 0, 1}}) ==
          first_and_last);

    struct Brick : box {
        int hits = 0;
    };
    CHECK(pairs_of(std::vector<Brick>{{array[0]}, {array[1]}, {array[2]}}) == first_and_last);
}

TEST_CASE("fewer than two shapes make no pair") {
    CHECK(pairs_of(heap_of(0)).empty());
    CHECK(pairs_of(heap_of(1)).empty());
}

TEST_CASE("shapes that only touch do not overlap") {
    CHECK_FALSE(overlap(box{0, 0, 1, 1}, box{1, 0, 1, 1}));
    CHECK_FALSE(overlap(box{0, 0, 1, 1}, box{0, 1, 1, 1}));
    CHECK_FALSE(overlap(circle{0, 0, 2}, circle{3, 4, 3}));
    CHECK_FALSE(overlap(circle{0, 0, 5}, box{3, 4, 9, 9}));
    CHECK(overlap(box{0, 0, 1, 1}, box{0.999f, 0.999f, 1, 1}));
    CHECK(overlap(circle{0, 0, 2}, circle{3, 4, 3.001f}));
    CHECK(overlap(circle{0, 0, 5.001f}, box{3, 4, 9, 9}));
}

TEST_CASE("tiles laid end to end only touch, however their edges round") {
    std::vector<box> tiles{{0, 0, 0.1f, 1}};
    while (tiles.size() < 1000) tiles.push_back({tiles.back().x + 0.1f, 0, 0.1f, 1});
    CHECK(pairs_of(tiles).empty());
}

TEST_CASE("a negative size is a flipped box, and a radius has no sign") {
    CHECK(overlap(box{4, 4, -2, -2}, box{1, 1, 2, 2}));
    CHECK_FALSE(overlap(box{4, 4, -2, -2}, box{4, 4, 2, 2}));
    CHECK(overlap(circle{0, 0, -2}, circle{3, 0, 2}));
}

TEST_CASE("a shape without a size overlaps what it is strictly inside") {
    CHECK(overlap(box{1, 1, 0, 0}, box{0, 0, 2, 2}));
    CHECK(overlap(circle{1, 1, 0}, box{0, 0, 2, 2}));
    CHECK(overlap(box{1, 1, 0, 0}, circle{0, 0, 2}));
    CHECK_FALSE(overlap(box{0, 1, 0, 0}, box{0, 0, 2, 2}));
    CHECK_FALSE(overlap(box{1, 1, 0, 0}, box{1, 1, 0, 0}));
}

TEST_CASE("huge, tiny and infinite shapes work") {
    CHECK(overlap(box{-infinity, -infinity, infinity, infinity}, circle{5, -5, 1}));
    CHECK(overlap(box{0, 0, -infinity, 1}, box{-1e30f, 0, 1e29f, 1}));
    CHECK_FALSE(overlap(box{0, 0, -infinity, 1}, box{1, 0, 1, 1}));
    CHECK(overlap(circle{0, 0, infinity}, box{1e30f, 1e30f, 1e29f, 1e29f}));
    CHECK(overlap(circle{0, 0, 2e30f}, circle{3e30f, 0, 2e30f}));
    CHECK_FALSE(overlap(circle{0, 0, 2e30f}, circle{3e30f, 3e30f, 2e30f}));
    CHECK(overlap(circle{0, 0, 2e-30f}, circle{3e-30f, 0, 2e-30f}));
}

TEST_CASE("a NaN shape overlaps nothing") {
    const box everything{-infinity, -infinity, infinity, infinity};
    for (float box::*field : {&box::x, &box::y, &box::w, &box::h}) {
        for (box broken : {box{0, 0, 1, 1}, everything}) {
            broken.*field = not_a_number;
            CHECK_FALSE(overlap(broken, everything));
        }
    }
    for (float circle::*field : {&circle::x, &circle::y, &circle::r}) {
        circle broken{0, 0, infinity};
        broken.*field = not_a_number;
        CHECK_FALSE(overlap(broken, everything));
    }
}

TEST_CASE("the order is the same on every compiler") {
    const box boxes[] = {{2, 0, 4, 4}, {0, 1, 4, 4}, {2, 2, 4, 4}, {-0.f, 3, 4, 4}, {5, 5, 4, 4}};
    CHECK(pairs_of(boxes) == Pairs{{1, 3}, {1, 2}, {2, 3}, {0, 1}, {0, 2}, {0, 3}, {2, 4}});
}

TEST_CASE("the function may change the range") {
    std::vector<box> boxes = heap_of(100);
    const Pairs expected = pairs_of(boxes);
    Pairs seen;
    medley::overlaps(boxes, [&](std::size_t i, std::size_t j) {
        boxes = std::vector<box>{};
        seen.emplace_back(i, j);
    });
    CHECK(seen.size() == 100 * 99 / 2);
    CHECK(seen == expected);
}

TEST_CASE("the function may call overlaps again") {
    const std::vector<box> few = heap_of(5), many = heap_of(70);
    Pairs seen;
    medley::overlaps(few, [&](std::size_t i, std::size_t j) {
        CHECK(pairs_of(many).size() == 70 * 69 / 2);
        seen.emplace_back(i, j);
    });
    CHECK(seen == pairs_of(few));
}

TEST_CASE("the function may throw") {
    const auto fail = [](std::size_t, std::size_t) { throw std::runtime_error{"pair"}; };
    CHECK_THROWS(medley::overlaps(heap_of(3), fail));
    CHECK(pairs_of(heap_of(3)).size() == 3);
}
