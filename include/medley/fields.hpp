// Walks and prints the fields of any struct, entity or world, with no registration.
#pragma once

#include <medley/support/config.hpp>

#include <medley/entity/field_list.hpp>
#include <medley/fields/spawn_named.hpp>
#include <medley/fields/walk.hpp>

#if MEDLEY_DETAIL_DEFINITIONS
#include <medley/fields/plain/describe.hpp>
#endif
