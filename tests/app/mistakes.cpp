#include <medley.hpp>
#include <medley/app.hpp>
#include <medley/run.hpp>

namespace app = medley::app;

// mistake: MEDLEY_FANOUT(Entity, draw);
// error: List `update` | medley_Entity
MEDLEY_FANOUT(Entity, update, draw);

struct Prop : Entity<Prop> {};
struct World : medley::world<World, app::camera, Prop> {};

struct Game {
    World world;
    app::controls keys;
    app::menu menu;
    float volume = 1;
    medley::tilemap map;
    app::texture sheet{"sheet.png"};

    // mistake: void step(float) {
    // error: needs an update(float dt) | Game
    void update(float) {
        // mistake: if (keys.pressed('a')) app::quit();
        // error: a control is an app::key | char
        if (keys.pressed(app::key::a)) app::quit();
        using enum app::pad;
        // mistake: if (keys.held({a, b, x, y, start})) app::quit();
        // error: at most four controls |
        if (keys.held({a, b, x, y})) app::quit();
        // mistake: menu.slider("Volume", std::as_const(volume));
        // error: needs a number that it can change |
        menu.slider("Volume", volume);
    }

    // mistake: void draw(app::canvas&& canvas) const {
    // error: needs a draw(medley::app::canvas&) | Game
    void draw(app::canvas& canvas) const {
        // mistake: canvas.tiles(map, sheet, [](char32_t) { return 0; });
        // error: the tile of each frame |
        canvas.tiles(map, sheet, "#");
        // mistake: canvas.sprite(sheet, {.at = 5});
        // error: a point is {x, y} |
        canvas.sprite(sheet, {.at = {5, 5}});
        // mistake: canvas.sprite("sheet.png");
        // short: | texture
        canvas.sprite(sheet);
        // mistake: canvas.polygon(medley::vec2{4, 6});
        // error: polygon needs a list of points |
        canvas.polygon({{0, 0}, {8, 0}, {4, 6}});
        // mistake: canvas.into(sheet, [](app::canvas&) {});
        // error: into needs a function |
        canvas.into(sheet, [] {});
    }
};

int main() {
    // mistake: app::make_texture("dot", {1, 1}, [] { return app::color::red; });
    // error: make_texture needs a function |
    app::make_texture("dot", {1, 1}, [](int, int) { return app::color::red; });
    // mistake: app::make_sound("hum", 1, 440);
    // error: make_sound needs a function |
    app::make_sound("hum", 1, [](float t) { return t; });
    // mistake: return app::run<Game>({}, 42);
    // error: run cannot make the game | Game
    return app::run<Game>();
}
