// An entity's list, its construction, and its parts. check.py explains the comments.
#include <medley/entity.hpp>

MEDLEY_FANOUT(Entity, jump);

struct Legs {
    void jump() {}
};
struct LongLegs : Legs {};
struct Sealed final {};
struct Later;
struct Hat {};
struct Sad {};
struct Glad {};
struct Name {
    explicit Name(int /*letters*/) {}
};
struct Rooted {
    Rooted() = default;
    Rooted(Rooted&&) = delete;
};

struct Cat : Entity<Cat, Hat> {};

// mistake: struct Dog : Entity<Cat, Legs> {};
// error: must be the deriving type | Cat Legs
// mistake: class Dog : Entity<Dog, Legs> { public: using Entity::jump; };
// error: inherit publicly | Dog
// mistake: struct Dog final : Entity<Dog, Legs> {};
// error: Remove `final` | Dog
struct Dog : Entity<Dog, Legs> {};

struct Kitten : Cat {};

// mistake: struct Frog : Entity<Frog, Legs, Cat> {};
// error: cannot be a component | Frog Cat
// mistake: struct Frog : Entity<Frog, Legs, LongLegs> {};
// error: List only one | Legs LongLegs
// mistake: struct Frog : Entity<Frog, LongLegs, Legs> {}; void hop() { Frog().jump(); }
// error: List only one | Legs LongLegs
// mistake: struct Frog : Entity<Frog, Legs, medley::maybe<Legs>> {};
// error: List only one | Frog Legs
// mistake: struct Frog : Entity<Frog, Sealed> {};
// error: Remove `final` | Frog Sealed
// mistake: struct Frog : Entity<Frog, int> {};
// error: plain struct | Frog int
// mistake: struct Frog : Entity<Frog, Later> {};
// error: plain struct | Frog Later
struct Frog : Entity<Frog, LongLegs> {};

template <int>
struct Level {};
template <int... Number>
medley::one_of<Level<Number>...> levels(std::integer_sequence<int, Number...>);

// mistake: struct Map : Entity<Map, decltype(levels(std::make_integer_sequence<int, 65>{}))> {};
// error: at most 64 alternatives | Map
struct Map : Entity<Map, decltype(levels(std::make_integer_sequence<int, 64>{}))> {};

struct Hero : Entity<Hero, Name, Rooted, medley::maybe<Hat>, medley::one_of<Sad, Glad>> {
    // mistake: Hero() : Entity(Name(1), Legs{}) {}
    // error: not in the entity's or world's list | Hero Legs
    // mistake: Hero() : Entity(Name(1), Sad{}, Glad{}) {}
    // error: two values | Hero Glad
    // mistake: Hero() {}
    // error: no default constructor | Hero Name
    // mistake: Hero() : Entity(Name(1), Rooted{}) {}
    // error: cannot be copied or moved | Hero Rooted
    Hero() : Entity(Name(1)) {}
};

int main() {
    Dog dog;
    dog.jump();
    Hero hero;
    // mistake: Kitten kitten; medley::send(kitten, Hat{});
    // error: must be the deriving type | Kitten Cat
    // mistake: medley::send(&dog, Hat{});
    // error: not a pointer | Dog
    // mistake: medley::get<Legs>(hero);
    // error: not in the entity's or world's list | Hero Legs
    // mistake: medley::get<Hat>(hero);
    // error: may be absent | Hero Hat
    // mistake: medley::attach(hero, Glad{});
    // error: need medley::maybe | Hero Glad
    // mistake: medley::become(hero, Hat{});
    // error: needs a medley::one_of | Hero Hat
    // mistake: medley::detach<Hat>(std::as_const(hero));
    // error: cannot be changed | Hero
    medley::attach(hero, Hat{});
}
