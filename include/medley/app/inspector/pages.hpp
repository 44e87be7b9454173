// What each of the three pages lists.
#pragma once

#include <medley/app/inspector/values.hpp>

#include <cstddef>
#include <cstdint>
#include <string>

namespace medley::app::detail::inspecting {

inline void list_world(sheet& out) {
    const inspected& world = out.world;
    show_members(out, *world.type, world.world);
    out.add_text({}, {});
    for (std::uint32_t type = 0; type < world.type_count(); ++type) {
        out.add(world.names[type], {.name = {},
                                    .value = std::to_string(world.tables[type].live_count),
                                    .does = action::link,
                                    .target = {.type = type}});
    }
}

/// By slot, so that an entity keeps its place among the others.
inline void list_entities(sheet& out, std::uint32_t type) {
    const inspected& world = out.world;
    const std::size_t size = world.tables[type].live_count;
    std::uint32_t slot = 0;
    std::size_t passed = 0;
    for (std::size_t next = out.next_item(0, size); next < size;
         next = out.next_item(next + 1, size)) {
        id who;
        while (passed <= next) passed += std::size_t{bool(who = world.at(type, slot++))};
        out.add(world.name_of(who),
                {.name = {}, .value = {}, .does = action::link, .target = {.who = who}});
    }
}

inline void list(sheet& out, const page& shown) {
    const inspected& world = out.world;
    if (world.is_alive(shown.who)) {
        show_entity(out, shown.who);
    } else if (shown.type != page::no_type) {
        list_entities(out, shown.type);
    } else if (!shown.who) {
        list_world(out);
    }
}

inline std::string title_of(const inspected& world, const page& shown) {
    if (shown.who) return world.name_of(shown.who);
    if (shown.type == page::no_type) return "Systems and entities";
    return world.names[shown.type] + ": " + std::to_string(world.tables[shown.type].live_count);
}

} // namespace medley::app::detail::inspecting
