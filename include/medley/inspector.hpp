// What `medley::app::inspector` does, for the file that updates and draws its world.
// <medley/run.hpp> includes this.
#pragma once

#include <medley/support/config.hpp>

#include <medley/app.hpp>
#include <medley/app/inspector/finding.hpp>
#include <medley/fields.hpp>

#if MEDLEY_DETAIL_DEFINITIONS
#if !defined(MEDLEY_DETAIL_NO_INSPECTOR) // The starter says so if no file of the game names it.
#include <medley/app/inspector/handlers.hpp>
#endif
#endif
