#pragma once

#include "components.hpp"
#include "medley.hpp"

MEDLEY_FANOUT(Entity, update);

struct Drop : Entity<Drop, Position, Falling> {};
struct World : medley::world<World, Weather, Drop> {};
