// The random operations of the property test. Each is done to the world and to the model.
#pragma once

#include "saving.hpp"

#include <support/misuse.hpp>

#include <random>

namespace game {
namespace {

constexpr int deepest_nesting = 5;

struct Boom {};

std::mt19937 dice;
long operations = 0, nested_operations = 0, thrown = 0, caught = 0;
int budget = 0; // For the handlers of one operation from outside.
int last_number = 0;
std::size_t crowd = 0; // The population that this seed tends to.
std::optional<World> saved;
std::string saved_text;
model::World saved_model;
bool is_ending = false;

std::size_t roll(std::size_t sides) { return dice() % sides; }

/// Mostly a living entity, and otherwise any that ever lived.
model::Record* pick() {
    if (expected.records.empty()) return nullptr;
    const bool living = !expected.living.empty() && roll(5) != 0;
    model::Record& record = expected.records[living ? expected.living[roll(expected.living.size())]
                                                    : roll(expected.records.size())];
    return record.stage == Stage::unborn ? nullptr : &record;
}

template <class Type>
void spawn(World& world) {
    const std::size_t place = expected.records.size();
    model::Record& record = expected.records.emplace_back();
    record.kind = Type::kind;
    Body body{static_cast<int>(place)};
    medley::id id;
    const std::size_t how = roll(8);
    if (how == 0) {
        id = medley::spawn<Type>(world, world, std::move(body));
    } else if (how == 1) {
        id = medley::spawn<Type>(world, std::move(body), [&](const Body& placed) {
            const Counted building(unfinished_spawns);
            handle(world, placed.number);
        });
    } else {
        record.shield.wanted = ++last_number;
        record.mood.wanted = ++last_number;
        id = medley::spawn<Type>(world, Angry{last_number}, std::move(body),
                                 Shield{last_number - 1});
    }
    EXPECT(id == record.id && record.spawned_events == 1 && record.witnessed >= 1);
    Fuse* const fuse = medley::find<Fuse>(world, id);
    if (fuse != nullptr && roll(4) == 0) fuse->lit_in = &world;
}

template <class Type>
void spawn_or_destroy_speck(World& world) {
    if (medley::count<Type>(world) < 1 + roll(3)) {
        ++expected.specks;
        model::remember(medley::spawn<Type>(world).medley_parts.bits());
        return;
    }
    medley::each<Type>(world, [&](medley::id speck) {
        --expected.specks;
        EXPECT(medley::destroy(world, speck));
        return medley::flow::stop;
    });
}

void change_family(World& world, model::Record& child) {
    model::Record* const parent = pick();
    if (parent != nullptr && roll(4) != 0) {
        EXPECT(medley::adopt(world, parent->id, child.id) == expected.adopt(*parent, child));
    } else if (child.stage == Stage::alive) {
        EXPECT(medley::orphan(world, child.id) == expected.orphan(child));
    }
}

/// Passes members of the entity, which the handlers change and may destroy.
void quote(World& world, const model::Record& record) {
    Body* const body = medley::find<Body>(world, record.id);
    if (body == nullptr) return;
    Quotation call{Kept(body), body->charge};
    // The entity may be freed as the call returns.
    struct AtReturn {
        Kept& number;
        ~AtReturn() { number.let_go(); }
    } const at_return{call.number};
    if (roll(4) == 0) return world.quote(body->number, body->charge, call);
    if (roll(2) == 0) {
        EXPECT(medley::tell(world, record.id).quote(body->number, body->charge, call));
        return;
    }
    medley::visit<Body>(world, record.id,
                        [&](auto& self) { self.quote(world, body->number, body->charge, call); });
}

void change(World& world, model::Record& record) {
    const std::size_t how = roll(4);
    const int number = how == 0 ? 0 : ++last_number;
    if (record.stage == Stage::alive) (how < 2 ? record.shield : record.mood).wanted = number;
    if (how == 0) medley::detach<Shield>(world, record.id);
    if (how == 1) medley::attach(world, record.id, Shield{number});
    if (how == 2) medley::become(world, record.id, Calm{number});
    if (how == 3 && !medley::visit<Body>(world, record.id, [&](auto& self) {
            medley::become(world, self, Angry{number});
        })) {
        EXPECT(record.stage != Stage::alive);
    }
}

void act_on(World& world, model::Record& record) {
    const std::size_t how = roll(15);
    if (how < (expected.living.size() > crowd ? 5U : 1U)) {
        const bool was_alive = expected.destroy(record);
        EXPECT(medley::destroy(world, record.id) == was_alive);
    } else if (how < 8) {
        change(world, record);
    } else if (how == 8) {
        medley::send(world, record.id, Poke{});
    } else if (how == 9 && record.kind == InRows::kind && record.stage == Stage::alive) {
        medley::find<InRows>(world, record.id)->update(world, std::size_t{0});
    } else if (how == 9) {
        medley::visit<Body>(world, record.id,
                            [&](auto& self) { self.update(world, std::size_t{0}); });
    } else if (how == 14) {
        const bool was_alive = record.stage == Stage::alive;
        EXPECT(medley::tell(world, record.id).update(std::size_t{0}) == was_alive);
    } else if (how == 10) {
        medley::visit(world, record.id, [&](Body& body, Angry& angry, const Auditor* auditor) {
            const Kept asked(&angry), system(auditor);
            handle(world, body.number);
        });
    } else if (how == 11) {
        quote(world, record);
    } else {
        change_family(world, record);
    }
    check(world, record);
}

void loop(World& world) {
    const std::size_t how = roll(4);
    Pass pass;
    if (how == 0) {
        const auto level = static_cast<std::size_t>(handlers) + 1;
        passes.resize(level + 1);
        passes[level] = &pass;
        return world.update(level);
    }
    if (how == 1) return void(medley::send(world, Poke{&pass}));
    model::Loop due(expected,
                    [&](const model::Record& r) { return how == 2 || r.kind == InRows::kind; });
    const auto visit = [&](Body& body, const Shield* shield) {
        const Kept asked(shield);
        due.visit(body.place());
        handle(world, body.number);
    };
    if (how == 2) {
        medley::each(world, visit);
    } else {
        for (InRows& creature : medley::entities<InRows>(world)) visit(creature, nullptr);
    }
    due.finish();
}

void change_auditor(World& world) {
    expected.auditor.wanted = roll(3) == 0 ? 0 : ++last_number;
    if (expected.auditor.wanted == 0) return medley::detach<Auditor>(world);
    medley::attach(world, Auditor{{}, last_number});
}

/// The world is assigned in full even if a destructor throws.
void assign(const auto& assignment, const model::World& next) {
    struct Ending {
        const model::World& next;
        ~Ending() {
            is_ending = false;
            expected = next; // Keeps the records' capacity.
        }
    } const ending{next};
    is_ending = true;
    assignment();
}

/// Going back to `copy` and loading `text` must come to the same.
void restore(World& world, const World& copy, const std::string& text, const model::World& next) {
    const bool is_through_new = roll(3) == 0;
    assign(
        [&] {
            if (!uses_saves) {
                world = World(copy);
            } else if (is_through_new) {
                World fresh;
                load(fresh, text);
                world = std::move(fresh);
            } else {
                load(world, text);
            }
        },
        next);
    medley::each(std::as_const(world),
                 [](medley::id who) { model::remember(who.medley_parts.bits()); });
}

void copy(World& world) {
    const std::size_t how = roll(16), where = dice();
    if (handlers != 0 && how < 4) {
        EXPECT(support::is_misuse("from inside", [&] { return World(world); }));
    } else if (handlers != 0) {
        if (uses_saves) save_from_inside(world, operations);
    } else if (!saved || how < 8) {
        saved.emplace(world);
        saved_model = expected;
        if (uses_saves) saved_text = text_of(world);
        if (how < 3) restore(world, *saved, saved_text, saved_model);
    } else if (how < 10) {
        if (uses_saves) fail_to_load(world, saved_text, where);
    } else if (how < 13) {
        restore(world, *saved, saved_text, saved_model);
    } else if (how < 15) {
        assign([&] { world = *saved; }, saved_model);
    } else {
        assign([&] { world = World{}; }, {});
    }
}

void any_operation(World& world) {
    const std::size_t kind = roll(1000);
    if (kind < (expected.living.size() < crowd ? 450U : 150U)) {
        constexpr void (*spawns[])(World&) = {spawn<First>, spawn<Middle>, spawn<Last>};
        spawns[roll(3)](world);
    } else if (kind < 890) {
        if (model::Record* const record = pick()) act_on(world, *record);
    } else if (kind < 900) {
        roll(2) == 0 ? spawn_or_destroy_speck<Speck<0>>(world)
                     : spawn_or_destroy_speck<Speck<1>>(world);
    } else if (kind < 930) {
        loop(world);
    } else if (kind < 945) {
        change_auditor(world);
    } else if (kind < 960) {
        copy(world);
    } else if (kind < 961) {
        expected.clear();
        medley::clear(world);
    } else if (handlers != 0) {
        ++thrown;
        throw Boom{};
    }
}

void operate(World& world) {
    ++operations;
    const long thrown_before = thrown;
    const long caught_before = caught;
    try {
        any_operation(world);
        EXPECT(thrown == thrown_before || caught != caught_before);
    } catch (const Boom&) {
        if (handlers != 0 && roll(3) != 0) throw;
        ++caught;
    }
    EXPECT(medley::count(world) == expected.living.size() + expected.specks);
}

} // namespace
} // namespace game
