// The world that is inspected, with its types erased. worlds.hpp makes one.
#pragma once

#include <medley/app/view.hpp>
#include <medley/fields/describe.hpp>

#include <cstdint>

namespace medley::app::detail::inspecting {

namespace reflection = medley::detail::reflection;
using medley::detail::shape;

class sheet;

/// Where an entity is: its `bounds()`, or failing that a point, or else nowhere.
struct location {
    shape area;
    bool is_bounds = false;
};

struct entity_type {
    void (*show)(sheet& out, void* world, id who);
    /// Null if no entity of the type can be anywhere.
    location (*locate)(void* world, std::uint32_t slot);
};

struct subject : reflection::entity_names {
    void* world;
    void (*show_systems)(sheet& out, void* world);
    /// Leaves `seen` as it is if the world has no camera.
    void (*look_through_camera)(void* world, vec2 screen, view& seen);
    const entity_type* types; // By the type's number.

    [[nodiscard]] location locate(id who) const {
        const auto find = is_alive(who) ? types[who.medley_parts.type()].locate : nullptr;
        return find != nullptr ? find(world, who.medley_parts.slot()) : location{};
    }

    /// Calls `visit(id, location)` for each entity that is somewhere.
    void each_location(auto visit) const {
        for (std::uint32_t type = 0; type < type_count(); ++type) {
            if (types[type].locate == nullptr) continue;
            for (std::uint32_t slot = 0; slot < tables[type].slot_count; ++slot) {
                const id who = at(type, slot);
                const location place = who ? types[type].locate(world, slot) : location{};
                if (place.area.is_somewhere()) visit(who, place);
            }
        }
    }
};

} // namespace medley::app::detail::inspecting
