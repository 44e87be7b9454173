// Mistakes with `with`, `tell` and set-up at spawn. check.py explains the comments.
#include <medley/fields.hpp>
#include <medley/world.hpp>

MEDLEY_FANOUT(Entity, hurt, weight, unused);

using medley::bundle, medley::maybe, medley::one_of, medley::with;

struct World;

struct Health {
    int hp = 1;
    // mistake: void hurt(const char*) {}
    // error: cannot take the call | Health hurt_method
    // mistake: void hurt(World& world, medley::id me, int) { medley::tell(world, me).weight(); }
    // short: | medley: tell_needs_world<World>
    void hurt(int amount) { hp -= amount; }
    int weight() const { return hp; }
};
struct Needs {
    explicit Needs(int /*number*/) {}
};
struct Idle {};
struct Wind {
    int speed = 0;
};
struct Rock : Entity<Rock, Idle> {};

// mistake: using Foe = bundle<with<Health, "many">>;
// error: cannot take these | Health
// mistake: using Foe = bundle<with<Health, 2.5F>>;
// error: no fraction | Health float
// mistake: using Foe = bundle<with<Health, 1, 2>>;
// error: cannot take these | Health
// mistake: using Foe = bundle<Health, with<Needs>>;
// error: cannot take these | Needs
// mistake: using Foe = bundle<Health, with<Rock>>;
// error: not an entity | Rock
// mistake: using Foe = with<bundle<Health, Idle>, 3>;
// error: a bundle | Health
// mistake: using Foe = with<maybe<Health>, 3>;
// error: maybe<with<C, 1>> | Health
// mistake: using Foe = one_of<Idle, with<Health, 3>>;
// error: first alternative | Health
// mistake: using Foe = bundle<Health, with<struct Later, 3>>;
// error: defined before | Later
// mistake: using Foe = bundle<with<Health, 3>, maybe<Health>>;
// error: List only one | Health
using Foe = bundle<with<Health, 3>, with<Needs, 1>>;

struct Bat : Entity<Bat, Foe> {};
// mistake: struct Boss : Entity<Bat, Foe, with<Health, 200>> {}; Boss lone;
// error: must be the deriving type | Bat
struct Boss : Entity<Boss, Foe, with<Health, 200>> {};

// mistake: using Extra = with<Wind, "north">;
// error: cannot take these | Wind
// mistake: using Extra = with<Bat, 2>;
// error: not an entity | Bat
// mistake: using Extra = with<medley::columns<Bat>>;
// error: not an entity | Bat
using Extra = with<Wind, 2>;
struct World : medley::world<World, Extra, Bat, medley::columns<Boss>, Rock> {};

int main() {
    World world;
    // mistake: const auto bat = medley::spawn<Bat>(world, [](Idle&) {});
    // error: this entity type lacks | Bat Idle
    // mistake: const auto bat = medley::spawn<Bat>(world, [](Health) {});
    // error: by value | Health
    // mistake: const auto bat = medley::spawn<Bat>(world, [](auto) {});
    // error: by value |
    // mistake: const auto bat = medley::spawn<Bat>(world, [](auto&, Health&) {});
    // error: Write one or the other |
    // mistake: const auto bat = medley::spawn<Bat>(world, [](medley::id) {});
    // error: no id while | Bat
    // mistake: const auto bat = medley::spawn<Bat>(world, Idle{}, [](Health&) {});
    // error: spawn takes | Bat Idle
    // mistake: const auto bat = medley::spawn<Bat>(world, [](Health&) {}, Health{});
    // error: spawn takes | Bat
    const auto bat = medley::spawn<Bat>(world, [](Health& health) { ++health.hp; });

    // mistake: const medley::id any = medley::spawn_named(world, "Bat", Wind{});
    // error: what spawn_named is given | Wind
    const medley::id any = medley::spawn_named(world, "Bat", Health{});

    // mistake: medley::tell(world, any).unused();
    // error: never do anything | unused_method
    // mistake: medley::tell(world, medley::handle<Rock>{}).hurt(1);
    // error: never do anything | hurt_method Rock
    // mistake: medley::tell(world, any).hurt(world, 1);
    // error: the world already | World
    // mistake: medley::tell(std::as_const(world), any).hurt(1);
    // error: this handler is not | Health
    // mistake: medley::tell(world, medley::find(world, bat)).hurt(1);
    // error: by handle or by id | Bat
    // mistake: medley::tell(world, any).hurt(medley::sum, 1);
    // error: cannot merge | hurt_method
    // mistake: medley::tell(world, any).hurt({1});
    // error: in braces | hurt_method
    // mistake: [[maybe_unused]] const int load = medley::tell(world, any).weight();
    // error: pass a combiner | weight_method
    // mistake: medley::find<maybe<Health>>(world, bat);
    // error: name the component | Health
    // mistake: medley::get<with<Health, 3>>(*medley::find(world, bat));
    // error: name the component | Health
    // mistake: medley::count<maybe<Health>>(world);
    // error: can match this query | Health
    medley::tell(world, any).hurt(medley::tell(world, bat).weight(medley::sum));
}
