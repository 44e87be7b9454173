// The property test's saves. A seed that has them is played twice: first with copies of the world,
// and then with saves and loads in their place. Both must give out the same ids and visit in the
// same order, to the end.
#pragma once

#include "checks.hpp"

// One shape is enough, and this one is not optimised, so it compiles sooner.
#if !defined(MODEL_SAVES)
#define MODEL_SAVES (MODEL_SHAPE == 1)
#endif

#if MODEL_SAVES
#include <medley/save.hpp>
#endif

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace game {
namespace {

bool uses_saves = false;
long loads = 0, saves_from_inside = 0, compared_from_inside = 0;

#if MODEL_SAVES
std::string text_of(const World& world) { return medley::save(world); }

bool try_load(World& world, std::string_view text) {
    ++loads;
    const medley::load_result result = medley::load(world, text);
    EXPECT(result.notes.empty());
    return static_cast<bool>(result);
}
#else
std::string text_of(const World& /*world*/) { std::abort(); }
bool try_load(World& /*world*/, std::string_view /*text*/) { std::abort(); }
#endif

void load(World& world, const std::string& text) {
    EXPECT(try_load(world, text));
    EXPECT(text_of(world) == text);
}

/// The fault comes after all that can be loaded, or else anywhere.
void fail_to_load(World& world, std::string text, std::size_t where) {
    const std::string before = text_of(world);
    const std::size_t families = text.rfind("\"families\": [");
    if (where % 2 == 0) {
        text.replace(families, std::string::npos, "\"families\": 0}");
    } else {
        const std::size_t colon = text.find(": ", where % families);
        text.replace(colon, 2, ": [[]], \"medley\": "); // No value here may be that.
    }
    EXPECT(!try_load(world, text));
    EXPECT(text_of(world) == before);
}

/// Who is where: the text without what the systems and the entities hold. It is taken after a loop,
/// since the call that a save is inside may go on to one, which changes the order of the newest.
std::string slots_in(World world) {
    medley::each(world, [](medley::id /*who*/) {});
    const std::string text = text_of(world);
    std::string slots;
    for (std::size_t at = text.find("\"entities\""), end = 0; at < text.size(); at = end + 1) {
        end = text.find('\n', at);
        const std::string_view line = std::string_view(text).substr(at, end - at);
        slots += line.find('#') == std::string_view::npos ? line : line.substr(0, line.find(','));
    }
    return slots;
}

/// It is dead, or will be when the death of an ancestor is announced.
bool is_leaving(const model::Record& record) {
    return record.stage != Stage::alive || (record.parent && is_leaving(expected[record.parent]));
}

/// The latest save from inside a handler in this turn, and how many operations had begun by then.
std::string slots_from_inside;
long operations_before_save = -1;

void save_from_inside(const World& world, long operations) {
    ++saves_from_inside;
    const std::string text = text_of(world);
    World loaded;
    load(loaded, text);
    for (const model::Record& record : expected.records) {
        if (record.stage == Stage::unborn) continue;
        EXPECT(medley::alive(loaded, record.id) == !is_leaving(record));
        if (is_leaving(record)) continue;
        EXPECT(medley::find<Body>(loaded, record.id)->place() == expected.index[record.id]);
        EXPECT(number_in<Shield>(loaded, record.id) == number_in<Shield>(world, record.id));
        EXPECT(number_in<Angry>(loaded, record.id) == number_in<Angry>(world, record.id));
        check_family(loaded, record);
    }
    slots_from_inside = slots_in(std::move(loaded));
    operations_before_save = unfinished_spawns == 0 ? operations : -1;
}

/// If that save was the last thing done, it foretold the slots, the order and the families.
void check_save_from_inside(const World& world, long operations) {
    if (std::exchange(operations_before_save, -1) != operations) return;
    ++compared_from_inside;
    EXPECT(slots_in(world) == slots_from_inside);
}

} // namespace
} // namespace game
