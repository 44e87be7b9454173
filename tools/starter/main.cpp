// Collect the coins with the arrow keys. Escape quits.
#include "libraries.hpp"

using Canvas = medley::sfml::canvas;
using Controls = medley::sfml::controls;
using Key = sf::Keyboard::Key;

constexpr unsigned width = 800, height = 600;

// The methods that go down an entity's components, and down the world. Add your own here.
MEDLEY_FANOUT(Entity, update, draw);

struct World;

// Components are plain structs. A method asks for what it needs before the call's arguments.

struct Position {
    float x = width / 2.F, y = height / 2.F;
};

struct Disc {
    float radius = 10;
    sf::Color color = sf::Color::Yellow;

    medley::circle bounds(const Position& at) const { return {at.x, at.y, radius}; }
    void draw(const Position& at, Canvas& canvas) const {
        canvas.circle(bounds(at), {.color = color});
    }
};

struct Steering {
    float speed = 320;

    void update(Position& at, const Controls& keys, float dt) const {
        at.x = std::clamp<float>(at.x + keys.axis(Key::Left, Key::Right) * speed * dt, 0, width);
        at.y = std::clamp<float>(at.y + keys.axis(Key::Up, Key::Down) * speed * dt, 0, height);
    }
};

// An entity is a list of components.

struct Player : Entity<Player, Position, Steering, Disc> {
    Player() : Entity(Disc{18, sf::Color::Cyan}) {}
};

struct Coin : Entity<Coin, Position, Disc> {};

// Systems are plain structs too, and the world has one of each.

struct Mint {
    std::mt19937 random{std::random_device{}()};

    void update(World& world, float /*dt*/) {
        if (medley::count<Coin>(world) < 5) {
            medley::spawn<Coin>(world, Position{somewhere_in(width), somewhere_in(height)});
        }
    }
    float somewhere_in(float length) {
        return std::uniform_real_distribution<float>{20, length - 20}(random);
    }
};

struct Score {
    int coins = 0;

    void update(World& world, float /*dt*/) {
        medley::overlaps<Player, Coin>(world, [&](auto& /*player*/, auto& coin) {
            medley::destroy(world, coin);
            ++coins;
        });
    }
    void draw(Canvas& canvas) const {
        canvas.text("Coins: " + std::to_string(coins), {.at = {16, 16}});
    }
};

struct World : medley::world<World, Controls, Mint, Coin, Player, Score> {};

int main() {
    sf::RenderWindow window = medley::sfml::open_window("My game", {width, height});

    World world;
    medley::spawn<Player>(world);
    medley::spawn<Coin>(world, Position{width * 0.75F, height / 2.F});

    Controls& keys = medley::get<Controls>(world);
    medley::sfml::run(
        window, keys,
        [&](float dt) {
            if (keys.pressed(Key::Escape)) window.close();
            world.update(dt);
        },
        [&](Canvas& canvas) { world.draw(canvas); });

    std::printf("score: %d\n", medley::get<Score>(world).coins);
}
