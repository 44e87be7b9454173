// Spawning, dying, and what is announced.
#include <medley/world.hpp>

#include <doctest/doctest.h>
#include <support/layouts.hpp>
#include <support/misuse.hpp>

#include <memory>
#include <stdexcept>
#include <string>

namespace {

MEDLEY_FANOUT(Entity, update);

using medley::maybe;
using support::Columns;
using support::In;
using support::Rows;

struct Log {
    std::string text;
    std::string take() { return std::exchange(text, ""); }
};

struct Body {
    static constexpr char letter = 'B';
    medley::id victim;
    bool throws = false;

    void on(Log& log, medley::spawned /*event*/) const { log.text += "born "; }
    void on(auto& self, medley::any_world auto& world, medley::destroyed event) const {
        const bool known = medley::id_of(world, self) == event.entity;
        medley::get<Log>(world).text += known && !medley::alive(world, self) ? "died " : "? ";
        medley::destroy(world, victim);
        if (throws) throw std::runtime_error("in destroyed");
    }
    void update(auto& self, medley::any_world auto& world, auto action) { action(self, world); }
};
struct Hat {
    static constexpr char letter = 'H';
    void on(Log& log, medley::entered /*event*/) const { log.text += "entered "; }
    void on(Log& log, medley::exited /*event*/) const { log.text += "exited "; }
};
struct Scarf {
    static constexpr char letter = 'S';
};
struct After {
    static constexpr char letter = 'A';
    void update(Log& log, auto /*action*/) const { log.text += "after "; }
};
struct Guest : Entity<Guest, Body, maybe<Hat>, After, maybe<Scarf>> {};

struct Doorman {
    template <class Component>
    void on(Log& log, const medley::added<Component>& /*event*/) {
        log.text += {'+', Component::letter, ' '};
    }
    template <class Component>
    void on(Log& log, const medley::removed<Component>& /*event*/) {
        log.text += {'-', Component::letter, ' '};
    }
    void on(Log& log, medley::spawned /*event*/) { log.text += "in "; }
    void on(Log& log, medley::destroyed /*event*/) { log.text += "out "; }
};
struct Sweeper {
    void update(Log& log, auto /*action*/) const { log.text += "sweep "; }
};

template <class Layout>
struct Party : medley::world<Party<Layout>, Log, maybe<Doorman>, In<Layout, Guest>, Sweeper> {
    std::string log() { return medley::get<Log>(*this).take(); }
};

TEST_CASE_TEMPLATE("a life is announced once, in order", Layout, Rows, Columns) {
    Party<Layout> world{{Doorman{}}};
    const auto guest = medley::spawn<Guest>(world, Hat{});
    CHECK(world.log() == "+B +H +A born in ");
    medley::attach(world, guest, Hat{});
    CHECK(world.log() == "exited -H entered +H ");
    CHECK(medley::destroy(world, guest));
    CHECK(world.log() == "died out -B -H -A ");
    CHECK_FALSE(medley::destroy(world, guest));
    medley::attach(world, guest, Hat{});
    CHECK(world.log().empty());
}

TEST_CASE_TEMPLATE("a call finishes, and its dead are told after their entry", Layout, Rows,
                   Columns) {
    Party<Layout> world;
    medley::spawn<Guest>(world);
    medley::spawn<Guest>(world);
    world.log();
    world.update([](auto& self, auto& w) { medley::destroy(w, self); });
    CHECK(world.log() == "after after died died sweep ");
}

TEST_CASE_TEMPLATE("a loop visits what was spawned before it began", Layout, Rows, Columns) {
    Party<Layout> world;
    const auto gap = medley::spawn<Guest>(world);
    medley::spawn<Guest>(world);
    medley::spawn<Guest>(world);
    medley::destroy(world, gap);
    int outer = 0;
    int inner = 0;
    medley::each(world, [&](Body& body) {
        const Body* const before = &body;
        for (int i = 0; i < 2000; ++i) medley::spawn<Guest>(world);
        medley::each(world, [&](Body& other) { inner += &other == before ? 100'001 : 1; });
        ++outer;
    });
    CHECK(outer == 2);
    CHECK(inner == 200'000 + 2002 + 4002);
}

TEST_CASE_TEMPLATE("a chain of deaths uses no stack", Layout, Rows, Columns) {
    Party<Layout> world;
    medley::id last;
    for (int i = 0; i < 100'000; ++i) last = medley::spawn<Guest>(world, Body{last});
    medley::destroy(world, last);
    CHECK(medley::count(world) == 0);
}

TEST_CASE_TEMPLATE("clear sends removed, and not even a pending destroyed", Layout, Rows, Columns) {
    Party<Layout> world{{Doorman{}}};
    const auto first = medley::spawn<Guest>(world);
    medley::spawn<Guest>(world);
    world.log();
    medley::visit(world, first, [&](auto& self) {
        medley::destroy(world, self);
        medley::clear(world);
    });
    CHECK(world.log() == "-B -A -B -A ");
    medley::spawn<Guest>(world);
    medley::spawn<Guest>(world);
    CHECK_FALSE(medley::alive(world, first));
}

TEST_CASE_TEMPLATE("a system attached late is told what exists", Layout, Rows, Columns) {
    Party<Layout> world;
    const auto guest = medley::spawn<Guest>(world, Hat{});
    world.log();
    medley::attach(world, Doorman{});
    CHECK(world.log() == "+B +H +A ");
    medley::detach<Doorman>(world);
    medley::destroy(world, guest);
    CHECK(world.log() == "died ");
}

TEST_CASE_TEMPLATE("a change must name the world while a system listens", Layout, Rows, Columns) {
    Party<Layout> world;
    const auto first = medley::spawn<Guest>(world);
    const auto guest = medley::spawn<Guest>(world);
    const auto is_refused = [&](Party<Layout>& party) {
        return support::is_misuse("without naming the world", [&] {
            medley::visit(party, guest, [](auto& self) { medley::attach(self, Scarf{}); });
        });
    };
    CHECK_FALSE(is_refused(world));
    medley::attach(world, Doorman{});
    medley::destroy(world, first); // In columns, this moves the other guest.
    CHECK(is_refused(world));
    Party<Layout> copy = world;
    CHECK(is_refused(copy));
    medley::detach<Doorman>(world);
    CHECK_FALSE(is_refused(world));
}

TEST_CASE("assigning an entity is such a change, but not assigning its copy") {
    Party<Rows> world{{Doorman{}}};
    Guest& guest = *medley::find(world, medley::spawn<Guest>(world, Scarf{}));
    Guest copy = guest;
    copy = Guest{};
    CHECK(medley::find<Scarf>(copy) == nullptr);
    CHECK(support::is_misuse("without naming the world", [&] { guest = Guest{}; }));
}

TEST_CASE_TEMPLATE("an exception reaches the caller, and the dead are still freed", Layout, Rows,
                   Columns) {
    Party<Layout> world{{Doorman{}}};
    const auto second = medley::spawn<Guest>(world, Body{{}, true});
    const auto first = medley::spawn<Guest>(world, Body{second, true});
    world.log();
    CHECK_THROWS_AS(medley::destroy(world, first), std::runtime_error);
    CHECK(world.log() == "died out -B -A died out -B -A ");

    medley::spawn<Guest>(world, Body{{}, true});
    world.log();
    const auto fail = [](auto& self, auto& w) {
        medley::destroy(w, self);
        throw std::logic_error("first");
    };
    CHECK_THROWS_AS(world.update(fail), std::logic_error);
    CHECK(world.log() == "died out -B -A ");
}

TEST_CASE_TEMPLATE("a world is copied or replaced only from outside", Layout, Rows, Columns) {
    Party<Layout> world;
    const auto guest = medley::spawn<Guest>(world, Scarf{});
    medley::each(world, [&](Body& /*body*/) {
        CHECK(support::is_misuse("from inside", [&] { return Party<Layout>(world); }));
        CHECK(support::is_misuse("from inside", [&] { world = Party<Layout>{}; }));
    });
    const Party<Layout> earlier = world;
    Party<Layout> moved = std::move(world);
    CHECK(medley::destroy(moved, guest));
    CHECK(medley::alive(earlier, guest));
    moved = earlier;
    CHECK(medley::find<Scarf>(moved, guest) != nullptr);
}

struct Noisy {
    std::shared_ptr<std::string> out;
    char name = ' ';
    Noisy(std::shared_ptr<std::string> to, char letter) : out(std::move(to)), name(letter) {}
    Noisy(Noisy&&) = default;
    ~Noisy() {
        if (out) *out += name;
    }
    void on(medley::destroyed /*event*/) const { *out += '!'; }
};
struct NoisySystem : Noisy {};
struct Loud : Entity<Loud, Noisy> {};
template <class Layout>
struct Hall : medley::world<Hall<Layout>, In<Layout, Loud>, NoisySystem> {};

TEST_CASE_TEMPLATE("the destructor sends nothing, and ends entities first", Layout, Rows, Columns) {
    const auto out = std::make_shared<std::string>();
    {
        Hall<Layout> hall{{NoisySystem{{out, 's'}}}};
        medley::spawn<Loud>(hall, Noisy{out, 'e'});
        CHECK_FALSE(std::is_copy_constructible_v<Hall<Layout>>);
    }
    CHECK(*out == "es");
}

struct Health {
    int hp = 1;
};
struct Armour {
    int plates = 0;
};
struct Knight : Entity<Knight, Health, Armour> {
    Knight() : Entity(Health{20}, Armour{5}) {}
    explicit Knight(int level) : Entity(Health{level * 100}) {
        if (level < 0) throw std::invalid_argument("level");
    }
};
template <class Layout>
struct Castle : medley::world<Castle<Layout>, In<Layout, Knight>> {};

TEST_CASE_TEMPLATE("spawn replaces components, or calls a constructor", Layout, Rows, Columns) {
    Castle<Layout> castle;
    const auto bare = medley::spawn<Knight>(castle, Armour{0});
    CHECK(medley::find<Health>(castle, bare)->hp == 20);
    CHECK(medley::find<Armour>(castle, bare)->plates == 0);
    CHECK(medley::find<Health>(castle, medley::spawn<Knight>(castle, 3))->hp == 300);
    CHECK(medley::find<Health>(castle, medley::spawn(castle, Knight(4)))->hp == 400);
    CHECK_THROWS_AS(medley::spawn<Knight>(castle, -1), std::invalid_argument);
    CHECK(medley::count(castle) == 3);
    int visited = 0;
    medley::each(castle, [&] { ++visited; });
    CHECK(visited == 3);
}

struct Squire : Entity<Squire, Health> {
    int errands;
};
struct Stable : medley::world<Stable, Squire> {};

TEST_CASE("an entity's own members start from zero, also in a reused slot") {
    Stable stable;
    const auto first = medley::spawn<Squire>(stable);
    medley::find(stable, first)->errands = 7;
    medley::destroy(stable, first);
    CHECK(medley::find(stable, medley::spawn<Squire>(stable, Health{}))->errands == 0);
}

struct Field;
struct Mine;
struct Charge {
    std::string label = std::string(40, 'c'); // On the heap, so that a sanitizer sees its end.
    char update(Mine& self, int /*power*/, Field& field) {
        medley::destroy(field, self);
        return label[0];
    }
};
struct Mine : Entity<Mine, Charge> {};
struct Field : medley::world<Field, Mine> {};

TEST_CASE("a call is inside a world that is passed as a plain argument") {
    Field field;
    CHECK(medley::find(field, medley::spawn<Mine>(field))->update(1, field) == 'c');
    CHECK(medley::count(field) == 0);
}

} // namespace
