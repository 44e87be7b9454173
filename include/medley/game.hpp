// The game kit: time, scripts, shapes and their overlaps.
#pragma once

#include <medley/support/config.hpp>

#include <medley/game/family/family.hpp>
#include <medley/game/solids/solids.hpp>
#include <medley/game/space/nearby.hpp>
#include <medley/game/space/overlaps.hpp>
#include <medley/game/space/rng.hpp>
#include <medley/game/space/shapes.hpp>
#include <medley/game/space/vec2.hpp>
#include <medley/game/space/world_overlaps.hpp>
#include <medley/game/time/fixed_step.hpp>
#include <medley/game/time/interval.hpp>
#include <medley/game/time/lifespan.hpp>
#include <medley/game/time/scripted.hpp>
#include <medley/game/time/senders.hpp>
#include <medley/game/time/timer.hpp>
#include <medley/game/time/tween.hpp>
