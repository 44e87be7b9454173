// No handler can corrupt the world: random operations, from outside and from inside every kind of
// handler and a destructor, on both layouts, against a reference model.
//
//   properties [--operations N] [--seed FIRST]
#include "operations.hpp"

#include <string_view>

namespace game {
namespace {

constexpr long operations_per_seed = 4000;

void operate_while_unwinding(World& world) {
    struct Cleanup {
        World& world;
        ~Cleanup() { operate(world); }
    };
    try {
        const Cleanup cleanup{world};
        throw Boom{};
    } catch (const Boom&) {
    }
}

/// Gives the history after each turn.
std::vector<std::uint64_t> play(unsigned long seed) {
    std::vector<std::uint64_t> histories;
    model::history = 0;
    model::current_seed = seed;
    dice.seed(static_cast<std::uint32_t>(seed));
    crowd = seed % 5 == 0 ? 300 : 2 + roll(20); // Whole blocks of 64 take a path of their own.
    expected = {};
    expected.records.reserve(2 * operations_per_seed); // Handlers hold references to records.
    saved.reset();
    last_number = 0;
    World world;
    for (const long end = operations + operations_per_seed; operations < end;) {
        budget = roll(2) == 0 ? 3 : 20;
        roll(4) == 0 ? operate_while_unwinding(world) : operate(world);
        ++turn;
        const std::size_t in_copy = saved ? saved_model.living.size() : 0;
        EXPECT(static_cast<std::size_t>(bodies) == expected.living.size() + in_copy);
        if (roll(crowd) < 2) check_everything(world);
        check_save_from_inside(world, operations);
        histories.push_back(model::history);
    }
    check_everything(world);
    medley::each(world, [](Fuse& fuse) { fuse.lit_in = nullptr; });
    return histories;
}

void try_seed(unsigned long seed) {
    uses_saves = false;
    const std::vector<std::uint64_t> never_saved = play(seed);
    uses_saves = MODEL_SAVES && seed % 3 == 2;
    EXPECT(!uses_saves || play(seed) == never_saved);
}

} // namespace

void do_random_things(World& world) {
    while (budget > 0 && handlers <= deepest_nesting && roll(crowd > 100 ? 20 : 4) == 0) {
        --budget;
        ++nested_operations;
        operate(world);
    }
}

void last_words(World& world) {
    if (is_ending) {
        check_ending(world);
    } else {
        handle(world, Number());
    }
    if (roll(4) != 0) return;
    ++thrown;
    throw Boom{};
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
        game::try_seed(seed);
    }
    std::printf("%ld operations, %ld of them from handlers, and %ld exceptions\n", game::operations,
                game::nested_operations, game::thrown);
    std::printf("%ld loads, %ld saves from handlers, and %ld of those compared with what came\n",
                game::loads, game::saves_from_inside, game::compared_from_inside);
}
