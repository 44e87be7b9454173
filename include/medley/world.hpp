// The typed world: collections of entities, systems, handles and queries.
#pragma once

#include <medley/entity/config.hpp>

// Early, so that an error is not preceded by a long chain of "included from".
#include <medley/entity/mistakes.hpp>
#include <medley/world/mistakes.hpp>

#include <medley/entity.hpp>
#include <medley/world/base.hpp>
#include <medley/world/entities.hpp>
#include <medley/world/queries.hpp>
#include <medley/world/spawn.hpp>
#include <medley/world/targets.hpp>
