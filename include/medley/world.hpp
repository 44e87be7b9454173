// The typed world: collections of entities, systems, handles and queries.
#pragma once

#include <medley/support/config.hpp>

// Early, so that an error is not preceded by a long chain of "included from".
#include <medley/entity/mistakes.hpp>
#include <medley/world/mistakes.hpp>

#include <medley/entity.hpp>
#include <medley/world/api/find.hpp>
#include <medley/world/api/spawn.hpp>
#include <medley/world/host/base.hpp>
#include <medley/world/query/each.hpp>
#include <medley/world/query/each_sorted.hpp>
#include <medley/world/query/entities.hpp>
#include <medley/world/query/first.hpp>
