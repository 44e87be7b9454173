// Saves a world, an entity or any struct as JSON, and loads it back. It needs nlohmann/json.
#pragma once

#include <medley/support/config.hpp>

#include <medley/fields.hpp>
#include <medley/save/calls.hpp>
