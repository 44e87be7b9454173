// Slots, blocks and pages, at sizes that the property test does not reach.
#include <medley/world.hpp>

#include <doctest/doctest.h>
#include <support/layouts.hpp>

#include <algorithm>
#include <functional>
#include <random>
#include <set>
#include <stdexcept>
#include <vector>

namespace {

MEDLEY_FANOUT(Entity, update);

using support::Columns;
using support::In;
using support::Rows;

struct Tally {
    int number = 0, updates = 0;
    void update() { ++updates; }
};

struct Thing : Entity<Thing, Tally> {};

template <class Layout>
struct World : medley::world<World<Layout>, In<Layout, Thing>> {};

template <class World>
std::vector<int> numbers_in(World& world) {
    std::vector<int> numbers;
    medley::each(world, [&](const Tally& tally) { numbers.push_back(tally.number); });
    return numbers;
}

std::vector<int> sorted(std::vector<int> numbers) {
    std::sort(numbers.begin(), numbers.end());
    return numbers;
}

constexpr int several_pages = 9'001;

TEST_CASE_TEMPLATE("loops and handles hold across pages with holes", Layout, Rows, Columns) {
    World<Layout> world;
    std::vector<medley::id> ids;
    ids.reserve(several_pages);
    for (int i = 0; i < several_pages; ++i) ids.push_back(medley::spawn<Thing>(world, Tally{i}));

    // The first page stays whole, the second is emptied, and the rest keep a random half.
    std::mt19937 random{1};
    std::vector<int> survivors;
    for (int i = 0; i < several_pages; ++i) {
        if (i < 2048 || (i >= 4096 && random() % 2 == 0)) {
            survivors.push_back(i);
        } else {
            medley::destroy(world, ids[static_cast<std::size_t>(i)]);
        }
    }
    world.update();

    std::vector<int> updated_once;
    for (const medley::id id : ids) {
        const Tally* const tally = medley::find<Tally>(world, id);
        if (tally != nullptr && tally->updates == 1) updated_once.push_back(tally->number);
    }
    CHECK(updated_once == survivors);
    CHECK(sorted(numbers_in(world)) == survivors);
}

TEST_CASE_TEMPLATE("every vacant slot is reused before a new one", Layout, Rows, Columns) {
    World<Layout> world;
    std::vector<medley::id> ids(several_pages);
    std::mt19937 random{1};
    for (medley::id& id : ids) id = medley::spawn<Thing>(world);
    std::uint32_t highest = 0;
    for (const std::size_t replaced : {1U, 5U, 3'000U, 1U, 9'001U, 70U}) {
        std::shuffle(ids.begin(), ids.end(), random);
        for (std::size_t i = 0; i < replaced; ++i) medley::destroy(world, ids[i]);
        world = World<Layout>(world);
        for (std::size_t i = 0; i < replaced; ++i) ids[i] = medley::spawn<Thing>(world);

        std::set<std::uint32_t> slots;
        for (const medley::id id : ids) slots.insert(id.medley_parts.slot());
        CHECK(slots.size() == ids.size());
        highest = std::max(highest, *slots.rbegin());
    }
    CHECK(highest < several_pages + medley::detail::block_size);
}

TEST_CASE_TEMPLATE("a copy visits what a loop spawned in the same order", Layout, Rows, Columns) {
    World<Layout> world;
    std::vector<medley::id> ids;
    ids.reserve(64);
    for (int i = 0; i < 64; ++i) ids.push_back(medley::spawn<Thing>(world, Tally{i}));
    for (std::size_t i = 0; i < 64; i += 2) medley::destroy(world, ids[i]);
    medley::each(world, [&](const Tally& t) { medley::spawn<Thing>(world, Tally{-t.number}); });

    const World<Layout>& original = world;
    const World<Layout> copy = world;
    CHECK(numbers_in(copy).size() == 64);
    CHECK(numbers_in(copy) == numbers_in(original));
}

TEST_CASE("a range visits what a query does, in the same order") {
    World<Rows> world;
    for (int i = 0; i < several_pages; ++i) medley::spawn<Thing>(world, Tally{i});
    const auto outer = medley::entities<Thing>(world);
    for (Thing& thing : outer) {
        if (thing.number % 3 == 0) medley::destroy(world, thing);
        if (thing.number % 100 != 0) continue;
        const medley::id fresh = medley::spawn<Thing>(world, Tally{-thing.number});
        if (thing.number % 200 == 0) medley::destroy(world, fresh);
    }

    std::vector<int> numbers;
    for (const Thing& thing : medley::entities<Thing>(world)) numbers.push_back(thing.number);
    CHECK(numbers.size() == 6'000 + 45);
    CHECK(numbers == numbers_in(world));
}

/// Its constructor spawns the rest of the chain, and then fails if it is the weak one.
struct Link : Entity<Link, Tally> {
    Link(medley::any_world auto& world, int length, int weak) : Entity(Tally{length}) {
        if (length > 1) medley::spawn<Link>(world, world, length - 1, weak);
        if (length == weak) throw std::runtime_error("weak link");
    }
};

template <class Layout>
struct Chains : medley::world<Chains<Layout>, In<Layout, Link>> {};

TEST_CASE_TEMPLATE("constructors spawn and fail deep inside a loop", Layout, Rows, Columns) {
    Chains<Layout> world;
    medley::spawn<Link>(world, world, 1, 0);
    int visits = 0;
    std::vector<int> seen_inside;
    medley::each(world, [&](const Tally& /*first*/) {
        ++visits;
        CHECK_THROWS(medley::spawn<Link>(world, world, 150, 101));
        medley::spawn<Link>(world, world, 200, 0);
        seen_inside = numbers_in(world);
    });
    CHECK(visits == 1);
    CHECK(seen_inside.size() == 1 + 100 + 200);
    CHECK(sorted(seen_inside) == sorted(numbers_in(world)));
}

TEST_CASE_TEMPLATE("a null id is dead after the first spawn fails", Layout, Rows, Columns) {
    Chains<Layout> world;
    CHECK_THROWS(medley::spawn<Link>(world, world, 1, 1));
    CHECK_FALSE(medley::alive(world, medley::id{}));
    CHECK_FALSE(medley::alive(world, medley::handle<Link>{}));
}

/// Runs code of the game's in the middle of its own move.
struct Nosy {
    explicit Nosy(std::function<void()> on_move = {}) : look(std::move(on_move)) {}
    Nosy(Nosy&& other) noexcept : look(std::move(other.look)) {
        if (look) look();
    }
    Nosy& operator=(Nosy&&) = default;

    std::function<void()> look;
};
struct Neighbour : Entity<Neighbour, Nosy, Tally> {};
struct Street : medley::world<Street, medley::columns<Neighbour>> {};

TEST_CASE("a loop does not meet an entity that is half moved into columns") {
    Street world;
    medley::spawn<Neighbour>(world, Tally{1});
    std::vector<int> seen;
    medley::spawn<Neighbour>(world, Tally{2}, Nosy{[&] { seen = numbers_in(world); }});
    CHECK(seen == std::vector{1});
    CHECK(sorted(numbers_in(world)) == std::vector{1, 2});
}

template <int>
struct Pair {
    float a = 0, b = 0;
};

template <int... N>
struct Wide : Entity<Wide<N...>, Pair<N>...> {
    static std::set<std::uintptr_t> cache_sets(auto& row) {
        return {reinterpret_cast<std::uintptr_t>(&medley::get<Pair<N>>(row)) % 4096 / 64 ...};
    }
};

TEST_CASE("the columns of a wide entity fall in different sets of the cache") {
    using Nine = Wide<0, 1, 2, 3, 4, 5, 6, 7, 8>;
    struct Table : medley::world<Table, medley::columns<Nine>> {
    } world;
    std::size_t sets = 0;
    medley::visit(world, medley::spawn<Nine>(world),
                  [&](auto& row) { sets = Nine::cache_sets(row).size(); });
    CHECK(sets == 9);
}

} // namespace
