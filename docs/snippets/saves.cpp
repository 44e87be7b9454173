// The samples of docs/fields.md and docs/saves.md.
#include <medley.hpp>
#include <medley/app.hpp>
#include <medley/fields.hpp>
#include <medley/save.hpp>

#include <cstdio>
#include <string>
#include <string_view>

MEDLEY_FANOUT(Entity, update, draw);

struct Theirs {
    explicit Theirs(int start = 0) : a(start) {}
    int a;
};

// [lists]
class Gun {
    int ammo = 6;
    float heat = 0;

public:
    const char* sound = "bang"; // left out
    using medley_fields = medley::fields<&Gun::ammo, &Gun::heat>;
};

template <>
struct medley::fields_of<Theirs> : medley::fields<&Theirs::a> {};
// [/lists]

namespace {

struct Position : medley::vec2 {};
struct Health {
    int hp = 10;
};
struct Player : Entity<Player, Position, Health> {};

// [loaded]
struct Camera {
    const Position* target = nullptr;
    using medley_fields = medley::fields<>;

    void on(medley::any_world auto& world, const medley::loaded&) {
        target = medley::first<Position>(world);
    }
};
// [/loaded]

namespace app = medley::app;

struct World : medley::world<World, app::controls, app::camera, Camera, Gun, Theirs, Player> {};

// [quick-save]
struct Game {
    World world;

    void update(float dt) {
        world.update(dt);
        const app::controls& keys = medley::get<app::controls>(world);
        if (keys.pressed(app::key::k)) app::store("quick", medley::save(world));
        if (keys.pressed(app::key::l) && app::stored("quick")) {
            const auto result = medley::load(world, *app::stored("quick"));
            if (!result) std::puts(result.error.c_str());
        }
    }
    void draw(app::canvas& canvas) const { world.draw(canvas); }
};
// [/quick-save]

bool walking_works() {
    // [walk]
    Player player{Position{{1, 2}}};
    const std::string line = medley::describe(player); // Player{Position{x=1, y=2}, Health{hp=10}}

    medley::for_each_field(player, [](std::string_view name, auto& value) {
        std::printf("%.*s is %s\n", int(name.size()), name.data(), medley::describe(value).c_str());
    });
    // [/walk]
    return line == "Player{Position{x=1, y=2}, Health{hp=10}}";
}

bool saving_works() {
    World world;
    medley::spawn<Player>(world);
    // [save]
    const std::string text = medley::save(world);

    const medley::load_result result = medley::load(world, text);
    if (!result) std::puts(result.error.c_str());
    for (const std::string& note : result.notes) std::puts(note.c_str());
    // [/save]
    return result && medley::get<Camera>(world).target != nullptr;
}

bool tuning_works() {
    // [tuning]
    struct Tuning {
        float jump = 300, gravity = 900;
    } tuning;
    const auto result = medley::load(tuning, R"({"jump": 340 /* clears three tiles */})");
    // [/tuning]
    return result && tuning.jump == 340 && tuning.gravity == 900;
}

} // namespace

int main() {
    Game game;
    app::canvas canvas;
    game.update(1);
    game.draw(canvas);
    return walking_works() && saving_works() && tuning_works() ? 0 : 1;
}
