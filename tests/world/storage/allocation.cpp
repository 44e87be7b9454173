// Each allocation of each operation fails in turn. The caller catches that, and the world goes on.
#include <medley.hpp>

#include <doctest/doctest.h>
#include <support/layouts.hpp>

#include <cstdlib>
#include <memory>
#include <new>
#include <utility>

namespace {

/// Negative for no limit.
long allocations_left = -1;

} // namespace

void* operator new(std::size_t size) {
    if (allocations_left >= 0 && allocations_left-- == 0) throw std::bad_alloc();
    return std::malloc(size != 0 ? size : 1);
}
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    return std::malloc(size != 0 ? size : 1);
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace {

using support::Columns, support::In, support::Rows;

MEDLEY_FANOUT(Entity, update);

/// Allocates when it is made or copied.
struct Owner {
    Owner() = default;
    Owner(const Owner& /*other*/) {}
    Owner(Owner&&) noexcept = default;
    Owner& operator=(Owner other) noexcept {
        owned.swap(other.owned);
        return *this;
    }
    ~Owner() = default;

    std::unique_ptr<int> owned = std::make_unique<int>(1);
};
struct Body : Owner {
    medley::box bounds() const { return {0, 0, 1, 1}; }
};
struct Hat : Owner {};
struct Calm : Owner {};
struct Angry : Owner {};
struct Splits {
    void update(auto& self, medley::any_world auto& world) {
        medley::spawn(world, self);
        medley::destroy(world, self);
    }
};
struct Orc
    : Entity<Orc, Body, Splits, medley::family, medley::maybe<Hat>, medley::one_of<Calm, Angry>> {};

struct Census : Owner {
    std::size_t hats = 0;
    void on(const medley::added<Hat>& /*event*/) { ++hats; }
    void on(const medley::removed<Hat>& /*event*/) { --hats; }
};

template <class Layout>
struct World : medley::world<World<Layout>, medley::maybe<Census>, In<Layout, Orc>> {};

template <class World>
void check_whole(const World& world) {
    std::size_t visited = 0;
    medley::each(
        world, [&](medley::id who, const Body& body, const Calm* calm, const Angry* angry) {
            const Owner* const mood = calm != nullptr ? static_cast<const Owner*>(calm) : angry;
            visited += medley::alive(world, who) && body.owned && mood && mood->owned ? 1U : 0U;
        });
    CHECK(visited == medley::count(world));
    CHECK(medley::find<Census>(world)->hats == medley::count<Hat>(world));
}

template <class World>
struct Operation {
    void (*run)(World&, medley::id);
    /// If it fails, as many entities are left as there were.
    bool is_all_or_nothing = true;
};

TEST_CASE_TEMPLATE("a failed allocation leaves a usable world", Layout, Rows, Columns) {
    using W = World<Layout>;
    using medley::id;
    const Operation<W> operations[] = {
        {[](W& w, id) { medley::spawn<Orc>(w, Hat{}, Angry{}); }},
        {[](W& w, id who) { medley::visit(w, who, [&](auto& e) { medley::spawn(w, e); }); }},
        {[](W& w, id) { medley::reserve<Orc>(w, 5000); }},
        {[](W& w, id who) { medley::destroy(w, who); }},
        {[](W& w, id) { medley::clear(w); }},
        {[](W& w, id who) {
             medley::adopt(w, who, medley::spawn<Orc>(w));
             medley::destroy(w, who);
         },
         false},
        {[](W& w, id) { w.update(); }, false},
        {[](W& w, id who) { medley::attach(w, who, Hat{}); }},
        {[](W& w, id who) {
            medley::visit(w, who, [&](Calm& calm) { medley::become(w, who, calm); });
        }},
        {[](W& w, id) { medley::attach(w, Census{}); }},
        {[](W& w, id) { w = static_cast<const W&>(W(w)); }},
        {[](W& w, id) { medley::overlaps<Orc, Orc>(w, [&](id, id b) { medley::destroy(w, b); }); },
         false},
        {[](W& w, id) {
             medley::each_sorted(
                 w, [](Body&) { return 0; }, [&](id who) { medley::destroy(w, who); });
         },
         false},
    };
    int failures = 0;
    for (const Operation<W>& operation : operations) {
        CAPTURE(&operation - operations);
        for (const std::size_t orcs : {1U, 64U}) { // The next after 64 needs a new block.
            bool failed = true;
            for (long allowed = 0; failed; ++allowed) {
                W world{{Census{}}};
                id last;
                while (medley::count(world) < orcs) last = medley::spawn<Orc>(world, Hat{});
                allocations_left = allowed;
                try {
                    operation.run(world, last);
                    failed = false;
                } catch (const std::bad_alloc&) {
                }
                const bool ran_out = std::exchange(allocations_left, -1) < 0;
                CHECK(failed == ran_out);
                failures += failed ? 1 : 0;
                if (failed && operation.is_all_or_nothing) CHECK(medley::count(world) == orcs);
                check_whole(world);
                world.update();
                check_whole(W(world));
            }
        }
    }
    CHECK(failures > 100);
}

} // namespace
