// Arguments and events that refer into the world that they are passed to.
#include <medley/world.hpp>

#include <doctest/doctest.h>
#include <support/layouts.hpp>

#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace {

using support::Columns, support::In, support::Rows;

MEDLEY_FANOUT(Entity, hurt, peek, banish, point, tick);

struct Blow {
    int force = 0;
};

// By value

/// Every number that a by-value handler got.
std::vector<int> got;

struct Health {
    mutable Blow life{10};
    void hurt(int amount) { got.push_back(amount), life.force -= amount; }
    void peek(int amount) const { got.push_back(amount), life.force -= amount; }
    void on(Blow blow) { hurt(blow.force); }
};
struct Popup {
    void hurt(auto& /*self*/, int amount) { got.push_back(amount); }
    void on(auto& /*self*/, Blow blow) { got.push_back(blow.force); }
};
struct Unit : Entity<Unit, Health, Popup> {};

struct Tally {
    void hurt(int amount) { got.push_back(amount); }
    void peek(auto& /*world*/, int amount) const { got.push_back(amount); }
    void on(Blow blow) { got.push_back(blow.force); }
};
struct Witness {
    const int* seen = nullptr;
    void hurt(const int& amount) { seen = &amount; }
};
struct Armour {
    void hurt(int& amount) { amount /= 2; }
};

template <class Layout>
struct Arena : medley::world<Arena<Layout>, medley::maybe<Armour>, In<Layout, Unit>, Witness,
                             medley::one_of<Tally>> {
    void on_hurt(int amount) { got.push_back(amount); }
};

TEST_CASE_TEMPLATE("by-value handlers all get the value at the call", Layout, Rows, Columns) {
    Arena<Layout> world;
    const medley::id first = medley::spawn<Unit>(world);
    medley::spawn<Unit>(world);
    Blow& life = medley::find<Health>(world, first)->life;
    got.clear();

    SUBCASE("in a method") {
        world.hurt(life.force);
        CHECK(got == std::vector(6, 10));
        CHECK(medley::get<Witness>(world).seen == &life.force);
    }
    SUBCASE("in a const call") {
        std::as_const(world).peek(life.force);
        CHECK(got == std::vector(3, 10));
    }
    SUBCASE("in an event") {
        medley::send(world, life);
        CHECK(got == std::vector(5, 10));
    }
    SUBCASE("in a call on one entity") {
        medley::visit(world, first, [&](auto& unit) { unit.hurt(world, life.force); });
        CHECK(got == std::vector(2, 10));
    }
    SUBCASE("in an event for one entity") {
        medley::send(world, first, life);
        CHECK(got == std::vector(2, 10));
    }
    SUBCASE("as a system before them has left it") {
        medley::attach(world, Armour{});
        world.hurt(life.force);
        CHECK(got == std::vector(6, 5));
    }
    CHECK(life.force == 0);
}

// By reference

std::string story;

struct Name {
    std::string text;
    int rank = 0;
    void on(medley::destroyed /*event*/) { story += "told "; }
};
struct Knight : Entity<Knight, Name> {};

struct Guard {
    static void strike(auto& world) { medley::destroy(world, medley::get<Guard>(world).victim); }
    void banish(auto& world, const std::string& /*name*/) { strike(world); }
    void point(auto& world, const char* /*name*/) { strike(world); }
    void hurt(auto& world, const int& /*rank*/) { strike(world); }
    void tick(auto& world, float /*dt*/) { strike(world); }
    void on(auto& world, const Name& /*event*/) { strike(world); }
    medley::id victim;
};
struct Scribe {
    void banish(const std::string& name) { story += name; }
    void point(const char* name) { story += name; }
    void hurt(const int& rank) { story += std::to_string(rank); }
    void tick(float /*dt*/) { story += std::to_string(owned.use_count()); }
    void on(const Name& name) { story += name.text; }
    std::weak_ptr<int> owned;
};
struct Horse {
    std::shared_ptr<int> owned;
};
struct Rider : Entity<Rider, Horse> {};

template <class Layout>
struct Court : medley::world<Court<Layout>, Guard, In<Layout, Knight>, In<Layout, Rider>, Scribe> {
};

TEST_CASE_TEMPLATE("an argument outlives its entity, which is told after the entry", Layout, Rows,
                   Columns) {
    const std::string title = "Keeper of a Title Too Long for a String's Own Bytes";
    Court<Layout> world;
    const medley::id victim = medley::spawn<Knight>(world, Name{title, 1});
    medley::spawn<Knight>(world, Name{"the one who takes its place in columns", 2});
    medley::get<Guard>(world).victim = victim;
    Name& name = *medley::find<Name>(world, victim);
    std::string expected = "told " + title;
    story.clear();

    SUBCASE("a reference") { world.banish(name.text); }
    SUBCASE("a pointer") { world.point(name.text.c_str()); }
    SUBCASE("an event") { medley::send(world, name); }
    SUBCASE("a number") { world.hurt(name.rank), expected = "told 1"; }
    CHECK(story == expected);
    CHECK(medley::count(world) == 1);
}

TEST_CASE_TEMPLATE("with only a copied number, the dead are freed after the entry", Layout, Rows,
                   Columns) {
    Court<Layout> world;
    const medley::id rider = medley::spawn<Rider>(world, Horse{std::make_shared<int>()});
    medley::get<Guard>(world).victim = rider;
    medley::get<Scribe>(world).owned = medley::find<Horse>(world, rider)->owned;
    story.clear();
    const float dt = 1;
    world.tick(dt);
    CHECK(story == "0");
}

} // namespace
