// A part that a query's function or a handler was handed outlasts it, however it is taken away.
#include <medley.hpp>

#include <doctest/doctest.h>
#include <support/layouts.hpp>

#include <functional>
#include <memory>

namespace {

using support::Columns, support::In, support::Rows;

MEDLEY_FANOUT(Entity, update, forecast);

std::function<void()> meanwhile;

struct Owner {
    std::shared_ptr<int> owned = std::make_shared<int>(1);
};
void use(const Owner& part) {
    meanwhile();
    CHECK(*part.owned == 1);
}

struct Shield : Owner {};
struct Storm : Owner {};
struct Poke {};

struct Body {
    medley::box bounds() const { return {0, 0, 2, 2}; }
};
struct Asker {
    void update(Shield* shield) { use(*shield); }
    void forecast(auto& /*self*/, const Storm* storm) { use(*storm); }
    void on(medley::id /*self*/, const Shield* shield, Poke /*event*/) { use(*shield); }
};
struct Hero : Entity<Hero, Body, Asker, medley::maybe<Shield>> {};
struct Wall : Entity<Wall, Body> {};

struct Gust {};
struct Vane {
    void on(Storm* storm, Gust /*event*/) { use(*storm); }
};

template <class Layout>
struct World : medley::world<World<Layout>, medley::maybe<Storm>, Vane, In<Layout, Hero>, Wall> {};

template <class World>
using Call = void (*)(World&, medley::id);

template <class World>
constexpr Call<World> handing_out_shield[] = {
    [](World& w, medley::id) { w.update(); },
    [](World& w, medley::id) { medley::send(w, Poke{}); },
    [](World& w, medley::id who) { medley::send(w, who, Poke{}); },
    [](World& w, medley::id) { medley::each(w, [](Shield& s) { use(s); }); },
    [](World& w, medley::id) { medley::each<Hero>(w, [](const Shield* s) { use(*s); }); },
    [](World& w, medley::id who) { medley::visit(w, who, [](const Shield& s) { use(s); }); },
    [](World& w, medley::id) {
        medley::overlaps<Shield, Wall>(w, [](Shield& s, Wall&) { use(s); });
    },
    [](World& w, medley::id) {
        medley::overlaps<Wall, Hero>(w, [](Body&, Shield* s) { use(*s); });
    },
    [](World& w, medley::id) {
        medley::overlaps<Wall, Hero>(w, [&](auto&, auto& hero) { hero.update(w); });
    },
    [](World& w, medley::id) {
        medley::each_within(w, medley::box{0, 0, 1, 1}, [](Shield& s) { use(s); });
    },
    [](World& w, medley::id) {
        medley::each_sorted(
            w, [](Body&) { return 0; }, [](Shield& s) { use(s); });
    },
    [](World& w, medley::id) {
        medley::each_sorted(
            w, [](Shield& s) { return use(s), 0; }, [](Body&) {});
    },
};

template <class World>
constexpr Call<World> handing_out_storm[] = {
    [](World& w, medley::id) { w.forecast(); },
    [](World& w, medley::id) { medley::send(w, Gust{}); },
    [](World& w, medley::id) { medley::each<Hero>(w, [](Storm* s) { use(*s); }); },
    [](World& w, medley::id who) { medley::visit(w, who, [](const Storm* s) { use(*s); }); },
};

TEST_CASE_TEMPLATE("a component goes at once, and ends after the function", Layout, Rows, Columns) {
    for (const auto call : handing_out_shield<World<Layout>>) {
        for (const int how : {0, 1, 2, 3}) {
            World<Layout> world;
            const medley::id hero = medley::spawn<Hero>(world, Shield{});
            medley::spawn<Wall>(world);
            const std::weak_ptr<int> old = medley::find<Shield>(world, hero)->owned;
            meanwhile = [&] {
                if (how == 0) medley::attach(world, hero, Shield{});
                if (how == 1 || how == 2) medley::detach<Shield>(world, hero);
                if (how == 2) medley::destroy(world, hero);
                if (how == 3) medley::clear(world);
                CHECK(medley::count<Shield>(world) == (how == 0 ? 1 : 0));
                REQUIRE(!old.expired());
            };
            call(world, hero);
            CHECK(old.expired());
        }
    }
}

TEST_CASE_TEMPLATE("a system goes at once, and ends after the function", Layout, Rows, Columns) {
    for (const auto call : handing_out_storm<World<Layout>>) {
        World<Layout> world{{Storm{}}};
        const std::weak_ptr<int> old = medley::find<Storm>(world)->owned;
        meanwhile = [&] {
            medley::detach<Storm>(world);
            CHECK(medley::find<Storm>(world) == nullptr);
            REQUIRE(!old.expired());
        };
        call(world, medley::spawn<Hero>(world));
        CHECK(old.expired());
    }
}

struct Armoury {
    const Shield* kept = nullptr;
    void on(const medley::added<Shield>& added) { kept = &added.component; }
};
struct Watched : medley::world<Watched, Armoury, Hero> {};

TEST_CASE("assigning an entity leaves a part that a system was told of where it is") {
    Watched world;
    const medley::id hero = medley::spawn<Hero>(world, Shield{});
    medley::each(world, [](Hero& self, Shield& /*shield*/) { self = Hero{{Shield{}}}; });
    CHECK(medley::get<Armoury>(world).kept == medley::find<Shield>(world, hero));
}

TEST_CASE_TEMPLATE("a bundle filters as all of its members", Layout, Rows, Columns) {
    using Guarded = medley::bundle<medley::bundle<Body>, Shield>;
    World<Layout> world;
    const medley::id armed = medley::spawn<Hero>(world, Shield{});
    const medley::id bare = medley::spawn<Hero>(world);
    medley::spawn<Wall>(world);

    CHECK(medley::count<Guarded>(std::as_const(world)) == 1);
    CHECK(medley::count<medley::without<Guarded>>(world) == 2);
    CHECK(medley::count<medley::bundle<Body, medley::without<Asker>>>(world) == 1);
    CHECK(medley::visit<Guarded>(world, armed, [](auto&) {}));
    CHECK(!medley::visit<Guarded>(world, bare, [](auto&) {}));
    CHECK(medley::nearest<Guarded>(world, {9, 9}) == armed);
    int pairs = 0;
    medley::overlaps<Guarded, Body>(world, [&](Shield&, Body&) { ++pairs; });
    CHECK(pairs == 2);
}

} // namespace
