#include <medley/game/space/world_overlaps.hpp>
#include <medley/world.hpp>

#include <doctest/doctest.h>
#include <support/layouts.hpp>

#include <set>
#include <utility>

namespace {

MEDLEY_FANOUT(Entity, update);

using support::Columns;
using support::In;
using support::Rows;

struct Position {
    float x = 0, y = 0;
};
struct Square {
    medley::box bounds(const Position& p) const { return {p.x, p.y, 2, 2}; }
};
struct Round {
    auto bounds(const auto& self) const {
        const auto& p = medley::get<Position>(self);
        return medley::circle{p.x, p.y, 1};
    }
};
struct Health {
    int hp = 3;
};
struct Shield {};
struct Bullet : Entity<Bullet, Position, Round> {};
struct Enemy : Entity<Enemy, Position, Square, Health, medley::maybe<Shield>> {};
struct Ghost : Entity<Ghost, Position, medley::maybe<Square>, Health> {};
struct Boss : Entity<Boss, Position, Square, Health> {
    medley::box bounds() const { return {x, y, 100, 100}; }
};

template <class Layout>
struct World
    : medley::world<World<Layout>, In<Layout, Bullet>, In<Layout, Enemy>, In<Layout, Ghost>, Boss> {
};

using Pairs = std::multiset<std::pair<medley::id, medley::id>>;

template <class A, class B>
Pairs pairs_in(const auto& world) {
    Pairs pairs;
    medley::overlaps<A, B>(world, [&](medley::id a, medley::id b) { pairs.emplace(a, b); });
    return pairs;
}

TEST_CASE_TEMPLATE("each overlapping pair comes once, in the filters' order", Layout, Rows,
                   Columns) {
    World<Layout> world;
    const auto bullet = medley::spawn<Bullet>(world, Position{1, 1});
    const auto near = medley::spawn<Enemy>(world, Position{0, 0});
    const auto shielded = medley::spawn<Enemy>(world, Position{1, 1}, Shield{});
    medley::spawn<Enemy>(world, Position{-50, 0});
    CHECK((pairs_in<Bullet, Health>(world) == Pairs{{bullet, near}, {bullet, shielded}}));
    CHECK((pairs_in<Shield, Bullet>(world) == Pairs{{shielded, bullet}}));
    CHECK((pairs_in<Enemy, Shield>(world) == Pairs{{near, shielded}}));
    CHECK(pairs_in<Enemy, Health>(world).size() == 1);
    CHECK(pairs_in<Position, Position>(world).size() == 3);
}

TEST_CASE_TEMPLATE("the last bounds is the shape, and an absent one is none", Layout, Rows,
                   Columns) {
    World<Layout> world;
    medley::spawn<Bullet>(world, Position{50, 50});
    const auto ghost = medley::spawn<Ghost>(world, Position{50, 50});
    medley::spawn<Boss>(world);
    CHECK(pairs_in<Bullet, Ghost>(world).empty());
    CHECK(pairs_in<Bullet, Boss>(world).size() == 1);
    medley::attach(world, ghost, Square{});
    CHECK(pairs_in<Bullet, Ghost>(world).size() == 1);
}

TEST_CASE_TEMPLATE("a bullet that is destroyed hits nothing more", Layout, Rows, Columns) {
    World<Layout> world;
    medley::spawn<Bullet>(world, Position{1, 1});
    for (int i = 0; i < 3; ++i) medley::spawn<Enemy>(world);
    medley::overlaps<Bullet, Health>(world, [&](auto& bullet, auto& victim) {
        medley::destroy(world, bullet);
        medley::spawn<Bullet>(world, medley::get<Position>(bullet));
        --medley::get<Health>(victim).hp;
    });
    int hp = 0;
    medley::each(world, [&](const Health& health) { hp += health.hp; });
    CHECK(hp == 8);
    medley::overlaps<Bullet, Health>(world, [](const Round&, Health& health) { health.hp = 0; });
    medley::each(world, [&](const Health& health) { CHECK(health.hp == 0); });
}

MEDLEY_FANOUT(Listed, bounds);
struct Crate : Listed<Crate, Position, Square> {};
struct Yard : medley::world<Yard, Crate> {};

TEST_CASE("bounds may be listed too") {
    Yard yard;
    medley::spawn<Crate>(yard);
    medley::spawn<Crate>(yard, Position{1, 1});
    CHECK(pairs_in<Crate, Crate>(yard).size() == 1);
}

} // namespace
