// The game kit: a fixed time step, shapes and their overlaps.
#pragma once

#include <medley/support/config.hpp>

#include <medley/game/space/overlaps.hpp>
#include <medley/game/space/rng.hpp>
#include <medley/game/space/shapes.hpp>
#include <medley/game/space/vec2.hpp>
#include <medley/game/space/world_overlaps.hpp>
#include <medley/game/time/fixed_step.hpp>
