#include <medley.hpp>
#include <medley/app.hpp>

#include <doctest/doctest.h>
#include <support/misuse.hpp>

#include <cmath>
#include <string>

namespace {

namespace app = medley::app;
using app::key, app::pad;
using medley::vec2;

std::string started;

void start(const char* what) { started += what; }

// [menu]
struct Title {
    app::menu menu;
    float volume = 1;

    void update(const app::controls& keys, float /*dt*/) {
        menu.read(keys);
        if (menu.button("Play")) start("level 1");
        if (menu.slider("Volume", volume)) app::set_music_volume(volume);
        if (bool is_on = app::is_fullscreen(); menu.toggle("Full screen", is_on))
            app::set_fullscreen(is_on);
    }
    void draw(app::canvas& canvas) const { menu.draw(canvas); }
};
// [/menu]

struct Worked : Title {
    app::controls keys;

    Worked() {
        started.clear();
        app::set_fullscreen(false);
    }
    Worked(const Worked&) = delete;
    Worked& operator=(const Worked&) = delete;
    ~Worked() { app::set_fullscreen(false); }

    void step(int count = 1) {
        for (int i = 0; i < count; ++i) {
            keys.next_step();
            update(keys, 1 / 60.F);
        }
    }
    void tap(const app::action& which) {
        keys.tap(which);
        step();
    }
    [[nodiscard]] app::menu_item item(int wanted) const {
        app::menu_item found;
        menu.each([&](const app::menu_item& each) {
            if (wanted-- == 0) found = each;
        });
        return found;
    }
    void point_at(const medley::box& area, float share = 0.5F) {
        keys.point_at({area.x + share * area.w, area.y + area.h / 2});
    }
    void press(bool down = true) {
        keys.hold(app::button::left, down);
        step();
    }
};

std::string written_by(const app::menu& menu) {
    app::canvas canvas;
    menu.draw(canvas);
    return canvas.written();
}

} // namespace

TEST_CASE_FIXTURE(Worked, "keys and pads work a menu, from its first step on") {
    tap(key::up);
    tap(pad::a);
    CHECK(app::is_fullscreen());
    CHECK(item(2).is_selected);
    CHECK(item(2).value == 1);
    tap(key::right);
    CHECK(app::is_fullscreen());
    tap(pad::left);
    CHECK_FALSE(app::is_fullscreen());

    keys.tilt({0, 1});
    step(3);
    keys.tilt({0, 0});
    CHECK(started.empty());
    tap(key::enter);
    step();
    CHECK(started == "level 1");
    CHECK(written_by(menu) == "Play\nVolume\nFull screen\n");
}

TEST_CASE_FIXTURE(Worked, "a slider repeats, and reaches its ends exactly") {
    tap(key::s);
    tap(key::left);
    CHECK(volume == 0.9F);
    keys.hold(key::left);
    step(25);
    CHECK(volume == 0.7F);
    step(120);
    CHECK(volume == 0);
    keys.hold(key::left, false);
    volume = NAN;
    step();
    CHECK(item(1).value == 0);
    keys.hold(pad::right);
    step(120);
    CHECK(volume == 1);
    CHECK(started.empty());
}

TEST_CASE_FIXTURE(Worked, "what was held before a menu opened does nothing in it") {
    keys.hold(key::down);
    keys.hold(key::space);
    keys.hold(app::button::left);
    keys.point_at(app::screen_size() / 2);
    keys.next_step();
    step(30);
    press(false);
    CHECK(menu.selected == 0);
    CHECK(started.empty());
}

TEST_CASE_FIXTURE(Worked, "a click chooses where it began and ended, and drags a slider") {
    step();
    point_at(item(2).area);
    step();
    CHECK(menu.selected == 2);
    tap(key::up); // The pointer has not moved since.
    CHECK(menu.selected == 1);

    point_at(item(0).area);
    press();
    point_at(item(2).area);
    press(false);
    CHECK(started.empty());
    CHECK_FALSE(app::is_fullscreen());
    point_at(item(0).area);
    tap(app::button::left);
    CHECK(started == "level 1");

    point_at(item(1).area, 0.1F);
    tap(app::button::left);
    CHECK(volume == 1);
    point_at(item(1).bar, 0.31F);
    press();
    CHECK(volume == 0.3F);
    keys.point_at({-50, -50});
    press(false);
    CHECK(volume == 0);
    point_at(item(1).bar);
    step();
    CHECK(volume == 0);
    CHECK(started == "level 1");
}

TEST_CASE("a row goes by left and right, lies about its middle, and ignores the view") {
    app::controls keys;
    app::menu menu{
        {.at = {100, 50}, .size = 2, .width = 40, .height = 20, .gap = 10, .is_row = true}};
    int lives = 3;
    for (const key next : {key::right, key::up, key::up, key::up}) {
        keys.tap(next);
        keys.next_step();
        CHECK(menu.read(keys) == (next == key::right));
        menu.button("Go");
        menu.slider("Lives", lives, 1, 5);
    }
    CHECK(lives == 5);

    app::canvas canvas;
    const app::view far_off{.center = {5000, 5000}};
    canvas.set_view(far_off);
    menu.draw(canvas);
    CHECK(canvas.view() == far_off);
    int backgrounds = 0;
    canvas.flush([&](const app::drawn& piece) {
        if (piece.color != menu.options.background) return;
        CHECK(piece.area.x == doctest::Approx(55 + 50 * backgrounds++));
        CHECK(piece.area.y == doctest::Approx(40));
    });
    CHECK(backgrounds == 2);
}

TEST_CASE("a menu is as wide as its widest label, by letters and not by bytes") {
    const auto width_with = [](const char* label) {
        app::menu menu;
        menu.read({});
        menu.button(label);
        menu.button("Go");
        float width = 0;
        menu.each([&](const app::menu_item& item) { width = item.area.w; });
        return width;
    };
    CHECK(width_with("D\xC3\xA9j\xC3\xA0") == width_with("Deja"));
    CHECK(width_with("Deja") == app::measure("Deja").x + 40);
}

TEST_CASE("a menu fits the screen, its size and its labels as they are when it is used") {
    constexpr app::menu_options style{.size = 10, .width = 5};
    app::menu menu{style};
    app::detail::screen = {320, 180}; // As `run` does, after the globals are made.
    menu.options.size = 40;
    menu.read({});
    menu.button("Two\nlines");
    menu.button("Go");
    float top = 90 - 112 - 4;
    menu.each([&](auto& item) {
        CHECK(item.area.x + item.area.w / 2 == doctest::Approx(160));
        CHECK(item.area.w > app::measure("lines", {.size = 40}).x);
        CHECK(item.area.y == doctest::Approx(top));
        top += 112 + 8;
    });
    CHECK(top == 214);
    app::detail::screen = {640, 360};
}

TEST_CASE("a choice may cut the list short, or turn to another, and is made once") {
    app::controls keys;
    app::menu menu;
    bool is_asking = false;
    int erased = 0;
    const auto step = [&](const app::action& tapped) {
        keys.tap(tapped);
        keys.next_step();
        menu.read(keys);
        if (!is_asking && menu.button("Erase"))
            is_asking = true;
        else if (!is_asking)
            menu.button("Back"), menu.button("Quit");
        if (is_asking && menu.button("Yes")) ++erased;
    };
    step({});
    step(key::enter);
    CHECK(written_by(menu) == "Erase\nBack\nQuit\n");
    CHECK(erased == 0);
    menu.selected = 2;
    step({});
    CHECK(written_by(menu) == "Yes\n");
    step(key::enter);
    CHECK(erased == 1);
}

TEST_CASE("a menu that is not read, and a slider with no range, are misuses") {
    app::menu menu;
    float value = 0;
    CHECK(support::is_misuse("read(controls)", [&] { menu.button("Play"); }));
    menu.read({});
    CHECK(support::is_misuse("low below", [&] { menu.slider("Flat", value, 1, 1); }));
    int whole = 0;
    CHECK(support::is_misuse("whole step", [&] { menu.slider("Lives", whole, 0, 9, 0.5); }));
    CHECK(support::is_misuse("in each step", [&] {
        for (int step = 0; step < 300; ++step) menu.button("Play");
    }));
}
