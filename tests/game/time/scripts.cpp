// Scripts: what they await, what they ask for, and how they end.
#include "hosts.hpp"

#include <support/misuse.hpp>

#include <functional>
#include <limits>
#include <memory>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

using namespace hosts;
using medley::live, medley::maybe, medley::one_of, medley::script, medley::scripted;

namespace {

struct Log {
    std::string text;
    int count = 0;
};
struct Alarm {
    bool ringing = false;
};
struct Idle {};

/// Runs the script that a test gives it, so that many tests share one entity type.
struct Plot {
    std::function<script(live<Log>)> body;
};
script follow_plot(live<const Plot> plot, live<Log> log) {
    const auto body = plot->body; // A lambda's captures must outlast its script.
    co_await body(log);
}
using Acting = scripted<follow_plot>;
using Actor = With<Plot, Log, Acting>;

Actor actor(std::function<script(live<Log>)> body) { return {{Plot{std::move(body)}}}; }

/// The steps, from 1, in which the count went up.
std::vector<int> steps_counted(Actor played, int steps) {
    std::vector<int> found;
    for (int step = 1; step <= steps; ++step) {
        const int before = played.count;
        played.update(dt);
        if (played.count != before) found.push_back(step);
    }
    return found;
}

int locals = 0;
struct Local {
    Local() { ++locals; }
    Local(const Local&) = delete;
    Local& operator=(const Local&) = delete;
    ~Local() { --locals; }
};

script count_steps(live<Log> log) {
    const Local local;
    for (;;) {
        ++log->count;
        co_await medley::next_step();
    }
}

script say(live<Log> log, const char* words, float seconds) {
    log->text += words;
    co_await medley::wait(seconds);
}

script do_nothing() { co_return; }

script nest(int depth) {
    const Local local;
    if (depth == 0) co_await medley::next_step();
    if (depth > 0) co_await nest(depth - 1);
}

script fail_after_a_step() {
    const Local local;
    co_await medley::next_step();
    throw std::range_error{"script"};
}

static_assert(std::is_nothrow_move_constructible_v<Acting> && std::is_move_assignable_v<Acting>);
static_assert(!std::is_copy_constructible_v<Acting> && !std::is_copy_assignable_v<Acting>);

} // namespace

TEST_CASE("a script starts in the first update, at its place in the list") {
    struct Before {
        static void update(Log& log, float /*dt*/) { log.text += '('; }
    };
    struct After {
        static void update(Log& log, float /*dt*/) { log.text += ')'; }
    };
    With<Log, Plot, Before, Acting, After> played{{Plot{[](live<Log> log) -> script {
        co_await say(log, "a", 0);
        co_await say(log, "b", 2 * dt);
        log->text += "c";
    }}}};
    CHECK(played.text.empty());
    take_steps(played, 5);
    CHECK(played.text == "(a)(b)()(c)()");
}

TEST_CASE("wait counts like a timer from the next update") {
    const auto loop_of = [](float seconds) {
        return actor([seconds](live<Log> log) -> script {
            for (;;) {
                ++log->count;
                co_await medley::wait(seconds);
            }
        });
    };
    CHECK(steps_counted(loop_of(0.5f), 91) == std::vector{1, 31, 61, 91});
    CHECK(steps_counted(loop_of(0.025f), 7) == std::vector{1, 3, 4, 6, 7});
    for (const float brief : {0.001f, 0.f, -1.f, std::numeric_limits<float>::quiet_NaN()}) {
        CHECK(steps_counted(loop_of(brief), 3) == std::vector{1, 2, 3});
    }

    SUBCASE("without drift") {
        for (const int milliseconds : {17, 70, 100, 123}) {
            Actor played = loop_of(static_cast<float>(milliseconds) / 1000);
            int wrong = 0;
            for (int steps = 0; steps <= 100'000; ++steps) {
                played.update(dt);
                wrong += played.count != 1 + steps * 1000 / (60 * milliseconds);
            }
            CHECK(wrong == 0);
        }
    }
    SUBCASE("making up for a long frame, but not for an endless one") {
        Actor played = loop_of(0.1f);
        played.update(0.f);
        played.update(0.5f);
        take_steps(played, 30);
        CHECK(played.count == 11);
        played.update(std::numeric_limits<float>::infinity());
        take_steps(played, 30);
        CHECK(played.count == 17);
    }
}

TEST_CASE("waits that are shorter than a step do not shorten a later one") {
    const auto typing = [](live<Log> log) -> script {
        for (int i = 0; i < 100; ++i) co_await medley::wait(0.01);
        co_await medley::wait(1);
        ++log->count;
    };
    CHECK(steps_counted(actor(typing), 200) == std::vector{161});
}

TEST_CASE("next_step gives dt, and a bad one as none") {
    std::vector<float> seen;
    Actor played = actor([&](live<Log>) -> script {
        for (;;) seen.push_back(co_await medley::next_step());
    });
    for (const float step : {1.f, 2.f, -3.f, 4.f}) played.update(step);
    CHECK(seen == std::vector{2.f, 0.f, 4.f});
}

TEST_CASE("until asks once an update, and goes straight on if it is true") {
    int asked = 0;
    const auto waiting = [&](live<Log> log) -> script {
        co_await medley::until([] { return true; });
        ++log->count;
        co_await medley::until([&] { return ++asked == 4; });
        ++log->count;
        co_await medley::wait(2 * dt);
        ++log->count;
    };
    CHECK(steps_counted(actor(waiting), 9) == std::vector{1, 4, 6});
    CHECK(asked == 4);
}

TEST_CASE("a predicate that owns something is destroyed once") {
    const auto shared = std::make_shared<bool>(false);
    Actor played = actor([&](live<Log>) -> script {
        const auto is_set = [copy = shared] { return *copy; };
        co_await medley::until(is_set);
    });
    played.update(dt);
    *shared = true;
    played.update(dt);
    CHECK(shared.use_count() == 1);
}

TEST_CASE("calls of scripts use no stack, however many or deep") {
    Actor played = actor([](live<Log> log) -> script {
        for (int i = 0; i < 200'000; ++i) co_await do_nothing();
        script later = nest(200'000);
        co_await later;
        ++log->count;
        co_await nest(200'000);
    });
    take_steps(played, 2);
    CHECK((played.count == 1 && locals == 200'001));
    played = Actor{};
    CHECK(locals == 0);
}

TEST_CASE("an exception can be caught by the script that awaits it") {
    Actor played = actor([](live<Log> log) -> script {
        try {
            co_await fail_after_a_step();
        } catch (const std::range_error&) {
            ++log->count;
        }
        try {
            co_await medley::until([]() -> bool { throw std::range_error{"predicate"}; });
        } catch (const std::range_error&) {
            ++log->count;
        }
    });
    take_steps(played, 2);
    CHECK(played.count == 2);
}

TEST_CASE("an exception ends the script, and reaches the caller of update once") {
    Actor played = actor([](live<Log> log) -> script {
        const Local local;
        ++log->count;
        co_await fail_after_a_step();
        ++log->count;
    });
    played.update(dt);
    CHECK_THROWS_AS(played.update(dt), std::range_error);
    CHECK(locals == 0);
    take_steps(played, 3);
    CHECK(played.count == 1);
}

TEST_CASE("a script follows its entity out of a vector and into columns") {
    using Counter = With<Log, scripted<count_steps>>;
    std::vector<Counter> counters;
    for (int i = 0; i < 100; ++i) {
        counters.emplace_back();
        for (Counter& counter : counters) counter.update(dt);
    }
    WorldOf<medley::columns<Counter>> world;
    const auto moved = medley::spawn(world, std::move(counters.front()));
    counters.front().update(dt); // What is left has no script.
    world.update(dt);
    CHECK(medley::find<Log>(world, moved)->count == 101);
    CHECK(locals == 100);
}

TEST_CASE_TEMPLATE("a script follows its entity as others die and the world moves", Layout, Rows,
                   Columns) {
    using Counter = With<Log, scripted<count_steps>>;
    auto first = std::make_unique<WorldOf<In<Layout, Counter>>>();
    std::vector<medley::id> ids;
    ids.reserve(100);
    for (int i = 0; i < 100; ++i) ids.push_back(medley::spawn<Counter>(*first, Log{"", 1000 * i}));
    for (std::size_t i = 0; i < 50; ++i) {
        first->update(dt);
        medley::destroy(*first, ids[i]);
    }
    CHECK(locals == 50);
    {
        auto second = std::move(*first);
        first.reset();
        second.update(dt);
        int wrong = 0;
        for (std::size_t i = 50; i < 100; ++i) {
            wrong += medley::find<Log>(second, ids[i])->count != static_cast<int>(1000 * i + 51);
        }
        CHECK(wrong == 0);
    }
    CHECK(locals == 0);
}

namespace {

struct Fort;
struct Guard;
struct Shield {
    int strength = 0;
};

script read(live<Log> log, live<const Shield*> shield) {
    log->text += shield ? std::to_string((*shield).strength) : "-";
    co_return;
}

script watch(medley::id me, live<Guard> self, live<Fort> fort, live<Log> log, live<Shield*> shield,
             live<const Alarm> alarm);

script raise_alarm(live<Alarm> alarm) {
    co_await medley::wait(1);
    alarm->ringing = true;
}

struct Guard : Entity<Guard, Log, maybe<Shield>, scripted<watch>> {};
struct Fort : medley::world<Fort, Alarm, scripted<raise_alarm>, Guard> {};

script watch(medley::id me, live<Guard> self, live<Fort> fort, live<Log> log, live<Shield*> shield,
             live<const Alarm> alarm) {
    co_await read(log, shield);
    medley::attach(*fort, me, Shield{3});
    co_await read(log, shield);
    co_await medley::until([&] { return alarm->ringing; });
    medley::detach<Shield>(*self);
    CHECK(shield == nullptr);
    CHECK(support::is_misuse("absent", [&] { return shield->strength; }));
    log->text += "!";
}

} // namespace

TEST_CASE("a script may ask for all that a handler may, and may be a system") {
    Fort fort;
    const Guard& guard = *medley::find(fort, medley::spawn<Guard>(fort));
    take_steps(fort, 60);
    CHECK(guard.text == "-3");
    fort.update(dt);
    CHECK(guard.text == "-3!");
}

TEST_CASE_TEMPLATE("a script that ends its own part runs only to its next co_await", Layout, Rows,
                   Columns) {
    struct Playing : Acting {};
    using Optional = With<Plot, Log, maybe<Acting>>;
    using Moody = With<Plot, Log, one_of<Playing, Idle>>;
    WorldOf<In<Layout, Optional>, In<Layout, Moody>> world;

    enum Next { wait, step, ready, call, in_callee, in_predicate, kinds };
    for (int ending = 0; ending < 6; ++ending) {
        for (int next = 0; next < kinds; ++next) {
            medley::id who;
            std::string trace;
            const auto end = [&] {
                *medley::find<Plot>(world, who) = {[](live<Log>) { return do_nothing(); }};
                if (ending == 0) medley::destroy(world, who);
                if (ending == 1) medley::clear(world);
                if (ending == 2) medley::detach<Acting>(world, who);
                if (ending == 3) medley::attach(world, who, Acting{});
                if (ending == 4) *medley::find<Acting>(world, who) = {};
                if (ending == 5) medley::become(world, who, Idle{});
                trace += "ended";
                return true;
            };
            const auto callee = [&]() -> script {
                if (next == in_callee) end();
                if (next == call) trace += ", but called";
                co_return;
            };
            const Plot plot{[&](live<Log>) -> script {
                const Local local;
                if (next < in_callee) end();
                if (next == wait) co_await medley::wait(0);
                if (next == step) co_await medley::next_step();
                if (next == ready) co_await medley::until([] { return true; });
                if (next == call || next == in_callee) co_await callee();
                if (next == in_predicate) co_await medley::until(end);
                trace += ", but went on";
            }};
            who = ending == 5 ? medley::id{medley::spawn<Moody>(world, plot)}
                              : medley::id{medley::spawn<Optional>(world, plot, Acting{})};
            CAPTURE(ending);
            CAPTURE(next);
            world.update(dt);
            CHECK(locals == 0);
            take_steps(world, 2);
            CHECK(trace == "ended");
        }
    }
}

TEST_CASE_TEMPLATE("a script does not resume once an earlier component has killed it", Layout, Rows,
                   Columns) {
    int resumed = 0;
    using Victim = With<medley::lifespan, Plot, Log, Acting>;
    WorldOf<In<Layout, Victim>> world;
    medley::spawn<Victim>(world, medley::lifespan{3 * dt}, Plot{[&](live<Log>) -> script {
                              for (;; ++resumed) co_await medley::next_step();
                          }});
    take_steps(world, 5);
    CHECK(resumed == 1);
}

TEST_CASE("a system's script that ends its own part runs only to its next co_await") {
    WorldOf<Plot, Log, one_of<Acting, Idle>, With<Alarm>> world;
    medley::get<Plot>(world).body = [&](live<Log> log) -> script {
        const Local local;
        medley::become(world, Idle{});
        ++log->count;
        co_await medley::until([] { return true; });
        ++log->count;
    };
    take_steps(world, 2);
    CHECK((medley::get<Log>(world).count == 1 && locals == 0));
}

TEST_CASE("an exception reaches the caller although the script's entity is dead") {
    WorldOf<Actor> world;
    medley::spawn<Actor>(world, Plot{[&](live<Log>) -> script {
                             medley::clear(world);
                             throw std::range_error{"last words"};
                             co_return;
                         }});
    CHECK_THROWS_AS(world.update(dt), std::range_error);
}

TEST_CASE("without a world, a script may free, move or update its own entity") {
    auto owner = std::make_unique<Actor>();
    std::function<void()> act;
    int steps = 0;
    owner->body = [&](live<Log>) -> script {
        const Local local;
        act();
        for (;; ++steps) co_await medley::wait(2 * dt);
    };
    SUBCASE("free") {
        act = [&] { owner.reset(); };
        owner->update(dt);
        CHECK(locals == 0);
    }
    SUBCASE("move or update") {
        SUBCASE("move") {
            act = [&] { owner = std::make_unique<Actor>(std::move(*owner)); };
        }
        SUBCASE("update") {
            act = [&] { owner->update(dt); };
        }
        owner->update(dt);
        for (int i = 0; i < 5; ++i) owner->update(dt);
        CHECK(steps == 2);
    }
}

TEST_CASE("a local that ends with the part finds its live empty") {
    struct Farewell {
        Farewell(live<Log> its_log, bool& result) : log(its_log), refused(result) {}
        ~Farewell() {
            refused = !log && support::is_misuse("not running", [this] { return log->count; });
        }
        live<Log> log;
        bool& refused;
    };
    bool refused = false;
    actor([&](live<Log> log) -> script {
        const Farewell farewell(log, refused);
        co_await medley::wait(1);
    }).update(dt);
    CHECK(refused);
}

TEST_CASE(
    "a script that waits inside a range of entities is a misuse, and leaves the world whole") {
    using Lamp = With<Log>;
    WorldOf<Lamp> street;
    const auto lamp = medley::spawn<Lamp>(street);
    const auto walk_along = [](auto& world, bool waits) {
        return actor([&world, waits](live<Log> /*log*/) -> script {
            for (const Lamp& each : medley::entities<Lamp>(world)) {
                co_await medley::until([&] { return !waits || each.count != 0; });
            }
            co_await medley::wait(1);
        });
    };
    CHECK_FALSE(support::is_misuse("", [&] { walk_along(street, false).update(dt); }));
    Actor waiting = walk_along(street, true);
    CHECK(support::is_misuse("script waits while", [&] { waiting.update(dt); }));
    CHECK(support::is_misuse("range", [&] { walk_along(std::as_const(street), true).update(dt); }));

    medley::destroy(street, lamp);
    CHECK(medley::find_dying(street, lamp) == nullptr);
}

TEST_CASE("a generic lambda can be called") {
    Actor played = actor([](live<Log> log) -> script {
        const auto add = [log](auto amount) -> script {
            log->count += amount;
            co_return;
        };
        co_await add(3);
    });
    played.update(dt);
    CHECK(played.count == 3);
}

TEST_CASE("a lambda without captures can be listed") {
    constexpr auto greet = [](live<Log> log) -> script { co_await say(log, "hello", 1); };
    With<Log, scripted<greet>> greeter;
    greeter.update(dt);
    CHECK(greeter.text == "hello");
}
