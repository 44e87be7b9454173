// Built with -ffast-math, where the compiler takes every number not to be NaN. It is a program of
// its own, so that the linker cannot give it a function that was compiled without.
#include <medley.hpp>

#include <cstdint>
#include <cstdio>

namespace {

using medley::box;
using medley::circle;

MEDLEY_FANOUT(Entity, update);

struct Square {
    box area;
    box bounds() const { return area; }
};
struct Block : Entity<Block, Square> {};
struct World : medley::world<World, Block> {};

const volatile std::uint32_t nan_bits[] = {0x7FC0'0000, 0xFFC0'0000};

int failures = 0;

void check(bool holds, const char* what) {
    if (!holds) std::printf("wrong with a NaN: %s\n", what);
    failures += holds ? 0 : 1;
}

template <class Shape>
void check_pairs(const Shape& left, const Shape& odd, const Shape& right) {
    const Shape shapes[] = {left, odd, right};
    int pairs = 0;
    medley::overlaps(shapes, [&](std::size_t /*i*/, std::size_t /*j*/) { ++pairs; });
    check(pairs == 1 && !medley::overlaps(left, odd) && !medley::overlaps(odd, right), "overlaps");
}

void check_look_ups(const box& odd) {
    World world;
    medley::spawn<Block>(world, Square{odd});
    const medley::id plain = medley::spawn<Block>(world, Square{{0, 20, 9, 9}});
    int found = 0;
    medley::each_within(world, {-50, -50, 99, 99}, [&](medley::id /*who*/) { ++found; });
    medley::each_within(world, odd, [&](medley::id /*who*/) { ++found; });
    check(found == 1, "each_within");
    check(medley::nearest(world, {2, 2}) == plain, "nearest");
    check(medley::raycast(world, {2, -9}, {2, 99}).entity == plain, "raycast");
    check(medley::slide(world, {2, -9, 2, 2}, {0, 99}).ground == plain, "slide");
    check(!medley::slide(world, odd, {0, 99}).floor, "slide");
}

void check_arguments(const float& nan) {
    const medley::tilemap map{"#"};
    check(!medley::raycast(map, {nan, 5}, {5, 5}) && !medley::raycast(map, {5, 5}, {5, nan}),
          "ray");
    check(medley::slide(map, {0, -9, 4, 4}, {nan, 2}).box.y == -9, "slide");
    check(!medley::rng{}.chance(nan), "chance");

    World world;
    const medley::id odd = medley::spawn<Block>(world, Square{{nan, 0, 1, 1}});
    medley::spawn<Block>(world, Square{{5, 0, 1, 1}});
    check(!medley::nearest(world, {nan, 0}) && !medley::nearest(world, {0, 0}, {.within = nan}),
          "nearest");
    medley::id last;
    const auto note = [&](medley::id who) { last = who; };
    medley::each_sorted(
        world, [](const Square& square) { return square.area.x; }, note);
    check(last == odd, "each_sorted");
    medley::each_sorted(
        world, [](const Square& square) { return double{square.area.x}; }, note);
    check(last == odd, "each_sorted by a double");
}

} // namespace

int main() {
    for (const std::uint32_t bits : nan_bits) {
        const auto nan = __builtin_bit_cast(float, bits);
        const box boxes[] = {{nan, 1, 5, 5}, {1, nan, 5, 5}, {1, 1, nan, 5}, {1, 1, 5, nan}};
        for (const box& odd : boxes) {
            check_pairs<box>({0, 0, 4, 4}, odd, {2, 2, 4, 4});
            check_look_ups(odd);
        }
        const circle circles[] = {{nan, 1, 5}, {1, nan, 5}, {1, 1, nan}};
        for (const circle& odd : circles) check_pairs<circle>({0, 0, 4}, odd, {2, 2, 4});
        check_arguments(nan);
    }
    return failures == 0 ? 0 : 1;
}
