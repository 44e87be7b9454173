// Systems in shared libraries, which a running game loads, reloads and unloads.
#pragma once

#include <medley/support/config.hpp>

#include <medley/plugins/error.hpp>
#include <medley/plugins/exporting.hpp>
#include <medley/plugins/host.hpp>
#include <medley/plugins/loading.hpp>
#include <medley/world.hpp>
