// Wrong uses of time and scripts. tests/mistakes/check.py explains the comments.
#include <medley.hpp>

// mistake: MEDLEY_FANOUT(Entity, draw);
// error: List `update` | medley_Entity
MEDLEY_FANOUT(Entity, update);

MEDLEY_FANOUT(Prop, draw);

using medley::live, medley::script, medley::scripted;

struct Position {
    float x = 0, y = 0;
};
struct Shield {};
struct Wind {};
struct Ring {};
struct Hit {
    explicit Hit(int /*damage*/) {}
};
struct Ear {
    // mistake: void on(const Shield&, const Ring&) {}
    // error: that is missing | Shield
    void on(const Ring& /*ring*/) {}
};

// mistake: script step(Position&) {
// error: would dangle | Position
script step(live<Position> /*position*/) {
    // mistake: co_await 2.f;
    // error: can co_await | float
    // mistake: co_await medley::next_step;
    // error: can co_await |
    // mistake: co_yield 2;
    // error: can co_await | int
    // mistake: co_await medley::until(true);
    // error: function to ask | bool
    // mistake: co_await medley::until([] {});
    // error: function to ask |
    // mistake: medley::wait(1);
    // warning: Put co_await before it |
    // mistake: medley::next_step();
    // warning: Put co_await before it |
    // mistake: medley::until([] { return true; });
    // warning: Put co_await before it |
    co_await medley::wait(1);
    co_return;
}

// mistake: script roam(Position&) {
// error: would dangle | Position
// mistake: script roam(live<Position>, const Shield*) {
// error: would dangle | Shield
// mistake: script roam(Position) {
// error: can only give a script | Position
// mistake: script roam(float) {
// error: can only give a script | float
// mistake: script roam(live<Position&>) {
// error: with no & | Position
// mistake: script roam(live<medley::id>) {
// error: as it is | id
// mistake: script roam(live<Ear>) {
// error: that is missing | Ear
// mistake: script roam(live<Shield>) {
// error: may be absent | Shield
// mistake: struct Walker; script roam(live<Walker>) {
// error: not stored whole | Walker
script roam(medley::id /*me*/, live<Position> /*at*/, live<Shield*> /*shield*/, live<Wind> /*w*/) {
    co_return;
}

// mistake: script blow(medley::id) {
// error: its entity's medley::id | id
script blow(live<Wind> /*wind*/) {
    // mistake: [](int) -> script { co_return; }(1);
    // warning: Put co_await before it |
    co_await medley::next_step();
    co_return;
}

void plain(live<Wind> /*wind*/) {}
[[maybe_unused]] constexpr auto generic = [](auto /*wind*/) -> script { co_return; };

// mistake: using Weather = scripted<plain>;
// error: returns medley::script |
// mistake: using Weather = scripted<generic>;
// error: named types |
// mistake: using Weather = medley::lifespan;
// error: both a component and a system | lifespan
// mistake: struct Weather : medley::lifespan {};
// error: cannot be a system | World
// mistake: using Weather = medley::after<const Ring&>;
// error: by value | Ring
// mistake: using Weather = medley::every<struct Later>;
// error: define it first | Later
using Weather = scripted<blow>;

struct Walker : Entity<Walker, Position, medley::maybe<Shield>, scripted<roam>> {};
struct Bell : Entity<Bell, medley::every<Ring>, Ear> {};
struct Spark : Entity<Spark, medley::lifespan> {};
struct World : medley::world<World, Wind, Weather, medley::columns<Walker>, Bell, Spark> {};

// mistake: struct Crate : Prop<Crate, medley::lifespan> {};
// error: List `update` | medley_Prop
// mistake: struct Crate : Prop<Crate, medley::maybe<medley::after<Ring>>> {};
// error: List `update` | medley_Prop
// mistake: struct Chime : medley::every<Ring> {}; struct Crate : Prop<Crate, Chime> {};
// error: List `update` | medley_Prop
// mistake: struct Crate : Prop<Crate, Wind, scripted<blow>> {};
// error: List `update` | medley_Prop
struct Crate : Prop<Crate, Position> {};

// mistake: struct Store : medley::world<Store, medley::after<Ring>, Crate> {};
// error: List `update` | medley_Prop
struct Store : medley::world<Store, Crate> {};

void play(auto& world) {
    if constexpr (requires { world.update(1.f); }) world.update(1.f);
}

int main() {
    [[maybe_unused]] const Store store;
    World world;
    play(world);

    // mistake: Spark{}.update(1.f);
    // error: was not given the world |
    // mistake: Walker{}.update(1.f);
    // error: was not given the world | id
    // mistake: [[maybe_unused]] const medley::after<Hit> late{1};
    // error: Give one after the time | Hit
    // mistake: medley::tween<Position>{{}, {}, 1}.tick(1);
    // error: a tween needs | Position
    [[maybe_unused]] const medley::after<Hit> late{1, Hit{2}};
}
