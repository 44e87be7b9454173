// Calls that reach a `maybe`, beside the same with `find`. check.py explains the names.
//
// GCC leaves a few stores of what would keep the part alive, had the handler detached it.
#include <medley/entity.hpp>

MEDLEY_FANOUT(Entity, hit, heal);

struct Shield {
    int strength = 0;
    void hit(int damage) { strength -= damage; }
};
struct Health {
    int hp = 10;
    void hit(int damage) { hp -= damage; }
    void heal(const Shield* shield, int amount) {
        hp += shield != nullptr ? shield->strength : amount;
    }
};
struct Player : Entity<Player, Health, medley::maybe<Shield>> {};

extern "C" {

void inlined_maybe(Player& player, int damage) { player.hit(damage); }
void by_hand_maybe(Player& player, int damage) {
    player.Health::hit(damage);
    if (Shield* const shield = medley::find<Shield>(player)) shield->hit(damage);
}

void inlined_asked(Player& player, int amount) { player.heal(amount); }
void by_hand_asked(Player& player, int amount) {
    player.Health::heal(medley::find<Shield>(player), amount);
}
}
