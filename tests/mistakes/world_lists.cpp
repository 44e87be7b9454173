// A world's list. check.py explains the comments.
#include <medley/world.hpp>

MEDLEY_FANOUT(Entity, update);
MEDLEY_FANOUT(Other, update);

struct Position {
    int x = 0;
    char tail = 0;
};
struct Rooted {
    Rooted() = default;
    Rooted(Rooted&&) = delete;
};
struct Input {};
struct Later;

struct Rock : Entity<Rock, Position> {};
struct Boulder : Rock {};
struct Alien : Other<Alien, Position> {};
struct Tree : Entity<Tree, Rooted> {};

// mistake: struct Spark : Entity<Spark, Position> { char in_padding = 0; };
// error: cannot have its own | Spark
// mistake: struct Spark : Entity<Spark, Position> { void on_update() {} };
// error: cannot have its own | Spark
// mistake: struct Spark : Entity<Spark, Position> { void on(medley::spawned) {} };
// error: cannot have its own | Spark
struct Spark : Entity<Spark, Position> {};

template <int>
struct Kind {};
template <int... Number>
medley::world<Later, Rock, Kind<Number>...> kinds(std::integer_sequence<int, Number...>);

// mistake: struct Zoo : medley::world<Zoo, Input> {};
// error: at least one entity type | Zoo
// mistake: struct Zoo : medley::world<Zoo, Rock, Alien> {};
// error: one MEDLEY_FANOUT | Zoo Alien
// mistake: struct Zoo : medley::world<Zoo, Rock, Position> {};
// error: both a component and a system | Zoo Position
// mistake: struct Zoo : medley::world<Zoo, medley::columns<Rock>, medley::maybe<Position>> {};
// error: List it only in the world to share one | Zoo Position
// mistake: struct Zoo : medley::world<Zoo, Rock, medley::columns<Rock>> {};
// error: Keep one of the two | Zoo Rock
// mistake: struct Zoo : medley::world<Zoo, Rock, medley::columns<Input>> {};
// error: takes an entity type | Zoo Input
// mistake: struct Zoo : medley::world<Zoo, medley::columns<Tree>> {};
// error: move without throwing | Tree Rooted
// mistake: struct Zoo : medley::world<Zoo, Boulder> {};
// error: must be the deriving type | Boulder Rock
// mistake: struct Zoo : medley::world<Zoo, Later> {};
// error: defined before the list | Zoo Later
// mistake: struct Zoo : decltype(kinds(std::make_integer_sequence<int, 256>{})) {};
// error: at most 256 |
struct Zoo : medley::world<Zoo, Rock, Tree, Input, medley::columns<Spark>> {};

// mistake: struct World : medley::world<Zoo, Rock> {};
// error: must be the deriving type | Zoo
// mistake: struct World : medley::world<World, Rock> { void update() {} };
// error: hides the fan-out | World update_method
// mistake: struct World : medley::world<World, Rock> { int update = 0; };
// error: hides the fan-out | World update_method
struct World : medley::world<World, Rock> {};

int main() { const World world; }
