// The stated limits are real: 256 entries in a list, and 16,777,216 entities of one type.
#include <medley/world.hpp>

#include <support/misuse.hpp>

#include <cstdio>

MEDLEY_FANOUT(Entity, tally);

struct Counts {
    void tally(long& total) const { ++total; }
};
struct Idle {};

template <int Number>
struct Kind : Entity<Kind<Number>, std::conditional_t<Number == 255, Counts, Idle>> {};

struct World;
template <int... Number>
medley::world<World, Kind<Number>...> world_of(std::integer_sequence<int, Number...>);
struct World : decltype(world_of(std::make_integer_sequence<int, 256>{})) {};

int main() {
    constexpr long most = 16'777'216;
    World world;
    const medley::id first = medley::spawn<Kind<0>>(world);
    medley::id last;
    for (long i = 0; i < most; ++i) last = medley::spawn<Kind<255>>(world);
    const bool refused = support::is_misuse("at most", [&] { medley::spawn<Kind<255>>(world); });
    const bool destroyed = medley::destroy(world, last);
    long total = 0;
    world.tally(total);
    std::printf("%ld entities were visited\n", total);
    return refused && destroyed && medley::alive(world, first) && total == most - 1 ? 0 : 1;
}
