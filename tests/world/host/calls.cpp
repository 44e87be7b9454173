// Calls on a world, systems, handles and queries.
#include <medley/world.hpp>

#include <doctest/doctest.h>
#include <support/layouts.hpp>
#include <support/misuse.hpp>

#include <algorithm>
#include <iterator>
#include <set>
#include <string>
#include <unordered_set>
#include <vector>

namespace {

MEDLEY_FANOUT(Entity, update, draw, fire, weight, tally, never);

using medley::flow;
using medley::without;
using support::Columns;
using support::In;
using support::Rows;

struct Position {
    float x = 0, y = 0;
};
struct Velocity {
    float vx = 0, vy = 0;
    void update(Position& p, float dt) const { p = {p.x + vx * dt, p.y + vy * dt}; }
    void tally(int& count) const { ++count; }
};
struct Frozen {};
struct Input {
    int pressed = 0;
};
struct Lifetime {
    float left = 1.5F;
    void update(auto& self, medley::any_world auto& world, float dt) {
        if ((left -= dt) <= 0) medley::destroy(world, self);
    }
    void draw(const Position& p, const Input& input, std::string& out) const {
        out += std::to_string(static_cast<int>(p.x) + input.pressed);
    }
    int weight(const Input* input) const { return input != nullptr ? input->pressed : -1; }
};
struct Bullet : Entity<Bullet, Position, Velocity, Lifetime, medley::maybe<Frozen>> {};
struct Wall : Entity<Wall, Position> {};

struct Pause {
    flow update(float /*dt*/) { return flow::stop; }
    void draw(std::string& out) const { out += "paused "; }
};
struct Clock {
    float time = 0;
    std::size_t seen = 0;
    void update(auto& world, Input& input, const Pause* pause, float dt) {
        time += dt;
        input.pressed += pause == nullptr ? 1 : 100;
        seen = medley::count(world);
    }
};

template <class Layout>
struct World : medley::world<World<Layout>, Input, medley::maybe<Pause>, In<Layout, Bullet>,
                             In<Layout, Wall>, Clock> {};

TEST_CASE_TEMPLATE("a call goes down the list", Layout, Rows, Columns) {
    World<Layout> world{{Input{10}}};
    const auto bullet = medley::spawn<Bullet>(world, Position{1, 2}, Velocity{2, 0});
    medley::spawn<Wall>(world);
    CHECK(world.update(1.F) == flow::next);
    CHECK(medley::find<Position>(world, bullet)->x == 3);
    CHECK(medley::get<Clock>(world).seen == 2);
    std::string out;
    std::as_const(world).draw(out);
    CHECK(out == "14");
    world.update(1.F);
    CHECK(medley::get<Clock>(world).seen == 1);
    CHECK(medley::find<Position>(world, bullet) == nullptr);
}

TEST_CASE_TEMPLATE("a system's stop ends one call and leaves the others", Layout, Rows, Columns) {
    World<Layout> world;
    medley::spawn<Bullet>(world, Velocity{1, 0});
    medley::attach(world, Pause{});
    std::string out;
    CHECK(world.update(1.F) == flow::stop);
    world.draw(out);
    CHECK(out == "paused 0");
    medley::detach<Pause>(world);
    CHECK(medley::find<Pause>(world) == nullptr);
    world.update(1.F);
    CHECK(medley::get<Clock>(world).time == 1);
}

TEST_CASE_TEMPLATE("every entity is visited once, across blocks and pages", Layout, Rows, Columns) {
    World<Layout> world;
    std::vector<medley::handle<Bullet>> bullets(3000);
    for (auto& bullet : bullets) bullet = medley::spawn<Bullet>(world, Velocity{1, 0});
    for (std::size_t i = 0; i < 1000; i += 3) medley::destroy(world, bullets[i]);
    world.update(1.F);
    int moved = 0;
    medley::each(world, [&](const Position& p) { moved += p.x == 1 ? 1 : 0; });
    int tallied = 0;
    world.tally(tallied);
    CHECK(moved == 2666);
    CHECK(tallied == 2666);
    medley::each<Bullet>(world, [&](auto& bullet) {
        moved -= medley::find<Position>(world, medley::id_of(world, bullet)) ==
                 &medley::get<Position>(bullet);
    });
    CHECK(moved == 0);
}

struct Playing {
    void on(Input& input, medley::entered /*event*/) { input.pressed += 10; }
};
struct Title {
    flow update(auto& world, float /*dt*/) {
        medley::become(world, Playing{});
        return medley::find<Title>(world) == this ? flow::stop : flow::next;
    }
    void on(Input& input, medley::exited /*event*/) { input.pressed += 1; }
};
struct Screens : medley::world<Screens, Input, medley::one_of<Title, Playing>, Bullet> {};

TEST_CASE("a world's one_of is its screens") {
    Screens world;
    CHECK(world.update(1.F) == flow::stop);
    CHECK(medley::get<Input>(world).pressed == 11);
    CHECK(world.update(1.F) == flow::next);
}

template <class W>
concept has_never = requires(W world) {
    world.never();
};

TEST_CASE("a method that nothing handles is absent from the world") {
    CHECK_FALSE(has_never<World<Rows>>);
}

struct Declared;
struct Shot;
struct Gun {
    medley::handle<Shot> last;
    int clicks = 0;
    // Not a template, and the world is only declared.
    void fire(medley::id me, Declared& world) {
        last = medley::spawn<Shot>(world, *medley::find<Position>(world, me));
        medley::get<Input>(world).pressed += medley::alive(world, last) ? 1 : 0;
        medley::send(world, Frozen{});
        medley::each(world, [](Position& p) { p.y += 1; });
        for (Shot& shot : medley::entities<Shot>(world)) medley::send(world, shot, Frozen{});
    }
};
struct Click {
    int clicks_heard = 0;
    void fire() { ++clicks_heard; }
    void update(auto& self, Declared& world, float /*dt*/) { self.fire(world); }
};
struct Shot : Entity<Shot, Position> {};
struct Turret : Entity<Turret, Position, Gun, Click> {};
struct Declared : medley::world<Declared, Input, Turret, Shot> {
    int own_calls = 0;
    void on_update(float /*dt*/) { own_calls += 1; }
    void on(Frozen /*event*/) { own_calls += 10; }
};

TEST_CASE("a world passed first is context, and may be only declared") {
    Declared world;
    Turret& turret = *medley::find(world, medley::spawn<Turret>(world, Position{4, 0}));
    world.update(0.F);
    CHECK(turret.clicks_heard == 1);
    CHECK(medley::find(world, turret.last)->x == 4);
    CHECK(medley::find<Shot>(world, medley::id{turret.last})->y == 1);
    CHECK(medley::get<Input>(world).pressed == 1);
    CHECK(world.own_calls == 11);
}

TEST_CASE_TEMPLATE("a combiner comes before the world", Layout, Rows, Columns) {
    World<Layout> world{{Input{7}}};
    const auto bullet = medley::spawn<Bullet>(world);
    CHECK(medley::visit(world, bullet, [&](auto& self) {
        CHECK(self.weight(medley::sum, world) == 7);
        CHECK(self.weight() == -1);
    }));
}

TEST_CASE_TEMPLATE("filters are types, components and without", Layout, Rows, Columns) {
    World<Layout> world{{Input{5}}};
    const auto frozen = medley::spawn<Bullet>(world, Frozen{});
    const auto moving = medley::spawn<Bullet>(world);
    const medley::id wall = medley::spawn<Wall>(world);
    CHECK(medley::count(world) == 3);
    CHECK(medley::count<Bullet>(world) == 2);
    CHECK(medley::count<Frozen>(world) == 1);
    CHECK(medley::count<Position, without<Frozen>>(world) == 2);
    CHECK(medley::count<without<Bullet>>(world) == 1);

    std::set<medley::id> seen;
    medley::each<without<Frozen>>(std::as_const(world), [&](medley::id id, const Position&,
                                                            const Velocity* v, const Input& input) {
        CHECK((v != nullptr) == (id == moving));
        CHECK(input.pressed == 5);
        seen.insert(id);
    });
    CHECK(seen == std::set<medley::id>{moving, wall});
    seen.clear();
    medley::each(world, [&](Frozen&, medley::id id, World<Layout>&) { seen.insert(id); });
    CHECK(seen == std::set<medley::id>{frozen});

    const auto ignore = [](const auto& /*entity*/) {};
    CHECK(medley::visit<Position>(world, wall, ignore));
    CHECK_FALSE(medley::visit<Velocity>(world, wall, ignore));
    CHECK_FALSE(medley::visit<Frozen>(world, moving, ignore));
    CHECK_FALSE(medley::visit<Wall>(world, moving, ignore));

    int visits = 0;
    medley::each(world, [&](auto&& /*entity*/) { return ++visits == 2 ? flow::stop : flow::next; });
    CHECK(visits == 2);
}

TEST_CASE_TEMPLATE("self works with every function, in either layout", Layout, Rows, Columns) {
    World<Layout> world;
    const auto first = medley::spawn<Bullet>(world, Position{3, 0});
    medley::each<Bullet>(world, [&](auto& self) {
        CHECK(medley::has<decltype(self), Velocity>);
        CHECK(boost::hana::length(medley::components_of<decltype(self)>) == 4U);
        CHECK(medley::id_of(world, self) == first);
        medley::attach(self, Frozen{});
        int components = 0;
        medley::for_each_component(self, [&](auto& /*component*/) { ++components; });
        CHECK(components == 4);
        const medley::handle<Bullet> twin = medley::spawn(world, self);
        medley::detach<Frozen>(world, self);
        CHECK(medley::find<Frozen>(self) == nullptr);
        CHECK(medley::find<Frozen>(world, twin) != nullptr);
        CHECK(medley::find<Position>(world, twin)->x == 3);
        CHECK(medley::destroy(world, self));
        CHECK_FALSE(medley::destroy(world, self));
        CHECK_FALSE(medley::alive(world, self));
        CHECK(medley::id_of(world, self) == first);
    });
    CHECK(medley::count(world) == 1);
}

TEST_CASE("entities is a forward range that holds deaths back") {
    World<Rows> world;
    for (const float x : {1.F, 2.F, 3.F}) medley::spawn<Wall>(world, Position{x, 0});
    {
        const auto walls = medley::entities<Wall>(world);
        CHECK(std::forward_iterator<decltype(walls.begin())>);
        Wall& two = *std::find_if(walls.begin(), walls.end(), [](Wall& w) { return w.x == 2; });
        medley::destroy(world, two);
        medley::spawn<Wall>(world, Position{9, 0});
        CHECK(two.x == 2);
        CHECK(std::distance(walls.begin(), walls.end()) == 2);
    }
    float sum = 0;
    for (const Wall& wall : medley::entities<Wall>(std::as_const(world))) sum += wall.x;
    CHECK(sum == 13);
}

TEST_CASE_TEMPLATE("handles are small, null by default, and safe anywhere", Layout, Rows, Columns) {
    World<Layout> world;
    World<Layout> other;
    const auto wall = medley::spawn<Wall>(world);
    const auto bullet = medley::spawn<Bullet>(world);
    CHECK(sizeof wall == 8);
    CHECK(sizeof(medley::id) == 8);
    CHECK(wall != bullet);
    CHECK_FALSE(medley::handle<Wall>{});
    CHECK(medley::handle<Wall>{} == medley::id{});
    CHECK_FALSE(medley::alive(world, medley::id{}));
    CHECK_FALSE(medley::destroy(world, medley::handle<Bullet>{}));
    CHECK_FALSE(medley::alive(other, wall));
    CHECK(std::unordered_set<medley::id>{wall, bullet, wall}.size() == 2);
    CHECK(std::unordered_set<medley::handle<Wall>>{wall, {}}.size() == 2);
    Declared unrelated;
    CHECK(medley::find<Position>(unrelated, medley::id{wall}) == nullptr);
}

TEST_CASE_TEMPLATE("an entity outside the world is never taken for one in it", Layout, Rows,
                   Columns) {
    World<Layout> world;
    medley::spawn<Bullet>(world);
    Bullet stray;
    CHECK_FALSE(medley::alive(world, stray));
    CHECK(medley::id_of(world, stray) == medley::id{});
    CHECK(support::is_misuse("not in this world", [&] { medley::destroy(world, stray); }));
    medley::attach(world, stray, Frozen{});
    CHECK(medley::find<Frozen>(stray) != nullptr);
    CHECK(medley::count<Frozen>(world) == 0);

    World<Layout> copy = world;
    medley::each<Bullet>(world, [&](auto& self) { CHECK_FALSE(medley::alive(copy, self)); });
    const medley::id wall = medley::spawn<Wall>(world);
    CHECK(support::is_misuse("no maybe", [&] { medley::attach(world, wall, Frozen{}); }));
}

// Looking for these handlers' asks compiles their bodies, since their return types are deduced.
struct Deduced {
    auto fire(const auto& self, Input& input, medley::any_world auto& world) {
        input.pressed += static_cast<int>(medley::count(world));
        for (Wall& wall : medley::entities<Wall>(world)) wall.x += 1;
        return medley::send(world, self, Frozen{});
    }
    auto on(auto& self, medley::any_world auto& world, Frozen /*event*/) const {
        return self.weight(world) == 2 ? flow::stop : flow::next;
    }
    auto on(const auto& self, const Input& /*event*/) const { return void(self.left); }
};
struct Wizard : Entity<Wizard, Lifetime, Deduced> {};
struct Tower : medley::world<Tower, Input, Wizard, Wall> {};

TEST_CASE("generic handlers may have deduced return types") {
    Tower tower;
    const auto wall = medley::spawn<Wall>(tower);
    CHECK(medley::find(tower, medley::spawn<Wizard>(tower))->fire(tower) == flow::stop);
    CHECK(medley::find(tower, wall)->x == 1);
}

TEST_CASE("a handler that asks for its id needs to be in the world") {
    Declared world;
    Turret stray;
    CHECK(support::is_misuse("asks for its id", [&] { stray.fire(world); }));
}

} // namespace
