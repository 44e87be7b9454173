// Collect the coins with the keys, a pad or a thumb. On the desktop, Escape quits.
#include "libraries.hpp"

namespace app = medley::app;
using app::key, app::pad;

constexpr float width = 320, height = 180;

// These are in assets/. Edit the picture while the game runs, and it shows at once.
const app::texture sprites{"sprites.png", {16, 16}};
const app::sound chime{"coin.wav"};

constexpr app::action left{key::left, key::a, pad::left, pad::stick_left};
constexpr app::action right{key::right, key::d, pad::right, pad::stick_right};
constexpr app::action up{key::up, key::w, pad::up, pad::stick_up};
constexpr app::action down{key::down, key::s, pad::down, pad::stick_down};

// The methods that go down an entity's components, and down the world. Add your own here.
MEDLEY_FANOUT(Entity, update, draw);

struct World;

// Components are plain structs. A method asks for what it needs before the call's arguments.

struct Position : medley::vec2 {};

struct Body {
    float radius = 7;

    medley::circle bounds(const Position& at) const { return {at.x, at.y, radius}; }
};

struct Looks {
    app::animation animation;
    float age = 0;
    bool faces_left = false;

    void update(float dt) { age += dt; }
    void draw(const Position& at, app::canvas& canvas) const {
        canvas.sprite(sprites, {.at = at,
                                .frame = animation.frame(age),
                                .origin = {8, 8},
                                .flip_x = faces_left,
                                .depth = at.y});
    }
};

struct Steering {
    float speed = 120;

    void update(Position& at, Looks& looks, const app::controls& keys, float dt) const {
        const medley::vec2 way{keys.axis(left, right), keys.axis(up, down)};
        at += medley::normalized(way) * speed * dt;
        at = {{std::clamp(at.x, 0.F, width), std::clamp(at.y, 0.F, height)}};
        if (way.x != 0) looks.faces_left = way.x < 0;
        if (way == medley::vec2{}) looks.age = 0;
    }
};

// An entity is a list of components. `with` gives one its first values, in the order of its fields.

using medley::with;

struct Player : Entity<Player, with<Position, width / 2, height / 2>, Body, Steering,
                       with<Looks, app::animation{.first = 0, .count = 4}>> {};

struct Coin : Entity<Coin, Position, Body,
                     with<Looks, app::animation{.first = 4, .count = 4, .seconds = 0.15F}>> {};

// Systems are plain structs too, and the world has one of each.

struct Mint {
    medley::rng random{std::random_device{}()};

    void update(World& world, float /*dt*/) {
        if (medley::count<Coin>(world) >= 5) return;
        const Position at{{random.between(10.F, width - 10), random.between(20.F, height - 10)}};
        medley::spawn<Coin>(world, at);
    }
};

struct Score {
    int coins = 0;

    void update(World& world, const app::controls& keys, float /*dt*/) {
        medley::overlaps<Player, Coin>(world, [&](auto& /*player*/, auto& coin) {
            medley::destroy(world, coin);
            app::play(chime);
            ++coins;
        });
        if (keys.pressed(key::escape)) {
            std::printf("score: %d\n", coins);
#ifndef __EMSCRIPTEN__ // In a browser, Escape is how a player leaves full screen.
            app::quit();
#endif
        }
    }
    void draw(app::canvas& canvas) const {
        canvas.text("Coins: " + std::to_string(coins), {.at = {6, 6}, .size = 10, .layer = 1});
        if (coins == 0)
            canvas.text("Use arrows, WASD, a pad or touch", {.at = {6, 18}, .size = 10});
    }
};

// Add app::inspector to this list, and F1 shows and edits the running game.
struct World : medley::world<World, app::controls, app::touch_pad, Mint, Coin, Player, Score> {
    World() {
        medley::spawn<Player>(*this);
        medley::spawn<Coin>(*this, Position{{width * 0.75F, height / 2}});
    }
};

int main() {
    return app::run<World>({.title = "My game",
                            .size = {width, height},
                            .window = {3 * width, 3 * height},
                            .background = {40, 60, 70}});
}
