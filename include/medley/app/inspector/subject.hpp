// The world that is inspected, with its types erased. finding.hpp makes one.
#pragma once

#include <medley/app/draw/camera.hpp>
#include <medley/app/input/controls.hpp>
#include <medley/fields/description.hpp>
#include <medley/game/space/bounds.hpp>

#include <cstdint>

namespace medley::app::detail::inspecting {

namespace reflection = medley::detail::reflection;

/// Gives the `x` and `y` of a part.
using point_reader = vec2(const void* part);

/// How to tell where the entities of one type are.
struct locator {
    /// Null if it has no `bounds()`.
    medley::detail::last_shape (*bounds)(void* world, std::uint32_t slot);
    /// For each of its parts, or null for one that is no point.
    point_reader* const* points;
};

struct subject {
    void* world;
    const reflection::description* type;
    const locator* locators; ///< By the type's number.
    /// These give null if the world has none.
    camera* (*camera_in)(void* world);
    controls* (*controls_in)(void* world);
};

} // namespace medley::app::detail::inspecting
