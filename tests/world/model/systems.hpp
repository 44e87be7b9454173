// The systems of the property test, and its world, whose shape MODEL_SHAPE picks.
#pragma once

#include "components.hpp"

#include <set>

namespace game {

/// Keeps the parts that it has been told of.
struct Register {
    std::set<std::pair<medley::id, int>> parts;

    template <class Part>
    void note(World& world, medley::id entity, Part& part, bool added) {
        if constexpr (std::is_same_v<Part, Body>) {
            const model::Stage stage = expected.records[part.place()].stage;
            if (stage == model::Stage::unborn) expected.bear(part.place(), entity);
            EXPECT(added || stage == model::Stage::told || stage == model::Stage::cleared);
            EXPECT(stage != model::Stage::told || expected[entity].witnessed == 2);
            EXPECT(added ? parts.emplace(entity, -1).second : parts.erase({entity, -1}) == 1);
            handle(world, part.number);
        } else {
            const std::pair key(entity, *part.number);
            EXPECT(added ? parts.insert(key).second : parts.erase(key) == 1);
            handle(world, part.number, Part::slot_of(entity));
        }
    }
};

template <class Part>
concept changing = requires {
    &Part::slot_of;
};
template <class Part>
concept numbered = changing<Part> || std::is_same_v<Part, Body>;

struct Ledger : Register {
    template <numbered Part>
    void on(World& world, const medley::added<Part>& event) {
        note(world, event.entity, event.component, true);
    }
    template <numbered Part>
    void on(World& world, const medley::removed<Part>& event) {
        note(world, event.entity, event.component, false);
    }
};

/// Comes and goes, before the ledger in the list. It listens for the parts that change.
struct Auditor : Register {
    Number number;
    using medley_fields = medley::fields<&Auditor::parts, &Auditor::number>;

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
    void update(World& world, std::size_t /*pass*/) { act(world); }
    void on(World& world, medley::spawned /*event*/) { act(world); }
    void on(World& world, medley::destroyed /*event*/) { act(world); }
    void on(World& world, medley::entered /*event*/) { act(world); }
    void on(World& world, medley::exited /*event*/) { act(world); }
};

/// Ends the loop before it in the list, and begins that over the next kind, if there is one.
template <int Next>
struct Marker {
    void update(std::size_t pass) const { on(Poke{passes[pass]}); }
    void on(const Poke& poke) const {
        if (poke.pass->loop) poke.pass->loop->finish();
        poke.pass->loop.emplace(expected, [](const model::Record& r) { return r.kind == Next; });
    }
    void quote(const Number& /*number*/, int given, const Quotation& call) const {
        call.check(given);
    }
};

#if !defined(MODEL_SHAPE)
#define MODEL_SHAPE 1
#endif

// `Middle` is in the other layout from `First` and `Last`. `InRows` is one that is in rows.
#if MODEL_SHAPE == 1
using First = Creature<0, Fuse>;
using Middle = Creature<1>;
using Last = Creature<2, Fuse>;
using InRows = First;
using Creatures =
    medley::bundle<Marker<0>, First, Marker<1>, medley::columns<Middle>, Marker<2>, Last>;
using Specks = medley::bundle<Speck<0>, Speck<1>>;
#else
struct alignas(128) Aligned {};
using First = Creature<0, Aligned>;
using Middle = Creature<1, Aligned, Fuse>;
using Last = Creature<2, Aligned>;
using InRows = Middle;
using Creatures = medley::bundle<Marker<0>, medley::columns<First>, Marker<1>, Middle, Marker<2>,
                                 medley::columns<Last>>;
using Specks = medley::bundle<medley::columns<Speck<0>>, medley::columns<Speck<1>>>;
#endif

struct World : medley::world<World, medley::maybe<Auditor>, Ledger, Specks, Creatures, Marker<3>> {
    /// The last to hear, and so just before the children die.
    void on(medley::destroyed event) const {
        if (expected.index.contains(event.entity)) expected.end_family(expected[event.entity]);
    }
};

} // namespace game
