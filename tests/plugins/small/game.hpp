// The least world, for the tests that build a game and its plugin themselves.
#pragma once

#include <medley/plugins.hpp>

MEDLEY_FANOUT(Entity, update);
MEDLEY_PHASE(Update, update, (float dt));

struct Weather {
    int wind = 0;
};
struct Leaf : Entity<Leaf> {};

struct World : medley::world<World, Weather, medley::plugins<World, Update>, Leaf> {};
