// The reference model of the property test: what a world must hold, in the plainest terms.
#pragma once

#include <medley/world.hpp>

#include <cstdio>
#include <cstdlib>
#include <map>
#include <vector>

#define EXPECT(condition) ((condition) ? void() : model::fail(#condition, __FILE__, __LINE__))

namespace model {

inline unsigned long current_seed = 0;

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
    bool in_columns = false;
    Stage stage = Stage::unborn;
    int spawned_events = 0;
    Slot shield, mood;
};

struct World {
    std::vector<Record> records;
    std::map<medley::id, std::size_t> index;
    std::vector<std::size_t> living;
    Slot auditor;

    Record& operator[](medley::id id) {
        const auto found = index.find(id);
        EXPECT(found != index.end());
        return records[found->second];
    }

    void bear(std::size_t record, medley::id id) {
        EXPECT(index.emplace(id, record).second); // No id is ever given twice.
        records[record].id = id;
        records[record].stage = Stage::alive;
        living.push_back(record);
    }

    bool destroy(std::size_t record) {
        if (records[record].stage != Stage::alive) return false;
        records[record].stage = Stage::dying;
        std::erase(living, record);
        return true;
    }

    void clear() {
        for (Record& record : records) {
            if (record.stage == Stage::alive || record.stage == Stage::dying) {
                record.stage = Stage::cleared;
            }
        }
        living.clear();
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
