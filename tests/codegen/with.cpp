// Entities made from values in the list, beside the same with a constructor. check.py explains the
// names.
#include <medley/entity.hpp>

#include <new>

MEDLEY_FANOUT(Entity, hit);

using medley::maybe, medley::with;

struct Position {
    float x = 0, y = 0;
};
struct Health {
    int hp = 10;
    bool is_hurt = false;
};
struct Looks {
    const int* picture = nullptr;
    float scale = 1;
};
struct Shield {
    int strength[16] = {};
};
extern const int bat_picture;

using Foe = medley::bundle<Position, with<Health, 3>>;
struct Bat : Entity<Bat, Foe, with<Looks, &bat_picture, 1.5F>, with<Health, 4>> {};
struct BatByHand : Entity<BatByHand, Position, Health, Looks> {
    BatByHand() : Entity(Health{4}, Looks{&bat_picture, 1.5F}) {}
    explicit BatByHand(Health health) : Entity(health, Looks{&bat_picture, 1.5F}) {}
};

struct Knight : Entity<Knight, Foe, maybe<Shield>> {};
struct KnightByHand : Entity<KnightByHand, Position, Health, maybe<Shield>> {
    KnightByHand() : Entity(Health{3}) {}
};

extern "C" {

void fanned_declared(void* where) { ::new (where) Bat; }
void by_hand_declared(void* where) { ::new (where) BatByHand; }

void fanned_braces(void* where) { ::new (where) Bat{}; }
void by_hand_braces(void* where) { ::new (where) BatByHand{}; }

void fanned_given(void* where, int hp) { ::new (where) Bat{{Health{hp}}}; }
void by_hand_given(void* where, int hp) { ::new (where) BatByHand{Health{hp}}; }

void fanned_maybe(void* where) { ::new (where) Knight{}; }
void by_hand_maybe(void* where) { ::new (where) KnightByHand{}; }
}
