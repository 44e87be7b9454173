// vec2 and rng.
#include <medley.hpp>

#include <doctest/doctest.h>
#include <support/misuse.hpp>

#include <algorithm>
#include <array>
#include <climits>
#include <cmath>
#include <forward_list>
#include <random>
#include <set>
#include <string>
#include <vector>

namespace {

using medley::rng;
using medley::vec2;

MEDLEY_FANOUT(Entity, update);

struct Position : vec2 {};
struct Velocity : vec2 {};
struct Rock : Entity<Rock, Position> {};

template <class T>
concept value_type = std::is_trivially_copyable_v<T> && std::is_default_constructible_v<T>;
static_assert(value_type<vec2> && value_type<rng>);
static_assert(std::is_aggregate_v<vec2> && sizeof(vec2) == 2 * sizeof(float));
static_assert(std::uniform_random_bit_generator<rng>);

// clang-format off
template <class T>
constexpr int vector_operations =
    requires(T v) { v + v; } + requires(T v) { v - vec2{}; } + requires(T v) { -v; } +
    requires(T v) { v * 2; } + requires(T v) { 2 * v; } + requires(T v) { v / 2; } +
    requires(T v) { v += vec2{}; } + requires(T v) { v -= v; } + requires(T v) { v *= 2; } +
    requires(T v) { v /= 2; } + requires(T v, T w) { v == w; } + requires(T v) { length(v); } +
    requires(T v) { distance(v, vec2{}); } + requires(T v) { dot(vec2{}, v); } +
    requires(T v) { normalized(v); } + requires(T v) { rotated(v, 1); } +
    requires(T v) { angle_of(v); } + requires(T v) { lerp(v, v, 1); };
// clang-format on
static_assert(vector_operations<Position> == 18 && vector_operations<Rock> == 0);

static_assert(vec2{1, 2} + vec2{3, 4} * 2 - vec2{2, 2} / 2 == vec2{6, 9});
static_assert(std::is_same_v<decltype(Position{} + Velocity{}), vec2>);

TEST_CASE("types derived from vec2 mix") {
    Position p{{1, 2}};
    const Velocity v{{10, -20}};
    p += v * 0.5f;
    CHECK(p == vec2{6, -8});
    p = {-p + 2 * v};
    CHECK(p == vec2{14, -32});
    ((p -= {4, -2}) *= 3) /= 10.0;
    CHECK(p == vec2{3, -9});
    CHECK(p != v);
    CHECK(dot(p, v) == 210);
}

TEST_CASE("length and direction survive the huge and the tiny") {
    for (const float scale : {1.f, 0x1p120f, 0x1p-140f}) {
        CHECK(length(vec2{3, -4} * scale) == 5 * scale);
        CHECK(distance(vec2{4, 0} * scale, vec2{1, 4} * scale) == 5 * scale);
        CHECK(normalized(vec2{3, -4} * scale) == vec2{0.6f, -0.8f});
    }
    CHECK(medley::normalized({0, 0}) == vec2{});
}

TEST_CASE("angles are degrees, clockwise, with y downwards") {
    CHECK(rotated(vec2{2, 1}, 90) == vec2{-1, 2});
    CHECK(rotated(vec2{2, 1}, -90) == vec2{1, -2});
    CHECK(rotated(vec2{2, 1}, 180 + 360 * 1000) == vec2{-2, -1});
    CHECK(angle_of(vec2{0, 3}) == 90);
    CHECK(angle_of(vec2{-1, -0.f}) == 180);
    CHECK(angle_of(-vec2{}) == 0);
    for (int degrees = -179; degrees <= 180; ++degrees) {
        const vec2 turned = rotated(vec2{7, 0}, degrees - 720);
        CHECK(angle_of(turned) == doctest::Approx(degrees));
        CHECK(length(turned) == doctest::Approx(7));
    }
}

TEST_CASE("lerp is exact at its ends") {
    const vec2 a{1e30f, 0.1f}, b{0.3f, 0.1f};
    CHECK(lerp(a, b, 0) == a);
    CHECK(lerp(a, b, 1) == b);
    CHECK(lerp(a, b, 0.37f).y == 0.1f);
    CHECK(medley::lerp({0, 2}, {4, 4}, 1.5) == vec2{6, 5});
}

TEST_CASE("a seed gives these numbers on every platform") {
    // SplitMix64's first outputs for a seed of 0.
    rng zero;
    CHECK(zero() == 0xE220'A839'7B1D'CDAFU);
    CHECK(zero() == 0x6E78'9E6A'A1B9'65F4U);

    CHECK(rng{0}.between(1, 1000) == 1 + 0xE220'A839'7B1D'CDAFU % 1000);
    CHECK(rng{0}.between(0.f, 1.f) == 0x1.c4415p-1f);
    CHECK(rng{0}.between(0.0, 1.0) == 0x1.c4415072f63b9p-1);
    CHECK(rng{7}.between(1, 100) == rng{7ULL}.between(1LL, 100LL));
    CHECK(rng{7}() != rng{8}());
}

TEST_CASE("whole numbers are even, and include both ends") {
    rng dice{1};
    std::array<int, 6> seen{};
    for (int i = 0; i < 60'000; ++i) ++seen.at(static_cast<std::size_t>(dice.between(3, -2) + 2));
    for (const int times : seen) CHECK(std::abs(times - 10'000) < 400);

    // A plain remainder would give the lowest third half of the time.
    int low = 0;
    for (int i = 0; i < 9000; ++i) low += dice.between(0ULL, 3ULL << 62U) < 1ULL << 62U ? 1 : 0;
    CHECK(std::abs(low - 3000) < 200);

    CHECK(dice.between(INT_MAX, INT_MAX) == INT_MAX);
    CHECK(dice.between(LLONG_MIN, LLONG_MAX) != dice.between(LLONG_MIN, LLONG_MAX));
    CHECK(support::is_misuse("unsigned", [&] { dice.between(-1, seen.size()); }));
}

TEST_CASE("other numbers stay below the high end") {
    rng dice{2};
    double sum = 0;
    for (int i = 0; i < 10'000; ++i) {
        REQUIRE(dice.between(1.f, std::nextafter(1.f, 2.f)) == 1);
        REQUIRE(dice.between(0.1, 0.1) == 0.1);
        REQUIRE(std::isfinite(dice.between(-1.7e308, 1.7e308)));
        sum += dice.between(2, 4.f);
    }
    CHECK(sum / 10'000 == doctest::Approx(3).epsilon(0.01));
}

TEST_CASE("chance") {
    rng dice{3};
    int times = 0;
    for (int i = 0; i < 10'000; ++i) {
        REQUIRE((dice.chance(1) && !dice.chance(0) && !dice.chance(-1) && !dice.chance(NAN)));
        times += dice.chance(0.25f) ? 1 : 0;
    }
    CHECK(std::abs(times - 2500) < 150);
}

TEST_CASE("pick takes any range, and picks alike from all") {
    std::vector<char> vector{'a', 'b', 'c'};
    const char array[] = {'a', 'b', 'c'};
    const std::forward_list<char> list{'a', 'b', 'c'};
    std::set<char> seen;
    for (int seed = 0; seed < 40; ++seed) {
        const char picked = rng{seed}.pick(vector);
        seen.insert(picked);
        CHECK(rng{seed}.pick(array) == picked);
        CHECK(rng{seed}.pick(list) == picked);
        CHECK(rng{seed}.pick("abc") == picked);
        CHECK(rng{seed}.pick({'a', 'b', 'c'}) == picked);
    }
    CHECK(seen.size() == 3);

    rng dice;
    static_assert(std::is_same_v<decltype(dice.pick(vector)), char&>);
    static_assert(std::is_same_v<decltype(dice.pick(std::string{})), char>);
    CHECK(support::is_misuse("empty", [&] { dice.pick(std::string{}); }));

    std::shuffle(vector.begin(), vector.end(), dice);
    CHECK(std::is_permutation(vector.begin(), vector.end(), array));
}

} // namespace
