// Compares a world with the model.
#pragma once

#include "systems.hpp"

namespace game {

using model::Stage;

template <class Part>
int number_in(const World& world, medley::id id) {
    const Part* const part = medley::find<Part>(world, id);
    return part != nullptr ? *part->number : 0;
}

inline void check_family(const World& world, const model::Record& record) {
    EXPECT(medley::parent_of(world, record.id) == record.parent);
    std::vector<medley::id> children, living = record.children;
    std::erase_if(living, [](medley::id child) { return expected[child].stage != Stage::alive; });
    medley::each_child(world, record.id, [&](medley::id child) { children.push_back(child); });
    EXPECT(children == living);
}

inline void check(const World& world, const model::Record& record) {
    EXPECT(medley::alive(world, record.id) == (record.stage == Stage::alive));
    const Body* const body = medley::find<Body>(world, record.id);
    EXPECT((body != nullptr) == (record.stage == Stage::alive));
    if (body == nullptr) return;
    EXPECT(&expected.records[body->place()] == &record);

    EXPECT(!record.shield.is_settled(turn) ||
           number_in<Shield>(world, record.id) == record.shield.wanted);
    const int mood = number_in<Calm>(world, record.id) + number_in<Angry>(world, record.id);
    EXPECT(!record.mood.is_settled(turn) || mood == record.mood.wanted);
    check_family(world, record);
}

/// From outside nothing is pending, and each listener knows exactly what exists.
inline void check_everything(const World& world) {
    std::set<std::pair<medley::id, int>> parts;
    std::size_t shields = 0;
    for (const std::size_t place : expected.living) {
        const model::Record& record = expected.records[place];
        check(world, record);
        parts.emplace(record.id, record.mood.wanted);
        if (record.shield.wanted != 0) ++shields, parts.emplace(record.id, record.shield.wanted);
    }
    EXPECT(medley::count<Shield>(world) == shields);
    const Auditor* const auditor = medley::find<Auditor>(world);
    EXPECT((auditor != nullptr ? *auditor->number : 0) == expected.auditor.wanted);
    EXPECT(auditor == nullptr || auditor->parts == parts);
    for (const std::size_t place : expected.living) parts.emplace(expected.records[place].id, -1);
    EXPECT(medley::get<Ledger>(world).parts == parts);
    for (const model::Record& record : expected.records) EXPECT(record.stage != Stage::dying);
}

/// The model does not say which entities of an ending world are left, but those must be whole.
inline void check_ending(const World& world) {
    for (const std::size_t place : expected.living) {
        const medley::id id = expected.records[place].id;
        EXPECT((medley::find<Body>(world, id) != nullptr) == medley::alive(world, id));
        const Body* const body = medley::find_dying<Body>(world, id);
        EXPECT(body == nullptr || body->place() == place);
        medley::each_child(world, id,
                           [&](medley::id child) { EXPECT(expected[child].parent == id); });
    }
}

} // namespace game
