// `first`, `find_dying` and `each_sorted`.
#include <medley/game/space/rng.hpp>
#include <medley/world.hpp>

#include <doctest/doctest.h>
#include <support/layouts.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace {

using medley::id;
using support::Columns;
using support::Rows;
using Ids = std::vector<id>;

MEDLEY_FANOUT(Entity, update);

struct Depth {
    float z = 0;
};
struct Shown {};

struct Tree : Entity<Tree, Depth, medley::maybe<Shown>> {};
struct Bird : Entity<Bird, Depth> {};
struct Wind : Entity<Wind, Shown> {};

struct Obituary {
    std::vector<float> depths;

    void on(const medley::any_world auto& world, const medley::destroyed& dead) {
        CHECK(medley::find<Depth>(world, dead.entity) == nullptr);
        if (const Depth* depth = medley::find_dying<Depth>(world, dead.entity))
            depths.push_back(depth->z);
    }
};

template <class Layout>
struct World : medley::world<World<Layout>, Obituary, support::In<Layout, Tree>, Bird, Wind> {
    id tree(float z) { return medley::spawn<Tree>(*this, Depth{z}); }
    medley::handle<Bird> bird(float z) { return medley::spawn<Bird>(*this, Depth{z}); }
};

float by_depth(const Depth& depth) { return depth.z; }

template <class... Filters>
Ids sorted(const auto& world, auto key) {
    Ids found;
    medley::each_sorted<Filters...>(world, key, [&](id who) { found.push_back(who); });
    return found;
}

TEST_CASE_TEMPLATE("first gives an entity or a component that is there", Layout, Rows, Columns) {
    World<Layout> world;
    CHECK(medley::first<Depth>(world) == nullptr);
    const auto bird = world.bird(1);
    const id bare = world.tree(2), shown = world.tree(3);
    CHECK(medley::first<Bird>(world) == medley::find(world, bird));
    CHECK(medley::first<Depth>(world)->z == 2);
    CHECK(medley::first<Shown>(world) == nullptr);
    medley::attach(world, shown, Shown{});
    CHECK(medley::first<Shown>(world) == medley::find<Shown>(world, shown));
    medley::visit(world, bare, [&](id self) {
        medley::destroy(world, self);
        CHECK(medley::first<Depth>(std::as_const(world))->z == 3);
    });
    static_assert(std::is_same_v<decltype(medley::first<Bird>(std::as_const(world))), const Bird*>);
}

TEST_CASE_TEMPLATE("find_dying finds an entity until it is freed", Layout, Rows, Columns) {
    World<Layout> world;
    const id tree = world.tree(1), other = world.tree(2);
    const auto bird = world.bird(3);
    CHECK(medley::find_dying<Depth>(world, tree)->z == 1);
    CHECK(medley::find_dying<Shown>(world, tree) == nullptr);
    medley::destroy(world, tree);
    medley::destroy(world, medley::spawn<Wind>(world));
    medley::each<Bird>(world, [&](auto& self) {
        medley::destroy(world, self);
        CHECK(medley::find_dying(world, bird) == &self);
        CHECK(medley::find_dying<Bird>(world, bird) == &self);
        CHECK(medley::find_dying<Depth>(world, self)->z == 3);
    });
    CHECK(medley::get<Obituary>(world).depths == std::vector{1.f, 3.f});
    CHECK(medley::find_dying(world, bird) == nullptr);
    CHECK(medley::find_dying<Depth>(world, other)->z == 2);

    medley::visit(world, world.tree(4), [&](id in_its_slot) {
        medley::destroy(world, in_its_slot);
        CHECK(medley::find_dying<Depth>(world, tree) == nullptr);
        CHECK(medley::find_dying<Depth>(world, id{}) == nullptr);
    });
}

TEST_CASE_TEMPLATE("each_sorted goes across types, with ties in order and NaN last", Layout, Rows,
                   Columns) {
    World<Layout> world;
    CHECK(sorted(world, by_depth).empty());
    medley::spawn<Wind>(world);
    const id nan = world.tree(-NAN), zero = world.tree(0), minus_zero = world.bird(-0.f),
             last = world.bird(INFINITY), other_nan = world.bird(NAN), low = world.bird(-2);
    const Ids expected{low, zero, minus_zero, last, nan, other_nan};
    CHECK(sorted(world, by_depth) == expected);
    CHECK(sorted(world, [](const Depth& d) { return double{d.z}; }) == expected);
    CHECK(sorted<Depth>(world, [](auto& self) { return medley::get<Depth>(self).z; }) == expected);
    CHECK(sorted<Tree>(world, &by_depth) == Ids{zero, nan});
}

TEST_CASE("a key is anything with <, and loses no digits") {
    World<Rows> world;
    const id b = world.tree(1), c = world.tree(2), a = world.bird(0);
    const Ids expected{a, b, c};
    enum class Layer { back = -1, middle, front };
    // clang-format off
    CHECK(sorted(world, [](const Depth& d) { return int(d.z) - 1; }) == expected);
    CHECK(sorted(world, [](const Depth& d) { return (1 << 30) + int(d.z); }) == expected);
    CHECK(sorted(world, [](const Depth& d) { return 0x7FFF'FFFFU + unsigned(d.z); }) == expected);
    CHECK(sorted(world, [](const Depth& d) { return INT64_MAX - 2 + int(d.z); }) == expected);
    CHECK(sorted(world, [](const Depth& d) { return 1 + d.z * 1e-12; }) == expected);
    CHECK(sorted(world, [](const Depth& d) { return d.z > 0; }) == expected);
    CHECK(sorted(world, [](const Depth& d) { return Layer(int(d.z) - 1); }) == expected);
    CHECK(sorted(world, [](const Depth& d) { return std::pair{d.z > 1, d.z}; }) == expected);
    CHECK(sorted(world, [](const Depth& d) { return std::string(std::size_t(d.z) * 20, 'a'); }) == expected);
    // clang-format on
    CHECK(sorted<Depth>(world, [](auto& self) {
              if constexpr (std::is_same_v<decltype(self), const Bird&>) {
                  return -1;
              } else {
                  return unsigned(self.z);
              }
          }) == expected);
}

TEST_CASE_TEMPLATE("each_sorted keeps the promises of each", Layout, Rows, Columns) {
    World<Layout> world;
    Ids all;
    for (int i = 0; i < 6; ++i) {
        all.push_back(world.tree(float(-i)));
        medley::attach(world, all.back(), Shown{});
    }
    const auto spawn_shown = [&] { medley::attach(world, world.tree(-9), Shown{}); };
    Ids seen;
    medley::each_sorted(
        world,
        [&](id self, const Depth& depth) {
            spawn_shown();
            if (self == all[1]) medley::destroy(world, self);
            return depth.z;
        },
        [&](id self, Shown& /*shown*/, Depth& depth) {
            seen.push_back(self);
            spawn_shown();
            medley::destroy(world, self);
            medley::destroy(world, all[4]);
            medley::detach<Shown>(world, all[3]);
            depth.z = 99; // It is not freed yet.
            CHECK(sorted(world, by_depth).size() == medley::count<Depth>(world));
        });
    CHECK(seen == Ids{all[5], all[2], all[0]});

    int calls = 0;
    medley::each_sorted(world, by_depth, [&](auto& /*self*/) {
        return ++calls == 2 ? medley::flow::stop : medley::flow::next;
    });
    CHECK(calls == 2);

    const auto throw_later = [&](id self) {
        if (++calls == 5) throw 1;
        medley::destroy(world, self);
        return std::string(99, 'a');
    };
    CHECK_THROWS(medley::each_sorted(world, throw_later, [](id) {}));
    calls = 2;
    CHECK_THROWS(medley::each_sorted(world, by_depth, throw_later));
    CHECK(medley::count(World<Layout>(world)) == 6);
}

TEST_CASE_TEMPLATE("random keys come in the order of a stable sort", Layout, Rows, Columns) {
    medley::rng dice{7};
    World<Layout> world;
    for (int round = 0; round < 70; ++round) {
        for (int i = 0; i < 7; ++i) {
            const float z = dice.pick({float(dice.between(-3, 3)), dice.between(-1e9f, 1e9f)});
            dice.chance(0.5) ? world.tree(z) : id{world.bird(z)};
        }
        Ids expected;
        medley::each<Depth>(world, [&](id who) { expected.push_back(who); });
        std::stable_sort(expected.begin(), expected.end(), [&](id a, id b) {
            return medley::find<Depth>(world, a)->z < medley::find<Depth>(world, b)->z;
        });
        REQUIRE(sorted(world, by_depth) == expected);
        REQUIRE(sorted(world, [](const Depth& d) { return double{d.z}; }) == expected);
        medley::destroy(world, dice.pick(expected));
    }
}

} // namespace
