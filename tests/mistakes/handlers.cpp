// Handlers that cannot take a call, and asks that cannot be met. check.py explains the comments.
#include <medley/entity.hpp>

#include <utility>

// mistake: MEDLEY_FANOUT(Entity, hit, step, look, give, on);
// error: list each method once |
MEDLEY_FANOUT(Entity, hit, step, look, give);

struct Position {
    int x = 0;
};
struct Shield {};
struct Mana {};
struct Shape {};
struct Circle : Shape {};
struct Square : Shape {};
struct Gift {
    Gift() = default;
    Gift(Gift&&) = default;
};
struct World;
struct Player;

struct Plain {
    // mistake: void hit(const char*) {}
    // error: cannot take the call | Plain hit_method Player
    // mistake: void hit(int, int) {}
    // error: cannot take the call | Plain hit_method
    // mistake: private: void hit(int) {} public:
    // error: cannot take the call | Plain hit_method
    // mistake: int hit = 0;
    // error: data member | Plain hit_method
    // mistake: void hit(Mana&, int) {}
    // error: sibling or system that is missing | Plain Mana hit_method Player
    // mistake: void hit(World&, int) {}
    // error: was not given the world | Plain World hit_method
    // mistake: void hit(Position, int) {}
    // error: by value | Plain Position hit_method
    // mistake: void hit(Shield&, int) {}
    // error: may be absent | Plain Shield hit_method
    // mistake: void hit(Shape&, int) {}
    // error: several components have this base | Plain Shape hit_method
    // mistake: void hit(Player*, int) {}
    // error: only for its own entity | Plain Player hit_method
    // mistake: void hit(int) {} void hit(Position&, int) {}
    // error: in two ways | Plain hit_method
    // mistake: using M = Mana*; void hit(M, M, M, M, M, M, M, M, M, M, M, M, M, int) {}
    // error: at most twelve asks | Plain hit_method
    // mistake: using M = Mana*; void hit(auto&, M, M, M, M, M, M, M, M, M, M, M, M, int) {}
    // error: at most twelve asks | Plain hit_method
    // mistake: using M = Mana*; void hit(M, M, M, M, M, M, M, M, int) {} void hit(int) {}
    // error: in two ways | Plain hit_method
    // mistake: void hit(int) {} void on_hit(auto&, int) {}
    // error: cannot be told from the entity's own | Player hit_method
    void hit(Position& /*p*/, Shield* /*shield*/, int /*damage*/) {}

    // mistake: void look() {}
    // error: Mark it const | Plain look_method
    // mistake: void look(Position&) const {}
    // error: Add `const` to the ask | Plain Position look_method
    void look(const Position& /*p*/) const {}

    // mistake: void give(Gift) {}
    // error: only the last handler | Plain give_method
    // mistake: void give(Gift&) {}
    // error: Pass a variable, or take it by const reference | Plain give_method
    void give(const Gift& /*gift*/) {}
};

struct Generic {
    // mistake: void step(auto&, const char*) {}
    // error: cannot take the call | Generic step_method
    // mistake: void step(auto&, Mana&, float) {}
    // error: sibling or system that is missing | Generic Mana step_method
    // mistake: void step(auto&, World&, float) {}
    // error: was not given the world | Generic World step_method
    // mistake: void step(auto&, medley::any_world auto&, float) {}
    // error: was not given the world | Generic step_method
    // mistake: void step(auto&, Position, float) {}
    // error: by value | Generic Position step_method
    // mistake: void step(auto, float) {}
    // error: by value | Generic Player step_method
    // mistake: void step(Position, float) {} void step() {}
    // error: by value | Generic Position step_method
    // mistake: void step(Position&, auto&, float) {}
    // error: in first place only | Generic step_method
    // mistake: void step(auto&, const auto&, float) {}
    // error: in first place only | Generic step_method
    // mistake: void step(auto&, const Shield&, float) {}
    // error: may be absent | Generic Shield step_method
    // mistake: void step(auto&, float) {} void step(float) {}
    // error: in two ways | Generic step_method
    void step(auto& /*self*/, Position& /*p*/, float /*dt*/) {}

    // mistake: void look(auto&) {}
    // error: Mark it const | Generic look_method
    // mistake: void look(auto&, Position&) const {}
    // error: Add `const` to the ask | Generic Position look_method
    void look(auto& /*self*/, const Position& /*p*/) const {}

    // mistake: void give(auto&, Position&, Gift&) {}
    // error: Pass a variable, or take it by const reference | Generic give_method
    void give(Gift /*gift*/) {}
};

struct Player : Entity<Player, Position, medley::maybe<Shield>, Circle, Square, Plain, Generic> {
    // mistake: void hit(int) {}
    // error: Rename it `on_m` | Player hit_method
    // mistake: void on_step(const char*) {}
    // error: cannot take the call | Player step_method
    void on_step(float /*dt*/) {}
};

int main() {
    Player player;
    // mistake: player.hit({1});
    // error: in braces | hit_method
    player.hit(1);
    player.step(0.5F);
    player.give(Gift{});
    std::as_const(player).look();
}
