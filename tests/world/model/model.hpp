// The reference model of the property test: what a world must hold, in the plainest terms.
#pragma once

#include <medley.hpp>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <vector>

#define EXPECT(condition) ((condition) ? void() : model::fail(#condition, __FILE__, __LINE__))

namespace model {

inline unsigned long current_seed = 0;

/// A hash of each id that was given out and each visit that a loop made, in order.
inline std::uint64_t history = 0;

inline void remember(std::uint64_t happening) { history = history * 1'000'003 + happening; }

[[noreturn]] inline void fail(const char* condition, const char* file, int line) {
    std::printf("%s:%d: expected %s\nrepeat with --seed %lu\n", file, line, condition,
                current_seed);
    static_cast<void>(std::fflush(stdout));
    std::_Exit(1);
}

/// Every part that is ever made has a number of its own, and 0 is no part.
struct Slot {
    int wanted = 0;
    /// How many handlers of its part are running. A change must wait for them.
    int busy = 0;
    /// A system that was told of its change was replaced as that handler returned. The new system's
    /// handlers then run in the middle of the change, and further ones wait. Holds for one turn.
    long stalled_in_turn = -1;

    bool is_settled(long turn) const { return busy == 0 && stalled_in_turn != turn; }
};

enum class Stage { unborn, alive, dying, cleared, told };

struct Record {
    medley::id id;
    int kind = 0;
    Stage stage = Stage::unborn;
    int spawned_events = 0;
    /// How many of `spawned` and `destroyed` have reached the last of its components.
    int witnessed = 0;
    Slot shield, mood;
    medley::id parent;
    std::vector<medley::id> children;
};

struct World {
    std::vector<Record> records;
    std::map<medley::id, std::size_t> index;
    std::vector<std::size_t> living;
    Slot auditor;
    /// The entities without components, which have no record.
    std::size_t specks = 0;

    Record& operator[](medley::id id) {
        const auto found = index.find(id);
        EXPECT(found != index.end());
        return records[found->second];
    }

    void bear(std::size_t record, medley::id id) {
        EXPECT(index.emplace(id, record).second); // No id is ever given twice.
        remember(id.medley_parts.bits());
        records[record].id = id;
        records[record].stage = Stage::alive;
        living.push_back(record);
    }

    bool destroy(Record& record) {
        if (record.stage != Stage::alive) return false;
        record.stage = Stage::dying;
        std::erase(living, index[record.id]);
        return true;
    }

    bool orphan(Record& child) {
        if (!child.parent) return false;
        std::erase((*this)[child.parent].children, child.id);
        child.parent = {};
        return true;
    }

    bool adopt(Record& parent, Record& child) {
        if (parent.stage != Stage::alive || child.stage != Stage::alive) return false;
        for (medley::id above = parent.id; above; above = (*this)[above].parent) {
            if (above == child.id) return false;
        }
        orphan(child);
        child.parent = parent.id;
        parent.children.push_back(child.id);
        return true;
    }

    /// All have heard its `destroyed`.
    void end_family(Record& dead) {
        orphan(dead);
        for (const medley::id child : dead.children) destroy((*this)[child]);
    }

    void clear() {
        for (Record& record : records) {
            if (record.stage == Stage::alive || record.stage == Stage::dying) {
                record.stage = Stage::cleared;
            }
        }
        living.clear();
        specks = 0;
    }
};

/// A loop must visit once each entity that was alive at its start, unless that dies first.
class Loop {
public:
    template <class Filter>
    Loop(const World& world, Filter filter) : world_(&world), due_(world.records.size()) {
        for (const std::size_t record : world.living) {
            if (!filter(world.records[record])) continue;
            due_[record] = 1;
            members_.push_back(record);
        }
    }

    void visit(std::size_t record) {
        EXPECT(record < due_.size() && due_[record] == 1);
        EXPECT(world_->records[record].stage == Stage::alive);
        due_[record] = 0;
        remember(record);
    }

    void finish() const {
        for (const std::size_t record : members_) {
            EXPECT(due_[record] == 0 || world_->records[record].stage != Stage::alive);
        }
    }

private:
    const World* world_;
    std::vector<char> due_;
    std::vector<std::size_t> members_;
};

} // namespace model
