#include <medley/game/time/fixed_step.hpp>

#include <doctest/doctest.h>
#include <support/misuse.hpp>

#include <cmath>
#include <cstdint>
#include <limits>
#include <random>
#include <stdexcept>
#include <vector>

namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
constexpr auto idle = [](float) {};

static_assert(medley::fixed_step{0.25f, 5}.advance(0.8f, idle) == 3);

} // namespace

TEST_CASE("whole steps run, and the rest is carried to the next frame") {
    medley::fixed_step step{0.25f, 5};
    std::vector<float> lengths;
    const auto record = [&](float dt) { lengths.push_back(dt); };
    CHECK(step.alpha() == 0);

    CHECK(step.advance(0.125f, record) == 0);
    CHECK(step.alpha() == 0.5f);
    CHECK(step.advance(0.6875f, record) == 3);
    CHECK(step.alpha() == 0.25f);
    CHECK(lengths == std::vector{0.25f, 0.25f, 0.25f});
}

TEST_CASE("time beyond the cap is dropped") {
    medley::fixed_step step{0.25f, 5};
    CHECK(step.advance(100.125, idle) == 5);
    CHECK(step.alpha() == 0);
    CHECK(step.advance(0, idle) == 0);
    CHECK(step.advance(0.25, idle) == 1);
}

TEST_CASE("a frame that just reaches the cap loses nothing") {
    medley::fixed_step step{0.25f, 5};
    CHECK(step.advance(1.375, idle) == 5);
    CHECK(step.alpha() == 0.5f);
}

TEST_CASE("negative or NaN time counts as none, and infinity as a stall") {
    medley::fixed_step step{0.25f, 5};
    step.advance(0.125, idle);
    for (const double none : {-1.0, -infinity, not_a_number}) {
        CHECK(step.advance(none, idle) == 0);
        CHECK(step.alpha() == 0.5f);
    }
    CHECK(step.advance(infinity, idle) == 5);
    CHECK(step.alpha() == 0);
    CHECK(step.advance(0.25, idle) == 1);
}

TEST_CASE("alpha stays below 1 a hair before a step") {
    medley::fixed_step step{1, 5};
    CHECK(step.advance(std::nextafter(1.0, 0.0), idle) == 0);
    CHECK(step.alpha() == std::nextafter(1.f, 0.f));
}

TEST_CASE("frames as long as the step run one step each, for an hour") {
    medley::fixed_step step{1 / 60.f, 5};
    int uneven_frames = 0;
    for (int frame = 0; frame < 60 * 3600; ++frame) {
        if (step.advance(1 / 60.f, idle) != 1) ++uneven_frames;
    }
    CHECK(uneven_frames == 0);
}

TEST_CASE("an hour of ragged frames does not drift") {
    constexpr float dt = 1 / 60.f;
    constexpr double tick = 0x1p-24; // Frames of whole ticks can be summed exactly.
    medley::fixed_step step{dt, 5};
    std::mt19937 random{1};
    double seconds = 0;
    std::int64_t steps = 0;
    while (seconds < 3600) {
        const double frame = static_cast<double>(random() % 600'000) * tick;
        seconds += frame;
        steps += step.advance(static_cast<float>(frame), idle);
    }
    CHECK(std::abs((static_cast<double>(steps) + step.alpha()) * dt - seconds) < 1e-8);
}

TEST_CASE("a step that throws gives up the rest of its frame") {
    medley::fixed_step step{0.25f, 5};
    CHECK_THROWS(step.advance(0.875, [](float) { throw std::runtime_error{"step"}; }));
    CHECK(step.alpha() == 0.5f);
    CHECK(step.advance(0.125, idle) == 1);
}

TEST_CASE("a step that is not positive and finite is a misuse") {
    for (const double seconds : {0.0, -1.0, 1e-60, infinity, not_a_number}) {
        CAPTURE(seconds);
        CHECK(support::is_misuse("positive", [&] { return medley::fixed_step{seconds, 5}; }));
    }
}

TEST_CASE("a cap below 1 is a misuse") {
    CHECK(support::is_misuse("at least 1", [] { return medley::fixed_step{0.25f, 0}; }));
}

TEST_CASE("slack gives a jittery 60 Hz one step in every frame") {
    const auto uneven_frames = [](double slack) {
        medley::fixed_step step{1 / 60.f, 5, slack};
        std::mt19937 random{1};
        double last_jitter = 0;
        int uneven = 0;
        for (int frame = 0; frame < 6000; ++frame) {
            const double jitter = (static_cast<double>(random() % 601) - 300) * 1e-6;
            if (step.advance(1 / 60.0 + jitter - last_jitter, idle) != 1) ++uneven;
            last_jitter = jitter;
        }
        return uneven;
    };
    CHECK(uneven_frames(0) > 2000);
    CHECK(uneven_frames(0.1) == 0);
}

TEST_CASE("what the slack carries is taken or skipped once it is a whole step") {
    const auto steps_of = [](double frame) {
        medley::fixed_step step{1, 5, 0.25};
        std::vector<int> steps(8);
        for (int& taken : steps) taken = step.advance(frame, idle);
        return steps;
    };
    CHECK(steps_of(1.25) == std::vector{1, 1, 1, 2, 1, 1, 1, 2});
    CHECK(steps_of(0.75) == std::vector{1, 1, 1, 0, 1, 1, 1, 0});
    CHECK(steps_of(1.75) == std::vector{2, 2, 2, 1, 2, 2, 2, 1});
    CHECK(steps_of(0.25) == std::vector{0, 0, 0, 1, 0, 0, 0, 1});
    CHECK(steps_of(0.5) == std::vector{0, 1, 0, 1, 0, 1, 0, 1});
}

TEST_CASE("with slack, ragged frames stay within a step of the clock") {
    medley::fixed_step step{1, 5, 0.2};
    std::mt19937 random{1};
    double behind = 0;
    int faults = 0;
    for (int frame = 0; frame < 100'000; ++frame) {
        const double elapsed = static_cast<double>(random() % 3072) / 1024;
        const int steps = step.advance(elapsed, idle);
        behind += elapsed - steps;
        if (steps < 0 || std::abs(behind) >= 1 || step.alpha() < 0 || step.alpha() >= 1) ++faults;
    }
    CHECK(faults == 0);
}

TEST_CASE("slack does not lift the cap") {
    medley::fixed_step step{1, 5, 0.25};
    for (const double frame : {5.875, 100.0, infinity}) {
        CHECK(step.advance(frame, idle) == 5);
        CHECK(step.alpha() == 0);
        CHECK(step.advance(1, idle) == 1);
    }
}

TEST_CASE("a slack that is no fraction is a misuse") {
    for (const double slack : {-0.1, 2.0, not_a_number}) {
        CHECK(support::is_misuse("slack", [&] { return medley::fixed_step{0.25f, 5, slack}; }));
    }
}
