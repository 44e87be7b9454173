// The game that each way of getting medley must build. It is given nothing but <medley.hpp>.
#include <medley.hpp>

#include <cstdio>

MEDLEY_FANOUT(Entity, take_damage);

struct Health {
    int hp = 10;
    void take_damage(int points) { hp -= points; }
};

struct Player : Entity<Player, Health> {};
struct World : medley::world<World, Player> {};

int main() {
    World world;
    const auto player = medley::spawn<Player>(world);
    world.take_damage(4);
    std::printf("hp: %d\n", medley::find(world, player)->hp);
}
