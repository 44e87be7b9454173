// `each_within`, `nearest` and `raycast` among entities.
#include <medley.hpp>

#include <doctest/doctest.h>
#include <support/layouts.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

namespace {

using medley::box;
using medley::circle;
using medley::id;
using medley::vec2;
using support::Columns;
using support::Rows;
using Ids = std::vector<id>;

MEDLEY_FANOUT(Entity, update);

struct Position : vec2 {};
struct Square {
    vec2 size{2, 2};
    box bounds(const Position& p) const { return {p.x, p.y, size.x, size.y}; }
};
struct Round {
    float radius = 1;
    circle bounds(const Position& p) const { return {p.x, p.y, radius}; }
};
struct Gone {};
struct Marked {};

struct Thing : Entity<Thing, Position, medley::one_of<Round, Square, Gone>, medley::maybe<Marked>> {
};
struct Crate : Entity<Crate, Position, Square> {};
struct Sound : Entity<Sound, Position> {};

template <class Layout>
struct World
    : medley::world<World<Layout>, Sound, support::In<Layout, Thing>, support::In<Layout, Crate>> {
    id thing(float x, float y) { return medley::spawn<Thing>(*this, Position{{x, y}}); }
};

template <class... Filters>
Ids within(const auto& world, const auto& area) {
    Ids found;
    medley::each_within<Filters...>(world, area, [&](id who) { found.push_back(who); });
    return found;
}

TEST_CASE("overlaps of two shapes") {
    struct Hitbox : box {};
    box a{0, 0, 4, 4};
    CHECK(medley::overlaps(a, Hitbox{{3, 3, 4, 4}}));
    CHECK(!medley::overlaps(a, box{4, 0, 4, 4}));
    CHECK(medley::overlaps(circle{7, 8, 5.01f}, a));
    CHECK(!medley::overlaps(a, circle{7, 8, 5}));
    CHECK(!medley::overlaps(box{-9, -9, 99, 99}, box{1, 1, NAN, 1}));
}

TEST_CASE_TEMPLATE("a look-up is never stale", Layout, Rows, Columns) {
    World<Layout> world;
    medley::spawn<Sound>(world);
    const id a = world.thing(0, 0), b = world.thing(50, 0);
    const auto is_found = [&](id who) {
        const Ids expected = who ? Ids{who} : Ids{};
        return within(world, circle{0, 0, 5}) == expected &&
               medley::nearest(world, {0, 0}, {.within = 5}) == who &&
               medley::raycast(world, {0.5, -5}, {0.5, 5}).entity == who;
    };
    CHECK(is_found(a));
    std::swap(*medley::find<Position>(world, a), *medley::find<Position>(world, b));
    CHECK(is_found(b));
    medley::become(world, b, Gone{});
    CHECK(is_found({}));
    medley::become(world, b, Square{});
    CHECK(is_found(b));
    medley::visit(world, b, [&](id self) {
        medley::destroy(world, self);
        CHECK(is_found({}));
        CHECK(is_found(world.thing(0, 0)));
    });
}

TEST_CASE_TEMPLATE("nearest goes by the edge, and takes filters and options", Layout, Rows,
                   Columns) {
    World<Layout> world;
    const World<Layout>& view = world;
    CHECK(!medley::nearest(view, {0, 0}));
    world.thing(NAN, 0);
    const id left = world.thing(-5, 0), right = world.thing(5, 0);
    const auto wall = medley::spawn<Crate>(world, Position{{-500, 3}}, Square{{1000, 50}});
    CHECK(medley::nearest(view, {0, 0}) == wall);
    CHECK(medley::nearest(view, {0, 0}, {.except = wall}) == left);
    CHECK(medley::nearest<Round>(view, Position{{1, 0}}) == right);
    medley::attach(world, left, Marked{});
    CHECK(medley::nearest<Thing, medley::without<Marked>>(view, {0, 0}) == right);

    int range = 3;
    CHECK(medley::nearest(view, {0, 0}, {.within = range}) == wall);
    CHECK(!medley::nearest(view, {0, 0}, {.within = 2.99}));
    CHECK(medley::nearest(view, {0, 9}, {.within = 0}) == wall);
    CHECK(!medley::nearest(view, {0, 9}, {.within = -1}));
    CHECK(!medley::nearest(view, {0, 9}, {.within = NAN}));
    CHECK(!medley::nearest(view, {NAN, 9}));
    CHECK(medley::nearest<Thing>(view, {3e38f, 3e38f}));
}

TEST_CASE_TEMPLATE("each_within keeps the promises of each", Layout, Rows, Columns) {
    World<Layout> world;
    const box area{-9, -9, 18, 18};
    const Ids all{world.thing(0, 0), world.thing(1, 0), world.thing(2, 0),
                  world.thing(3, 0), world.thing(4, 0), world.thing(50, 0)};
    Ids seen;
    medley::each_within(world, area, [&](id self, Position& p, World<Layout>& its) {
        seen.push_back(self);
        its.thing(0, 0);
        medley::destroy(its, self);
        medley::destroy(its, all[1]);
        medley::become(its, all[2], Gone{});
        if (self == all[0]) medley::find<Position>(its, all[5])->x = 5;
        p.y = 1; // It is not freed yet.
    });
    CHECK(seen == Ids{all[0], all[3], all[4], all[5]});

    int calls = 0;
    medley::each_within(world, {-9, -9, 18, 18}, [&](auto& self) {
        static_assert(!std::is_same_v<decltype(self), Sound&>);
        return ++calls == 2 ? medley::flow::stop : medley::flow::next;
    });
    CHECK(calls == 2);

    CHECK_THROWS(medley::each_within(world, area, [&](id self) {
        medley::destroy(world, self);
        throw 1;
    }));
    CHECK(within<Round>(World<Layout>(world), area).size() == 3);
    CHECK(within(world, box{NAN, -9, 18, 18}).empty());
    CHECK(within(world, box{-INFINITY, -INFINITY, INFINITY, INFINITY}).size() == 3);
}

TEST_CASE_TEMPLATE("in a crowd, each_within sees each change before its turn", Layout, Rows,
                   Columns) {
    for (std::size_t stride = 2; stride < 20; ++stride) {
        World<Layout> world;
        Ids all, expected, seen;
        while (all.size() < 150) all.push_back(world.thing(all.empty() ? 0 : 99, 0));
        for (std::size_t i = 0; i < all.size(); i += stride) expected.push_back(all[i]);
        medley::each_within(world, circle{0, 0, 5}, [&](id self) {
            seen.push_back(self);
            world.thing(0, 0);
            const std::size_t next = seen.size() * stride;
            if (next >= all.size()) return;
            for (const id who : {all[next - 1], all[next]})
                medley::find<Position>(world, who)->x = 0;
            medley::destroy(world, all[next - 1]);
        });
        CHECK(seen == expected);
    }
}

/// An entity's shape, and the answers about it in long doubles.
struct Model {
    using Real = long double;

    id who;
    bool is_round;
    box square;
    circle disc;

    bool overlaps(const auto& area) const {
        return is_round ? medley::overlaps(disc, area) : medley::overlaps(square, area);
    }

    /// Negative inside.
    Real distance_to(Real x, Real y) const {
        if (is_round) return std::hypot(x - disc.x, y - disc.y) - std::abs(disc.r);
        const auto beyond = [](Real at, float a, float b) {
            return std::max(std::min(a, b) - at, at - std::max(a, b));
        };
        const Real dx = beyond(x, square.x, square.x + square.w);
        const Real dy = beyond(y, square.y, square.y + square.h);
        return dx > 0 && dy > 0 ? std::hypot(dx, dy) : std::max(dx, dy);
    }

    /// The distance is convex along a ray: find its least, and then where it turns negative.
    Real entered_at(vec2 from, vec2 to) const {
        const auto at = [&](Real t) {
            return distance_to(from.x + (Real{to.x} - from.x) * t,
                               from.y + (Real{to.y} - from.y) * t);
        };
        Real low = 0, high = 1;
        for (int i = 0; i < 50; ++i) {
            const Real third = (high - low) / 3;
            at(low + third) < at(high - third) ? high -= third : low += third;
        }
        if (at(high) >= 0) return 1;
        low = 0;
        for (int i = 0; i < 40; ++i) (at((low + high) / 2) < 0 ? high : low) = (low + high) / 2;
        return high;
    }
};

TEST_CASE_TEMPLATE("random look-ups agree with brute force", Layout, Rows, Columns) {
    medley::rng dice{6};
    int hits = 0;
    for (int round = 0; round < 60; ++round) {
        const float origin = dice.pick({0.f, 1e4f, -1e6f}), scale = origin == 0 ? 1e-3f : 1;
        const auto point = [&] {
            return vec2{origin, origin} +
                   vec2{dice.between(-99.f, 99.f), dice.between(-99.f, 99.f)} * scale;
        };
        const auto size = [&] { return scale * dice.pick({-1.f, 1.f}) * dice.between(1.f, 20.f); };

        World<Layout> world;
        std::vector<Model> models;
        for (int i = 0; i < 30; ++i) {
            const vec2 at = point();
            const Model model{world.thing(at.x, at.y),
                              dice.chance(0.5),
                              {at.x, at.y, size(), size()},
                              {at.x, at.y, size()}};
            medley::become(world, model.who, Round{model.disc.r});
            if (!model.is_round)
                medley::become(world, model.who, Square{{model.square.w, model.square.h}});
            models.push_back(model);
        }

        for (int i = 0; i < 15; ++i) {
            const vec2 from = point(), to = dice.pick({point(), {from.x, point().y}});
            const box square{from.x, from.y, 3 * size(), 3 * size()};
            const circle disc{from.x, from.y, 3 * size()};
            Ids in_square, in_disc;
            id closest, first_hit;
            Model::Real least = INFINITY, earliest = 1;
            for (const Model& model : models) {
                if (model.overlaps(square)) in_square.push_back(model.who);
                if (model.overlaps(disc)) in_disc.push_back(model.who);
                const auto distance = std::max(0.L, model.distance_to(from.x, from.y));
                if (distance < least) closest = model.who;
                least = std::min(least, distance);
                const auto time = distance == 0 && model.distance_to(from.x, from.y) < 0
                                      ? 0
                                      : model.entered_at(from, to);
                if (time < earliest - 1e-9) first_hit = model.who;
                earliest = std::min(earliest, time);
            }
            REQUIRE(within(world, square) == in_square);
            REQUIRE(within(world, disc) == in_disc);
            REQUIRE(medley::nearest(world, from) == closest);
            const medley::hit found = medley::raycast(world, from, to);
            REQUIRE(found.entity == first_hit);
            REQUIRE(std::abs(found.fraction - earliest) < 1e-6);
            if (found && found.fraction > 0) {
                REQUIRE(length(found.normal) == doctest::Approx(1));
                REQUIRE(dot(found.normal, to - from) < 0);
                ++hits;
            }
        }
    }
    CHECK(hits > 300);
}

} // namespace
