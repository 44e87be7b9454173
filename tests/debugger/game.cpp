// game PLUGIN
#include "game.hpp"

#include <utility>

using namespace game;

namespace {

struct Cursor : Entity<Cursor, Position> {};
struct Menu : medley::world<Menu, Cursor> {};

int twice(int number) {
    return 2 * number; // [twice]
}

void play(World& world, medley::handle<Player> hero, medley::id spark) {
    Player& player = *medley::find(world, hero);
    player.jump();                                            // [jump]
    world.update(1.F);                                        // [update]
    medley::send(world, spark, Hit{1});                       // [send]
    medley::each(std::as_const(world), [](const Health& of) { // [each]
        twice(of.hp);                                         // [lambda]
    });
    [[maybe_unused]] const Player outside{{Hat{2}}};    // [build]
    medley::spawn<Player>(world, Position{8});          // [spawn]
    twice(static_cast<int>(medley::count<Hat>(world))); // [count]
    medley::attach(world, Rain{});                      // [attach]
}

/// Of each layout, 50,000 live after as many that died. Only the last spark has a hat.
void crowd() {
    World world; // [unbuilt]
    for (int i = 0; i < 100'000; ++i) {
        medley::spawn<Prop<Hat>>(world, Hat{i});
        if (i >= 50'000) medley::spawn<Spark>(world, Position{i});
    }
    medley::each<Prop<Hat>>(world, [&](medley::id who, const Hat& hat) {
        if (hat.size < 50'000) medley::destroy(world, who);
    });
    medley::attach(world, medley::spawn<Spark>(world, Position{-1}), Hat{});
    medley::parallel_each<Hat>(world, [](Position& at) { // [crowd]
        at.x = 0;                                        // [last]
    });
}

} // namespace

int main(int /*count*/, char** arguments) {
    World world;
    if (!medley::load_plugins(world, arguments[1]).empty()) return 1;
    [[maybe_unused]] const medley::id nobody, dead = medley::spawn<Spark>(world, Position{1});
    medley::destroy(world, medley::spawn<Player>(world));
    const auto hero = medley::spawn<Player>(world, Position{4});
    const medley::id spark = medley::spawn<Spark>(world, Position{2}, Hat{9}, Chasing{hero});
    medley::destroy(world, dead);
    medley::spawn<Prop<Idle>>(world);
    Menu menu;
    medley::spawn<Cursor>(menu, Position{6});
    play(world, hero, spark); // [play]
    crowd();
    medley::each(world, [&](const Health& /*health*/) {
        world = World{}; // [misuse]
    });
}
