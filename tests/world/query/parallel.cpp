// parallel_each. It is built with and without OpenMP, without exceptions, and for races.py.
#include <medley.hpp>

#include <doctest/doctest.h>
#if defined(__cpp_exceptions)
#include <support/misuse.hpp>
#endif

#include <algorithm>
#include <array>
#include <atomic>
#include <map>
#include <memory>
#include <set>
#include <thread>
#include <utility>
#include <vector>

#if defined(_OPENMP)
#include <omp.h>
#endif

namespace {

MEDLEY_FANOUT(Entity, update);

struct World;

struct Mark {
    int number = 0;
    int visits = 0;
    medley::id seen_as{};
    std::thread::id thread{};
};
struct Hat {
    int size = 0;
};
struct Asleep {};
struct Awake {
    int steps = 0;
};
struct Heavy {};

using Mood = medley::one_of<Asleep, Awake>;
struct Row : Entity<Row, Mark, medley::maybe<Hat>, Mood> {};
struct Column : Entity<Column, Mark, medley::maybe<Hat>, Mood> {};
struct Rock : Entity<Rock, Mark, Heavy> {};

struct Rules {
    int step = 3;
};
struct Wind {
    int strength = 5;
};
struct Errand {
    void (*task)(World&) = nullptr;
    void update(World& world) const { task(world); }
};

struct World
    : medley::world<World, Rules, medley::maybe<Wind>, Errand, Row, medley::columns<Column>, Rock> {
};

std::size_t thread_count() {
#if defined(_OPENMP)
    return static_cast<std::size_t>(omp_get_max_threads());
#else
    return 1;
#endif
}

/// Spawns `count` of each type. Half have a hat, and a third are awake.
void populate(World& world, int count) {
    for (int i = 0; i < count; ++i) {
        const medley::id pair[] = {medley::spawn<Row>(world, Mark{i}),
                                   medley::spawn<Column>(world, Mark{i})};
        medley::spawn<Rock>(world, Mark{i});
        for (const medley::id who : pair) {
            if (i % 2 == 0) medley::attach(world, who, Hat{i});
            if (i % 3 == 0) medley::become(world, who, Awake{});
        }
    }
}

World world_of(int count) {
    World world;
    populate(world, count);
    return world;
}

void destroy_if(World& world, bool (*is_doomed)(int number)) {
    medley::each(world, [&](medley::id who, const Mark& mark) {
        if (is_doomed(mark.number)) medley::destroy(world, who);
    });
}

std::vector<std::array<int, 4>> state_of(const World& world) {
    std::vector<std::array<int, 4>> all;
    medley::each(world, [&](const Mark& mark, const Hat* hat, const Awake* awake) {
        all.push_back({mark.number, mark.visits, hat != nullptr ? hat->size : -1,
                       awake != nullptr ? awake->steps : -1});
    });
    return all;
}

template <class... Filters>
bool does_as_each(const World& start, const auto& f) {
    World ours = start, theirs = start;
    medley::parallel_each<Filters...>(ours, f);
    medley::each<Filters...>(theirs, f);
    return state_of(ours) == state_of(theirs) && state_of(ours) != state_of(start);
}

void stamp(medley::id who, Mark& mark) {
    ++mark.visits;
    mark.seen_as = who;
    mark.thread = std::this_thread::get_id();
}

/// How many more of the entities that pass the filters the busiest thread had than the idlest.
template <class... Filters>
int unevenness(const World& world) {
    std::map<std::thread::id, int> shares;
    medley::each<Filters...>(world, [&](const Mark& mark) { ++shares[mark.thread]; });
    std::multiset<int> sizes;
    for (const auto& share : shares) sizes.insert(share.second);
    while (sizes.size() < thread_count()) sizes.insert(0);
    return *sizes.rbegin() - *sizes.begin();
}

/// Checks that each live entity is visited once, under its own id.
void visit_all(World& world) {
    std::atomic<std::size_t> calls = 0;
    medley::parallel_each(world, [&](medley::id who, Mark& mark) {
        stamp(who, mark);
        calls.fetch_add(1, std::memory_order_relaxed);
    });
    CHECK(calls == medley::count(world));

    int wrong = 0;
    medley::each(world, [&](medley::id who, Mark& mark) {
        wrong += std::exchange(mark.visits, 0) != 1 || mark.seen_as != who ? 1 : 0;
    });
    CHECK(wrong == 0);
}

void visit_evenly(World& world) {
    visit_all(world);
    CHECK(unevenness(world) <= 1);
    CHECK(unevenness<Row>(world) <= 1);
    CHECK(unevenness<Column>(world) <= 1);
}

TEST_CASE("the threads share each type evenly, however the blocks and pages fall") {
    for (const int count : {0, 1, 2, 7, 64, 170, 193, 1000, 2048, 2049, 5000}) {
        CAPTURE(count);
        World world = world_of(count);
        visit_evenly(world);
    }
}

TEST_CASE("holes are skipped, and the threads share what is left") {
    World world;
    for (int i = 0; i < 20'000; ++i) medley::spawn<Row>(world, Mark{i});
    destroy_if(world, [](int number) { return number % 1000 == 0; });
    visit_all(world);
    CHECK(unevenness(world) <= 20'000 / 256); // So few holes are not counted.
    destroy_if(world, [](int number) { return number > 100 || number % 7 < 3; });
    visit_evenly(world);
}

TEST_CASE("the threads share those that pass a filter, although they are all at one end") {
    World world;
    for (int i = 0; i < 1200; ++i) {
        const medley::id who = medley::spawn<Column>(world);
        if (i < 300) medley::attach(world, who, Hat{});
    }
    medley::parallel_each<Hat>(world, stamp);
    CHECK(unevenness<Hat>(world) <= 300 / 4);
}

TEST_CASE("inside a handler it visits the fresh and not the dying") {
    for (const int count : {0, 10, 1000, 1024}) {
        CAPTURE(count);
        World world = world_of(count);
        destroy_if(world, [](int number) { return number % 5 == 0; });
        medley::get<Errand>(world).task = [](World& inside) {
            populate(inside, 400);
            destroy_if(inside, [](int number) { return number % 7 == 0; });
            visit_evenly(inside);
        };
        world.update();
        visit_all(world);
    }
}

TEST_CASE("it may run inside a query that was handed a part") {
    World world = world_of(300);
    int outer_visits = 0;
    medley::each<Row>(world, [&](const Hat& outer) {
        ++outer_visits;
        if (outer.size == 0) medley::parallel_each(world, [](Hat& hat) { hat.size += 1; });
    });
    CHECK(outer_visits == 150);
    CHECK(medley::find<Hat>(*medley::first<Row>(world))->size == 1);
}

TEST_CASE("filters, parts that may be absent and systems work as in each") {
    World world = world_of(700);
    CHECK(does_as_each<Column>(world, stamp));
    CHECK(does_as_each<Heavy>(world, &stamp));
    CHECK(does_as_each<Hat, medley::without<Awake>>(world, &stamp));
    CHECK(does_as_each(world, [](Hat& hat, Awake& awake) { awake.steps = ++hat.size; }));

    const auto blow = [](Mark& mark, Hat* hat, const Rules& rules, const Wind* wind) {
        mark.visits = wind != nullptr ? wind->strength : rules.step;
        if (hat != nullptr) hat->size += rules.step;
    };
    CHECK(does_as_each(world, blow));
    medley::attach(world, Wind{});
    CHECK(does_as_each(world, blow));

    CHECK(does_as_each(world, [step = std::make_unique<int>(2)](Mark& m) { m.visits += *step; }));
}

TEST_CASE("threads share a const world, which the function may read too") {
    World changing = world_of(600);
    medley::attach(changing, Wind{});
    const World& world = changing;
    const auto total = [&] {
        std::atomic<int> sum = 0;
        medley::parallel_each(world, [&](medley::id who, const Hat& hat, const Wind* wind) {
            const int number = medley::find<Mark>(world, who)->number;
            sum.fetch_add(hat.size - number + wind->strength, std::memory_order_relaxed);
        });
        return sum.load();
    };
    CHECK(total() == 600 * 5);
#if defined(_OPENMP)
    int theirs = 0;
    std::thread other([&] { theirs = total(); });
    const int ours = total();
    other.join();
    CHECK(theirs == ours);
#endif
}

#if defined(__cpp_exceptions)
TEST_CASE("the exception that each would meet first reaches the caller") {
    for (const int count : {10, 3000}) {
        World world = world_of(count);
        // Columns come before rocks in the list, although the rocks throw at once.
        const auto fail = [&](const Mark& mark, const Heavy* heavy) {
            if (heavy != nullptr) throw -1;
            if (mark.number >= count / 2) throw int{mark.number};
        };
        int caught = 0;
        try {
            medley::parallel_each<medley::without<Row>>(world, fail);
        } catch (const int number) {
            caught = number;
        }
        CHECK(caught == count / 2);
        world = world_of(200); // A misuse, had the loop not ended.
        visit_all(world);
    }
}

TEST_CASE("to use the world without const is a misuse, at any count") {
    using medley::id;
    void (*const uses[])(World&, id) = {
        [](World& world, id) { medley::spawn<Row>(world); },
        [](World& world, id) { medley::spawn<Column>(world); },
        [](World& world, id) { medley::reserve<Row>(world, 10'000); },
        [](World& world, id who) { medley::destroy(world, who); },
        [](World& world, id) { medley::clear(world); },
        [](World& world, id who) { medley::detach<Hat>(world, who); },
        [](World& world, id) { medley::attach(world, Wind{}); },
        [](World& world, id) { world.update(); },
        [](World& world, id) { medley::each<Heavy>(world, stamp); },
    };
    for (const int count : {1, 1000}) {
        World world = world_of(count);
        const auto before = state_of(world);
        for (const auto use : uses) {
            CAPTURE(std::find(std::begin(uses), std::end(uses), use) - uses);
            CHECK(support::is_misuse("without const", [&] {
                medley::parallel_each<Row>(world, [&](id who) { use(world, who); });
            }));
            CHECK(state_of(world) == before);
        }
        world = world_of(10); // A misuse, had the loop not ended.
    }
}
#endif

TEST_CASE("a deliberate race" * doctest::skip()) {
    World world = world_of(1000);
    medley::parallel_each(
        world, [&](const Mark& mark) { medley::get<Rules>(world).step += mark.number % 2; });
}

} // namespace
