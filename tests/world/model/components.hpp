// The game that the property test plays. Each of its handlers checks that it was right to be
// called, does random things to the world, and checks that it has survived them.
#pragma once

#include "model.hpp"

#include <memory>
#include <optional>
#include <set>

namespace game {

MEDLEY_FANOUT(Entity, update);

struct World;

inline model::World expected;
/// How many handlers are running.
inline int handlers = 0;
/// Counts the operations from outside.
inline long turn = 0;
/// How many `Body` objects exist.
inline long bodies = 0;

void do_random_things(World& world);

struct Counted {
    explicit Counted(int& counter) : count(counter) { ++count; }
    Counted(const Counted&) = delete;
    Counted& operator=(const Counted&) = delete;
    ~Counted() { --count; }
    int& count;
};

/// A number on the heap, so that a sanitizer sees any use after its owner has ended.
class Number {
public:
    Number(int value = 0) : value_(std::make_unique<int>(value)) {}
    Number(const Number& other) : Number(*other) {}
    Number(Number&&) = default;
    Number& operator=(Number other) noexcept {
        value_.swap(other.value_);
        return *this;
    }
    ~Number() = default;
    int operator*() const { return *value_; }

private:
    std::unique_ptr<int> value_;
};

inline void handle(World& world, const Number& mine) {
    const Counted running(handlers);
    const int before = *mine;
    do_random_things(world);
    EXPECT(*mine == before);
}

inline void handle(World& world, const Number& mine, model::Slot& slot) {
    const Counted running(slot.busy);
    handle(world, mine);
}

/// One `update` or `Poke` on the whole world, in which each entity type is a loop of its own.
struct Pass {
    std::optional<model::Loop> loop;
};
struct Poke {
    Pass* pass = nullptr;
};

struct Alive {
    Alive() { ++bodies; }
    Alive(const Alive& /*other*/) noexcept { ++bodies; }
    Alive& operator=(const Alive&) = default;
    ~Alive() { --bodies; }
};

struct Body {
    Number number; // Its place among the model's records.
    Alive counted{};

    std::size_t place() const { return static_cast<std::size_t>(*number); }

    void update(World& world, medley::id self, Pass* pass) {
        EXPECT(expected.records[place()].id == self);
        if (pass != nullptr) pass->loop->visit(place());
        handle(world, number);
    }
    void on(World& world, medley::id self, const Poke& poke) { update(world, self, poke.pass); }
    void on(World& world, medley::spawned event) {
        EXPECT(++expected[event.entity].spawned_events == 1);
        handle(world, number);
    }
    void on(auto& self, World& world, medley::destroyed event) {
        model::Record& record = expected[event.entity];
        EXPECT(handlers == 0);
        EXPECT(record.stage == model::Stage::dying && record.spawned_events == 1);
        EXPECT(medley::id_of(world, self) == event.entity);
        record.stage = model::Stage::told;
        handle(world, number);
    }
};

template <model::Slot model::Record::*Which, int Kind>
struct Changing {
    Number number;

    void act(World& world, medley::id self) { handle(world, number, expected[self].*Which); }
    void update(World& world, medley::id self, Pass* /*pass*/) { act(world, self); }
    void on(World& world, medley::id self, const Poke& /*poke*/) { act(world, self); }
    void on(World& world, medley::id self, medley::entered /*event*/) { act(world, self); }
    void on(World& world, medley::id self, medley::exited /*event*/) { act(world, self); }
    static model::Slot& slot_of(medley::id self) { return expected[self].*Which; }
};
using Shield = Changing<&model::Record::shield, 0>;
using Calm = Changing<&model::Record::mood, 0>;
using Angry = Changing<&model::Record::mood, 1>;

using Parts = medley::bundle<Body, medley::maybe<Shield>, medley::one_of<Calm, Angry>>;

template <bool InColumns>
struct Creature : Entity<Creature<InColumns>, Parts> {
    Creature() = default;
    Creature(World& world, Body body) : Entity<Creature, Parts>(std::move(body)) {
        handle(world, Body::number);
    }
};

/// Keeps the parts that it has been told of.
struct Register {
    std::set<std::pair<medley::id, int>> parts;

    template <class Part>
    void note(World& world, medley::id entity, Part& part, bool added) {
        if constexpr (std::is_same_v<Part, Body>) {
            const model::Stage stage = expected.records[part.place()].stage;
            if (stage == model::Stage::unborn) expected.bear(part.place(), entity);
            EXPECT(added || stage == model::Stage::told || stage == model::Stage::cleared);
            EXPECT(added ? parts.emplace(entity, -1).second : parts.erase({entity, -1}) == 1);
            handle(world, part.number);
        } else {
            const std::pair key(entity, *part.number);
            EXPECT(added ? parts.insert(key).second : parts.erase(key) == 1);
            handle(world, part.number, Part::slot_of(entity));
        }
    }
};

struct Ledger : Register {
    template <class Part>
    void on(World& world, const medley::added<Part>& event) {
        note(world, event.entity, event.component, true);
    }
    template <class Part>
    void on(World& world, const medley::removed<Part>& event) {
        note(world, event.entity, event.component, false);
    }
};

template <class Part>
concept changing = !std::is_same_v<Part, Body>;

/// Comes and goes, before the ledger in the list. It listens for the parts that change.
struct Auditor : Register {
    Number number;

    template <changing Part>
    void on(World& world, const medley::added<Part>& event) {
        audit(world, event.entity, event.component, true);
    }
    template <changing Part>
    void on(World& world, const medley::removed<Part>& event) {
        audit(world, event.entity, event.component, false);
    }

    template <class Part>
    void audit(World& world, medley::id entity, Part& part, bool added) {
        struct AtReturn {
            model::Slot& slot;
            int auditor;
            ~AtReturn() {
                if (expected.auditor.wanted != auditor) slot.stalled_in_turn = turn;
            }
        } const at_return{Part::slot_of(entity), *number};
        note(world, entity, part, added);
    }

    void act(World& world) { handle(world, number); }
    void update(World& world, Pass* /*pass*/) { act(world); }
    void on(World& world, medley::spawned /*event*/) { act(world); }
    void on(World& world, medley::destroyed /*event*/) { act(world); }
    void on(World& world, medley::entered /*event*/) { act(world); }
    void on(World& world, medley::exited /*event*/) { act(world); }
};

/// Ends the loop before it in the list, and begins the next: over rows, columns or nothing.
template <int Next>
struct Marker {
    void update(Pass* pass) const {
        if (pass->loop) pass->loop->finish();
        pass->loop.emplace(expected,
                           [](const model::Record& r) { return int{r.in_columns} == Next; });
    }
    void on(const Poke& poke) const { update(poke.pass); }
};

using InRows = Creature<false>;
using InColumns = Creature<true>;

struct World : medley::world<World, medley::maybe<Auditor>, Ledger, Marker<0>, InRows, Marker<1>,
                             medley::columns<InColumns>, Marker<2>> {};

} // namespace game
