// A game for watching.py to edit. In its first step it plays a little, unless it was loaded, and
// prints itself.
#define MEDLEY_WITH_RUN
#include <medley.hpp>

#include <cstdio>
#include <optional>
#include <utility>
#include <vector>

namespace app = medley::app;
using medley::with;

MEDLEY_FANOUT(Entity, update, draw);

enum class Item { key, sword, axe };

struct Position : medley::vec2 {};
struct Health {
    int hp = 10, armour = 1;
};
struct Looks {
    app::color tint = app::color::white;
};
struct Bag {
    std::vector<Item> items;
};
struct Asleep {};
struct Chasing {};
struct Shield {
    int power = 1;
};

struct Bat : Entity<Bat, Position, with<Health, 5>> {};
struct Foe : Entity<Foe, Looks> {};
struct Chest : Entity<Chest, Bag> {};
struct Torch : Entity<Torch, Position> {};
struct Guard
    : Entity<Guard, Position, Health, medley::one_of<Asleep, Chasing>, medley::maybe<Shield>> {};

struct World : medley::world<World, app::camera, Bat, Foe, Chest, medley::columns<Torch>, Guard> {
    World() {
        for (const float x : {10.F, 20.F, 30.F}) medley::spawn<Bat>(*this, Position{{x, 0}});
        for (const float x : {1.F, 2.F}) medley::spawn<Torch>(*this, Position{{x, 0}});
        medley::spawn<Guard>(*this, Position{{3, 4}}, Health{50});
        medley::get<app::camera>(*this).zoom = 2;
    }
};

struct Game {
    std::optional<World> level;

    void update(float /*dt*/) {
        if (!level) play(level.emplace());
        static bool has_printed = false;
        if (std::exchange(has_printed, true)) return;
        std::printf("state: %s\n", medley::describe(*level).c_str());
        static_cast<void>(std::fflush(stdout));
    }
    void draw(app::canvas& /*canvas*/) const {}

    static void play(World& world) {
        medley::first<Bat>(world)->hp = 1;
        medley::spawn<Foe>(world, Looks{app::color::red});
        medley::spawn<Foe>(world);
        medley::spawn<Chest>(world, Bag{{Item{0}}});
        medley::spawn<Chest>(world, Bag{{Item::sword, Item::axe}});
        Guard& guard = *medley::first<Guard>(world);
        guard.x = 9;
        medley::attach(world, guard, Shield{});
        medley::get<app::camera>(world).look_at({7, 7});
    }
};

int main() { return app::run<Game>({.title = "Watched", .pause_unfocused = false}); }
