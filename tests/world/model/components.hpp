// The entities of the property test. Each handler checks that it was right to be called.
#pragma once

#include "handling.hpp"

#include <optional>
#include <vector>

namespace game {

MEDLEY_FANOUT(Entity, update, quote);

/// How many `Body` objects exist.
inline long bodies = 0;

/// One `update` or `Poke` on the whole world, in which each entity type is a loop of its own.
struct Pass {
    std::optional<model::Loop> loop;
};
struct Poke {
    Pass* pass = nullptr;
};

/// `update` takes an index into these, since only with plain numbers for arguments does a call free
/// the dead between its entries. The first is for a call on one entity, and null.
inline std::vector<Pass*> passes{nullptr};

/// A call whose other arguments are the members of some entity's `Body`.
struct Quotation {
    Kept number;
    int& charge;
    int charge_at_call = charge;

    void check(int given) const {
        number.check();
        EXPECT(given == charge_at_call);
        ++charge;
    }
};

template <model::Slot model::Record::*Which, int Kind>
struct Changing {
    Number number;

    void act(World& world, medley::id self) { handle(world, number, expected[self].*Which); }
    void update(World& world, medley::id self, std::size_t /*pass*/) { act(world, self); }
    void on(World& world, medley::id self, const Poke& /*poke*/) { act(world, self); }
    void on(World& world, medley::id self, medley::entered /*event*/) { act(world, self); }
    void on(World& world, medley::id self, medley::exited /*event*/) { act(world, self); }
    static model::Slot& slot_of(medley::id self) { return expected[self].*Which; }
};
using Shield = Changing<&model::Record::shield, 0>;
using Calm = Changing<&model::Record::mood, 0>;
using Angry = Changing<&model::Record::mood, 1>;

struct Alive {
    Alive() { ++bodies; }
    Alive(const Alive& /*other*/) noexcept { ++bodies; }
    Alive& operator=(const Alive&) = default;
    ~Alive() { --bodies; }
};

struct Body {
    Number number; // Its place among the model's records.
    Alive counted{};
    int charge = 0;

    std::size_t place() const { return static_cast<std::size_t>(*number); }

    void update(World& world, medley::id self, Shield* shield, std::size_t pass) {
        const Kept asked(shield);
        visited(world, self, passes[pass]);
    }
    void on(World& world, medley::id self, const Calm* calm, const Poke& poke) {
        const Kept asked(calm);
        visited(world, self, poke.pass);
    }
    void visited(World& world, medley::id self, Pass* pass) const {
        EXPECT(expected.records[place()].id == self);
        if (pass != nullptr) pass->loop->visit(place());
        handle(world, number);
    }
    void quote(World& world, const Number& /*number*/, int given, const Quotation& call) const {
        call.check(given);
        handle(world, number);
    }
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

/// Comes last, and must hear all the same when those before it throw.
struct Witness {
    void on(medley::spawned event) const { ++expected[event.entity].witnessed; }
    void on(medley::destroyed event) const { ++expected[event.entity].witnessed; }
    void quote(auto& /*self*/, const Number& /*number*/, int given, const Quotation& call) const {
        call.check(given);
    }
};

void last_words(World& world);

/// Once it is lit, its destructor uses the world, and may throw. Columns allow no such thing.
struct Fuse {
    Fuse() = default;
    Fuse(const Fuse& /*other*/) {}
    Fuse& operator=(const Fuse&) = delete;
    ~Fuse() noexcept(false) {
        if (lit_in != nullptr) last_words(*lit_in);
    }

    World* lit_in = nullptr;
    using medley_fields = medley::fields<>;
};

/// The kinds that share a layout are alike in all but name.
template <int Kind, class... Extras>
struct Creature : Entity<Creature<Kind, Extras...>, Extras..., Body, medley::maybe<Shield>,
                         medley::one_of<Calm, Angry>, medley::family, Witness> {
    static constexpr int kind = Kind;

    Creature() = default;
    Creature(World& world, Body body) : Creature::Entity(std::move(body)) {
        const Counted building(unfinished_spawns);
        handle(world, Body::number);
    }
};

template <int Kind>
struct Speck : Entity<Speck<Kind>> {};

} // namespace game
