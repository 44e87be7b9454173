// All that needs no back end. It links nothing of SFML's.
#include "game.hpp"
#include "own_files.hpp"

#include <doctest/doctest.h>
#include <support/misuse.hpp>

#include <cmath>
#include <string>
#include <type_traits>
#include <vector>

namespace {

using medley::vec2;

static_assert(std::is_trivially_copyable_v<app::texture> &&
              std::is_trivially_copyable_v<app::sound>);

std::vector<app::drawn> pieces_of(app::canvas& canvas) {
    std::vector<app::drawn> pieces;
    canvas.flush([&](const app::drawn& piece) { pieces.push_back(piece); });
    return pieces;
}

bool is(const medley::box& b, float x, float y, float w, float h) {
    return std::abs(b.x - x) + std::abs(b.y - y) + std::abs(b.w - w) + std::abs(b.h - h) < 0.01F;
}

} // namespace

TEST_CASE_FIXTURE(Files, "a game's logic and drawing can be tested") {
    // [testing]
    World world;
    auto& keys = medley::get<app::controls>(world);
    keys.tap(app::key::space);
    keys.next_step();
    world.update(1 / 60.F);
    CHECK(tone.times_played() == 1);

    app::canvas canvas;
    world.draw(canvas);
    CHECK(canvas.written() == "Score 0\n");
    int heroes = 0;
    canvas.flush([&](const app::drawn& piece) { heroes += piece.texture == sheet; });
    CHECK(heroes == 1);
    // [/testing]
}

TEST_CASE_FIXTURE(Files, "a sprite is placed by its origin, and a flip does not move it") {
    CHECK(sheet.size() == vec2{16, 16});
    CHECK(sheet.frames() == 8);
    CHECK(app::texture("sheet.png").size() == vec2{64, 32});
    CHECK(app::texture("sheet.png", {16, 16}) == sheet);

    app::canvas canvas;
    canvas.sprite(sheet,
                  {.at = {100, 50}, .frame = 5, .origin = {8, 16}, .scale = 2, .flip_x = true});
    canvas.sprite(sheet, {.at = {100, 50}, .rect = {0, 0, 4, 8}, .rotation = 90, .scale = {1, 2}});
    canvas.sprite(app::texture{});
    canvas.sprite(sheet, {.frame = -1});
    const auto pieces = pieces_of(canvas);
    REQUIRE(pieces.size() == 3);
    CHECK(is(pieces[0].area, 84, 18, 32, 32));
    CHECK(pieces[0].frame == 5);
    CHECK(is(pieces[1].area, 84, 50, 16, 4));
    CHECK(pieces[2].frame == 0);
}

TEST_CASE_FIXTURE(Files, "depth orders within a layer, and costs no draw calls") {
    app::canvas canvas;
    canvas.sprite(sheet, {.frame = 3, .layer = 1, .depth = -5});
    canvas.sprite(sheet, {.frame = 1, .depth = 2});
    canvas.sprite(sheet, {.frame = 2, .depth = 2});
    canvas.sprite(sheet, {.frame = 0, .depth = 1.5F});
    int next = 0;
    CHECK(canvas.flush([&](const app::drawn& piece) { CHECK(piece.frame == next++); }) == 1);
    CHECK(next == 4);

    for (int i = 0; i < 20'000; ++i) {
        canvas.reset_view();
        canvas.sprite(sheet, {.frame = i % 8, .depth = static_cast<float>(i % 97)});
    }
    CHECK(canvas.flush() == 1);
    canvas.sprite(sheet);
    canvas.sprite(sheet, {.blend = app::blend::add});
    CHECK(canvas.flush() == 2);
}

TEST_CASE_FIXTURE(Files, "a sprite like the last one still takes its own view and blend") {
    app::canvas canvas;
    canvas.sprite(sheet);
    canvas.sprite(sheet, {.blend = app::blend::add});
    canvas.sprite(sheet);
    CHECK(canvas.flush() == 3);

    canvas.sprite(sheet);
    canvas.set_view({.center = {310, 180}, .size = {640, 360}});
    canvas.sprite(sheet);
    const std::vector<app::drawn> pieces = pieces_of(canvas);
    REQUIRE(pieces.size() == 2);
    CHECK(pieces[1].area.x - pieces[0].area.x == doctest::Approx(10));

    canvas.sprite(sheet); // The flush has given the view another number.
    canvas.reset_view();
    CHECK(pieces_of(canvas).at(0).area.x == doctest::Approx(10));
}

TEST_CASE_FIXTURE(Files, "of a map, only what is in view is looked at") {
    std::string level;
    for (int row = 0; row < 300; ++row) level += std::string(300, '#') + '\n';
    const medley::tilemap map{level, {.size = 32}};
    app::canvas canvas{{320, 160}};
    int asked = 0;
    const auto count = [&](char32_t, int, int) { return ++asked, 0; };
    const auto tiles_about = [&](vec2 center, float rotation = 0) {
        asked = 0;
        canvas.set_view({.center = center, .size = {320, 160}, .rotation = rotation});
        canvas.tiles(map, sheet, count);
        return asked;
    };
    CHECK(tiles_about({4001, 4001}) == 11 * 6);
    CHECK(tiles_about({4001, 4001}, 90) == 6 * 11);
    CHECK(tiles_about({1, 1}) == 6 * 3);
    CHECK(tiles_about({-1e30F, 1e30F}) == 0);
    CHECK(tiles_about({NAN, 0}) == 0);
}

TEST_CASE_FIXTURE(Files, "text says which frame each tile has") {
    app::canvas canvas;
    canvas.tiles(medley::tilemap{"# .\xC3\xA9", {.size = 10}}, sheet, "\xC3\xA9 #", {.at = {5, 0}});
    const auto pieces = pieces_of(canvas);
    REQUIRE(pieces.size() == 2);
    CHECK(pieces[0].frame == 2);
    CHECK(pieces[1].frame == 0);
    CHECK(is(pieces[1].area, 35, 0, 10, 10));
}

TEST_CASE("a camera starts on the screen, follows, keeps to its bounds and calms down") {
    app::camera camera;
    CHECK(is(camera.view().area(), 0, 0, 640, 360));

    camera.follow({1000, 0});
    CHECK(camera.view().center == vec2{1000, 0});
    camera.follow({2000, 0});
    camera.update(0.1F);
    CHECK(camera.view().center == vec2{1500, 0});
    camera.follow({NAN, 0});
    camera.update(0.1F);
    CHECK(camera.view().center == vec2{1750, 0});

    camera.bounds = {0, 0, 1600, 100};
    camera.zoom = 2;
    CHECK(is(camera.view().area(), 1280, -40, 320, 180));

    const vec2 calm = camera.view().center;
    camera.shake(10, 0.5F);
    camera.shake(1, 0.01F);
    float farthest = 0;
    for (int step = 0; step < 31; ++step) {
        camera.update(1 / 60.F);
        farthest = std::max(farthest, std::abs(camera.view().center.x - calm.x));
    }
    CHECK(farthest > 5);
    CHECK(farthest <= 10);
    CHECK(camera.view().center == calm);

    camera.zoom = 0;
    CHECK(support::is_misuse("zoom", [&] { static_cast<void>(camera.view()); }));
}

TEST_CASE("the pointer can be read through a view") {
    app::controls controls;
    controls.point_at({640, 180});
    controls.next_step();
    const app::view turned{
        .center = {50, 50}, .size = {32, 36}, .rotation = 90, .viewport = {0.5F, 0, 0.5F, 1}};
    CHECK(controls.pointer(turned) == vec2{50, 66});
    CHECK(turned.to_screen({50, 66}) == vec2{640, 180});
    CHECK(controls.pointer(app::camera{}) == vec2{640, 180});
}

TEST_CASE("an animation loops, or stays on its last frame") {
    constexpr app::animation walk{.first = 4, .count = 3, .seconds = 0.1F};
    constexpr app::animation fall{.count = 2, .seconds = 0.1F, .loop = false};
    std::string frames;
    float age = 0;
    for (int step = 0; step < 20; ++step, age += 1 / 60.F)
        frames += std::to_string(walk.frame(age));
    CHECK(frames == "44444455555566666644");
    CHECK(walk.frame(-1) == 4);
    CHECK(walk.frame(NAN) == 4);
    CHECK(walk.frame(INFINITY) == 6);
    CHECK(fall.frame(9) == 1);
    CHECK(fall.done(0.2F));
    CHECK_FALSE(fall.done(0.19F));
    CHECK(app::animation{.count = 0}.frame(1) == 0);
}

TEST_CASE("each frame of an animation may have its own time") {
    static constexpr float seconds[] = {9, 0.05F, 0, 0.1F};
    constexpr app::animation walk{.first = 1, .count = 3};
    static_assert(walk.frame(0.06F, seconds) == 3);
    std::string frames;
    float age = 0;
    for (int step = 0; step < 20; ++step, age += 1 / 60.F)
        frames += std::to_string(walk.frame(age, seconds));
    CHECK(frames == "11133333311133333311");
    CHECK(walk.frame(NAN, seconds) == 1);
    CHECK(walk.frame(INFINITY, seconds) == 3);

    const std::vector<float> listed{0.1F, 0.3F};
    constexpr app::animation fall{.count = 2, .loop = false};
    CHECK(fall.frame(0.45F, listed) == 1);
    CHECK(fall.done(0.4F, listed));
    CHECK_FALSE(fall.done(0.39F, listed));
    CHECK(support::is_misuse("lacks", [&] { static_cast<void>(walk.frame(0, listed)); }));
}

TEST_CASE("a colour stays in range, fades and can be tweened") {
    CHECK(app::color{300, -1, 127.9F, NAN} == app::color{255, 0, 127, 0});
    CHECK(app::color::red.faded(0.2F) == app::color{255, 0, 0, 51});
    CHECK(medley::tween<app::color>{{0, 0, 0}, {100, 0, 0}, 2}.tick(1) == app::color{50, 0, 0});
}

TEST_CASE("what is made by a function needs no file, and a size") {
    const auto red = [](int, int) { return app::color::red; };
    const app::texture made = app::make_texture("made", {8, 4}, red, {4, 4});
    CHECK(made.frames() == 2);
    CHECK(app::make_texture("made", {12, 4}, red, {4, 4}) == made);
    CHECK(made.frames() == 3);
    CHECK(support::is_misuse("from 1 to", [&] { app::make_texture("none", {0, 4}, red); }));
    CHECK(support::is_misuse("at least 1", [] { app::texture("sheet.png", {16, 0}); }));

    const auto hum = [](float t) { return std::sin(400 * t); };
    const app::sound music = app::make_sound("hum", 0.01F, hum);
    app::play_music(music);
    app::play_music(music, {.volume = 0.5F});
    CHECK(music.times_played() == 1);
    app::stop_music();
    app::play_music(music);
    CHECK(music.times_played() == 2);
    CHECK(support::is_misuse("above zero", [&] { app::make_sound("none", 0, hum); }));
}
