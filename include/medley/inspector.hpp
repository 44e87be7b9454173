// What `medley::app::inspector` does, for the file that updates and draws its world.
// <medley/run.hpp> includes this.
#pragma once

#include <medley/support/config.hpp>

#include <medley/app.hpp>
#include <medley/app/inspector/handlers.hpp>
