// Values in a world's lists, set-up at spawn, and spawning by name.
#include <medley/fields.hpp>
#include <medley/world.hpp>

#include <doctest/doctest.h>
#include <support/layouts.hpp>

#include <concepts>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>

namespace {

using medley::maybe, medley::with;
using support::Columns, support::In, support::Rows;

MEDLEY_FANOUT(Entity, update);

struct Position {
    float x = 0;
};
struct Looks {
    std::string picture;
    float scale = 1;
    std::shared_ptr<int> token{};
};
struct Health {
    explicit Health(int first) : hp(first) {}
    int hp;
};
struct Slowed {
    int by = 1;
};
struct Weather {
    int wind = 0;
};
struct Census {
    int born = 0, slowed = 0, hp_when_added = 0;
    void on(const medley::added<Health>& added) { hp_when_added = added.component.hp; }
    void on(const medley::added<Slowed>& /*added*/) { ++slowed; }
    void on(medley::spawned /*event*/) { ++born; }
};

using Foe = medley::bundle<Position, with<Health, 3>>;
struct Slime : Entity<Slime, Foe, with<Looks, "slime">, maybe<Slowed>> {};
struct Snail : Entity<Snail, Foe, maybe<with<Slowed, 5>>> {};
struct Golem : Entity<Golem, Foe, with<Health, 50>> {};
struct Sign : Entity<Sign, Looks> {};

template <class Layout>
struct World : medley::world<World<Layout>, with<Weather, 2>, Census, In<Layout, Slime>,
                             In<Layout, Snail>, Golem, Sign> {};

TEST_CASE_TEMPLATE("what spawn or a world is given wins over the list", Layout, Rows, Columns) {
    World<Layout> world;
    CHECK(medley::get<Weather>(world).wind == 2);
    World<Layout> stormy{{Weather{9}}};
    CHECK(medley::get<Weather>(stormy).wind == 9);

    const auto plain = medley::spawn<Slime>(world, Position{1});
    const auto tough = medley::spawn<Slime>(world, Health{8});
    const auto snail = medley::spawn<Snail>(world);
    CHECK(medley::find<Health>(world, plain)->hp == 3);
    CHECK(medley::find<Health>(world, tough)->hp == 8);
    CHECK(medley::find<Looks>(world, tough)->picture == "slime");
    CHECK(medley::find<Slowed>(world, snail)->by == 5);
    CHECK(medley::get<Census>(world).slowed == 1);

    medley::get<Weather>(world).wind = 4;
    medley::detach<Slowed>(world, snail);
    World<Layout> copy = world;
    CHECK(medley::get<Weather>(copy).wind == 4);
    CHECK(medley::find<Health>(copy, tough)->hp == 8);
    CHECK(medley::find<Slowed>(copy, snail) == nullptr);
    medley::each<Snail>(copy, [&](auto& original) { medley::spawn(copy, original); });
    CHECK(medley::count<Slowed>(copy) == 0);
}

TEST_CASE_TEMPLATE("maybe as a filter passes the types that list it", Layout, Rows, Columns) {
    World<Layout> world;
    const medley::id slime = medley::spawn<Slime>(world), golem = medley::spawn<Golem>(world);
    medley::spawn<Snail>(world);
    medley::spawn<Sign>(world);
    CHECK(medley::count<Foe>(world) == 3);
    CHECK(medley::count<Slowed>(world) == 1);
    CHECK(medley::count<maybe<Slowed>>(world) == 2);
    CHECK(medley::count<maybe<with<Slowed, 1>>, medley::without<Slowed>>(world) == 1);
    CHECK(medley::count<Foe, medley::without<maybe<Slowed>>>(world) == 1);

    const auto slow = [&](auto& victim) { medley::attach(world, victim, Slowed{}); };
    CHECK(medley::visit<maybe<Slowed>>(world, slime, slow));
    CHECK_FALSE(medley::visit<maybe<Slowed>>(world, golem, slow));
    CHECK(medley::count<Slowed>(world) == 2);
}

void shrink(Looks& looks) { looks.scale = 0.25F; }

TEST_CASE_TEMPLATE("a set-up comes after the components, before anyone is told", Layout, Rows,
                   Columns) {
    World<Layout> world;
    const Census& census = medley::get<Census>(world);
    const auto small = medley::spawn<Slime>(
        world, Position{4}, [&](Looks& looks, const Position& at, Health& h, const Slowed* slowed) {
            looks.scale = at.x;
            h.hp = 6;
            CHECK(slowed == nullptr);
            CHECK(census.born == 0);
            CHECK(medley::count<Slime>(world) == 0);
        });
    CHECK(medley::find<Looks>(world, small)->picture == "slime");
    CHECK(medley::find<Looks>(world, small)->scale == 4);
    CHECK(census.hp_when_added == 6);

    medley::spawn<Slime>(world, [&](auto& slime) {
        slime.hp = 7;
        medley::attach(world, slime, Slowed{});
    });
    CHECK(census.hp_when_added == 7);
    CHECK(census.slowed == 1);

    medley::spawn<Slime>(world, [](Health& h, const Weather& weather) { h.hp = weather.wind; });
    CHECK(census.hp_when_added == 2);
    CHECK(medley::find<Looks>(world, medley::spawn<Slime>(world, shrink))->scale == 0.25F);
    const std::function<void(Looks&)> kept = shrink;
    CHECK(medley::find<Looks>(world, medley::spawn(world, Slime{}, kept))->scale == 0.25F);
    medley::visit(world, small, [&](auto& original) {
        CHECK(medley::find<Looks>(world, medley::spawn(world, original, shrink))->scale == 0.25F);
        CHECK(census.hp_when_added == 6);
    });
}

TEST_CASE_TEMPLATE("if a set-up throws there is no entity", Layout, Rows, Columns) {
    World<Layout> world;
    const auto token = std::make_shared<int>();
    const auto elder = medley::spawn<Slime>(world);
    medley::handle<Slime> sibling;
    CHECK_THROWS(medley::spawn<Slime>(world, [&](Looks& looks) {
        looks.token = token;
        sibling = medley::spawn<Slime>(world, Position{2});
        medley::destroy(world, elder);
        throw std::runtime_error("stillborn");
    }));
    CHECK(token.use_count() == 1);
    CHECK(medley::count<Slime>(world) == 1);
    CHECK(medley::find<Position>(world, sibling)->x == 2);
    CHECK(medley::get<Census>(world).born == 2);
}

struct Hall;
struct StaticEars {
    static void on(Hall& /*hall*/, Weather& weather, const medley::added<Health>& /*added*/) {
        weather.wind += 1;
    }
    static void on(Hall& /*hall*/, Weather& /*weather*/, const Slowed& /*event*/) {}
};
struct GenericEars {
    template <std::same_as<Position> Part>
    static void on(Weather& weather, medley::any_world auto& /*hall*/,
                   const medley::added<Part>& /*added*/) {
        weather.wind += 10;
    }
};
struct Hall : medley::world<Hall, Weather, StaticEars, GenericEars, Golem> {};

TEST_CASE("a listener may be static, overloaded or constrained") {
    Hall hall;
    medley::spawn<Golem>(hall);
    CHECK(medley::get<Weather>(hall).wind == 11);
}

struct Action {
    int calls = 0;
    void operator()(Position& at) { at.x = static_cast<float>(++calls); }
};
struct Button : Entity<Button, Position, Action> {
    using Entity::Entity;
};
struct Trap : Entity<Trap, Position> {
    Trap() = default;
    explicit Trap(float first) : Entity(Position{first}) {}
    explicit Trap(std::function<void(Position&)> later) : springs(std::move(later)) {}
    std::function<void(Position&)> springs;
};
struct Room : medley::world<Room, Button, Trap> {};

TEST_CASE("a function that is a component, or that a constructor takes, is no set-up") {
    Room room;
    const auto move = [](Position& at) { at.x += 1; };
    CHECK(medley::find(room, medley::spawn<Button>(room, Action{}))->x == 0);
    CHECK(medley::find(room, medley::spawn<Button>(room, move))->x == 1);
    CHECK(medley::find(room, medley::spawn<Trap>(room, move))->x == 0);
    CHECK(medley::find(room, medley::spawn<Trap>(room, 2.F, move))->x == 3);
}

TEST_CASE_TEMPLATE("spawn_named takes a type's name, and what it can", Layout, Rows, Columns) {
    World<Layout> world;
    const medley::id golem = medley::spawn_named(world, std::string("Golem"), Position{2});
    CHECK(medley::find<Golem>(world, golem)->x == 2);
    CHECK(medley::find<Golem>(world, golem)->hp == 50);
    const medley::id slime = medley::spawn_named(world, "Slime", Position{3}, shrink);
    CHECK(medley::find<Looks>(world, slime)->scale == 0.25F);
    CHECK(medley::spawn_named(world, "Sign"));
    CHECK(medley::spawn_named(world, "Snail", Health{1}, [](auto& foe) { foe.hp *= 9; }));
    CHECK(medley::get<Census>(world).hp_when_added == 9);

    CHECK_FALSE(medley::spawn_named(world, "golem"));
    CHECK_FALSE(medley::spawn_named(world, ""));
    CHECK_FALSE(medley::spawn_named(world, "Weather"));
    CHECK_FALSE(medley::spawn_named(world, "Sign", Position{}));
    CHECK_FALSE(medley::spawn_named(world, "Golem", shrink));
    CHECK(medley::count(world) == 4);
}

} // namespace
