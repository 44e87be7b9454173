// Every value of medley::app as a field: saved, loaded and described.
#include "stage.hpp"

#include <medley/fields.hpp>
#include <save/checks.hpp>

#include <climits>
#include <string>
#include <vector>

using namespace stage;

namespace {

// Released games have saves like this one, so it must never change.
std::string file_of_version_1() { return read_file("version_1.json"); }

/// With the options that have been added since.
std::string as_saved_now(const std::string& version_1) {
    const std::string flash = R"("flash": {"r": 0, "g": 0, "b": 0, "a": 0}, )";
    const std::string text =
        replaced(as_version_2(version_1), R"("layer": 0)", flash + R"("layer": 0)");
    return replaced(text, R"("normal"}})", R"("normal", "font": {"name": ""}, "width": 0.0}})");
}

void play_a_little(World& world) {
    auto& camera = medley::get<app::camera>(world);
    camera.zoom = 2;
    camera.bounds = {0, 0, 4000, 1000};
    camera.look_at({500, 400});
    camera.follow({700, 400});
    camera.shake(8, 1);
    camera.lag = 0.25F;
    medley::spawn<Actor>(world);
    medley::spawn<Actor>(world, Cue{0.3F});
    world.update(0.25F);
    medley::spawn<Actor>(world);

    auto& styles = medley::get<Styles>(world);
    styles.view.center = {3, 4};
    styles.sprite.scale = {2, 3};
    styles.key = app::key::grave;
    styles.step.advance(0.75, [](float) {});

    medley::spawn<Prop>(world,
                        Looks{app::texture{"hero.png", {16, 24}, app::filter::smooth},
                              app::sound{"boing.wav"},
                              {1, 2, 3, 4},
                              {5, 6, 0.5F, false}},
                        Portrait{app::texture{"faces/hero.png"}});
}

} // namespace

TEST_CASE("a file of version 1 opens, and the game goes on as the saved one does") {
    const std::string version_1 = file_of_version_1();
    World played, loaded;
    play_a_little(played);
    // A long step now counts for less of the wobble.
    must_load(medley::get<app::camera>(played), R"({"shaken_for": 0.25})");
    CHECK(medley::save(played) == as_saved_now(version_1));
    CHECK(must_load(loaded, version_1) ==
          "the script of scripted<bow> was running, and starts again\n");
    CHECK(medley::save(loaded) == replaced(as_saved_now(version_1), "running", "ready"));

    const Looks& looks = *medley::first<Looks>(loaded);
    CHECK(looks.texture == app::texture{"hero.png", {16, 24}, app::filter::smooth});
    CHECK(looks.sound == app::sound{"boing.wav"});
    CHECK(medley::first<Portrait>(loaded)->name() == "faces/hero.png");
    CHECK(*medley::first<app::sound>(loaded) == app::sound{});
    CHECK(medley::get<Styles>(loaded).step.alpha() == 0.5F);
    played.update(0.1F);
    loaded.update(0.1F);
    CHECK(medley::get<app::camera>(loaded).view() == medley::get<app::camera>(played).view());

    for (int step = 0; step < 5; ++step) loaded.update(0.1F);
    CHECK(medley::count<Actor>(loaded) == 3);
    medley::each(loaded, [](const Cue& cue) { CHECK(cue.bows == 1); });
}

TEST_CASE("a texture or a sound that is made is the same one, before the load or after it") {
    const auto make = [](const char* name) {
        return Looks{
            app::make_texture(name, {8, 4}, [](int, int) { return app::color::red; }, {4, 4}),
            app::make_sound(name, 0.01F, [](float) { return 0.F; }),
            {},
            {}};
    };
    const Looks early = make("early");
    Looks loaded;
    must_load(loaded, medley::save(early));
    CHECK(loaded.texture == early.texture);
    CHECK(loaded.sound == early.sound);

    must_load(loaded, R"({"texture": {"name": "late"}, "sound": {"name": "late"}})");
    CHECK(make("late").sound == loaded.sound);
    CHECK(loaded.texture.frames() == 2);

    must_load(loaded, medley::save(Looks{}));
    CHECK(loaded.texture == app::texture{});
    CHECK(loaded.sound == app::sound{});
}

TEST_CASE("a class that adds data to a texture keeps the texture") {
    struct Skin : app::texture {
        int tint = 0;
        using medley_fields [[maybe_unused]] = medley::fields<&Skin::tint>;
    } loaded;
    must_load(loaded, medley::save(Skin{app::texture{"hero.png"}, 3}));
    CHECK(loaded.name() == "hero.png");
    CHECK(loaded.tint == 3);
}

TEST_CASE("a font is saved and described by its name") {
    app::text_options style;
    must_load(style, R"({"font": {"name": "serif.ttf"}})");
    CHECK(style.font.name() == "serif.ttf");
    CHECK(medley::describe(style.font) == R"(font{name="serif.ttf"})");
    app::font again;
    must_load(again, medley::save(style.font));
    CHECK(again == style.font);
    must_refuse(again, R"({"name": "../serif.ttf"})", "out of assets/");
    must_load(again, medley::save(app::font{}));
    CHECK(again == app::font{});
}

TEST_CASE("a load leaves the keys alone") {
    World world;
    auto& keys = medley::get<app::controls>(world);
    keys.hold(app::key::left);
    keys.next_step();
    const std::string text = medley::save(world);
    keys.hold(app::key::left, false);
    keys.hold(app::key::right);
    must_load(world, text);
    keys.next_step();
    CHECK(keys.axis(app::key::left, app::key::right) == 1);
}

TEST_CASE("textures and sounds are described and walked by name") {
    Looks looks{app::texture{"hero.png", {16, 24}}, app::sound{"boing.wav"}, app::color::red, {}};
    CHECK(medley::describe(looks) ==
          R"(Looks{texture=texture{name="hero.png", frame_size=vec2{x=16, y=24}, smooth=false}, )"
          R"(sound=sound{name="boing.wav"}, color=color{r=255, g=0, b=0, a=255}, )"
          R"(animation=animation{first=0, count=1, seconds=0.1, loop=true}})");
    std::string seen;
    medley::for_each_field(looks.sound, [&](std::string_view name, auto& value) {
        static_assert(std::is_const_v<std::remove_reference_t<decltype(value)>>);
        seen += std::string(name) + ": " + value;
    });
    CHECK(seen == "name: boing.wav");
    CHECK(!has(medley::describe(World{}), "?"));
}

TEST_CASE("what would be a misuse is refused") {
    World world;
    for (const std::string zoom : {"0", "-1", "\"nan\"", "\"inf\""}) {
        must_refuse(world, replaced(file_of_version_1(), "\"zoom\": 2.0", "\"zoom\": " + zoom),
                    "systems.camera: a camera's zoom");
    }
    medley::fixed_step step{0.5, 5};
    for (const char* text :
         {R"({"seconds_per_step": 0})", R"({"seconds_per_step": "nan"})", R"({"most_steps": 0})",
          R"({"slack": 2})", R"({"steps_owed": -1e300})", R"({"steps_owed": "nan"})"})
        must_refuse(step, text, "fixed_step");

    app::texture texture{"hero.png", {16, 16}};
    for (const std::string side : {"0", "0.001", "-16", "16385", "\"nan\"", "\"inf\""})
        must_refuse(texture, R"({"frame_size": {"x": )" + side + "}}", "from 1 to 16,384");
}

TEST_CASE("any other number can be drawn with") {
    const medley::tilemap map("##\n##");
    const auto dot = app::make_texture("dot", {2, 2}, [](int, int) { return app::color::red; });
    for (const std::string number : {"1e-45", "3e38", "-3e38", "\"nan\"", "\"inf\"", "\"-inf\""}) {
        for (const char* form :
             {R"({"zoom": N})", R"({"rotation": N})", R"({"lag": N})", R"({"bounds": {"w": N}})",
              R"({"center": {"x": N}, "is_aimed": true})", R"({"shake": N})", R"({"calming": N})",
              R"({"shake": 9, "shaken_for": N})"}) {
            app::camera camera;
            const std::string text = replaced(form, "N", number);
            if (!medley::load(camera, text)) {
                CHECK_MESSAGE(has(text, "zoom"), text);
                continue;
            }
            camera.update(0.1F);
            app::canvas canvas;
            camera.draw(canvas);
            canvas.tiles(map, dot, "#");
            CHECK(canvas.flush() <= 1);
        }
    }
    static_assert(app::animation{INT_MAX, INT_MAX, 1, false}.frame(1e30F) == -3);
}

TEST_CASE("a text cannot name a file outside assets/, or fill the memory with names") {
    app::sound sound;
    for (const char* name : {"../../dev/zero", "a/../../b", "..\\\\b", "a/.."})
        must_refuse(sound, R"({"name": ")" + std::string(name) + "\"}", "out of assets/");
    must_refuse(sound, R"({"name": "a\u001b[2J"})", "control character");
    must_refuse(sound, R"({"name": ")" + std::string(1025, 'a') + "\"}", "too long");
    must_load(sound, R"({"name": "well...done.wav"})");
    must_load(sound, medley::save(app::sound{"../the game's own.wav"}));

    std::vector<app::sound> sounds;
    std::string text = "[{}";
    for (int n = 0; n <= 4'096; ++n) text += R"(, {"name": ")" + std::to_string(n) + "\"}";
    must_refuse(sounds, text + ']', "[4097]: too many textures and sounds");
}

namespace {

constexpr app::action jump{app::key::a, app::button::left, app::pad::a};

struct Bindings {
    app::action fire = app::key::x;
    app::menu menu;
};

struct Phone : medley::world<Phone, Actor, Bindings,
                             medley::with<app::touch_pad, app::touch_button{jump, "Jump"}>> {};

} // namespace

TEST_CASE("an action is saved by its controls' names, also in a touch pad and beside a menu") {
    Phone phone, loaded;
    CHECK(medley::describe(jump) == "action{controls=[a, button_left, pad_a, none]}");
    medley::get<Bindings>(phone) = {jump, {{.size = 10, .is_row = true}}};
    medley::get<Bindings>(phone).menu.selected = 2;
    medley::get<app::touch_pad>(phone).corner = {app::pad::start, "II", {5, 6, 7}};
    const std::string text = medley::save(phone);
    CHECK(has(text, R"("label": "Jump")"));
    must_load(loaded, text);
    CHECK(medley::save(loaded) == text);
    CHECK(medley::get<Bindings>(loaded).fire == jump);
    CHECK(medley::get<Bindings>(loaded).menu.selected == 2);
    CHECK(medley::get<app::touch_pad>(loaded).corner.holds == app::pad::start);

    app::action edited;
    must_load(edited, R"({"controls": [250, "w", "none", "none"]})");
    app::controls keys;
    keys.hold(edited);
    keys.hold(app::key::w);
    keys.next_step();
    CHECK(keys.pressed(edited));
}

TEST_CASE("each control has the same name in an action") {
    const auto check = [](auto last, const std::string& prefix) {
        for (int number = 0; number <= static_cast<int>(last); ++number) {
            const auto each = static_cast<decltype(last)>(number);
            CHECK(medley::describe(app::action{each}.medley_controls[0]) ==
                  prefix + medley::describe(each));
        }
    };
    check(app::key::grave, "");
    check(app::button::middle, "button_");
    check(app::pad::stick_right, "pad_");
}
