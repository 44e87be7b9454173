// `slide` and `raycast` among entities.
#include "levels.hpp"

#include <medley.hpp>

#include <doctest/doctest.h>
#include <support/layouts.hpp>

#include <cmath>
#include <utility>
#include <vector>

namespace {

using medley::box;
using medley::hit;
using medley::id;
using medley::motion;
using medley::vec2;
using support::Columns;
using support::Rows;

MEDLEY_FANOUT(Entity, update);

struct Square {
    box area;
    box bounds() const { return area; }
};
struct Round {
    medley::circle area;
    medley::circle bounds() const { return area; }
};
struct Solid {};

struct Block : Entity<Block, Square, Solid, medley::maybe<medley::one_way>> {};
struct Ball : Entity<Ball, Round, Solid> {};
struct Hero : Entity<Hero, Square> {};
struct Shapeless : Entity<Shapeless, Solid> {};

struct Ghost : Entity<Ghost> {};

struct Level : medley::tilemap {};

template <class Layout>
struct World : medley::world<World<Layout>, medley::maybe<Level>, support::In<Layout, Block>,
                             support::In<Layout, Ball>, Hero, Shapeless> {
    id block(box area) { return medley::spawn<Block>(*this, Square{area}); }
};

TEST_CASE_TEMPLATE("they meet the entities that pass, and the map", Layout, Rows, Columns) {
    World<Layout> world;
    const World<Layout>& view = world;
    const box body{4, 0, 8, 8};
    const id hero = medley::spawn<Hero>(world, Square{body});
    medley::spawn<Shapeless>(world);
    CHECK(!medley::slide<Solid>(view, body, {0, 99}).floor);
    CHECK(medley::raycast(view, {8, 4}, {8, 99}).entity == hero);
    CHECK(!medley::raycast(view, {8, 4}, {8, 99}, {.except = hero}));

    medley::attach(world, Level{{".\n.\n.\n#"}});
    motion m = medley::slide(view, body, {0, 99}, {.except = hero});
    CHECK((m.floor && m.box.y == 40 && !m.ground));
    hit found = medley::raycast<Solid>(view, body, {4, 96});
    CHECK((found && !found.entity && found.fraction == 0.5f));

    const id ball = medley::spawn<Ball>(world, Round{{19, 38, 8}});
    m = medley::slide<Solid>(world, body, {0, 99});
    CHECK((m.floor && m.box.y == 22 && m.ground == ball));
    medley::find<Round>(world, ball)->area = {7, 38, 5};
    found = medley::raycast<Solid>(world, body, {4, 96});
    CHECK((found.entity == ball && found.at == vec2{4, 34} && found.normal == vec2{-0.6f, -0.8f}));

    medley::destroy(world, ball);
    world.block({0, 70, 9, 9}); // Behind the tile.
    CHECK(!medley::slide<Solid>(world, body, {0, 99}).ground);
    CHECK(!medley::raycast<Solid>(world, body, {4, 96}).entity);
}

TEST_CASE("a world may have several maps") {
    struct Walls : medley::tilemap {};
    struct Layers : medley::world<Layers, Level, Walls, Hero> {};
    const Layers world{{Level{{".\n##"}}, Walls{{".#"}}}};
    const motion m = medley::slide(world, {0, 0, 8, 8}, {50, 50});
    CHECK((m.floor && m.right));
}

TEST_CASE("a world's only solid may be its map") {
    struct Bare : medley::world<Bare, Level, Ghost> {};
    const Bare world{{Level{{".\n#"}}}};
    const box body{0, 0, 8, 8};
    CHECK(medley::slide(world, body, {0, 50}).box.y == 8);
    CHECK(medley::slide<Solid>(world, body, {0, 50}).box.y == 8);
    CHECK(medley::slide<medley::without<Solid>>(world, body, {0, 50}).box.y == 8);
    CHECK(medley::raycast(world, {4, 0}, {4, 50}).at.y == 16);
    CHECK(medley::raycast<Solid>(world, {4, 0}, {4, 50}).at.y == 16);
}

struct Doors : medley::tilemap {};

/// The same solids as one map, dealt out among two maps, of which one is finer, and entities.
struct Dealt : medley::world<Dealt, Level, Doors, Block> {
    Dealt(const medley::tilemap& whole, medley::rng& dice) {
        medley::tilemap& coarse = medley::get<Level>(*this) = {{whole}};
        medley::tilemap& fine = medley::get<Doors>(*this) = {{levels::random_map(dice, 12, 8)}};
        for (int i = 0; i < 144; ++i) fine.set(i % 12, i / 12, '.');
        const int kinds = dice.between(1, 2);
        whole.each('#', [&](box cell, int column, int row) {
            const int kind = dice.between(0, kinds);
            if (kind != 0) coarse.set(column, row, '.');
            for (int i = 0; kind == 1 && i < 4; ++i)
                fine.set(2 * column + i % 2, 2 * row + i / 2, '#');
            if (kind == 2) medley::spawn<Block>(*this, Square{cell});
        });
    }
};

TEST_CASE("it makes no difference which map or entity a solid is in") {
    medley::rng dice{10};
    const auto any = [&] { return float(dice.between(-2, 14) * 8); };
    int hits = 0;
    for (int round = 0; round < 300; ++round) {
        const medley::tilemap whole = levels::random_map(dice, 6, 16);
        const Dealt world(whole, dice);
        for (int i = 0; i < 100; ++i) {
            const vec2 from{any(), any()};
            const vec2 to = dice.pick({vec2{any(), any()}, {from.x, any()}, {any(), from.y}});
            INFO(round, ": ", from.x, " ", from.y, " to ", to.x, " ", to.y);
            if (from == to) continue;
            const hit one = medley::raycast(whole, from, to),
                      many = medley::raycast(world, from, to);
            REQUIRE((bool(one) == bool(many) && one.at == many.at));
            if (one.fraction > 0) REQUIRE(one.normal == many.normal);
            hits += one ? 1 : 0;

            const float side = dice.pick({0.f, 8.f, 16.f});
            const box body{from.x, from.y, side, side};
            bool is_inside = false;
            whole.each('#', medley::box{body.x - 1, body.y - 1, side + 2, side + 2},
                       [&](box cell) { is_inside |= side == 0 || medley::overlaps(cell, body); });
            if (is_inside) continue;
            const motion a = medley::slide(whole, body, to - from);
            const motion b = medley::slide(world, body, to - from);
            REQUIRE((a.box.x == b.box.x && a.box.y == b.box.y && a.floor == b.floor));
        }
    }
    CHECK(hits > 5000);
}

TEST_CASE("a ray is stopped between two entities, also a rounding error apart") {
    World<Rows> world;
    world.block({10, 0, 10, 10});
    const id later = world.block({15, std::nextafter(10.f, 99.f), 10, 10});
    const hit found = medley::raycast(world, {0, 10}, {INFINITY, 10});
    CHECK((found.entity == later && found.at == vec2{15, 10} && found.normal == vec2{-1, 0}));
    CHECK(!medley::raycast(world, {0, 10}, {15, 10}));
    CHECK(!medley::raycast(world, {0, 10}, {50, 10}, {.except = later}));
}

TEST_CASE_TEMPLATE("one_way stops only what comes from above", Layout, Rows, Columns) {
    World<Layout> world;
    const id ledge = world.block({0, 20, 30, 4});
    medley::attach(world, ledge, medley::one_way{});
    CHECK(medley::slide(world, {5, 0, 8, 8}, {1, 99}).ground == ledge);
    CHECK(medley::slide(world, {5, 0, 8, 8}, {1, 99}, {.drop = true}).box.y == 99);
    CHECK(medley::slide(world, {5, 50, 8, 8}, {1, -50}).box.y == 0);
    CHECK(medley::slide(world, {5, 15, 8, 8}, {0, 1}).box.y == 16);
    CHECK(!medley::raycast(world, {5, 0}, {5, 99}));
    medley::detach<medley::one_way>(world, ledge);
    CHECK(medley::slide(world, {5, 50, 8, 8}, {1, -50}).ceiling);
    CHECK(medley::raycast(world, {5, 0}, {5, 99}));
}

TEST_CASE_TEMPLATE("a rising platform lifts a body, until it is squeezed", Layout, Rows, Columns) {
    World<Layout> world;
    const id lift = world.block({0, 50, 100, 200});
    world.block({-500, 19, 1000, 1});
    world.block({-1, 0, 1, 99}); // A thin wall, on the nearer side.
    box body{20, 42, 8, 8};
    for (int i = 0; i < 11; ++i) {
        const float top = medley::find<Square>(world, lift)->area.y -= 2;
        const motion m = medley::slide(world, body, {0, 0});
        CHECK((m.floor && m.ground == lift && m.box.y == top - 8 && m.box.x == 20));
        body = m.box;
    }
    medley::find<Square>(world, lift)->area.y -= 2;
    const motion m = medley::slide(world, body, {0, 0});
    CHECK((m.floor && m.ceiling && m.left && m.right && m.box.x == 20 && m.box.y == 20));
}

TEST_CASE("far from the origin, a body neither sinks nor catches") {
    for (const float origin : {1e3f, -1e5f, 1e6f, -4e6f, 1e7f}) {
        CAPTURE(origin);
        World<Rows> world;
        for (int i = 0; i < 40; ++i) {
            const float top =
                std::nextafter(origin, i % 2 == 0 ? origin : 0); // Uneven by rounding.
            world.block({origin + float(i) * 33.3f, top, 33.3f, 0.01f});
        }
        box body{origin, origin - 1e4f, 20.7f, 30.3f};
        body = medley::slide(world, body, {0, 1e9f}).box;
        for (int i = 0; i < 400; ++i) {
            const motion m = medley::slide(world, body, {3, 0.01f * float(1 + i % 3 * 400)});
            REQUIRE((m.floor && !m.right && m.box.x == body.x + 3));
            body = m.box;
            REQUIRE(std::abs(body.y + body.h - origin) <= std::abs(origin) * 2.4e-7f);
        }
    }
}

TEST_CASE("a gap that is a rounding error too narrow does not squeeze a body out") {
    World<Rows> world;
    world.block({1e6f - 1, 0, 1, 500});
    world.block({1e6f + 15.625f, 0, 1, 500});
    box body{1e6f - 0.1875f, 100, 16, 16};
    for (const float lean : {1.f, 0.f, -1.f, 0.f}) {
        body = medley::slide(world, body, {lean, 1}).box;
        CHECK(std::abs(body.x - 1e6f) < 0.5f);
    }
    CHECK(body.y == 104);
}

TEST_CASE("a scene that is moved far away gives the same slides") {
    medley::rng dice{5};
    const auto whole = [&](int low, int high) { return float(dice.between(low, high)); };
    int stopped = 0;
    for (int round = 0; round < 300; ++round) {
        const vec2 offset{dice.pick({65'536.f, -1e5f}), dice.pick({0.f, 131'070.f, -1e5f})};
        World<Rows> here, there;
        for (int i = 0; i < 12; ++i) {
            const box area{whole(0, 99), whole(0, 99), whole(0, 30), whole(0, 30)};
            here.block(area);
            there.block({area.x + offset.x, area.y + offset.y, area.w, area.h});
        }
        for (int i = 0; i < 20; ++i) {
            const box body{whole(0, 99), whole(0, 99), whole(2, 12), whole(2, 12)};
            const vec2 by{whole(-8, 8) * 8, whole(-8, 8) * 8};
            const motion a = medley::slide(here, body, by);
            const motion b =
                medley::slide(there, {body.x + offset.x, body.y + offset.y, body.w, body.h}, by);
            REQUIRE(vec2{a.box.x, a.box.y} + offset == vec2{b.box.x, b.box.y});
            REQUIRE((a.floor == b.floor && a.left == b.left && a.ground == b.ground));
            const bool is_stuck = a.floor && a.ceiling && a.left && a.right;
            if (!is_stuck) medley::each_within(here, a.box, [](id) { FAIL("inside a solid"); });
            stopped += a.floor ? 1 : 0;
        }
    }
    CHECK(stopped > 1000);
}

TEST_CASE("a ray and the edge of a shape") {
    World<Rows> world;
    world.block({10, 10, 10, 10});
    medley::spawn<Ball>(world, Round{{100, 0, 5}});
    world.block({200, 0, 0, 10});
    world.block({NAN, 0, 1000, 1000});
    CHECK(!medley::raycast(world, {0, 10}, {50, 10}));
    CHECK(!medley::raycast(world, {0, 20}, {20, 0}));
    CHECK(!medley::raycast(world, {50, 5}, {150, 5}));
    CHECK(!medley::raycast(world, {10, 15}, {0, 15}));
    CHECK(!medley::raycast(world, {95, 0}, {50, 0}));
    CHECK(!medley::raycast(world, {15, 15}, {NAN, 15}));
    CHECK(medley::raycast(world, {10, 15}, {50, 15}).normal == vec2{-1, 0});
    CHECK(medley::raycast(world, {15, 99}, {15, -1e20f}).at == vec2{15, 20});
    CHECK(medley::raycast(world, {100, -1e7f}, {100, 1e7f}).at == vec2{100, -5});
    CHECK(medley::raycast(world, {150, 5}, {250, 5}).at == vec2{200, 5});
    for (const vec2 inside : {vec2{15, 15}, vec2{101, 1}}) {
        for (const vec2 to : {inside, vec2{}}) {
            const hit found = medley::raycast(world, inside, to);
            CHECK((found && found.fraction == 0 && found.at == inside && found.normal == vec2{}));
        }
    }
}

} // namespace
