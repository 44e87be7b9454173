// timer, interval, ease and tween.
#include <medley/game/space/vec2.hpp>
#include <medley/game/time/interval.hpp>
#include <medley/game/time/tween.hpp>

#include <doctest/doctest.h>

#include <cmath>
#include <cstdint>
#include <limits>
#include <random>
#include <type_traits>

namespace {

using medley::ease, medley::interval, medley::timer, medley::tween, medley::vec2;

constexpr float dt = 1 / 60.f;
constexpr float infinity = std::numeric_limits<float>::infinity();
constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();

template <class... Ts>
constexpr bool are_values = ((std::is_trivially_copyable_v<Ts> &&
                              std::is_default_constructible_v<Ts>)&&...);
static_assert(are_values<timer, interval, tween<float>, tween<vec2>>);
static_assert(timer{0.5f}.tick(0.5f) && interval{0.25f}.tick(1) == 4);
static_assert(tween<int>{0, 8, 1, ease::in_quad}.tick(0.5f) == 2);

int ticks_to_end(timer counting, float step) {
    int ticks = 1;
    while (!counting.tick(step)) ++ticks;
    return ticks;
}

struct Color {
    std::uint8_t r = 0, g = 0, b = 0, a = 255;
    bool operator==(const Color&) const = default;

    // Like sf::Color's, these would give the wrong answer.
    Color operator+(Color) const { return {}; }
    Color operator-(Color) const { return {}; }
    Color operator*(float) const { return {}; }
};

struct Position : vec2 {};

struct Vec3 {
    float x, y, z;
    Vec3 operator+(Vec3 v) const { return {x + v.x, y + v.y, z + v.z}; }
    Vec3 operator-(Vec3 v) const { return {x - v.x, y - v.y, z - v.z}; }
    Vec3 operator*(float k) const { return {x * k, y * k, z * k}; }
};

} // namespace

TEST_CASE("a timer fires once, and can be stopped and restarted") {
    timer reload{1};
    CHECK((!reload.done() && reload.left() == 1 && reload.progress() == 0));
    CHECK(!reload.tick(0.25f));
    CHECK((reload.left() == 0.75f && reload.progress() == 0.25f));
    CHECK(reload.tick(5));
    CHECK((reload.done() && reload.left() == 0 && reload.progress() == 1));
    CHECK(!reload.tick(5));

    reload.restart(2);
    reload.stop();
    CHECK((reload.done() && !reload.tick(5)));
    reload.restart();
    CHECK((!reload.done() && reload.left() == 2));
}

TEST_CASE("a timer without a length is done, and one of no length ends on its first tick") {
    CHECK((timer{}.done() && !timer{}.tick(1) && timer{}.progress() == 1));
    for (const float none : {0.f, -1.f, not_a_number}) {
        CHECK((!timer{none}.done() && timer{none}.left() == 0 && timer{none}.progress() == 0));
        CHECK((timer{none}.tick(dt) && timer{none}.tick(0)));
    }
    timer forever{infinity};
    CHECK((!forever.tick(1e9f) && forever.progress() == 0));
}

TEST_CASE("a whole number of steps ends on that step, and a hair more on the next") {
    for (const int rate : {24, 30, 50, 60, 75, 100, 120, 144, 240, 1000}) {
        const float step = 1 / static_cast<float>(rate);
        int wrong = 0;
        for (int steps = 1; steps <= 300; ++steps) {
            const auto count = static_cast<float>(steps);
            wrong += ticks_to_end({count / static_cast<float>(rate)}, step) != steps;
            wrong += ticks_to_end({count * step}, step) != steps;
            wrong += ticks_to_end({(count + 0.001f) * step}, step) != steps + 1;
        }
        CAPTURE(rate);
        CHECK(wrong == 0);
    }
    CHECK(ticks_to_end({86'400}, dt) == 86'400 * 60);
}

TEST_CASE("a negative or NaN dt counts as none") {
    for (const float none : {-1.f, -infinity, not_a_number}) {
        timer reload{1};
        interval drip{1};
        tween<float> fade{1, 0, 1};
        CHECK((!reload.tick(none) && drip.tick(none) == 0 && fade.tick(none) == 1));
        CHECK((reload.tick(1) && drip.tick(1) == 1 && fade.tick(0.5f) == 0.5f));
    }
}

TEST_CASE("an interval gives every period that ended") {
    interval drip{0.25f};
    CHECK(drip.tick(0.125f) == 0);
    CHECK(drip.tick(1) == 4);
    CHECK(drip.tick(0.125f) == 1);
    CHECK(drip.tick(0.125f) == 0);
    drip.restart();
    CHECK(drip.tick(0.125f) == 0);
    drip.restart(1);
    CHECK(drip.tick(0.875f) == 0);
    CHECK(drip.tick(0.125f) == 1);

    CHECK(interval{1e-30f}.tick(1) == std::numeric_limits<int>::max());
    CHECK(drip.tick(infinity) == std::numeric_limits<int>::max());
    CHECK(drip.tick(1) == 1);
}

TEST_CASE("an interval with no positive period ends once a tick, or if given none, never") {
    for (const float none : {0.f, -1.f, not_a_number}) {
        interval drip{none};
        CHECK((drip.tick(100) == 1 && drip.tick(0) == 1));
    }
    interval never;
    never.restart();
    CHECK((never.tick(dt) == 0 && never.tick(infinity) == 0));
}

TEST_CASE("each period ends on the step that exact arithmetic gives, for an hour") {
    for (const std::int64_t rate : {50, 60, 144}) {
        for (const std::int64_t milliseconds : {1, 7, 25, 70, 100, 123, 250, 1000, 3300}) {
            interval drip{static_cast<float>(milliseconds) / 1000};
            const float step = 1 / static_cast<float>(rate);
            std::int64_t periods = 0, wrong = 0;
            for (std::int64_t steps = 1; steps <= 3600 * rate; ++steps) {
                periods += drip.tick(step);
                wrong += periods != steps * 1000 / (rate * milliseconds);
            }
            CAPTURE(rate);
            CAPTURE(milliseconds);
            CHECK(wrong == 0);
        }
    }
}

TEST_CASE("an interval does not drift under ragged steps") {
    std::mt19937 random{1};
    interval drip{0.01f};
    double seconds = 0, periods = 0;
    for (int tick = 0; tick < 2'000'000; ++tick) {
        const float step = static_cast<float>(random() % 600'000) * 0x1p-24f;
        seconds += step;
        periods += drip.tick(step);
    }
    CHECK(std::abs(periods + 0.5 - seconds / 0.01f) < 0.6);
}

TEST_CASE("each curve has its usual shape, and exact ends") {
    // At 0.3: in, out and in_out, by Robert Penner's equations.
    const float at_three_tenths[] = {
        0.3f,                              // linear
        0.09f,      0.51f,     0.18f,      // quad
        0.027f,     0.657f,    0.108f,     // cubic
        0.108993f,  0.45399f,  0.206107f,  // sine
        -0.0802f,   0.907132f, -0.078833f, // back
        0.069375f,  0.680625f, 0.045f,     // bounce
        -0.003906f, 0.875f,    0.023939f,  // elastic
    };
    for (int i = 0; i <= static_cast<int>(ease::in_out_elastic); ++i) {
        CAPTURE(i);
        const auto curve = static_cast<ease>(i);
        CHECK(std::abs(medley::eased(curve, 0.3f) - at_three_tenths[i]) < 1e-5f);
        for (const float early : {0.f, -1.f, not_a_number}) CHECK(medley::eased(curve, early) == 0);
        for (const float late : {1.f, 2.f, infinity}) CHECK(medley::eased(curve, late) == 1);

        float largest_jump = 0;
        for (int n = 0; n < 1000; ++n) {
            const float t = static_cast<float>(n) / 1000;
            const float jump = medley::eased(curve, t + 0.001f) - medley::eased(curve, t);
            largest_jump = std::fmax(largest_jump, std::abs(jump));
        }
        CHECK(largest_jump < 0.02f);
    }
}

TEST_CASE("a tween ends exactly at its end, on the right step") {
    for (int i = 0; i <= static_cast<int>(ease::in_out_elastic); ++i) {
        tween<float> fade{1e8f, 0.1f, 0.5f, static_cast<ease>(i)};
        CHECK(fade.value() == 1e8f);
        for (int step = 1; step < 30; ++step) fade.tick(dt);
        CHECK(!fade.done());
        CHECK((fade.tick(dt) == 0.1f && fade.done() && fade.tick(dt) == 0.1f));
        fade.restart();
        CHECK((fade.value() == 1e8f && !fade.done()));
    }
}

TEST_CASE("a tween of no length is at its end at once") {
    for (const float none : {0.f, -1.f, not_a_number}) {
        tween<float> jump{1, 5, none};
        CHECK((jump.done() && jump.value() == 5));
        jump.restart();
        CHECK((jump.done() && jump.value() == 5 && jump.tick(0) == 5));
    }
    CHECK((tween<float>{}.done() && tween<float>{}.value() == 0));
}

TEST_CASE("whole numbers are rounded, and never wrap around") {
    CHECK(tween<int>{0, 10, 1}.tick(0.26f) == 3);
    CHECK(tween<int>{0, -10, 1}.tick(0.26f) == -3);
    CHECK(tween<unsigned>{10, 0, 1}.tick(0.5f) == 5);
    CHECK(tween<unsigned>{10, 0, 1, ease::out_back}.tick(0.6f) == 0);
    constexpr auto most = std::numeric_limits<std::int64_t>::max();
    CHECK(tween<std::int64_t>{0, most, 1, ease::out_back}.tick(0.6f) == most);
    CHECK(tween<std::int64_t>{most - 1, 0, 1}.value() == most - 1);
    CHECK(tween<std::int8_t>{0, -128, 1, ease::out_back}.tick(0.6f) == -128);
    CHECK(tween<float>{-3e38f, 3e38f, 1}.tick(0.5f) == 0);
}

TEST_CASE("colours go channel by channel, and stop at the ends of a byte") {
    const Color from{255, 0, 100, 255}, to{0, 255, 200, 55};
    CHECK(tween<Color>{from, to, 1}.tick(0.25f) == Color{191, 64, 125, 205});
    CHECK(tween<Color>{from, to, 1, ease::out_back}.tick(0.5f) == Color{0, 255, 209, 37});
}

TEST_CASE("vectors, types derived from them, and types with operators") {
    CHECK((tween<vec2>{{0, 8}, {4, 0}, 1}.tick(0.25f) == vec2{1, 6}));
    const Position moved = tween<Position>{{{0, 8}}, {{4, 0}}, 1}.tick(0.25f);
    CHECK((moved == vec2{1, 6}));
    CHECK(tween<Vec3>{{0, 0, 0}, {4, 8, 12}, 1}.tick(0.25f).z == 3);
}
