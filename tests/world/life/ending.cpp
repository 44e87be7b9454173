// Destructors may use a world that is ending, or being assigned.
#include <medley.hpp>

#include <doctest/doctest.h>
#include <support/layouts.hpp>
#include <support/misuse.hpp>

#include <functional>
#include <memory>
#include <utility>
#include <vector>

namespace {

using support::Columns, support::In, support::Rows;

MEDLEY_FANOUT(Entity, update);

int announcements = 0;

/// Runs an action when it ends. A copy has none.
class Will {
public:
    Will() = default;
    Will(const Will& /*other*/) {}
    Will(Will&& other) noexcept : action(std::exchange(other.action, nullptr)) {}
    Will& operator=(Will other) noexcept {
        action.swap(other.action);
        return *this;
    }
    ~Will() {
        if (action) action();
    }

    std::function<void()> action;
};
struct Codicil : Will {};
struct Estate : Will {};
struct Trust : Will {};

struct Cargo {
    std::shared_ptr<int> owned;
    medley::box bounds() const { return {0, 0, 1, 1}; }
    void update() const { CHECK(*owned == 1); }
    void on(medley::spawned /*event*/) { ++announcements; }
    void on(medley::destroyed /*event*/) { ++announcements; }
};
struct Hat {};
struct Census {
    void on(const medley::added<Hat>& /*event*/) { ++announcements; }
    void on(const medley::removed<Hat>& /*event*/) { ++announcements; }
};

struct Pod : Entity<Pod, Cargo, medley::family, medley::maybe<Hat>> {};
struct Ship : Entity<Ship, Will, Cargo, medley::family, medley::maybe<Hat>> {};
struct Barge : Entity<Barge, medley::maybe<Codicil>, Cargo, medley::maybe<Hat>> {};
struct Dust : Entity<Dust> {};

template <class Layout>
struct World : medley::world<World<Layout>, Census, Estate, In<Layout, Pod>, In<Layout, Ship>,
                             In<Layout, Barge>, In<Layout, Dust>, medley::maybe<Trust>> {};

/// Everything that a destructor might do. Whatever it can still reach must be whole.
template <class World>
void use(World& world, const std::vector<medley::id>& known, const Cargo& cargo, int how) {
    std::size_t visited = 0;
    medley::each(world, [&](medley::id who) { visited += medley::alive(world, who) ? 1U : 0U; });
    CHECK(visited == medley::count(world));
    world.update();
    medley::overlaps<Will, Codicil>(world, [](Cargo& a, Cargo& b) { a.update(), b.update(); });
    for (const medley::id who : known) {
        const Cargo* const found = medley::find<Cargo>(world, who);
        REQUIRE((found != nullptr) == medley::alive(world, who));
        if (const Cargo* const dying = medley::find_dying<Cargo>(world, who)) dying->update();
        medley::each_child(
            world, who, [&](medley::id child) { CHECK(medley::parent_of(world, child) == who); });
        if (how == 0) CHECK(medley::destroy(world, who) == (found != nullptr));
        if (how == 1) medley::attach(world, who, Hat{});
    }
    if (how == 2) medley::clear(world);
    for (int i = 0; how == 3 && i < 70; ++i) {
        medley::spawn<Pod>(world, cargo, Hat{});
        medley::spawn<Ship>(world, cargo);
        medley::spawn<Dust>(world);
    }
    if (how == 4) CHECK(support::is_misuse("from inside", [&] { world = World{}; }));
}

TEST_CASE_TEMPLATE("the destructors of components and systems may use the world", Layout, Rows,
                   Columns) {
    enum Ending { destructor, move, copy };
    for (const Ending ending : {destructor, move, copy}) {
        for (int how = 0; how < 5; ++how) {
            CAPTURE(ending);
            CAPTURE(how);
            const Cargo cargo{std::make_shared<int>(1)};
            auto owner = std::make_unique<World<Layout>>();
            World<Layout>& world = *owner;
            World<Layout> next;
            medley::spawn<Dust>(next);

            std::vector<medley::id> known;
            int wills_read = 0;
            const auto action = [&] { ++wills_read, use(world, known, cargo, how); };
            for (int i = 0; i < 2; ++i) {
                known.push_back(medley::spawn<Pod>(world, cargo, Hat{}));
                known.push_back(medley::spawn<Ship>(world, cargo));
                medley::find<Will>(world, known.back())->action = action;
                medley::adopt(world, known.back(), known[known.size() - 2]);
                known.push_back(medley::spawn<Barge>(world, cargo, Codicil{}));
                medley::find<Codicil>(world, known.back())->action = action;
            }
            medley::attach(world, Trust{});
            medley::get<Estate>(world).action = medley::find<Trust>(world)->action = action;

            announcements = 0;
            if (ending == destructor) owner.reset();
            if (ending == copy) world = next;
            if (ending == move) world = std::move(next);
            CHECK(wills_read == 6);
            CHECK(announcements == 0);
            CHECK(cargo.owned.use_count() == 1);
            if (ending == destructor) continue;
            CHECK(medley::count(world) == 1);
            medley::destroy(world, medley::spawn<Pod>(world, cargo));
            CHECK(announcements == 2);
        }
    }
}

TEST_CASE_TEMPLATE("so may those of an entity that is freed", Layout, Rows, Columns) {
    for (int how = 0; how < 5; ++how) {
        const Cargo cargo{std::make_shared<int>(1)};
        World<Layout> world;
        std::vector<medley::id> known(3);
        for (medley::id& ship : known) ship = medley::spawn<Ship>(world, cargo);
        medley::find<Will>(world, known[0])->action = [&] { use(world, known, cargo, how); };
        medley::destroy(world, known[0]);
        const std::size_t survivors[] = {0, 2, 0, 142, 2};
        CHECK(medley::count<Cargo>(world) == survivors[how]);
        CHECK(static_cast<std::size_t>(cargo.owned.use_count()) == survivors[how] + 1);
    }
}

} // namespace
