// after, every and lifespan.
#include "hosts.hpp"

#include <functional>
#include <memory>
#include <stdexcept>
#include <type_traits>

using namespace hosts;
using medley::after, medley::every, medley::lifespan, medley::maybe, medley::one_of;

// A game may have these names already, and call them with medley's types.
struct timer {};
struct tween {};
struct script {};
template <class T>
constexpr int eased(const T& /*curve*/, double /*t*/) {
    return 7;
}
template <class T>
constexpr int until(const T& /*anything*/) {
    return 7;
}
static_assert(eased(medley::ease::linear, 0.5f) == 7 && until(With<lifespan>{}) == 7);

namespace {

struct Ring {
    int times = 1;
};

/// Counts what it hears, and then does what the test says.
struct Ear {
    int heard = 0;
    std::function<void()> react{};
    void on(const Ring& ring) {
        heard += ring.times;
        if (react) react();
    }
};
struct WorldEar : Ear {};
struct Idle {};

struct Signed {
    medley::id heard_by;
    void on(medley::id me, const Ring& /*ring*/) { heard_by = me; }
};

struct Doomed {
    void update(auto& self, medley::any_world auto& world, float /*dt*/) {
        medley::destroy(world, self);
    }
};

static_assert(std::is_trivially_copyable_v<With<after<Ring>, every<Ring>, lifespan>>);

} // namespace

TEST_CASE("after sends its event once, on the right step, without a world") {
    With<after<Ring>, Ear> bell{{after<Ring>{0.5f, Ring{3}}}};
    take_steps(bell, 29);
    CHECK(bell.heard == 0);
    take_steps(bell, 1);
    CHECK(bell.heard == 3);
    take_steps(bell, 100);
    CHECK(bell.heard == 3);
}

TEST_CASE("every sends one for each period, up to 1,024 in an update") {
    With<every<Ring>, Ear> bell{{every<Ring>{0.005f}}};
    take_steps(bell, 60);
    CHECK(bell.heard == 200);
    bell.update(1000.f);
    CHECK(bell.heard == 200 + 1024);
    take_steps(bell, 3);
    CHECK(bell.heard == 200 + 1024 + 10);
}

TEST_CASE("an event needs no default, and no copy") {
    struct Gift {
        explicit Gift(int worth) : inside(std::make_unique<int>(worth)) {}
        std::unique_ptr<int> inside;
    };
    struct Taker {
        int worth = 0;
        void on(const Gift& gift) { worth = *gift.inside; }
    };
    With<after<Gift>, Taker> taker{{after{1, Gift{5}}}};
    taker.update(1.f);
    CHECK(taker.worth == 5);
}

TEST_CASE("an event is whole although its handler gives the sender another") {
    struct Late {
        int times = 0;
        void on(const Ring& ring) { times = ring.times; }
    };
    With<after<Ring>, Ear, Late> bell{{after<Ring>{1, Ring{3}}}};
    bell.react = [&] { medley::get<after<Ring>>(bell) = {1, Ring{9}}; };
    bell.update(1.f);
    CHECK(bell.times == 3);
    bell.update(1.f);
    CHECK(bell.times == 9);
}

TEST_CASE_TEMPLATE("given no time, nothing fires", Layout, Rows, Columns) {
    using Bell = With<after<Ring>, every<Ring>, lifespan, Ear>;
    WorldOf<In<Layout, Bell>> world;
    const auto bell = medley::spawn<Bell>(world);
    world.update(1e9f);
    REQUIRE(medley::alive(world, bell));
    CHECK(medley::find<Ear>(world, bell)->heard == 0);
}

TEST_CASE_TEMPLATE("a component sends to its entity alone, with the world", Layout, Rows, Columns) {
    using Bell = With<after<Ring>, Signed>;
    WorldOf<WorldEar, In<Layout, Bell>> world;
    const auto silent = medley::spawn<Bell>(world);
    const auto bell = medley::spawn<Bell>(world, after<Ring>{1});
    world.update(1.f);
    CHECK(medley::find<Signed>(world, bell)->heard_by == bell);
    CHECK(!medley::find<Signed>(world, silent)->heard_by);
    CHECK(medley::get<WorldEar>(world).heard == 0);
}

TEST_CASE("an entity that the world does not store still hears") {
    using Bell = With<every<Ring>, Ear>;
    Bell bell{{every<Ring>{1}}};
    WorldOf<Bell> its_kind;
    WorldOf<With<Idle>> other_kinds;
    bell.update(its_kind, 2.f);
    bell.update(other_kinds, 2.f);
    CHECK(bell.heard == 4);
}

TEST_CASE("a system sends to the world, until it is detached") {
    WorldOf<after<Ring>, maybe<every<Ring>>, WorldEar, With<Ear>> world{{after<Ring>{1, {100}}}};
    const auto listener = medley::spawn<With<Ear>>(world);
    medley::attach(world, every<Ring>{0.25f});
    world.update(1.f);
    CHECK(medley::get<WorldEar>(world).heard == 104);
    medley::get<WorldEar>(world).react = [&] { medley::detach<every<Ring>>(world); };
    world.update(1.f);
    CHECK(medley::find(world, listener)->heard == 105);
}

TEST_CASE_TEMPLATE("a handler may restart its sender", Layout, Rows, Columns) {
    using Bell = With<after<Ring>, maybe<every<Ring>>, Ear>;
    WorldOf<In<Layout, Bell>> world;
    const auto bell = medley::spawn<Bell>(world);
    Ear& ear = *medley::find<Ear>(world, bell);
    SUBCASE("after") {
        medley::find<after<Ring>>(world, bell)->timer.restart(0.5f);
        ear.react = [&] { medley::find<after<Ring>>(world, bell)->timer.restart(); };
    }
    SUBCASE("every") {
        medley::attach(world, bell, every<Ring>{0.1f});
        ear.react = [&] { medley::find<every<Ring>>(world, bell)->interval.restart(0.7f); };
    }
    take_steps(world, 90);
    CHECK(ear.heard == 3);
}

TEST_CASE_TEMPLATE("every stops in the middle of an update", Layout, Rows, Columns) {
    struct Chime : every<Ring> {};
    using Bell = With<maybe<every<Ring>>, Ear>;
    using Clock = With<one_of<Idle, Chime>, Ear>;
    WorldOf<In<Layout, Bell>, In<Layout, Clock>> world;
    int heard = 0;
    std::function<void()> stop;
    const Ear ear{.react = [&] { ++heard == 2 ? stop() : void(); }};
    medley::id who;

    SUBCASE("in a maybe") {
        who = medley::spawn<Bell>(world, ear, every<Ring>{1});
        SUBCASE("detached") {
            stop = [&] { medley::detach<every<Ring>>(world, who); };
        }
        SUBCASE("replaced") {
            stop = [&] { medley::attach(world, who, every<Ring>{99}); };
        }
        SUBCASE("reset") {
            stop = [&] { *medley::find<every<Ring>>(world, who) = {}; };
        }
        SUBCASE("destroyed") {
            stop = [&] { medley::destroy(world, who); };
        }
        SUBCASE("cleared") {
            stop = [&] { medley::clear(world); };
        }
        world.update(10.f);
    }
    SUBCASE("derived from, in a one_of") {
        who = medley::spawn<Clock>(world, ear, Chime{{1}});
        stop = [&] { medley::become(world, who, Idle{}); };
        world.update(10.f);
    }
    CHECK(heard == 2);
}

TEST_CASE_TEMPLATE("an entity that died earlier in the update hears nothing", Layout, Rows,
                   Columns) {
    using Bell = With<Doomed, after<Ring>, every<Ring>, Ear>;
    WorldOf<In<Layout, Bell>> world;
    int heard = 0;
    medley::spawn<Bell>(world, after<Ring>{1}, every<Ring>{1}, Ear{.react = [&] { ++heard; }});
    world.update(1.f);
    CHECK(heard == 0);
}

TEST_CASE("a handler's exception reaches the caller, and the event is not sent again") {
    With<after<Ring>, Ear> bell{{after<Ring>{1}, Ear{.react = [] { throw std::range_error{""}; }}}};
    CHECK_THROWS_AS(bell.update(1.f), std::range_error);
    bell.update(1.f);
    CHECK(bell.heard == 1);
}

TEST_CASE_TEMPLATE("lifespan destroys its entity on the right step", Layout, Rows, Columns) {
    using Spark = With<lifespan>;
    using Victim = With<maybe<lifespan>>;
    WorldOf<In<Layout, Spark>, In<Layout, Victim>> world;
    for (int i = 1; i <= 200; ++i)
        medley::spawn<Spark>(world, lifespan{static_cast<float>(i) / 60});
    const auto cured = medley::spawn<Victim>(world, lifespan{1});
    const auto poisoned = medley::spawn<Victim>(world, lifespan{1});
    medley::detach<lifespan>(world, cured);

    int wrong = 0;
    for (std::size_t steps = 1; steps <= 200; ++steps) {
        world.update(dt);
        wrong += medley::count<Spark>(world) != 200 - steps;
        wrong += medley::alive(world, poisoned) != (steps < 60);
    }
    CHECK(wrong == 0);
    CHECK(medley::alive(world, cured));
}
