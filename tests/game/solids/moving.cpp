// Solids that move: lifts that carry a body, and presses that squeeze it.
#include <medley.hpp>

#include <doctest/doctest.h>
#include <support/layouts.hpp>

#include <cmath>
#include <utility>
#include <vector>

namespace {

using medley::box;
using medley::id;
using medley::motion;
using medley::vec2;
using support::Columns;
using support::Rows;

MEDLEY_FANOUT(Entity, update);

struct Moves {
    box area;
    vec2 step{};

    void update(float /*dt*/) {
        area.x += step.x;
        area.y += step.y;
    }
    box bounds() const { return area; }
};
struct Block : Entity<Block, Moves, medley::maybe<medley::one_way>> {};
struct Lift : Entity<Lift, medley::one_way, Moves> {};
struct Crate : Entity<Crate, Moves> {};

template <class Layout = Rows>
struct World
    : medley::world<World<Layout>, support::In<Layout, Block>, support::In<Layout, Lift>, Crate> {
    id crate(box area) { return medley::spawn<Crate>(*this, Moves{area}); }
    motion push(id which, vec2 by) {
        const motion m = medley::slide(*this, moves(which).area, by, {.except = which});
        moves(which).area = m.box;
        return m;
    }
    id block(box area, vec2 step = {}) { return medley::spawn<Block>(*this, Moves{area, step}); }
    id lift(box area, float rise) { return medley::spawn<Lift>(*this, Moves{area, {0, -rise}}); }
    Moves& moves(id which) { return *medley::find<Moves>(*this, which); }
};

bool is_crushed(const motion& m) { return m.floor && m.ceiling && m.left && m.right; }

struct Faller {
    box body;
    float speed = 0;
    motion last{};

    void step(const auto& world, bool drops = false) {
        last = medley::slide(world, body, {0, speed += 0.25f}, {.drop = drops});
        body = last.box;
        if (last.floor) speed = 0;
    }
    float feet() const { return body.y + body.h; }
};

TEST_CASE_TEMPLATE("bodies land on a rising one-way and ride it, at any speed and in either order",
                   Layout, Rows, Columns) {
    medley::rng dice{6};
    for (int round = 0; round < 200; ++round) {
        const float rise = dice.pick({0.01f, 1.f, 7.3f, 40.f, 900.f});
        const float top = dice.pick({0.f, 200.3f, 1e4f});
        World<Layout> world;
        const id lift = world.lift({0, top, 48, dice.pick({0.f, 1.f, 8.f})}, rise);
        // Some start on it. Its first step could be a jump to a new place, which lifts no others.
        const auto any_height = [&] {
            return dice.pick({0.f, 2 * rise + dice.between(1.f, 99.f)});
        };
        Faller early{{5, top - 14 - any_height(), 10, 14}},
            late{{25, top - 3 - any_height(), 3, 3}};
        for (int step = 0; step < 60; ++step) {
            early.step(world);
            REQUIRE(early.feet() <= world.moves(lift).area.y);
            world.update(1.f);
            const bool was_riding = late.last.floor;
            late.step(world);
            REQUIRE(late.feet() <= world.moves(lift).area.y);
            REQUIRE((late.last.floor || !was_riding));
        }
        REQUIRE((early.last.ground == lift && late.last.ground == lift));
        REQUIRE(late.feet() == doctest::Approx(world.moves(lift).area.y));
    }
}

TEST_CASE("a rising one-way lifts nothing that was below its top") {
    World<> world;
    const id lift = world.lift({0, 100, 48, 8}, 2);
    Faller sunk{{5, 86.5f, 10, 14}}, jumper{{5, 110, 10, 14}, -4}, dropper{{5, 86, 10, 14}};
    for (int step = 0; step < 30; ++step) {
        world.update(1.f);
        sunk.step(world);
        jumper.step(world);
        dropper.step(world, step == 3);
        REQUIRE((!sunk.last.floor && !jumper.last.floor));
        REQUIRE(dropper.last.ground == (step < 3 ? lift : id{}));
    }
}

TEST_CASE("a one-way that has stopped, or was put back, lifts nothing") {
    World<> world;
    const id lift = world.lift({0, 100, 48, 8}, 5);
    Faller rider{{5, 86, 10, 14}};
    for (int step = 0; step < 6; ++step) {
        if (step == 3) world.moves(lift).step = {};
        world.update(1.f);
        rider.step(world);
    }
    CHECK(rider.feet() == 85);
    rider.step(world, true);
    rider.step(world);
    CHECK(rider.feet() == 85.75f);

    world.moves(lift).area.y = -200;
    CHECK(medley::slide(world, {5, 0, 10, 14}, {0, 1}).box.y == 1);
}

TEST_CASE("a rider may jump, may be moved along by the game, and is left under a ceiling") {
    World<> world;
    const id lift = world.block({0, 100, 48, 8});
    medley::attach(world, lift, medley::one_way{});
    world.moves(lift).area.y -= 3; // With no update, and before any slide.
    const box rider{5, 86, 10, 14};
    const auto end_of = [&](float by) {
        const motion m = medley::slide(std::as_const(world), rider, {1, by});
        return std::pair{m.box.y, m.floor};
    };
    CHECK(end_of(0) == std::pair{83.f, true});
    CHECK(end_of(-2.75f) == std::pair{83.f, true});
    CHECK(end_of(-5) == std::pair{81.f, false});

    world.block({0, 80, 48, 5});
    const motion m = medley::slide(world, rider, {1, 1});
    CHECK((m.ceiling && !m.floor && m.box.y == 85 && m.box.x == 6));
}

TEST_CASE("a one-way that starts at speed catches a body just above it") {
    for (const float wait : {0.f, 1.f}) {
        World<> world;
        const id lift = world.lift({0, 500, 64, 4}, 0);
        Faller faller{{10, 485, 12, 12}};
        world.moves(lift).step.y = wait; // It may have been sinking.
        world.update(1.f);
        faller.step(world);
        world.moves(lift).step.y = -20;
        world.update(1.f);
        faller.step(world);
        CHECK(faller.feet() == 480 + wait);
    }
}

TEST_CASE("a lift carries a stack, in whatever order its crates slide") {
    medley::rng dice{11};
    for (int round = 0; round < 100; ++round) {
        World<> world;
        const float rise = dice.pick({0.5f, 3.f, 7.f});
        const id lift = round % 2 == 0 ? world.lift({0, 500, 64, 8}, rise)
                                       : world.block({0, 500, 64, 8}, {0, -rise});
        // Some land on the stack while it rises.
        const float gap = dice.pick({0.f, dice.between(0.f, 30.f)});
        std::vector<id> stack;
        for (const float level : {0.f, 1.f, 2.f, 3.f})
            stack.push_back(world.crate({10, 484 - level * (16 + gap), 16, 16}));
        std::vector<id> order = stack;
        for (auto& one : order) std::swap(one, order[dice.between<std::size_t>(0, 3)]);

        INFO(round, ": ", rise, " ", gap);
        for (int step = 0; step < 65; ++step) {
            if (step == 60) world.moves(lift).step = {};
            world.update(1.f);
            for (const id one : order) REQUIRE(!is_crushed(world.push(one, {0, 2})));
        }
        float top = world.moves(lift).area.y;
        for (const id one : stack) {
            REQUIRE(world.moves(one).area.x == 10);
            REQUIRE(world.moves(one).area.y == doctest::Approx(top -= 16));
        }
    }
}

TEST_CASE("a crate is not lifted through an entity that stays where it is") {
    for (const bool is_one_way : {false, true}) {
        for (const float thickness : {1.f, 30.f}) {
            World<> world;
            world.block({-99, 50 - thickness, 999, thickness});
            is_one_way ? world.lift({-99, 80, 999, 8}, 3) : world.block({-99, 80, 999, 8}, {0, -3});
            const id crate = world.crate({0, 64, 16, 16});
            motion m;
            for (int step = 0; step < 9; ++step) {
                world.update(1.f);
                m = world.push(crate, {0, 1});
                REQUIRE((m.box.y > 47 && m.box.x == 0));
            }
            CHECK(is_crushed(m) == !is_one_way);
        }
    }
}

/// Turns a scene in which the press comes down into one where it comes from another side.
struct Turn {
    bool flips, swaps;

    box to(box b) const {
        if (flips) b.y = -b.y - b.h;
        return swaps ? box{b.y, b.x, b.h, b.w} : b;
    }
    box back(box b) const { return Turn{flips, false}.to(Turn{false, swaps}.to(b)); }
};

TEST_CASE("a press never puts a body on its far side") {
    medley::rng dice{7};
    const auto whole = [&](int low, int high) { return float(dice.between(low, high)); };
    int pushed_aside = 0, crushed = 0;
    for (int round = 0; round < 2000; ++round) {
        const Turn turn{dice.chance(0.5), dice.chance(0.5)};
        const box start{0, 0, whole(4, 16), whole(4, 16)};
        const float left = dice.pick({0.f, whole(1, 60)}), right = dice.pick({0.f, whole(1, 60)});
        const float thickness = dice.pick({1.f, 8.f, start.h, 200.f});
        box press{-left, -thickness, left + start.w + right, thickness};

        World<> world;
        const id presser = world.block(turn.to(press));
        const id floor = world.block(turn.to({-500, start.h, 1000, 50}));
        if (!turn.flips && !turn.swaps && dice.chance(0.5))
            medley::attach(world, floor, medley::one_way{});
        const bool left_wall = dice.chance(0.6), right_wall = dice.chance(0.6);
        if (left_wall) world.block(turn.to({press.x - 9, -500, 9, 500 + start.h}));
        if (right_wall) world.block(turn.to({start.w + right, -500, 9, 500 + start.h}));

        const float speed = dice.pick({0.25f, 1.f, 3.f, 99.f});
        motion m{turn.to(start)};
        while (press.y + press.h < start.h) {
            press.y = std::fmin(press.y + speed, start.h - press.h);
            world.moves(presser).area = turn.to(press);
            m = medley::slide(world, m.box, {0, 0});
            INFO(round, ": ", left, " ", right, " ", thickness, " ", start.h, " ", speed);
            REQUIRE(turn.back(m.box).y == 0);
            REQUIRE(std::abs(turn.back(m.box).x) <= start.w);
            REQUIRE(is_crushed(m) == medley::overlaps(m.box, turn.to(press)));
        }
        ++(is_crushed(m) ? crushed : pushed_aside);
    }
    CHECK((crushed > 400 && pushed_aside > 400));
}

TEST_CASE("a press crushes a solid body in a shaft of its own size, or in a heap") {
    World<> world;
    world.block({-99, 12, 999, 9});
    const id crate = world.crate({0, 0, 12, 12});
    SUBCASE("in a shaft") {
        world.block({-9, -99, 9, 111});
        world.block({12, -99, 9, 111});
        world.block({0, 0, 12, 12});
    }
    SUBCASE("in a heap") {
        for (int i = 0; i < 12; ++i) world.crate({0, 0, 12, 12});
        world.block({-50, 4, 100, 4});
    }
    SUBCASE("going on into the floor") { world.block({-50, -2, 100, 40}); }
    const motion m = world.push(crate, {0, 1});
    CHECK((is_crushed(m) && m.box.x == 0 && m.box.y == 0));
}

TEST_CASE("crates that are spawned on one spot of a floor all come apart") {
    for (const int count : {2, 5, 9, 60}) {
        for (const float room : {0.f, 30.f, 900.f}) {
            for (const int pause : {0, 3}) {
                INFO(count, " ", room, " ", pause);
                World<> world;
                world.block({-999, 12, 1999, 9});
                world.block({-room - 9, -999, 9, 1011});
                world.block({room + 12, -999, 9, 1011});
                std::vector<id> crates;
                for (int step = 0; step < count * pause + 10; ++step) {
                    while (std::ssize(crates) < count && std::ssize(crates) * pause <= step)
                        crates.push_back(world.crate({0, 0, 12, 12}));
                    for (const id one : crates) world.push(one, {0, 1});
                }
                for (const id one : crates) {
                    const box area = world.moves(one).area;
                    int touched = 0;
                    medley::each_within(world, area, [&](id) { ++touched; });
                    REQUIRE((touched == 1 && std::abs(area.x) <= room && area.y <= 0));
                }
            }
        }
    }
}

TEST_CASE("a pile fills a low room, and two types on one spot part") {
    World<> world;
    for (const box wall :
         {box{-99, 12, 999, 9}, {-99, -33, 999, 9}, {-33, -99, 9, 999}, {36, -99, 9, 999}})
        world.block(wall);
    std::vector<id> crates;
    SUBCASE("one type") {
        for (int i = 0; i < 13; ++i) crates.push_back(world.crate({0, 0, 12, 12}));
    }
    SUBCASE("two") {
        crates = {world.crate({0, 0, 12, 12}), world.block({0, 0, 12, 12}),
                  world.crate({-12, 0, 12, 12}), world.block({12, 0, 12, 12})};
    }
    for (int step = 0; step < 30; ++step) {
        for (const id one : crates) world.push(one, {0, 1});
    }
    for (const id one : crates) {
        int touched = 0;
        medley::each_within(world, world.moves(one).area, [&](id) { ++touched; });
        CHECK((touched == 1 && medley::overlaps(world.moves(one).area, box{-24, -24, 60, 36})));
    }
}

TEST_CASE("two jaws hold a body between them") {
    World<> world;
    world.block({-50, -4, 100, 4}, {0, 1});
    world.block({-50, 14, 100, 4}, {0, -1});
    world.block({-60, -99, 10, 200});
    world.block({50, -99, 10, 200});
    for (int step = 0; step < 7; ++step) {
        world.update(1.f);
        const motion m = medley::slide(world, {0, 0, 10, 14}, {0, 1});
        CHECK((is_crushed(m) && m.box.y == 0));
    }
}

TEST_CASE("a pile at a spawner comes apart, also in a corner") {
    for (const int count : {2, 3, 5, 9}) {
        for (const float spread : {0.f, 5.f, 24.f}) {
            CAPTURE(count);
            CAPTURE(spread);
            medley::rng dice{8};
            World<> world;
            const id wall = world.block({-9, -9, 9, 999}), roof = world.block({-9, -9, 999, 9});
            for (int i = 0; i < count; ++i)
                world.block({dice.between(0.f, spread), dice.between(0.f, spread), 12, 12});
            for (int step = 0; step < 150; ++step) {
                medley::each(world, [&](id me, Moves& moves) {
                    if (me == wall || me == roof) return;
                    moves.area = medley::slide(world, moves.area, {1, 1}, {.except = me}).box;
                });
            }
            medley::each(world, [&](id me, const Moves& moves) {
                if (me == wall || me == roof) return;
                CHECK(!is_crushed(medley::slide(world, moves.area, {0, 0}, {.except = me})));
            });
        }
    }
}

TEST_CASE("two of different sizes that were spawned on one spot in a corner part") {
    World<> world;
    world.block({-9, -9, 9, 999});
    world.block({-9, -9, 999, 9});
    const id small = world.crate({0, 0, 6, 6}), large = world.block({0, 0, 12, 12});
    world.push(small, {0, 0});
    world.push(large, {0, 0});
    CHECK(!medley::overlaps(world.moves(small).area, world.moves(large).area));
}

TEST_CASE("out of a heap, a body takes the shortest way") {
    medley::rng dice{9};
    const auto whole = [&](int low, int high) { return float(dice.between(low, high)); };
    for (int round = 0; round < 30; ++round) {
        World<> world;
        const box body{0, 0, 12, 12};
        for (int i = 0; i < 20; ++i) world.block({whole(-11, 11), whole(-11, 11), 12, 12});
        float shortest = INFINITY;
        for (int x = -23; x <= 23; ++x) {
            for (int y = -23; y <= 23; ++y) {
                bool is_free = true;
                medley::each_within(world, box{float(x), float(y), 12, 12},
                                    [&](id) { is_free = false; });
                if (is_free) shortest = std::fmin(shortest, float(x * x + y * y));
            }
        }
        const box end = medley::slide(world, body, {0, 0}).box;
        REQUIRE(end.x * end.x + end.y * end.y == shortest);
    }
}

} // namespace
