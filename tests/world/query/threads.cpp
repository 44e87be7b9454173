// Two threads read one const world. ThreadSanitizer fails the test if the library writes to it.
#include <medley.hpp>

#include <thread>

MEDLEY_FANOUT(Entity, tally);

struct Body {
    float x = 0;
    medley::box bounds() const { return {x, 0, 1.5F, 1}; }
    void tally(long& total) const { total += 1; }
    void on(long* const& total) const { *total += 1; }
};
struct Glow {
    void tally(medley::id /*self*/, long& total) const { total += 1; }
};
struct Lamp : Entity<Lamp, Body, medley::maybe<Glow>> {};
struct Spark : Entity<Spark, Body, medley::one_of<Glow>> {};
struct Sun {
    void tally(long& total) const { total += 1; }
};
struct World : medley::world<World, Lamp, medley::columns<Spark>, medley::maybe<Sun>> {};

long read(const World& world) {
    long total = 0;
    for (int round = 0; round < 200; ++round) {
        world.tally(total);
        medley::send(world, &total);
        medley::each<Glow>(world, [&](auto& self) {
            self.tally(world, total);
            total += medley::alive(world, medley::id_of(world, self)) ? 1 : 0;
        });
        for (const Lamp& lamp : medley::entities<Lamp>(world)) total += lamp.x >= 0 ? 1 : 0;
        medley::overlaps<Lamp, Spark>(world, [&](auto& /*lamp*/, auto& /*spark*/) { ++total; });
        total += static_cast<long>(medley::count<Glow>(world));
    }
    return total;
}

int main() {
    World world{{Sun{}}};
    for (int i = 0; i < 100; ++i) medley::spawn<Lamp>(world, Body{static_cast<float>(i)}, Glow{});
    medley::each(world, [&](const Body& body) { medley::spawn<Spark>(world, body); });

    long theirs = 0;
    std::thread other([&] { theirs = read(world); });
    const long ours = read(world);
    other.join();
    // Calls, events, queries, the range, pairs and the count.
    constexpr long per_round = 401 + 200 + 600 + 100 + 298 + 200;
    return ours == 200 * per_round && theirs == ours ? 0 : 1;
}
