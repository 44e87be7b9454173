// A world is a value: copy it each frame, assign an old copy to roll back, and play on.
#include <medley.hpp>

#include <cstdint>
#include <cstdio>
#include <vector>

MEDLEY_FANOUT(Entity, update);

struct World;
struct Spark;

// Kept in the world, so that it rolls back too.
struct Dice {
    std::uint32_t state = 2026;
    int roll(std::uint32_t sides) {
        state = state * 1664525U + 1013904223U;
        return static_cast<int>((state >> 16U) % sides);
    }
};

struct Position {
    int x = 0;
};
struct Drift {
    int speed = 0;
    void update(Position& position, int wind) const { position.x += speed + wind; }
};
struct Fuse {
    int frames = 0;
    void update(medley::id self, World& world, int /*wind*/) {
        if (--frames <= 0) medley::destroy(world, self);
    }
};
struct Fountain {
    void update(World& world, Dice& dice, const Position& position, int /*wind*/) const {
        const Drift drift{dice.roll(7) - 3};
        medley::spawn<Spark>(world, position, drift, Fuse{5 + dice.roll(20)});
    }
};

struct Spark : Entity<Spark, Position, Drift, Fuse> {};
struct Firework : Entity<Firework, Position, Fountain> {};
struct World : medley::world<World, Dice, Firework, medley::columns<Spark>> {};

// Depends on the order of the sparks as well as on where they are.
std::uint32_t fingerprint(const World& world) {
    std::uint32_t hash = 0;
    medley::each(world, [&](const Position& position) {
        hash = hash * 31U + static_cast<std::uint32_t>(position.x);
    });
    return hash;
}

int wind_at(int frame) { return frame / 10 % 3 - 1; }

int main() {
    World world;
    const auto firework = medley::spawn<Firework>(world);

    // [rewind]
    std::vector<World> history;
    for (int frame = 0; frame < 60; ++frame) {
        history.push_back(world);
        world.update(wind_at(frame));
    }
    const std::uint32_t first = fingerprint(world);
    std::printf("frame 60: %zu sparks\n", medley::count<Spark>(world));

    medley::clear(world);
    world = history[20]; // Handles from frame 20 are alive again.
    // [/rewind]
    std::printf("back at frame 20: %zu sparks, and the firework is %s\n",
                medley::count<Spark>(world), medley::alive(world, firework) ? "back" : "gone");

    for (int frame = 20; frame < 60; ++frame) world.update(wind_at(frame));
    std::printf("replayed: %s\n", fingerprint(world) == first ? "the same" : "different");

    world = history[20];
    for (int frame = 20; frame < 60; ++frame) world.update(0);
    std::printf("replayed without wind: %s\n",
                fingerprint(world) == first ? "the same" : "different");
}
