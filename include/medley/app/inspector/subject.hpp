// The world that is inspected, with its types erased. worlds.hpp makes one.
#pragma once

#include <medley/app/view.hpp>
#include <medley/fields/describe.hpp>

#include <cstdint>
#include <string>

namespace medley::app::detail::inspecting {

namespace reflection = medley::detail::reflection;
using medley::detail::shape;
using medley::detail::slot_table;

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

struct subject {
    void* world;
    void (*show_systems)(sheet& out, void* world);
    /// Leaves `seen` as it is if the world has no camera.
    void (*look_through_camera)(void* world, vec2 screen, view& seen);
    // These three go by the type's number.
    const reflection::name_list* names;
    const entity_type* types;
    const slot_table* tables;

    [[nodiscard]] std::uint32_t type_count() const {
        return static_cast<std::uint32_t>(names->size());
    }

    /// Null if nothing lives in the slot.
    [[nodiscard]] MEDLEY_DETAIL_ACCESSOR id at(std::uint32_t type, std::uint32_t slot) const {
        namespace core = medley::detail;
        const std::uint32_t generation = tables[type].generation(tables[type].own_shape, slot);
        const bool is_alive = core::stage_of(generation) == core::living;
        return is_alive ? id({type << core::id_parts::slot_bits | slot, generation}) : id();
    }

    [[nodiscard]] bool is_alive(id who) const {
        const std::uint32_t type = who.medley_parts.type(), slot = who.medley_parts.slot();
        return who && type < type_count() && slot < tables[type].slot_count &&
               at(type, slot) == who;
    }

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

    /// Such as `Coin #12`, by its slot.
    [[nodiscard]] std::string name_of(id who) const {
        if (!who) return "null";
        if (who.medley_parts.type() >= type_count()) return "of another world";
        return (*names)[who.medley_parts.type()] + " #" + std::to_string(who.medley_parts.slot()) +
               (is_alive(who) ? "" : ", dead");
    }
};

} // namespace medley::app::detail::inspecting
