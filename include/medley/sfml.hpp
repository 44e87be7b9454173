// A game loop, controls and batched drawing for SFML 2.5, 2.6 and 3. Link SFML's graphics module.
#pragma once

#include <medley/support/config.hpp>

#include <medley/sfml/canvas.hpp>
#include <medley/sfml/controls.hpp>
#include <medley/sfml/display.hpp>
#include <medley/sfml/fps_panel.hpp>
#include <medley/sfml/run.hpp>
#include <medley/sfml/texture.hpp>
