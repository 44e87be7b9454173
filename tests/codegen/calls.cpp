// Calls on an entity of plain components, beside the same by hand. check.py explains the names.
#include <medley/entity.hpp>

MEDLEY_FANOUT(Entity, hit, update, weight);

struct Position {
    float x = 0, y = 0;
};
struct Sounds {
    int played = 0;
    void hit(int damage);
    void update(Position& p, float dt);
    int weight() const;
    void on(const Position& event);
};
struct Health {
    int hp = 10;
    void hit(int damage) { hp -= damage; }
    void update(auto& self, Position& p, float dt) { p.y += static_cast<float>(self.hp) * dt; }
    int weight() const { return hp; }
    void on(Position& p, const Position& event) { p = event; }
};
struct Armour {
    int dents = 0;
    void hit(int damage);
    void update(float dt);
    int weight() const;
    void on(const Position& event);
};

struct Player : Entity<Player, Position, Sounds, Health, Armour> {};

extern "C" {

void fanned_call(Player& player, int damage) { player.hit(damage); }
void by_hand_call(Player& player, int damage) {
    player.Sounds::hit(damage);
    player.Health::hit(damage);
    player.Armour::hit(damage);
}

// The handlers all get the number as it was, so the hand-written call must read it once too.
void fanned_member(Player& player) { player.hit(player.hp); }
void by_hand_member(Player& player) {
    const int damage = player.hp;
    player.Sounds::hit(damage);
    player.Health::hit(damage);
    player.Armour::hit(damage);
}

void fanned_asks(Player& player, float dt) { player.update(dt); }
void by_hand_asks(Player& player, float dt) {
    player.Sounds::update(player, dt);
    player.Health::update(player, player, dt);
    player.Armour::update(dt);
}

int fanned_sum(const Player& player) { return player.weight(medley::sum); }
int by_hand_sum(const Player& player) {
    int total = player.Sounds::weight();
    total += player.Health::weight();
    return total + player.Armour::weight();
}

void fanned_event(Player& player, const Position& event) { medley::send(player, event); }
void by_hand_event(Player& player, const Position& event) {
    player.Sounds::on(event);
    player.Health::on(player, event);
    player.Armour::on(event);
}
}
