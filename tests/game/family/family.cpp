// Parents and children.
#include <medley.hpp>

#include <doctest/doctest.h>
#include <support/layouts.hpp>

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <utility>
#include <vector>

namespace {

using medley::family;
using medley::id;
using support::Columns;
using support::Rows;
using Ids = std::vector<id>;

MEDLEY_FANOUT(Entity, update);

struct Level {
    int depth = 0;
};
struct Sharp {};

struct Node : Entity<Node, family, Level, medley::maybe<Sharp>> {};
struct Guest : Entity<Guest, Level, medley::maybe<family>> {};
struct Loner : Entity<Loner, Level> {};

struct Undertaker {
    Ids dead;
    std::function<void(id)> on_death;

    void on(const medley::destroyed& death) {
        dead.push_back(death.entity);
        if (on_death) on_death(death.entity);
    }
};

template <class Layout>
struct World : medley::world<World<Layout>, Undertaker, support::In<Layout, Node>,
                             support::In<Layout, Guest>, Loner> {
    id node(id parent = {}) {
        const id made = medley::spawn<Node>(*this);
        medley::adopt(*this, parent, made);
        return made;
    }
    Undertaker& undertaker() { return medley::get<Undertaker>(*this); }
};

template <class... Filters>
Ids children_of(const auto& world, id parent) {
    Ids found;
    medley::each_child<Filters...>(world, parent, [&](id child) { found.push_back(child); });
    return found;
}

Ids top_down(const auto& world) {
    Ids found;
    medley::each_top_down(world, [&](id child) { found.push_back(child); });
    return found;
}

TEST_CASE_TEMPLATE("children come in order of adoption, and have one parent", Layout, Rows,
                   Columns) {
    World<Layout> world;
    const id c = world.node(), mother = world.node(), father = world.node();
    const id a = world.node(mother), b = world.node(mother);
    CHECK(medley::adopt(world, mother, c));
    CHECK(children_of(world, mother) == Ids{a, b, c});
    medley::attach(world, b, Sharp{});
    CHECK(children_of<medley::without<Sharp>>(world, mother) == Ids{a, c});

    medley::visit<Node>(world, b, [&](auto& self) { CHECK(medley::adopt(world, father, self)); });
    CHECK(medley::parent_of(world, b) == father);
    CHECK(medley::orphan(world, a));
    CHECK(!medley::orphan(world, a));
    CHECK(!medley::parent_of(world, a));
    CHECK(children_of(world, mother) == Ids{c});
    medley::destroy(world, c);
    CHECK(children_of(world, mother).empty());
    CHECK(!medley::parent_of(world, c));
    CHECK(children_of(world, id{}).empty());
}

TEST_CASE_TEMPLATE("adopt refuses a cycle, the dead and those without a family", Layout, Rows,
                   Columns) {
    World<Layout> world;
    const id root = world.node(), child = world.node(root), leaf = world.node(child);
    const id dead = world.node(), guest = medley::spawn<Guest>(world);
    const auto loner = medley::spawn<Loner>(world);
    medley::visit(world, dead, [&](id self) {
        medley::destroy(world, self);
        CHECK((!medley::adopt(world, self, leaf) && !medley::adopt(world, leaf, self)));
    });
    for (const id other : {dead, guest, id{loner}, id{}, leaf})
        CHECK((!medley::adopt(world, other, leaf) && !medley::adopt(world, leaf, other)));
    CHECK(!medley::adopt(world, root, loner));
    CHECK(!medley::adopt(world, leaf, root));
    CHECK(!medley::adopt(world, leaf, child));
    CHECK(!medley::adopt(world, child, child));
    CHECK(top_down(world) == Ids{child, leaf});
}

TEST_CASE_TEMPLATE("children die after their parent, unless they are dropped", Layout, Rows,
                   Columns) {
    World<Layout> world;
    const id knight = world.node(), arm = world.node(knight), sword = world.node(knight);
    const id hand = world.node(arm), gem = world.node(sword);
    world.undertaker().on_death = [&](id who) {
        if (who != knight) return;
        CHECK(children_of(world, knight) == Ids{arm, sword});
        CHECK(medley::parent_of(world, sword) == knight);
        CHECK(top_down(world) == Ids{arm, sword, hand, gem});
        CHECK(medley::orphan(world, sword));
    };
    medley::destroy(world, knight);
    CHECK(world.undertaker().dead == Ids{knight, arm, hand});
    CHECK(top_down(world) == Ids{gem});

    world.undertaker().on_death = [&](id who) {
        CHECK(medley::parent_of(world, who) == sword);
        CHECK(children_of(world, sword).empty());
    };
    medley::destroy(world, gem);
}

TEST_CASE_TEMPLATE("a family ends despite a throw, and with clear", Layout, Rows, Columns) {
    World<Layout> world;
    const id root = world.node();
    world.node(world.node(root));
    world.undertaker().on_death = [](id /*who*/) { throw 1; };
    CHECK_THROWS(medley::destroy(world, root));
    CHECK(medley::count(world) == 0);

    world.node(world.node(world.node()));
    medley::clear(world);
    CHECK(world.undertaker().dead.size() == 3);
    CHECK(top_down(world).empty());
}

TEST_CASE_TEMPLATE("no depth or width is too much", Layout, Rows, Columns) {
    constexpr std::size_t size = 50'000;
    World<Layout> world;
    const id root = world.node();
    id leaf = root;
    for (std::size_t i = 0; i < size; ++i) {
        world.node(root);
        const id middle = world.node(), end = world.node(middle);
        REQUIRE(medley::adopt(world, leaf, middle)); // A parent joins a deep family.
        leaf = end;
    }
    CHECK(!medley::adopt(world, leaf, root));
    medley::each_top_down(world, [&](id self, Level& level) {
        level.depth = medley::find<Level>(world, medley::parent_of(world, self))->depth + 1;
    });
    CHECK(medley::find<Level>(world, leaf)->depth == 2 * int{size});
    medley::destroy(world, root);
    CHECK(world.undertaker().dead.size() == 3 * size + 1);
}

TEST_CASE_TEMPLATE("a copy of an entity has no family, and a copy of the world has all", Layout,
                   Rows, Columns) {
    World<Layout> world;
    const id root = world.node(), child = world.node(root), leaf = world.node(child);
    medley::visit<Node>(world, child, [&](auto& self) {
        for (const id copy : {medley::spawn(world, self), medley::spawn(world, std::move(self))})
            CHECK((!medley::parent_of(world, copy) && children_of(world, copy).empty()));
    });
    World<Layout> copy = world;
    CHECK(top_down(world) == Ids{child, leaf});
    medley::destroy(world, root);
    CHECK(top_down(copy) == Ids{child, leaf});
    world = std::move(copy);
    CHECK(top_down(world) == Ids{child, leaf});
}

TEST_CASE("assigning an entity leaves both families alone") {
    World<Rows> world;
    const id root = world.node(), child = world.node(root), leaf = world.node(child);
    const auto at = [&](id who) -> Node& { return *medley::find<Node>(world, who); };
    at(leaf).depth = 7;
    at(root) = at(leaf);
    std::swap(at(root), at(child));
    at(leaf) = Node{};
    CHECK(at(child).depth == 7);
    CHECK((children_of(world, root) == Ids{child} && children_of(world, child) == Ids{leaf}));
}

TEST_CASE_TEMPLATE("losing a family that is in a maybe cuts its links", Layout, Rows, Columns) {
    World<Layout> world;
    const id earlier = medley::spawn<Guest>(world), guest = medley::spawn<Guest>(world, family{});
    const id root = world.node(), leaf = world.node(guest);
    CHECK(medley::adopt(world, root, guest));
    medley::destroy(world, earlier); // In columns, that moves the guest.
    CHECK(top_down(World<Layout>(world)) == Ids{guest, leaf});

    medley::detach<family>(world, guest);
    medley::attach(world, guest, family{});
    CHECK((top_down(world).empty() && !medley::parent_of(world, leaf)));
    CHECK(medley::adopt(world, root, guest));
    CHECK(children_of(world, root) == Ids{guest});
    const id other = world.node(guest);
    medley::destroy(world, root);
    CHECK((medley::alive(world, leaf) && !medley::alive(world, other)));
}

TEST_CASE_TEMPLATE("the loops keep the promises of each", Layout, Rows, Columns) {
    for (const bool is_top_down : {false, true}) {
        World<Layout> world;
        const id root = world.node();
        const auto loop = [&](auto f) {
            is_top_down ? medley::each_top_down(world, f) : medley::each_child(world, root, f);
        };
        Ids all, seen;
        while (all.size() < 6) {
            all.push_back(world.node(root));
            medley::attach(world, all.back(), Sharp{});
        }
        loop([&](id self, Level& level, const Sharp& /*sharp*/) {
            seen.push_back(self);
            for (int i = 0; i < 20; ++i) medley::attach(world, world.node(root), Sharp{});
            medley::destroy(world, self);
            medley::destroy(world, all[1]);
            medley::orphan(world, all[2]);
            medley::detach<Sharp>(world, all[3]);
            level.depth = 1; // It is not freed yet.
        });
        CHECK(seen == Ids{all[0], all[4], all[5]});

        int calls = 0;
        loop(
            [&](auto& /*self*/) { return ++calls == 2 ? medley::flow::stop : medley::flow::next; });
        CHECK(calls == 2);
        CHECK_THROWS(loop([&](id /*self*/) {
            medley::destroy(world, root);
            throw 1;
        }));
        CHECK(medley::count(world) == 1);
    }
}

/// The children of each living entity.
struct Model {
    std::map<id, Ids> children;

    id parent_of(id child) const {
        for (const auto& [parent, its] : children) {
            if (std::count(its.begin(), its.end(), child) != 0) return parent;
        }
        return {};
    }
    void orphan(id child) {
        for (auto& [parent, its] : children) std::erase(its, child);
    }
    bool adopt(id parent, id child) {
        for (id above = parent; above; above = parent_of(above)) {
            if (above == child) return false;
        }
        orphan(child);
        children[parent].push_back(child);
        return true;
    }
    void destroy(id who) {
        for (const id child : Ids(children[who])) destroy(child);
        orphan(who);
        children.erase(who);
    }
};

TEST_CASE_TEMPLATE("random changes agree with a model", Layout, Rows, Columns) {
    medley::rng dice{8};
    World<Layout> world;
    Model model;
    for (int step = 0; step < 3000; ++step) {
        while (model.children.size() < 24)
            model.children[dice.chance(0.5) ? world.node() : medley::spawn<Guest>(world, family{})];
        const id a = dice.pick(model.children).first, b = dice.pick(model.children).first;
        if (const int action = dice.between(0, 19); action < 16) {
            REQUIRE(medley::adopt(world, a, b) == model.adopt(a, b));
        } else if (action == 16) {
            medley::orphan(world, a);
            model.orphan(a);
        } else if (action == 17) {
            medley::destroy(world, a);
            model.destroy(a);
        } else if (action == 18) {
            world = World<Layout>(world);
        } else if (medley::visit<Guest>(world, a, [](id /*self*/) {})) {
            medley::detach<family>(world, a);
            medley::attach(world, a, family{});
            model.orphan(a);
            model.children[a].clear();
        }

        REQUIRE(medley::count(world) == model.children.size());
        std::size_t with_parent = 0;
        for (const auto& [who, children] : model.children) {
            REQUIRE(children_of(world, who) == children);
            with_parent += children.size();
        }
        std::set<id> seen;
        for (const id child : top_down(world)) {
            const id parent = medley::parent_of(world, child);
            REQUIRE(parent == model.parent_of(child));
            REQUIRE((seen.contains(parent) || !medley::parent_of(world, parent)));
            REQUIRE(seen.insert(child).second);
        }
        REQUIRE(seen.size() == with_parent);
    }
}

} // namespace
