// What a world does at its limits, and how much it allocates.
#include <medley/world.hpp>

#include <doctest/doctest.h>
#include <support/layouts.hpp>
#include <support/misuse.hpp>

#include <cstdlib>
#include <set>

namespace {

std::size_t allocations = 0;

MEDLEY_FANOUT(Entity, update);

using support::Columns;
using support::In;
using support::Rows;

struct Particle;
struct Splits {
    int left = 0;
    void update(auto& self, medley::any_world auto& world) {
        if (--left > 0) return;
        medley::destroy(world, self);
        medley::spawn<Particle>(world, Splits{3});
    }
};
struct Particle : Entity<Particle, Splits> {};

/// The world keeps a record of what it tells a system, and must reserve that too.
struct Census {
    int added = 0;
    void on(const medley::added<Splits>& /*event*/) { ++added; }
};

template <class Layout>
struct World : medley::world<World<Layout>, In<Layout, Particle>, Census> {};
template <class Layout>
struct Narrow : medley::world<Narrow<Layout>, In<Layout, Particle>> {};

} // namespace

template <class Layout>
struct medley::detail::limits<Narrow<Layout>> {
    static constexpr std::uint32_t slots_per_type = 4;
    static constexpr std::uint32_t lives_per_slot = 3;
};

void* operator new(std::size_t size) {
    ++allocations;
    return std::malloc(size == 0 ? 1 : size);
}
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    return operator new(size);
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace {

TEST_CASE_TEMPLATE("a slot whose generations run out is retired", Layout, Rows, Columns) {
    Narrow<Layout> world;
    std::set<medley::id> dead;
    std::multiset<std::uint32_t> slots;
    for (int life = 0; life < 12; ++life) {
        const medley::id id = medley::spawn<Particle>(world);
        for (const medley::id old : dead) CHECK_FALSE(medley::alive(world, old));
        medley::destroy(world, id);
        dead.insert(id);
        slots.insert(id.medley_parts.slot());
        world = Narrow<Layout>(world);
    }
    CHECK(slots == std::multiset<std::uint32_t>{0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3});
    CHECK(support::is_misuse("at most", [&] { medley::spawn<Particle>(world); }));
}

TEST_CASE_TEMPLATE("passing the limit on entities is a misuse, and loses none", Layout, Rows,
                   Columns) {
    Narrow<Layout> world;
    for (int i = 0; i < 4; ++i) medley::spawn<Particle>(world);
    CHECK(support::is_misuse("at most", [&] { medley::spawn<Particle>(world); }));
    CHECK(support::is_misuse("more than", [&] { medley::reserve<Particle>(world, 5); }));
    CHECK(medley::count(world) == 4);
}

TEST_CASE_TEMPLATE("an empty world allocates nothing, nor does a reserved one", Layout, Rows,
                   Columns) {
    const std::size_t before = allocations;
    World<Layout> world;
    world.update();
    World<Layout> copy = world;
    const std::size_t while_empty = allocations - before;
    medley::reserve<Particle>(copy, 5000);
    const std::size_t reserved = allocations;
    for (int i = 0; i < 5000; ++i) medley::spawn<Particle>(copy);
    const std::size_t while_spawning = allocations - reserved;
    CHECK(while_empty == 0);
    CHECK(reserved > before);
    CHECK(while_spawning == 0);
    CHECK(medley::get<Census>(copy).added == 5000);
}

TEST_CASE_TEMPLATE("particles that spawn from their own loop hold memory flat", Layout, Rows,
                   Columns) {
    World<Layout> world;
    for (int i = 0; i < 6; ++i) medley::spawn<Particle>(world, Splits{i});
    for (int frame = 0; frame < 10; ++frame) world.update();
    const std::size_t warm = allocations;
    for (int frame = 0; frame < 100'000; ++frame) world.update();
    const std::size_t since = allocations - warm;
    CHECK(since == 0);
    CHECK(medley::count(world) == 6);
}

} // namespace
