// The world that is inspected: what its entities are called, and where they are.
#pragma once

#include <medley/app/inspector/subject.hpp>
#include <medley/fields/plain/describe.hpp>

#include <cstddef>
#include <cstdint>

namespace medley::app::detail::inspecting {

using medley::detail::shape;
using reflection::description;
using reflection::kind;

/// Where an entity is: its `bounds()`, or failing that a point, or else nowhere.
struct location {
    shape area;
    bool is_bounds = false;
};

class inspected : public subject, public reflection::entity_names {
public:
    inspected(const subject& given, reflection::name_book& spelt)
        : subject(given), entity_names(spelt.names_in(*given.type, given.world)), book(spelt) {}

    reflection::name_book& book;

    [[nodiscard]] const reflection::collection_description& collection(std::uint32_t number) const {
        return type->world->collections[number];
    }

    [[nodiscard]] location locate(id who) const {
        if (!is_alive(who)) return {};
        const std::uint32_t number = who.medley_parts.type();
        return locate(number, who.medley_parts.slot(), point_of(number));
    }

    /// Calls `visit(id, location)` for each entity that is somewhere.
    void each_location(auto visit) const {
        for (std::uint32_t number = 0; number < type_count(); ++number) {
            const std::size_t point = point_of(number);
            if (locators[number].bounds == nullptr && point == no_point) continue;
            for (std::uint32_t slot = 0; slot < tables[number].slot_count; ++slot) {
                const id who = at(number, slot);
                const location place = who ? locate(number, slot, point) : location{};
                if (place.area.is_somewhere()) visit(who, place);
            }
        }
    }

private:
    static constexpr std::size_t no_point = ~std::size_t{0};

    /// Of the parts with an `x` and a `y`, one that is called `Pos...`, or else the first.
    [[nodiscard]] std::size_t point_of(std::uint32_t number) const {
        const reflection::listed_names& parts = book.members_of(*collection(number).entity);
        std::size_t first = no_point;
        for (std::size_t index = 0; parts.types[index] != nullptr; ++index) {
            if (locators[number].points[index] == nullptr) continue;
            if (reflection::type_name(*parts.types[index]).starts_with("Pos")) return index;
            if (first == no_point) first = index;
        }
        return first;
    }

    [[nodiscard]] location locate(std::uint32_t number, std::uint32_t slot,
                                  std::size_t point) const {
        const locator& how = locators[number];
        if (how.bounds != nullptr) {
            if (const auto bounds = how.bounds(world, slot); bounds.found())
                return {bounds.outline(), true};
        }
        location found;
        if (point == no_point) return found;
        const reflection::member& part = collection(number).entity->members[point];
        const reflection::entity_in_slot entity(collection(number), tables[number], slot);
        reflection::with_member(part, entity.address, [&](void* value) {
            if (part.type->is == kind::held) value = reflection::present_in(*part.type, value);
            if (value == nullptr) return;
            const vec2 spot = how.points[point](value);
            found = {box{spot.x, spot.y, 0, 0}};
        });
        return found;
    }
};

} // namespace medley::app::detail::inspecting
