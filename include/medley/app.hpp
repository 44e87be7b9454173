// What a game needs to draw, sound and be played, on the desktop or in a browser. It links nothing:
// the back end is in <medley/run.hpp>, for the one file that has main.
#pragma once

#include <medley/support/config.hpp>

#include <medley/app/draw/animation.hpp>
#include <medley/app/draw/camera.hpp>
#include <medley/app/draw/canvas.hpp>
#include <medley/app/draw/texture.hpp>
#include <medley/app/files/assets.hpp>
#include <medley/app/files/storage.hpp>
#include <medley/app/input/controls.hpp>
#include <medley/app/input/menu.hpp>
#include <medley/app/input/touch_pad.hpp>
#include <medley/app/inspector.hpp>
#include <medley/app/requests.hpp>
#include <medley/app/sound/sound.hpp>
