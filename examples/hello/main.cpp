#include <medley.hpp>

#include <cstdio>

MEDLEY_FANOUT(Entity, jump, take_damage); // the methods that reach every component

struct Sounds {
    void jump() { std::puts("boing"); }
    void take_damage(int) { std::puts("ouch"); }
};

struct Health {
    int hp = 1;
    void take_damage(int amount) { hp -= amount; }
};

struct Player : Entity<Player, Sounds, medley::with<Health, 10>> {};

int main() {
    Player player;
    player.jump();         // Sounds
    player.take_damage(4); // Sounds, then Health
    std::printf("hp: %d\n", player.hp);
}
