// Asks, arguments, flow and combiners.
#include <medley/entity.hpp>

#include <doctest/doctest.h>

#include <memory>
#include <string>

namespace {

MEDLEY_FANOUT(Entity, update, read, give, hit, weight, allows, count_down);

using medley::flow;

struct Position {
    int x = 0;
};
struct Shield {
    int charge = 5;
};
struct Absent;
struct Mover;

struct Plain {
    void update(const Shield* shield, Position& p, Absent* absent, int step) const {
        p.x += step + (shield != nullptr ? shield->charge : 0) + (absent != nullptr ? 1000 : 0);
    }
    int read(const Position& p, const Shield* shield) const { return shield ? -p.x : p.x; }
};
struct Generic {
    auto update(auto& self, const Shield* shield, Position& p, int step) const {
        p.x += step + (shield != nullptr ? shield->charge : 0);
        return self.x;
    }
    auto read(const auto& self, const Position& p, const Shield* shield) const {
        return shield ? -self.x : p.x;
    }
};
struct Overloaded {
    void update(Position& p, Shield* shield, int step) {
        p.x += step + (shield ? shield->charge : 0);
    }
    void update(Position& p, const char* /*reset*/) { p.x = 0; }
    int read(const Shield* shield, const Position& p) const { return shield ? -p.x : p.x; }
    int read(int given) const { return given; }
};
struct Static {
    static void update(Position& p, Shield* shield, int step) noexcept {
        p.x += step + (shield ? shield->charge : 0);
    }
    int read(const Position& p, const Shield* shield) const& { return shield ? -p.x : p.x; }
};

template <class Handler, class... More>
struct With : Entity<With<Handler, More...>, Position, Handler, More...> {};

TEST_CASE_TEMPLATE("asks reach siblings, whatever form the handler has", Handler, Plain, Generic,
                   Overloaded, Static) {
    With<Handler> bare;
    With<Handler, Shield> shielded;
    With<Handler, medley::maybe<Shield>> changing;
    bare.update(1);
    shielded.update(1);
    changing.update(1);
    CHECK(std::as_const(bare).read() == 1);
    CHECK(std::as_const(shielded).read() == -6);
    CHECK(changing.read() == 1);
    medley::attach(changing, Shield{});
    changing.update(1);
    CHECK(std::as_const(changing).read() == -7);
}

struct NamesEntity {
    void update(Position& p, Mover& self, int step);
    int read(Mover& self) { return medley::get<Position>(self).x; }
};
struct Mover : Entity<Mover, Position, NamesEntity> {
    int speed = 3;
};
void NamesEntity::update(Position& p, Mover& self, int step) { p.x += self.speed * step; }

TEST_CASE("a handler may name the entity's type, even before it is defined") {
    Mover mover;
    mover.update(2);
    CHECK(mover.read() == 6);
}

struct SixAsks {
    int read(auto& /*self*/, Position& a, const Position& b, Position* c, Shield* d, Shield& e) {
        return a.x + b.x + c->x + d->charge + e.charge;
    }
};
template <int Number>
struct Tick {
    int count = Number;
};
struct TwelveAsks {
    using A = Position&;
    using B = const Shield*;
    int read(A a, A, A, A, A, A, A, A, A, A, A, B b) const { return a.x + b->charge; }
    void update(auto& self, A, A, A, A, A, A, A, A, A, A, B, auto step) const { self.x += step; }
    void on(A a, A, A, A, A, A, A, A, A, A, A, B, int step) const { a.x += 10 * step; }
    void on(const char* /*event*/) const {}
};
struct TwelveAndStatic {
    using A = Position&;
    static void on(A a, A, A, A, A, A, A, A, A, A, A, A, Tick<400> /*event*/) { a.x += 5000; }
    static void on(A /*a*/, const char* /*event*/) {}
};
struct TwelveAndDeduced {
    using A = Position&;
    template <int Number>
    void on(A a, A, A, A, A, A, A, A, A, A, A, A, const Tick<Number>& tick) const {
        a.x += tick.count;
    }
};

TEST_CASE("twelve asks, in a plain handler, a template and an overload") {
    With<TwelveAsks, TwelveAndStatic, TwelveAndDeduced, Shield> many;
    const int first = many.read();
    many.update(2);
    medley::send(many, 3);
    medley::send(many, Tick<400>{});
    CHECK(many.read() == first + 5432);
}

struct Defaults {
    void update(Position& p, int step = 2, int times = 10) { p.x += step * times; }
};
struct Forwarding {
    void update(auto&& self, auto step) { self.x += step; }
    int read() { return 1; }
    int read() const { return 2; }
};

TEST_CASE("six asks, default arguments, generic arguments and const overloads") {
    CHECK(With<SixAsks, Shield>().read() == 10);
    With<Defaults> defaults;
    defaults.update();
    defaults.update(3);
    defaults.update(4, 1);
    CHECK(defaults.x == 54);
    With<Forwarding> forwarding;
    forwarding.update(4);
    CHECK(forwarding.x == 4);
    CHECK(forwarding.read() == 1);
    CHECK(std::as_const(forwarding).read() == 2);
}

template <int Id, class Parameter>
struct Takes {
    std::string got;
    void give(Parameter text) { got = static_cast<Parameter&&>(text); }
};

TEST_CASE("nothing is moved from before the last handler") {
    using ByValue = Takes<0, std::string>;
    using ByRvalue = Takes<1, std::string&&>;
    using ByConst = Takes<2, const std::string&>;
    using Last = Takes<3, std::string&&>;
    With<ByValue, ByRvalue, ByConst, Last> e;
    const std::string text(100, 'x');
    std::string given = text;
    const void* const storage = given.data();
    e.give(std::move(given));
    CHECK(medley::get<ByValue>(e).got == text);
    CHECK(medley::get<ByRvalue>(e).got == text);
    CHECK(medley::get<ByConst>(e).got == text);
    CHECK(static_cast<const void*>(medley::get<Last>(e).got.data()) == storage);
}

TEST_CASE("the last handler may take a move-only argument, and return a reference") {
    struct Looks {
        int seen = 0;
        void give(const std::unique_ptr<int>& p) { seen = *p; }
    };
    struct Keeps {
        std::unique_ptr<int> kept;
        int& give(std::unique_ptr<int> p) { return *(kept = std::move(p)); }
    };
    With<Looks, Keeps> e;
    const int& result = e.give(std::make_unique<int>(4));
    CHECK(e.seen == 4);
    CHECK(&result == e.kept.get());
}

struct Armour {
    flow hit(int& damage) const { return (damage -= 2) <= 0 ? flow::stop : flow::next; }
};
struct Wounds {
    int wounds = 0;
    void hit(int damage) { wounds += damage; }
};

TEST_CASE("stop ends the call") {
    With<Armour, Wounds> e;
    int weak = 2;
    int strong = 5;
    CHECK(e.hit(weak) == flow::stop);
    CHECK(e.wounds == 0);
    CHECK(e.hit(strong) == flow::next);
    CHECK(e.wounds == 3);
}

template <auto Weight>
struct Load {
    constexpr auto weight() const { return Weight; }
    constexpr bool allows(int& asked) const { return ++asked, Weight > 0; }
};
struct Feather {
    float weight() const { return 0.5F; }
};

TEST_CASE("combiners merge results") {
    constexpr With<Load<3>, Load<0>, Load<4>> e;
    constexpr int total = e.weight(medley::sum);
    CHECK(total == 7);
    CHECK(With<Load<3>, Feather>().weight(medley::sum) == 3.5F);
    CHECK(With<Load<true>, Load<char{1}>>().weight(medley::sum) == 2);
    const auto digits = [](std::string text, int n) { return text += std::to_string(n); };
    CHECK(e.weight(medley::fold(std::string("="), digits)) == "=304");
}

TEST_CASE("all_of and any_of stop early") {
    const With<Load<3>, Load<0>, Load<4>> e;
    int asked = 0;
    CHECK_FALSE(e.allows(medley::all_of, asked));
    CHECK(asked == 2);
    CHECK(e.allows(medley::any_of, asked));
    CHECK(asked == 3);
    CHECK(With<Load<3>, Load<4>>().allows(medley::all_of, asked));
    CHECK_FALSE(With<Load<0>>().allows(medley::any_of, asked));
}

TEST_CASE("a combiner skips an absent part") {
    With<medley::maybe<Load<3>>> e;
    int asked = 0;
    CHECK(e.weight(medley::sum) == 0);
    CHECK(e.allows(medley::all_of, asked));
    medley::attach(e, Load<3>{});
    CHECK(e.weight(medley::sum) == 3);
}

struct Recursive {
    constexpr int count_down(auto& self, int n) const {
        return n == 0 ? 0 : 1 + self.count_down(n - 1);
    }
};

TEST_CASE("a handler may call its own method, also at compile time") {
    constexpr int steps = With<Recursive>().count_down(5);
    CHECK(steps == 5);
}

} // namespace
