// The controls as a test works them, and as `run` feeds them from keys, pads and fingers.
#include <medley.hpp>
#include <medley/app.hpp>
#include <medley/app/frame_loop.hpp>

#include <doctest/doctest.h>

#include <cmath>
#include <memory>
#include <string>
#include <vector>

namespace {

namespace app = medley::app;
using app::key, app::pad;
using app::detail::control;
using medley::vec2;

// [action]
constexpr app::action jump{key::space, key::w, pad::a};
// [/action]

MEDLEY_FANOUT(Entity, update, draw);

struct Jumps {
    int count = 0;
    void update(const app::controls& keys, float /*dt*/) { count += keys.pressed(jump) ? 1 : 0; }
};
struct Player : Entity<Player, Jumps> {};

// [touch]
constexpr app::touch_pad on_phones{.first = {jump, "Jump"}, .corner = {key::p, "II"}};

struct World
    : medley::world<World, app::controls, medley::with<app::touch_pad, on_phones>, Player> {};
// [/touch]

/// Takes a step, and gives a letter for each of pressed, held and released that is so.
std::string after_step(app::controls& keys, const app::action& which) {
    keys.next_step();
    return std::string(keys.pressed(which) ? "p" : "") + (keys.held(which) ? "h" : "") +
           (keys.released(which) ? "r" : "");
}

/// Plays a game as a back end would, in a window with a bar of 100 pixels on each side.
template <class Game>
struct Running {
    app::run_options options{.id = "medley", .size = {400, 200}};
    app::detail::held_game<Game>* held = prepared();
    app::detail::frame_loop loop{options, held};
    Game& game = held->game();

    Running() {
        loop.fit({600, 200});
        frame();
    }
    Running(const Running&) = delete;
    Running& operator=(const Running&) = delete;
    ~Running() { app::detail::screen = {640, 360}; }

    app::detail::held_game<Game>* prepared() {
        app::detail::prepare_for(options);
        return new app::detail::held_game<Game>();
    }

    void step(int count = 1) {
        for (int i = 0; i < count; ++i) loop.take_steps(1 / 60.0);
    }
    void draw() {
        loop.draw([](const auto& /*pass*/) {});
    }
    void frame() {
        step();
        draw();
    }
    void hold(control which, bool down = true) { loop.hold(which.number, down); }
    void hold_pad(std::initializer_list<pad> buttons, vec2 stick = {}) {
        app::detail::holding state{.sticks = {stick}};
        for (const control each : buttons) state.down[each.number] = true;
        loop.hold_pads(state);
    }
    void land(int finger, vec2 at) { loop.land(finger, at + vec2{100, 0}); }
    void move(int finger, vec2 at) { loop.move(finger, at + vec2{100, 0}); }
};

/// Writes down what its steps and its draws see.
struct Listener {
    app::controls keys;
    app::touch_pad thumbs{.first = {jump, "Jump"},
                          .second = {key::x, "Fire"},
                          .corner = {key::p, "II", {200, 20, 10}},
                          .stick = {.left = key::left, .right = key::right}};
    bool shows_thumbs = true;
    std::string in_steps, in_draws, written;

    [[nodiscard]] std::string news() const {
        return std::string(keys.pressed(jump) ? "+" : "") + (keys.released(jump) ? "-" : "") +
               keys.typed() + (keys.wheel() != 0 ? std::to_string(int(keys.wheel())) : "");
    }
    void update(float /*dt*/) { in_steps += news(); }
    void draw(app::canvas& canvas) {
        in_draws += news();
        if (shows_thumbs) thumbs.draw(canvas);
        written = canvas.written();
    }
};

constexpr vec2 first_button{362, 158}, second_button{306, 172};

} // namespace

TEST_CASE("a press and a release each show in one step, and a tap is held for one") {
    app::controls keys;
    keys.hold(key::a);
    CHECK_FALSE(keys.held(key::a));
    CHECK(after_step(keys, key::a) == "ph");
    keys.hold(key::a); // As the keyboard's own repeat does.
    CHECK(after_step(keys, key::a) == "h");
    CHECK(keys.axis(key::a, key::d) == -1);
    keys.hold(key::d);
    keys.next_step();
    CHECK(keys.axis(key::a, key::d) == 0);
    keys.hold(key::a, false);
    CHECK(after_step(keys, key::a) == "r");
    CHECK(keys.axis(key::a, key::d) == 1);
    keys.tap(app::button::right);
    CHECK(after_step(keys, app::button::right) == "phr");
    CHECK(after_step(keys, app::button::right).empty());

    for (const app::action unknown :
         {app::action{}, {static_cast<key>(90)}, {static_cast<pad>(99)}}) {
        keys.hold(unknown);
        CHECK(after_step(keys, unknown).empty());
        CHECK_FALSE(keys.repeated(unknown));
        CHECK_FALSE(keys.held(app::button::left));
    }
}

TEST_CASE("an action is pressed with its first control, and released with its last") {
    app::controls keys;
    keys.hold(key::w);
    CHECK(after_step(keys, jump) == "ph");
    keys.tap(pad::a);
    CHECK(after_step(keys, jump) == "h");

    keys.hold(key::space); // From one to the next within a step, without a gap...
    keys.hold(key::w, false);
    CHECK(after_step(keys, jump) == "h");
    keys.hold(key::space, false); // ...and with one.
    keys.hold(pad::a);
    CHECK(after_step(keys, jump) == "phr");

    keys.hold(jump, false);
    CHECK(after_step(keys, jump) == "r");
    keys.tap(jump);
    CHECK(after_step(keys, {key::space, key::space}) == "phr");
}

TEST_CASE("a held control repeats by the clock, and an action no faster than one key") {
    const auto steps_that_repeat = [](int per_second, bool adds_a_key) {
        app::controls keys;
        std::string steps;
        keys.hold(key::space);
        for (int step = 0; step <= per_second * 6 / 10; ++step) {
            if (step == 2) keys.hold(key::w, adds_a_key);
            keys.next_step(1 / static_cast<float>(per_second));
            if (keys.repeated(jump)) steps += std::to_string(step) + ' ';
        }
        keys.hold(jump, false);
        for (int step = 0; step < 60; ++step) {
            keys.next_step();
            CHECK_FALSE(keys.repeated(jump));
        }
        return steps;
    };
    CHECK(steps_that_repeat(60, false) == "0 24 30 36 ");
    CHECK(steps_that_repeat(60, true) == "0 24 30 36 ");
    CHECK(steps_that_repeat(30, false) == "0 12 15 18 ");
}

TEST_CASE("a stick is no longer than 1, and holds the ways that it leans") {
    app::controls keys;
    for (int degrees = 0; degrees < 360; ++degrees) {
        keys.tilt_right(medley::rotated(vec2{1.7F, 0}, degrees));
        keys.next_step();
        CHECK(medley::length(keys.right_stick()) <= 1);
        CHECK(medley::length(keys.right_stick()) > 0.999F);
    }
    CHECK(keys.stick() == vec2{});

    keys.tilt({-0.5F, 0.25F});
    CHECK(after_step(keys, pad::stick_left) == "ph");
    CHECK(keys.stick() == vec2{-0.5F, 0.25F});
    CHECK_FALSE(keys.held({pad::stick_up, pad::stick_down, pad::stick_right}));
    keys.tilt({-0.4F, 0});
    CHECK(after_step(keys, pad::stick_left) == "h");
    keys.tilt({NAN, INFINITY});
    CHECK(after_step(keys, pad::stick_left) == "r");
    CHECK(keys.stick() == vec2{});

    CHECK(app::detail::past_dead_zone({0.13F, -0.13F}) == vec2{});
    CHECK(app::detail::past_dead_zone({0, 0.6F}).y == doctest::Approx(0.5));
    CHECK(app::detail::past_dead_zone({-1, 0}) == vec2{-1, 0});
}

TEST_CASE("text and the wheel add up until a step, and show in that one") {
    app::controls keys;
    const std::string long_text(5000, 'x');
    keys.type("zo\xC3\xA9");
    keys.type("\b\r\na\x7F" + long_text);
    keys.turn_wheel(2);
    keys.turn_wheel(-0.5F);
    CHECK(keys.typed().empty());
    keys.next_step();
    CHECK(keys.typed() == "zo\xC3\xA9"
                          "a" +
                              long_text);
    CHECK(keys.wheel() == 1.5F);
    keys.next_step();
    CHECK(keys.typed().empty());
    CHECK(keys.wheel() == 0);
}

TEST_CASE("full screen is as it was last asked for, with no back end") {
    CHECK_FALSE(app::is_fullscreen());
    app::set_fullscreen(true);
    CHECK(app::is_fullscreen());
    app::set_fullscreen(false);
}

TEST_CASE_FIXTURE(Running<Listener>, "one step and one draw see each thing, at any frame rate") {
    hold(key::space);
    loop.type("a");
    loop.scroll(2);
    draw();
    step(2);
    loop.type("b");
    hold(key::w);
    hold(key::space, false);
    step();
    draw();
    draw();
    hold(key::w, false);
    frame();
    CHECK(game.in_steps == "+a2b-");
    CHECK(game.in_draws == "+ab2-");
}

TEST_CASE_FIXTURE(Running<Listener>, "a pad that is pulled out, or loses the focus, lets go") {
    for (const bool is_pulled_out : {true, false}) {
        game.in_steps.clear();
        hold_pad({pad::a}, {0, 1});
        frame();
        CHECK(game.keys.held(pad::stick_down));
        if (is_pulled_out) {
            hold_pad({});
        } else {
            loop.set_focus(false);
            hold_pad({pad::a}, {0, 1});
            loop.scroll(1);
            loop.set_focus(true);
        }
        frame();
        CHECK(game.in_steps == "+-");
        CHECK(game.keys.stick() == vec2{});
        CHECK_FALSE(game.keys.held(pad::stick_down));
    }
}

TEST_CASE_FIXTURE(Running<Listener>,
                  "an earlier copy takes the hands as they are, and keeps a bot's") {
    hold(key::a);
    hold_pad({}, {1, 0});
    game.keys.hold(key::b);
    frame();
    const app::controls checkpoint = game.keys;
    hold(key::a, false);
    hold(key::c);
    hold_pad({}, {0, -1});
    frame();

    game.keys = checkpoint;
    hold_pad({}, {0, -1});
    step();
    CHECK(game.keys.released(key::a));
    CHECK(game.keys.held(key::b));
    CHECK(game.keys.stick() == vec2{0, -1});
    CHECK_FALSE(game.keys.held({key::a, pad::stick_right}));
    for (int i = 0; i < 60; ++i, step()) {
        CHECK(game.keys.held(key::c));
        CHECK_FALSE(game.keys.repeated(key::c));
    }
}

TEST_CASE_FIXTURE(Running<Listener>,
                  "a touch pad shows from the first touch, and takes several fingers") {
    const app::controls& keys = game.keys;
    CHECK(game.written.empty());
    land(7, {50, 150});
    move(7, {250, 150});
    land(8, first_button);
    land(9, {200, 100});
    land(10, {210, 100});
    frame();
    CHECK(game.written == "Jump\nFire\nII\n");
    CHECK(keys.stick().x == doctest::Approx(1));
    CHECK(keys.pressed(key::right));
    CHECK(keys.pressed(pad::stick_right));
    CHECK(keys.pressed(key::space));
    CHECK(keys.pressed(app::button::left));
    CHECK(keys.pointer() == vec2{200, 100});

    move(7, {190, 150}); // The stick was dragged along, so this is to its left.
    move(8, second_button);
    loop.lift(10);
    frame();
    CHECK(keys.axis(key::left, key::right) == -1);
    CHECK(keys.released(key::space));
    CHECK(keys.pressed(key::x));
    CHECK(keys.held(app::button::left));

    move(8, {250, 50});
    hold(key::left);
    loop.lift(7);
    loop.lift(9);
    frame();
    CHECK(keys.held(key::x));
    CHECK(keys.held(key::left)); // By the keyboard.
    CHECK(keys.stick() == vec2{});
    CHECK_FALSE(keys.held(app::button::left));
}

TEST_CASE_FIXTURE(Running<Listener>,
                  "a touch pad reaches into the bars, and works only while drawn") {
    const app::controls& keys = game.keys;
    land(1, {480, 170});
    land(2, {-80, 150});
    move(2, {-80, 100});
    land(3, {205, 25});
    frame();
    CHECK(keys.held(key::space));
    CHECK(keys.held(pad::stick_up));
    CHECK(keys.held(key::p));
    CHECK_FALSE(keys.held(app::button::left));

    game.shows_thumbs = false;
    frame();
    land(4, first_button);
    frame();
    CHECK_FALSE(keys.held({key::space, pad::stick_up, key::p}));
    CHECK(keys.pressed(app::button::left));

    game.shows_thumbs = true;
    frame();
    move(1, first_button);
    frame();
    CHECK_FALSE(keys.held(key::space));
}

TEST_CASE_FIXTURE(Running<World>, "a touch pad in a world's list needs nothing more") {
    medley::spawn<Player>(game);
    land(1, first_button);
    loop.lift(1);
    frame();
    CHECK(medley::first<Jumps>(game)->count == 1);
}

TEST_CASE("run feeds the controls within the game, and leaves those behind a pointer alone") {
    struct Scattered {
        app::controls menu;
        std::vector<app::controls> players{1}, record;
        std::unique_ptr<app::controls> ghost = std::make_unique<app::controls>();

        void update(float /*dt*/) {
            if (ghost != nullptr) ghost->next_step();
            record.push_back(menu);
        }
        void draw(app::canvas& /*canvas*/) const {}
    };
    Running<Scattered> run;
    Scattered& game = run.game;
    run.hold(key::a);
    run.step();
    CHECK(game.menu.pressed(key::a));
    CHECK_FALSE(game.players[0].held(key::a));
    CHECK_FALSE(game.ghost->held(key::a));
    REQUIRE(game.record.size() == 2);
    CHECK_FALSE(game.record[0].held(key::a));
    CHECK(game.record[1].held(key::a));

    // One that starts while the player holds something is not stuck with it.
    game.ghost = std::make_unique<app::controls>();
    run.hold_pad({}, {1, 0});
    run.step();
    run.hold(key::a, false);
    run.hold_pad({});
    run.step();
    CHECK_FALSE(game.ghost->held({key::a, pad::stick_right}));
    CHECK(game.ghost->stick() == vec2{});
}

TEST_CASE("controls that are read and get no input are noticed, whatever others the game has") {
    const app::controls from_before;
    Running<Listener> run;
    const auto steps_until_noticed = [&](const app::controls& starved, auto each_step) {
        int steps = 0;
        for (; steps < 200 && !run.held->fed.has_starved_one; ++steps) {
            run.step();
            each_step();
            CHECK_FALSE(starved.held(key::a));
        }
        run.held->fed.has_starved_one = false;
        return steps;
    };
    const auto copy = std::make_unique<app::controls>(run.game.keys);
    CHECK(steps_until_noticed(from_before, [] {}) == 3);
    CHECK(steps_until_noticed(*std::make_unique<app::controls>(), [] {}) == 3);
    CHECK(steps_until_noticed(*copy, [] {}) == 120);
    CHECK(steps_until_noticed(*copy, [&] { *copy = run.game.keys; }) == 200);
    CHECK(steps_until_noticed(*copy, [&] { copy->next_step(); }) == 200);
    CHECK(steps_until_noticed(run.game.keys, [] {}) == 200);
}
