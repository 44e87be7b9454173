// The behaviours that Python's enco has, and what an entity is made of.
#include <medley/entity.hpp>

#include <boost/hana/equal.hpp>
#include <doctest/doctest.h>

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace {

[[maybe_unused]] int jump = 0; // Nothing in the macro may shadow it.

MEDLEY_FANOUT(Entity, jump, take_damage, name, unused);

using Log = std::string;

struct Sounds {
    void jump(Log& log) const { log += "sounds "; }
    void take_damage(int /*amount*/) { ++played; }
    std::string name() const { return "sounds"; }
    int played = 0;
};
struct Health {
    int hp = 10;
    constexpr void take_damage(int amount) { hp -= amount; }
    constexpr void heal() { hp = 10; }
};
struct Legs {
    void jump(Log& log) const { log += "legs "; }
    std::string name() const { return "legs"; }
};
struct Position {
    float x, y;
};
struct Tag {};
struct OtherTag {};

struct Player : Entity<Player, Sounds, Health, Legs> {};

TEST_CASE("every component that has the method is called") {
    Player player;
    player.take_damage(4);
    CHECK(player.played == 1);
    CHECK(player.hp == 6);
}

TEST_CASE("components are called in list order, and the last result wins") {
    struct Reversed : Entity<Reversed, Legs, Sounds> {};
    Log log;
    Player().jump(log);
    Reversed().jump(log);
    CHECK(log == "sounds legs legs sounds ");
    CHECK(Player().name() == "legs");
    CHECK(Reversed().name() == "sounds");
}

TEST_CASE("the entity's own handler is last") {
    struct Hero : Entity<Hero, Sounds, Legs, Health> {
        void on_jump(Log& log) { log += "hero"; }
        std::string on_name(const Health& health) const { return std::to_string(health.hp); }
        int on_unused() { return 7; }
    };
    Hero hero;
    Log log;
    hero.jump(log);
    CHECK(log == "sounds legs hero");
    CHECK(hero.name() == "10");
    CHECK(hero.unused() == 7);
}

struct Inherited {
    void jump(Log& log) { on_jump(log); }
    void on_jump(Log& log) { log += "inherited "; }
};
struct AlsoInherited {
    void jump(Log& log) { on_jump(log); }
    void on_jump(Log& log) { log += "also "; }
};

TEST_CASE("a component's on_m is not the entity's own") {
    struct One : Entity<One, Inherited, Legs> {};
    struct Two : Entity<Two, Inherited, AlsoInherited, Legs> {};
    struct Own : Entity<Own, Inherited, Legs> {
        void on_jump(Log& log) { log += "own"; }
    };
    Log log;
    One().jump(log);
    Two().jump(log);
    Own().jump(log);
    CHECK(log == "inherited legs inherited also legs inherited legs own");
}

template <class E>
concept can_jump = requires(E e, Log log) {
    e.jump(log);
};

TEST_CASE("a method with no handler is absent") {
    struct Rock : Entity<Rock, Health> {};
    CHECK(can_jump<Player>);
    CHECK_FALSE(can_jump<Rock>);
}

struct Mirror {
    const void* name(auto& self) const { return &self; }
};

TEST_CASE("self is the entity") {
    struct Vain : Entity<Vain, Health, Mirror> {
    } vain;
    CHECK(vain.name() == &vain);
}

TEST_CASE("a component is configured per entity type, and its state is per instance") {
    struct Boss : Entity<Boss, Sounds, Health> {
        Boss() : Entity(Health{200}) {}
    };
    Boss hurt;
    const Boss whole;
    hurt.take_damage(1);
    CHECK(hurt.hp == 199);
    CHECK(whole.hp == 200);
    CHECK(Player().hp == 10);
}

TEST_CASE("entity types share a base through bundles, which nest and repeat") {
    using Creature = medley::bundle<Legs, Health>;
    using Loud = medley::bundle<Sounds, Creature, medley::bundle<>>;
    struct Dog : Entity<Dog, Creature, Loud, Legs, medley::maybe<Tag>> {};
    namespace hana = boost::hana;
    CHECK(bool{medley::components_of<Dog> ==
               hana::tuple_t<Legs, Health, Sounds, medley::maybe<Tag>>});
    Log log;
    Dog().jump(log);
    CHECK(log == "legs sounds ");
}

TEST_CASE("the constructor takes components in any order, and value-initialises the rest") {
    struct Crate : Entity<Crate, Position, Health, Sounds> {};
    const Health weak{3};
    const Crate crate{{weak, Position{1, 2}}};
    CHECK(crate.hp == 3);
    CHECK(crate.y == 2);
    const Crate plain;
    CHECK(plain.x == 0);
    const std::optional<Crate> copy = crate;
    CHECK(copy->hp == 3);
    CHECK_FALSE(std::is_constructible_v<Crate, int>);
}

struct Pinned {
    Pinned() = default;
    Pinned(const Pinned&) = delete;
    int pin = 1;
};
struct Owner {
    std::unique_ptr<int> owned;
};
struct Borrower {
    int& borrowed;
};

TEST_CASE("components may be immovable, move-only or without a default") {
    struct Odd : Entity<Odd, Pinned, Owner, Borrower> {};
    int lent = 3;
    const Odd odd{{Borrower{lent}, Owner{std::make_unique<int>(2)}}};
    CHECK(odd.pin == 1);
    CHECK(*odd.owned == 2);
    CHECK(&odd.borrowed == &lent);
}

struct Lean : Entity<Lean, Tag, Position, OtherTag, Health, Legs> {};

constexpr int hp_after_hit() {
    Lean lean{{Health{8}}};
    lean.take_damage(3);
    return medley::get<Health>(lean).hp;
}

TEST_CASE("an entity adds nothing to its components") {
    struct Empty : Entity<Empty, Tag, OtherTag> {};
    CHECK(sizeof(Lean) == sizeof(Position) + sizeof(Health));
    CHECK(std::is_empty_v<Empty>);
    CHECK(std::is_trivially_copyable_v<Lean>);
    CHECK_FALSE(std::is_polymorphic_v<Lean>);
    constexpr int hp = hp_after_hit();
    CHECK(hp == 5);
}

struct Clashing {
    int parts = 1, slot = 2, site = 3, base = 4, methods = 5;
    bool on = true, value = true, values = true, stored = true, args = true, self = true;
    int clear() const { return 6; }
};

TEST_CASE("the library takes no names from the game") {
    struct Namer : Entity<Namer, Clashing, medley::maybe<Tag>, Health> {
    } e{{Clashing{}}};
    CHECK(e.parts + e.slot + e.site + e.base + e.methods + e.clear() == 21);
    CHECK(medley::send(e, Tag{}) == medley::flow::next);
    e.take_damage(1);
    e.heal();
    CHECK(e.hp == 10);
}

struct Shape {
    int sides = 0;
};
struct Square : Shape {};
struct Triangle : Shape {};

TEST_CASE("get, find and has match a component or its unique public base") {
    struct One : Entity<One, Square, medley::maybe<Health>> {
    } one;
    struct Two : Entity<Two, Square, Triangle> {};
    struct Either : Entity<Either, medley::one_of<Square, Triangle>> {
    } either;
    CHECK(&medley::get<Shape>(one) == &medley::get<Square>(one));
    CHECK(medley::find<Shape>(one) == &medley::get<Square>(one));
    CHECK(medley::find<Legs>(one) == nullptr);
    CHECK(medley::has<One, Shape>);
    CHECK(medley::has<const One&, Square>);
    CHECK_FALSE(medley::has<One, Health>);
    CHECK_FALSE(medley::has<Two, Shape>);
    CHECK_FALSE(medley::has<Either, Square>);
    medley::become(either, Triangle{{3}});
    CHECK(medley::get<Shape>(either).sides == 3);
    CHECK(std::is_same_v<decltype(medley::get<Square>(std::as_const(one))), const Square&>);
}

TEST_CASE("for_each_component visits what is present, in order") {
    struct Mixed : Entity<Mixed, Position, medley::maybe<Tag>, Health> {
    } e;
    std::vector<std::size_t> sizes;
    const auto note = [&](auto& component) { sizes.push_back(sizeof component); };
    medley::for_each_component(e, note);
    medley::attach(e, Tag{});
    medley::for_each_component(std::as_const(e), note);
    CHECK(sizes == std::vector<std::size_t>{8, 4, 8, 1, 4});
}

MEDLEY_FANOUT(Data);
MEDLEY_FANOUT(Wide, m1, m2, m3, m4, m5, m6, m7, m8, m9, m10, m11, m12, m13, m14, m15, m16, m17, m18,
              m19, m20, m21, m22, m23, m24, m25, m26, m27, m28, m29, m30, m31, m32, m33, m34, m35,
              m36, m37, m38, m39, m40, m41, m42, m43, m44, m45, m46, m47, m48, m49, m50, m51, m52,
              m53, m54, m55, m56, m57, m58, m59, m60, m61, m62, m63, m64);

TEST_CASE("a fan-out has from no methods to 64") {
    struct First {
        int m1() const { return 1; }
        int m64() const { return 1; }
    };
    struct Second {
        int m64() const { return 64; }
    };
    struct Many : Wide<Many, First, Second> {
    } many;
    struct Plain : Data<Plain, Health> {
    } plain;
    CHECK(many.m1() + many.m64(medley::sum) == 66);
    CHECK(plain.hp == 10);
}

} // namespace
