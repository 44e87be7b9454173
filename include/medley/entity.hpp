// Entities, their calls and events, and parts that change at run time. It needs no world.
#pragma once

#include <medley/entity/config.hpp>

// Early, so that an error is not preceded by a long chain of "included from".
#include <medley/entity/mistakes.hpp>

#include <medley/entity/changes.hpp>
#include <medley/entity/components.hpp>
#include <medley/entity/fanout.hpp>
#include <medley/entity/misuse.hpp>
#include <medley/entity/send.hpp>
