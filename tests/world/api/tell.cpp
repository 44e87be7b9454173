// A call by id.
#include <medley/world.hpp>

#include <doctest/doctest.h>
#include <support/layouts.hpp>

#include <memory>
#include <stdexcept>
#include <string>
#include <utility>

namespace {

using medley::maybe, medley::tell, medley::with;
using support::Columns, support::In, support::Rows;

MEDLEY_FANOUT(Entity, update, hurt, weight, is_calm, name, give, mood);

struct Loot {
    int drops = 0;
};
struct Health {
    int hp = 3;
    void hurt(medley::id me, medley::any_world auto& world, Loot& loot, int amount) {
        if (amount < 0) throw std::runtime_error("healing");
        if ((hp -= amount) > 0) return;
        ++loot.drops;
        medley::destroy(world, me);
    }
};
struct Scars {
    int last = 0;
    void hurt(int amount) { last = amount; }
};
struct Shield {
    medley::flow hurt(auto& self, int /*amount*/) {
        medley::detach<Shield>(self);
        return medley::flow::stop;
    }
    float weight() const { return 0.5F; }
};
template <int Number>
struct Poison {
    void update(medley::id me, medley::any_world auto& world) { tell(world, me).hurt(3); }
};
struct Pack {
    int load = 0;
    std::unique_ptr<int> gift;

    int weight() const { return load; }
    bool is_calm() const { return load < 5; }
    void give(std::unique_ptr<int> given) { gift = std::move(given); }
    std::string mood() { return "changeable"; }
    std::string mood() const { return "const"; }
};

struct Orc : Entity<Orc, maybe<Shield>, Health, Scars, maybe<Poison<1>>, maybe<Poison<2>>> {};
struct Mule : Entity<Mule, with<Pack, 7>, with<Health, 10>> {};
struct Rock : Entity<Rock, Scars> {};
struct Cloud : Entity<Cloud> {};

template <class Layout>
struct World : medley::world<World<Layout>, Loot, In<Layout, Orc>, In<Layout, Mule>, Rock, Cloud> {
};

TEST_CASE_TEMPLATE("tell reaches whichever entity it is", Layout, Rows, Columns) {
    World<Layout> world;
    const auto orc = medley::spawn<Orc>(world, Shield{});
    const medley::id mule = medley::spawn<Mule>(world);

    static_assert(std::is_same_v<decltype(tell(world, mule).hurt(1)), bool>);
    CHECK(tell(world, orc).hurt(1)); // The shield stops it.
    CHECK(tell(world, orc).hurt(1));
    CHECK(tell(world, mule).hurt(4));
    CHECK(medley::find<Health>(world, orc)->hp == 2);
    CHECK(medley::find<Scars>(world, orc)->last == 1);
    CHECK(medley::find<Health>(world, mule)->hp == 6);

    medley::each<Mule>(world, [&](auto& itself) { CHECK(tell(world, itself).hurt(1)); });
    CHECK(medley::find<Health>(world, mule)->hp == 5);
}

TEST_CASE_TEMPLATE("tell does nothing to the dead, the null and the deaf", Layout, Rows, Columns) {
    World<Layout> world;
    const auto orc = medley::spawn<Orc>(world);
    const auto kept = tell(world, orc);
    CHECK(kept.hurt(3));
    const auto successor = medley::spawn<Orc>(world);
    CHECK_FALSE(kept.hurt(1));
    CHECK_FALSE(tell(world, medley::id(orc)).hurt(1));
    CHECK_FALSE(tell(world, medley::id{}).hurt(1));
    CHECK_FALSE(tell(world, medley::handle<Orc>{}).hurt(1));
    CHECK_FALSE(tell(world, medley::id(medley::spawn<Cloud>(world))).hurt(1));
    CHECK(medley::find<Health>(world, successor)->hp == 3);

    medley::each<Orc>(world, [&](auto& itself) {
        medley::destroy(world, itself);
        CHECK_FALSE(tell(world, itself).hurt(9));
    });
    CHECK(medley::get<Loot>(world).drops == 1);
}

TEST_CASE_TEMPLATE("two poisons in one step drop the loot once", Layout, Rows, Columns) {
    World<Layout> world;
    medley::spawn<Orc>(world, Poison<1>{}, Poison<2>{});
    world.update();
    CHECK(medley::get<Loot>(world).drops == 1);
    CHECK(medley::count<Orc>(world) == 0);
}

TEST_CASE_TEMPLATE("a combiner gives one type of result for all", Layout, Rows, Columns) {
    World<Layout> world;
    const auto mule = medley::spawn<Mule>(world);
    const medley::id orc = medley::spawn<Orc>(world, Shield{});
    const medley::id rock = medley::spawn<Rock>(world);

    static_assert(std::is_same_v<decltype(tell(world, mule).weight(medley::sum)), int>);
    static_assert(std::is_same_v<decltype(tell(world, orc).weight(medley::sum)), float>);
    CHECK(tell(world, mule).weight(medley::sum) == 7);
    CHECK(tell(world, orc).weight(medley::sum) == 0.5F);
    CHECK(tell(world, rock).weight(medley::sum) == 0);
    CHECK_FALSE(tell(world, mule).is_calm(medley::all_of));
    CHECK(tell(world, rock).is_calm(medley::all_of));
    CHECK_FALSE(tell(world, medley::id{}).is_calm(medley::any_of));
    const auto more = [](float a, auto b) { return a + static_cast<float>(b); };
    CHECK(tell(world, rock).weight(medley::fold(2.F, more)) == 2);
    CHECK(tell(world, medley::id(mule)).weight(medley::fold(2.F, more)) == 9);

    const bool was_weighed = tell(world, mule).weight();
    CHECK(was_weighed);
    CHECK((tell(world, rock).weight() == false));
}

TEST_CASE_TEMPLATE("it is the world that makes the call const", Layout, Rows, Columns) {
    World<Layout> world;
    const medley::id mule = medley::spawn<Mule>(world);
    const auto kept = tell(world, mule);
    CHECK(kept.mood(medley::sum) == "changeable");
    CHECK(tell(std::as_const(world), mule).mood(medley::sum) == "const");
}

TEST_CASE_TEMPLATE("arguments are handed on as in any call", Layout, Rows, Columns) {
    World<Layout> world;
    const medley::id mule = medley::spawn<Mule>(world);
    const medley::id orc = medley::spawn<Orc>(world);
    auto gift = std::make_unique<int>(5);
    CHECK_FALSE(tell(world, orc).give(std::move(gift)));
    CHECK(tell(world, mule).give(std::move(gift))); // NOLINT(bugprone-use-after-move)
    CHECK(*medley::find<Pack>(world, mule)->gift == 5);

    // The first handler changes the argument and destroys its owner.
    medley::find<Health>(world, orc)->hp = 2;
    medley::each<Orc>(world, [&](const Health& health, const Scars& scars) {
        tell(world, orc).hurt(health.hp);
        CHECK(scars.last == 2);
    });

    CHECK_THROWS(tell(world, mule).hurt(-1));
    CHECK(tell(world, mule).hurt(10));
    CHECK(medley::find_dying<Pack>(world, mule) == nullptr);
}

} // namespace
