// The broad phase against brute force, on seeded random scenes.
#include <medley/game/space/find_pairs.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <cstdint>
#include <limits>
#include <random>
#include <thread>
#include <utility>
#include <vector>

namespace {

using medley::detail::side;
using medley::detail::sided_shape;
using Pairs = std::vector<std::pair<std::size_t, std::size_t>>;
using Whole = std::int64_t;

/// A shape in whole numbers, for which the reference below is exact. `w` is a circle's radius.
struct Model {
    Whole x = 0, y = 0, w = 0, h = 0;
    bool round = false;
    side on = side::both;

    Whole left() const { return round ? x - std::abs(w) : std::min(x, x + w); }
    Whole right() const { return round ? x + std::abs(w) : std::max(x, x + w); }
    Whole top() const { return round ? y - std::abs(w) : std::min(y, y + h); }
    Whole bottom() const { return round ? y + std::abs(w) : std::max(y, y + h); }
};

bool closer_than(Whole dx, Whole dy, Whole distance) {
    return dx * dx + dy * dy < distance * distance;
}

bool models_overlap(const Model& a, const Model& b) {
    if (a.round && b.round) return closer_than(a.x - b.x, a.y - b.y, std::abs(a.w) + std::abs(b.w));
    if (b.round) return models_overlap(b, a);
    if (a.round && a.w != 0) {
        return closer_than(a.x - std::clamp(a.x, b.left(), b.right()),
                           a.y - std::clamp(a.y, b.top(), b.bottom()), a.w);
    }
    return a.left() < b.right() && b.left() < a.right() && a.top() < b.bottom() &&
           b.top() < a.bottom();
}

Pairs brute_force(const std::vector<Model>& scene) {
    Pairs pairs;
    for (std::size_t i = 0; i < scene.size(); ++i) {
        for (std::size_t j = i + 1; j < scene.size(); ++j) {
            if (!models_overlap(scene[i], scene[j])) continue;
            if (scene[i].on != side::b && scene[j].on != side::a) {
                pairs.emplace_back(i, j);
            } else if (scene[j].on != side::b && scene[i].on != side::a) {
                pairs.emplace_back(j, i);
            }
        }
    }
    std::sort(pairs.begin(), pairs.end());
    return pairs;
}

/// Scaling by a power of two changes no answer.
Pairs broad_phase(const std::vector<Model>& scene, float scale = 1) {
    const auto real = [&](Whole n) { return static_cast<float>(n) * scale; };
    std::vector<sided_shape> shapes;
    for (const Model& m : scene) {
        if (m.round) shapes.push_back({medley::circle{real(m.x), real(m.y), real(m.w)}, m.on});
        if (!m.round) {
            shapes.push_back({medley::box{real(m.x), real(m.y), real(m.w), real(m.h)}, m.on});
        }
    }
    Pairs pairs;
    medley::detail::find_pairs(shapes.data(), shapes.size(),
                               [&](std::size_t a, std::size_t b) { pairs.emplace_back(a, b); });
    std::sort(pairs.begin(), pairs.end());
    return pairs;
}

class SceneMaker {
public:
    explicit SceneMaker(std::uint32_t seed) : random_(seed) {}

    /// Two layouts mixed, on sides that are all alike, never both, or anything.
    std::vector<Model> scene() {
        const Whole layouts[] = {below(layout_count), below(layout_count)};
        const Whole sides = below(3);
        std::vector<Model> models(static_cast<std::size_t>(below(Whole{2} << below(10))));
        for (Model& model : models) {
            model = shape(layouts[below(2)]);
            model.round = below(4) == 0;
            model.on = sides == 0 ? side::both : static_cast<side>(below(sides + 1));
        }
        return models;
    }

private:
    static constexpr Whole layout_count = 9;

    Whole below(Whole limit) { return static_cast<Whole>(random_() & 0x7fff'ffff) % limit; }
    Whole around(Whole reach) { return below(2 * reach + 1) - reach; }

    Model shape(Whole layout) {
        const Whole along = around(2000);
        switch (layout) {
        case 0: return {around(200), around(200), around(12), around(12)}; // Scattered.
        case 1: return {around(6), around(6), around(2), around(2)};       // Full of ties.
        case 2: return {along, 0, around(12), around(12)};                 // A row.
        case 3: return {0, along, around(12), around(12)};                 // A column.
        case 4: return {along, along, around(12), around(12)};             // A diagonal.
        case 5: return {around(500), along, around(4000), around(2)};      // Wide and thin.
        case 6: return {along, around(500), around(2), around(4000)};      // Tall and thin.
        case 7: return {along, around(2000), size_of_any_scale(), size_of_any_scale()};
        default: return {cluster() + around(30), cluster() + around(30), around(12), around(12)};
        }
    }

    Whole size_of_any_scale() { return around(Whole{1} << below(below(21) + 1)); }
    Whole cluster() { return around(1) * 4'000'000; }

    std::mt19937 random_;
};

/// Sized so that a search that met every shape would outlast the test's time limit.
constexpr Whole crowd = 200'000;

template <class Place>
std::vector<Model> crowd_of(Place place) {
    std::vector<Model> scene;
    scene.reserve(crowd);
    for (Whole i = 0; i < crowd; ++i) scene.push_back(place(i));
    return scene;
}

} // namespace

TEST_CASE("the pairs are those of brute force") {
    const float scales[] = {1, 0x1p-6f, 0x1p-100f, 0x1p100f};
    std::size_t pairs_seen = 0;
    for (std::uint32_t seed = 0; seed < 1000; ++seed) {
        CAPTURE(seed);
        const std::vector<Model> scene = SceneMaker{seed}.scene();
        const Pairs expected = brute_force(scene);
        REQUIRE(broad_phase(scene, scales[seed % 4]) == expected);
        pairs_seen += expected.size();
    }
    CHECK(pairs_seen > 100'000);
}

TEST_CASE("a heap on one side costs nothing") {
    std::vector<Model> scene = crowd_of([](Whole) { return Model{0, 0, 2, 2, false, side::a}; });
    scene.push_back({1, 1, 2, 2, false, side::b});
    CHECK(broad_phase(scene).size() == crowd);
}

TEST_CASE("a stack of shelves is not searched shelf by shelf") {
    // Posts without a width stand on the left ends of all the shelves, which they only touch.
    const auto shelf_or_post = [](Whole i) {
        return i % 2 == 0 ? Model{0, i, 1000, 2} : Model{0, 0, 0, crowd};
    };
    CHECK(broad_phase(crowd_of(shelf_or_post)).empty());
}

TEST_CASE("NaN shapes do not disturb the others") {
    constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();
    std::vector<sided_shape> shapes;
    for (int i = 0; i < 100; ++i) {
        shapes.push_back({medley::box{0, static_cast<float>(i), 1, 1.5f}});
        shapes.push_back({medley::box{not_a_number, 0, 100, 100}});
        shapes.push_back({medley::box{0, -not_a_number, 100, 100}});
    }
    int pairs = 0;
    medley::detail::find_pairs(shapes.data(), shapes.size(), [&](std::size_t a, std::size_t b) {
        CHECK(b == a + 3);
        ++pairs;
    });
    CHECK(pairs == 99);
}

#ifndef __EMSCRIPTEN__
TEST_CASE("threads search at the same time") {
    const auto agrees = [](std::uint32_t first_seed, bool& result) {
        for (std::uint32_t seed = first_seed; seed < first_seed + 50 && result; ++seed) {
            const std::vector<Model> scene = SceneMaker{seed}.scene();
            result = broad_phase(scene) == brute_force(scene);
        }
    };
    bool here = true, there = true;
    std::thread other{[&] { agrees(0, there); }};
    agrees(50, here);
    other.join();
    CHECK(here);
    CHECK(there);
}
#endif
