// The game kit: a fixed time step, shapes and their overlaps.
#pragma once

#include <medley/entity/config.hpp>

#include <medley/game/fixed_step.hpp>
#include <medley/game/overlaps.hpp>
#include <medley/game/shapes.hpp>
#include <medley/game/world_overlaps.hpp>
