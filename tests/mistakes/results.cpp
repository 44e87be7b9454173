// Events and results. check.py explains the comments.
#include <medley/entity.hpp>

MEDLEY_FANOUT(Entity, hit, weight, speed);

struct Position {};
struct Mana {};
struct World;
struct Hit {};
struct Heal {};
template <class T>
struct Changed {};

struct Single {
    // mistake: void on(Mana&, const Hit&) {}
    // error: sibling or system that is missing | Single Mana Hit
    // mistake: void on(World&, const Hit&) {}
    // error: was not given the world | Single World Hit
    // mistake: void on(const Hit&, Position&) {}
    // error: event last | Single Hit
    // mistake: void on(Hit&) {}
    // error: by const reference | Single Hit
    // mistake: bool on(const Hit&) { return true; }
    // error: Return void or medley::flow | Player on_method
    void on(Position& /*p*/, const Hit& /*hit*/) {}

    medley::flow hit() { return medley::flow::next; }
    int weight() const { return 1; }
};

struct Several {
    void on(auto& /*self*/, const Heal& /*heal*/) {}

    // mistake: void on(auto&, Mana&, const Hit&) {}
    // error: sibling or system that is missing | Several Mana Hit
    // mistake: void on(Position, const Hit&) {}
    // error: by value | Several Position Hit
    // mistake: void on(Position&, auto&, const Hit&) {}
    // error: in first place only | Several Hit
    // mistake: void on(const Hit&, Position&) {}
    // error: event last | Several Hit
    // mistake: void on(auto&, Hit, Position&) {}
    // error: event last | Several Hit
    // mistake: void on(Hit&&) {}
    // error: by const reference | Several Hit
    // mistake: void on(auto&, const Hit*) {}
    // error: by const reference | Several Hit
    // mistake: void on(Single&, const Hit&) {} void on(Position&, const Hit&) {}
    // error: in two ways | Several Hit
    // mistake: void on(const Hit&) {} void on(Position&, const Hit&) {}
    // error: in two ways | Several Hit
    void on(Position& /*p*/, const Hit& /*hit*/) {}

    template <class T>
    // mistake: void on(const Changed<T>&, Position&) {}
    // error: event last | Several Changed
    void on(Position& /*p*/, const Changed<T>& /*changed*/) {}

    // mistake: int hit() { return 1; }
    // error: Return void or medley::flow | Player hit_method
    void hit() {}
};

struct Pack {
    // mistake: void weight() const {}
    // error: cannot merge these results | Player weight_method
    float weight() const { return 0.5F; }
};
struct Walk {
    int speed() const { return 1; }
    // mistake: void on(World&, medley::exited) {}
    // error: was not given the world | Walk World exited
    void on(medley::exited /*event*/) {}
};
struct Run {
    // mistake: float speed() const { return 2; }
    // error: Pass a combiner | speed_method Run
    int speed() const { return 2; }
};

struct Player
    : Entity<Player, Position, Single, Several, medley::maybe<Pack>, medley::one_of<Walk, Run>> {};

int main() {
    Player player;
    medley::send(player, Hit{});
    medley::send(player, Changed<int>{});
    medley::become(player, Run{});
    player.hit();
    player.speed();
    // mistake: player.weight();
    // error: Pass a combiner | weight_method Pack
    // mistake: player.weight(medley::fold(0, [](auto a, auto b) { return a + b; }));
    // error: Start from a float | weight_method Player
    player.weight(medley::sum);
}
