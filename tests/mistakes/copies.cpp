// Copying or replacing what cannot be. check.py explains the comments.
#include <medley/world.hpp>

#include <memory>
#include <utility>

MEDLEY_FANOUT(Entity, update);

struct Position {};
struct Backpack {
    std::unique_ptr<int> treasure;
};
struct Radio {
    std::unique_ptr<int> station;
};
struct Birthday {
    const int year = 0;
};

struct Rock : Entity<Rock, Position> {};
struct Hero : Entity<Hero, Position, Backpack> {};
struct Mule : Entity<Mule, Position, medley::maybe<Backpack>> {};
struct Ogre : Entity<Ogre, Position, Birthday> {
    Ogre() : Entity(Position{}) {}
};

struct InRows : medley::world<InRows, Rock, Hero, Ogre> {};
struct InColumns : medley::world<InColumns, Rock, medley::columns<Hero>> {};
struct InAMaybe : medley::world<InAMaybe, Rock, Mule> {};
struct InASystem : medley::world<InASystem, Rock, medley::one_of<Birthday, Radio>> {};

void copy(Hero& hero, Mule& mule, InRows& rows, InColumns& columns, InAMaybe& maybe,
          InASystem& system) {
    // mistake: const Hero other = hero;
    // short: | Backpack
    // mistake: const Mule other = mule;
    // short: | Backpack
    // mistake: const InRows other = rows;
    // short: | Backpack
    // mistake: InRows other; other = rows;
    // short: | Backpack
    // mistake: const InColumns other = columns;
    // short: | Backpack
    // mistake: const InAMaybe other = maybe;
    // short: | Backpack
    // mistake: const InASystem other = system;
    // short: | Radio
    // mistake: medley::spawn(rows, hero);
    // error: cannot be copied or moved | Hero
    // mistake: medley::each<Hero>(columns, [&](auto& self) { medley::spawn(rows, self); });
    // error: cannot be copied or moved | Hero
    // mistake: medley::attach(mule, medley::get<Backpack>(hero));
    // error: cannot be copied or moved | Backpack
    // mistake: medley::spawn<Ogre>(rows, Birthday{});
    // error: cannot be assigned | Birthday
    medley::spawn(rows, std::move(hero));
    medley::spawn(maybe, std::move(mule));
    const InColumns moved = std::move(columns);
    const InASystem also_moved = std::move(system);
}
