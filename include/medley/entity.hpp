// Entities, their calls and events, and parts that change at run time. It needs no world.
#pragma once

#include <medley/support/config.hpp>

// Early, so that an error is not preceded by a long chain of "included from".
#include <medley/entity/mistakes.hpp>
#include <medley/entity/parts/parts.hpp>

#include <medley/entity/api/changes.hpp>
#include <medley/entity/api/components.hpp>
#include <medley/entity/api/fanout.hpp>
#include <medley/entity/api/send.hpp>
#include <medley/support/misuse.hpp>
