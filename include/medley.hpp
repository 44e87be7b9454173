// medley: entities composed from components, a typed world, and a small game kit.
#pragma once

#include <medley/entity.hpp>
#include <medley/game.hpp>
