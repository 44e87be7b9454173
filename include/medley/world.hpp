// The typed world: collections of entities, systems, handles and queries.
#pragma once

#include <medley/support/config.hpp>

// Early, so that an error is not preceded by a long chain of "included from".
#include <medley/entity/mistakes.hpp>
#include <medley/world/mistakes.hpp>

#include <medley/entity.hpp>
#include <medley/world/api/changes.hpp>
#include <medley/world/api/destroy.hpp>
#include <medley/world/api/find.hpp>
#include <medley/world/api/send.hpp>
#include <medley/world/api/spawn.hpp>
#include <medley/world/api/tell.hpp>
#include <medley/world/host/base.hpp>
#include <medley/world/query/count.hpp>
#include <medley/world/query/each.hpp>
#include <medley/world/query/each_sorted.hpp>
#include <medley/world/query/entities.hpp>
#include <medley/world/query/first.hpp>
#include <medley/world/query/parallel_each.hpp>
#include <medley/world/query/visit.hpp>
