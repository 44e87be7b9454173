// Events, and the parts that change at run time.
#include <medley/entity.hpp>

#include <doctest/doctest.h>
#include <support/misuse.hpp>

#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace {

MEDLEY_FANOUT(Entity, update, speed);

using medley::entered;
using medley::exited;
using medley::flow;
using medley::maybe;
using medley::one_of;

struct Log {
    std::string log;
};
struct Hit {
    int damage = 1;
};
struct Critical : Hit {};
struct Healed {};
struct Ignored {};
template <class T>
struct Changed {};

struct Single {
    void on(Log& out, Hit /*hit*/) { out.log += "single "; }
};
struct Several {
    auto on(auto& self, const Hit& hit) {
        self.log += "several ";
        return hit.damage > 9 ? flow::stop : flow::next;
    }
    void on(Log& out, const Healed& /*healed*/) const { out.log += "healed "; }
    template <class T>
    void on(Log& out, const Changed<T>& /*changed*/) {
        out.log += std::to_string(sizeof(T));
    }
};
struct Listener : Entity<Listener, Log, Single, Several> {
    void on(const Hit& /*hit*/) { log += "own "; }
};

TEST_CASE("send calls each on that takes the event, the entity's own last") {
    Listener e;
    CHECK(medley::send(e, Hit{}) == flow::next);
    CHECK(e.log == "single several own ");
    e.log.clear();
    medley::send(e, Healed{});
    medley::send(e, Changed<char>{});
    CHECK(medley::send(e, Ignored{}) == flow::next);
    CHECK(medley::send(e, Changed<Hit>{}) == flow::next);
    CHECK(e.log == "healed 14");
}

TEST_CASE("stop ends an event, and a derived event is heard as its base") {
    Listener e;
    CHECK(medley::send(e, Critical{{10}}) == flow::stop);
    CHECK(e.log == "single several ");
}

struct Counter {
    int heard = 0;
    constexpr auto on(const auto& self, const auto& /*event*/) { heard = self.heard + 1; }
};
struct HearsAll : Entity<HearsAll, Counter> {};

TEST_CASE("a generic on hears every event, also at compile time") {
    constexpr int heard = [] {
        HearsAll e;
        medley::send(e, Hit{});
        medley::send(e, Changed<int>{});
        return e.heard;
    }();
    CHECK(heard == 2);
}

TEST_CASE("an event's type may also be asked for") {
    Listener e;
    medley::send(e, Log{"an event that nobody takes"});
    CHECK(e.log.empty());
}

template <char Name>
struct State {
    std::string data = std::string(40, Name); // On the heap, so that a sanitizer sees its end.
    void on(Log& out, entered /*event*/) { out.log += {'+', data[0]}; }
    void on(Log& out, exited /*event*/) { out.log += {'-', data[0]}; }
    void update(auto& self, auto action) {
        action(self);
        self.log += data[0];
    }
    int speed() const { return Name; }
};
using A = State<'a'>;
using B = State<'b'>;
using C = State<'c'>;
using M = State<'m'>;
struct Machine : Entity<Machine, Log, maybe<M>, one_of<A, B, C>> {};

const auto nothing = [](Machine& /*self*/) {};

TEST_CASE("only a present part handles calls, and construction is not a change") {
    Machine first;
    Machine given{{B{}, M{}}};
    first.update(nothing);
    given.update(nothing);
    CHECK(first.log == "a");
    CHECK(given.log == "mb");
    CHECK(medley::find<M>(first) == nullptr);
    CHECK(medley::find<A>(given) == nullptr);
    CHECK(medley::find<B>(given)->data[0] == 'b');
    CHECK(given.speed() == 'b');
}

TEST_CASE("the old part exits and the new one enters") {
    Machine e;
    medley::detach<M>(e);
    medley::attach(e, M{});
    medley::attach(e, M{"n"});
    medley::detach<M>(e);
    CHECK(e.log == "+m-m+n-n");
    e.log.clear();
    medley::become(e, B{});
    medley::become(e, *medley::find<B>(e));
    CHECK(e.log == "-a+b-b+b");
}

TEST_CASE("a change to a running part waits for its handler, and the last one wins") {
    Machine e;
    e.update([](Machine& self) {
        medley::become(self, B{});
        medley::become(self, C{});
        CHECK(medley::find<A>(self) != nullptr);
    });
    CHECK(e.log == "a-a+c");
}

TEST_CASE("a change waits for the outermost handler of its part, and for no other part") {
    Machine e;
    e.update([](Machine& self) {
        self.update([](Machine& inner) { medley::become(inner, B{}); });
        medley::attach(self, M{});
    });
    CHECK(e.log == "a+ma-a+b");
}

TEST_CASE("a change is made although the handler throws") {
    Machine e;
    const auto fail = [](Machine& self) {
        medley::become(self, B{});
        throw std::runtime_error("failed");
    };
    CHECK_THROWS_AS(e.update(fail), std::runtime_error);
    CHECK(e.log == "-a+b");
}

struct Bounce {
    int left = 0;
    void on(auto& self, entered /*event*/) {
        if (left > 0) medley::become(self, Bounce{left - 1});
    }
};

TEST_CASE("a long chain of changes uses no stack") {
    struct Ball : Entity<Ball, one_of<Bounce>> {
    } ball;
    medley::become(ball, Bounce{200'000});
    CHECK(medley::get<Bounce>(ball).left == 0);
}

struct Fragile {
    int moves_left;
    explicit Fragile(int moves) : moves_left(moves) {}
    Fragile(const Fragile& other) : moves_left(other.moves_left - 1) {
        if (moves_left < 0) throw std::runtime_error("broke");
    }
};

TEST_CASE("a one_of keeps its part if the new one cannot be moved in") {
    struct Holder : Entity<Holder, Log, one_of<A, Fragile>> {
    } e;
    CHECK_THROWS_AS(medley::become(e, Fragile(0)), std::runtime_error);
    CHECK_THROWS_AS(medley::become(e, Fragile(1)), std::runtime_error);
    CHECK(medley::find<A>(e) != nullptr);
    CHECK(e.log.empty());
    medley::become(e, Fragile(2));
    CHECK(medley::find<Fragile>(e) != nullptr);
    CHECK(e.log == "-a");
}

TEST_CASE("copies and assignments carry the parts, and send nothing") {
    Machine original{{M{}, C{}}};
    Machine copy = original;
    Machine assigned;
    assigned = original;
    original = Machine{};
    for (Machine* e : {&original, &copy, &assigned}) e->update(nothing);
    CHECK(original.log == "a");
    CHECK(copy.log == "mc");
    CHECK(assigned.log == "mc");
}

TEST_CASE("assigning an entity waits for the running part") {
    Machine e{{C{}}};
    e.update([](Machine& self) { self = Machine{}; });
    e.update(nothing);
    CHECK(e.log == "ca");
}

TEST_CASE("a move-only part moves with its entity") {
    struct Loot {
        std::unique_ptr<int> gold;
    };
    struct Chest : Entity<Chest, maybe<Loot>> {};
    std::vector<Chest> chests(1);
    medley::attach(chests[0], Loot{std::make_unique<int>(9)});
    chests.resize(100);
    CHECK(*medley::find<Loot>(chests[0])->gold == 9);
    CHECK_FALSE(std::is_copy_constructible_v<Chest>);
}

TEST_CASE("the misuse handler is replaceable") {
    CHECK(support::is_misuse("the cause", [] { medley::detail::misuse("the cause"); }));
    const medley::misuse_handler mine = [](const char* /*cause*/) {};
    const medley::misuse_handler standard = medley::set_misuse_handler(mine);
    CHECK((medley::set_misuse_handler(nullptr) == mine));
    CHECK((medley::set_misuse_handler(nullptr) == standard));
}

} // namespace
