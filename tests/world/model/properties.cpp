// No handler can corrupt the world: random operations, from outside and from inside every kind of
// handler, on both layouts, against a reference model.
//
//   properties [--operations N] [--seed FIRST]
#include "properties_game.hpp"

#include <support/misuse.hpp>

#include <random>
#include <string_view>

namespace game {
namespace {

using model::Stage;

constexpr long operations_per_seed = 4000;
constexpr int deepest_nesting = 5;

struct Boom {};

std::mt19937 dice;
long operations = 0, nested_operations = 0, thrown = 0, caught = 0;
int budget = 0; // For the handlers of one operation from outside.
int last_number = 0;
std::size_t crowd = 0; // The population that this seed tends to.
std::optional<std::pair<World, model::World>> saved;

std::size_t roll(std::size_t sides) { return dice() % sides; }

/// Mostly a living entity, and otherwise any that ever lived.
model::Record* pick() {
    if (expected.records.empty()) return nullptr;
    const bool living = !expected.living.empty() && roll(5) != 0;
    model::Record& record = expected.records[living ? expected.living[roll(expected.living.size())]
                                                    : roll(expected.records.size())];
    return record.stage == Stage::unborn ? nullptr : &record;
}

template <class Part>
int number_in(const World& world, medley::id id) {
    const Part* const part = medley::find<Part>(world, id);
    return part != nullptr ? *part->number : 0;
}

void check(const World& world, const model::Record& record) {
    EXPECT(medley::alive(world, record.id) == (record.stage == Stage::alive));
    const Body* const body = medley::find<Body>(world, record.id);
    EXPECT((body != nullptr) == (record.stage == Stage::alive));
    if (body == nullptr) return;
    EXPECT(&expected.records[body->place()] == &record);

    EXPECT(!record.shield.is_settled(turn) ||
           number_in<Shield>(world, record.id) == record.shield.wanted);
    const int mood = number_in<Calm>(world, record.id) + number_in<Angry>(world, record.id);
    EXPECT(!record.mood.is_settled(turn) || mood == record.mood.wanted);
}

/// From outside nothing is pending, and each listener knows exactly what exists.
void check_everything(const World& world) {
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

template <class Type>
void spawn(World& world) {
    const std::size_t place = expected.records.size();
    model::Record& record = expected.records.emplace_back();
    record.in_columns = std::is_same_v<Type, InColumns>;
    Body body{static_cast<int>(place)};
    medley::id id;
    if (roll(8) == 0) {
        id = medley::spawn<Type>(world, world, std::move(body));
    } else {
        record.shield.wanted = ++last_number;
        record.mood.wanted = ++last_number;
        id = medley::spawn<Type>(world, Angry{last_number}, std::move(body),
                                 Shield{last_number - 1});
    }
    EXPECT(id == record.id && record.spawned_events == 1);
}

void change(World& world, model::Record& record) {
    const std::size_t how = roll(4);
    const int number = how == 0 ? 0 : ++last_number;
    if (record.stage == Stage::alive) (how < 2 ? record.shield : record.mood).wanted = number;
    if (how == 0) medley::detach<Shield>(world, record.id);
    if (how == 1) medley::attach(world, record.id, Shield{number});
    if (how == 2) medley::become(world, record.id, Calm{number});
    if (how == 3 && !medley::visit(world, record.id, [&](auto& self) {
            medley::become(world, self, Angry{number});
        })) {
        EXPECT(record.stage != Stage::alive);
    }
}

void act_on(World& world, model::Record& record) {
    const std::size_t how = roll(10);
    if (how < (expected.living.size() > crowd ? 5U : 1U)) {
        const bool was_alive =
            expected.destroy(static_cast<std::size_t>(&record - expected.records.data()));
        EXPECT(medley::destroy(world, record.id) == was_alive);
    } else if (how < 8) {
        change(world, record);
    } else if (how == 8) {
        medley::send(world, record.id, Poke{});
    } else {
        medley::visit(world, record.id,
                      [&](auto& self) { self.update(world, static_cast<Pass*>(nullptr)); });
    }
    check(world, record);
}

void loop(World& world) {
    const std::size_t how = roll(4);
    Pass pass;
    if (how == 0) return world.update(&pass);
    if (how == 1) return void(medley::send(world, Poke{&pass}));
    model::Loop due(expected, [&](const model::Record& r) { return how == 2 || !r.in_columns; });
    const auto visit = [&](Body& body) {
        due.visit(body.place());
        handle(world, body.number);
    };
    if (how == 2) {
        medley::each(world, visit);
    } else {
        for (InRows& creature : medley::entities<InRows>(world)) visit(creature);
    }
    due.finish();
}

void change_auditor(World& world) {
    expected.auditor.wanted = roll(3) == 0 ? 0 : ++last_number;
    if (expected.auditor.wanted == 0) return medley::detach<Auditor>(world);
    medley::attach(world, Auditor{{}, last_number});
}

void copy(World& world) {
    if (handlers != 0) {
        EXPECT(support::is_misuse("from inside", [&] { return World(world); }));
    } else if (!saved || roll(2) == 0) {
        saved.emplace(world, expected);
    } else {
        world = saved->first;
        expected = saved->second; // Keeps the records' capacity.
    }
}

void any_operation(World& world) {
    const std::size_t kind = roll(1000);
    if (kind < (expected.living.size() < crowd ? 450U : 150U)) {
        roll(2) == 0 ? spawn<InRows>(world) : spawn<InColumns>(world);
    } else if (kind < 900) {
        if (model::Record* const record = pick()) act_on(world, *record);
    } else if (kind < 930) {
        loop(world);
    } else if (kind < 945) {
        change_auditor(world);
    } else if (kind < 955) {
        copy(world);
    } else if (kind < 956) {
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
    const bool unwinding = std::uncaught_exceptions() != 0;
    try {
        any_operation(world);
        EXPECT(thrown == thrown_before || caught != caught_before || unwinding);
    } catch (const Boom&) {
        if (handlers != 0 && roll(3) != 0) throw;
        ++caught;
    }
    EXPECT(medley::count(world) == expected.living.size());
}

void play(unsigned long seed) {
    model::current_seed = seed;
    dice.seed(static_cast<std::uint32_t>(seed));
    crowd = seed % 5 == 0 ? 300 : 2 + roll(20); // Whole blocks of 64 take a path of their own.
    expected = {};
    expected.records.reserve(2 * operations_per_seed); // Handlers hold references to records.
    saved.reset();
    World world;
    for (const long end = operations + operations_per_seed; operations < end;) {
        budget = roll(2) == 0 ? 3 : 20;
        operate(world);
        ++turn;
        const std::size_t in_copy = saved ? saved->second.living.size() : 0;
        EXPECT(static_cast<std::size_t>(bodies) == expected.living.size() + in_copy);
        if (roll(crowd) < 2) check_everything(world);
    }
    check_everything(world);
}

} // namespace

void do_random_things(World& world) {
    while (budget > 0 && handlers <= deepest_nesting && roll(crowd > 100 ? 20 : 4) == 0) {
        --budget;
        ++nested_operations;
        operate(world);
    }
}

} // namespace game

int main(int argc, char** argv) {
    long wanted = 200'000;
    unsigned long seed = 1;
    for (int i = 1; i < argc; i += 2) {
        char* end = nullptr;
        const long value = i + 1 < argc ? std::strtol(argv[i + 1], &end, 10) : 0;
        const std::string_view flag = argv[i];
        if (value <= 0 || *end != '\0' || (flag != "--operations" && flag != "--seed")) {
            std::puts("usage: properties [--operations N] [--seed FIRST]");
            return 2;
        }
        if (flag == "--operations") wanted = value;
        if (flag == "--seed") seed = static_cast<unsigned long>(value);
    }
    for (; game::operations < wanted; ++seed) {
        std::printf("seed %lu\n", seed); // A sanitizer ends the program without a word of ours.
        static_cast<void>(std::fflush(stdout));
        game::play(seed);
    }
    std::printf("%ld operations, %ld of them from handlers, and %ld exceptions\n", game::operations,
                game::nested_operations, game::thrown);
}
