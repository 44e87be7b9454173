// The loop is driven by real X events, and by frames of a set length in place of the clock.
#include <SFML/Graphics.hpp>
#include <doctest/doctest.h>
#include <support/misuse.hpp>

// Before medley, which must survive its macros.
#include <X11/Xlib.h>
#include <X11/keysym.h>

#include <medley/sfml.hpp>

#include <string>
#include <vector>

namespace {

using Key = sf::Keyboard::Key;
using medley::sfml::canvas;

constexpr float step = 1 / 64.F;

/// A window, and the hands of its player.
struct Game {
    sf::RenderWindow window = medley::sfml::open_window("run", {200, 100});
    medley::sfml::controls controls;
    Display* display = XOpenDisplay(nullptr);

    Game() = default;
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;
    ~Game() { XCloseDisplay(display); }

    void send(XEvent event) {
        event.xany.display = display;
#if SFML_VERSION_MAJOR >= 3
        event.xany.window = window.getNativeHandle();
#else
        event.xany.window = window.getSystemHandle();
#endif
        XSendEvent(display, event.xany.window, False, 0, &event);
        XSync(display, False);
        static_cast<void>(window.getPosition()); // a round trip, after which SFML has the event
    }

    void send(int type) { send(XEvent{.type = type}); }

    void send_key(int type, KeySym symbol) {
        XEvent event{.xkey = {}};
        event.type = type;
        event.xkey.keycode = XKeysymToKeycode(display, symbol);
        send(event);
    }

    void send_mouse(int type, int x, int y) {
        XEvent event{.xbutton = {}};
        event.type = type;
        event.xbutton.x = x;
        event.xbutton.y = y;
        if (type != MotionNotify) event.xbutton.button = Button3;
        send(event);
    }

    void send_close() {
        XEvent event{.xclient = {}};
        event.type = ClientMessage;
        event.xclient.message_type = XInternAtom(display, "WM_PROTOCOLS", False);
        event.xclient.format = 32;
        event.xclient.data.l[0] =
            static_cast<long>(XInternAtom(display, "WM_DELETE_WINDOW", False));
        send(event);
    }

    /// Runs that many frames, calling `draw(frame)` in each. What it sends arrives in the next.
    void play(int frames, medley::sfml::run_options options, auto update, auto draw) {
        int frame = 0;
        options.step = {step, 5};
        options.vsync = false;
        const auto count_and_draw = [&](canvas&) {
            draw(frame);
            if (++frame == frames) window.close();
        };
        medley::sfml::run(
            window, controls, [&](float) { update(); }, count_and_draw, options);
    }
};

} // namespace

TEST_CASE_FIXTURE(Game, "a frame is its steps, then one draw with the blend") {
    std::string order;
    std::vector<float> blends;
    medley::sfml::run(
        window, controls, [&](float dt) { order += dt == step ? 's' : '?'; },
        [&](canvas&, float blend) {
            order += 'D';
            blends.push_back(blend);
            if (blends.size() == 3) window.close();
        },
        {.step{step, 5}, .frame_seconds = 1.75F * step});
    CHECK(order == "sDssDssD");
    CHECK(blends == std::vector{0.75F, 0.5F, 0.25F});
}

TEST_CASE_FIXTURE(Game, "one step and one draw see a press, whatever the steps in a frame") {
    float steps_per_frame = 0;
    SUBCASE("most frames have no step") { steps_per_frame = 0.25F; }
    SUBCASE("each frame has three") { steps_per_frame = 3; }

    int step_presses = 0, step_releases = 0, draw_presses = 0;
    play(
        20, {.frame_seconds = steps_per_frame * step},
        [&] {
            step_presses += controls.pressed(Key::Space);
            step_releases += controls.released(Key::Space);
        },
        [&](int frame) {
            draw_presses += controls.pressed(Key::Space);
            if (frame == 0 || frame == 5) send_key(KeyPress, XK_space); // the second is a repeat
            if (frame == 10) send_key(KeyRelease, XK_space);
        });
    CHECK(step_presses == 1);
    CHECK(step_releases == 1);
    CHECK(draw_presses == 1);
}

TEST_CASE_FIXTURE(Game, "losing the focus releases the keys, and stops steps but not draws") {
    bool pause = false;
    SUBCASE("paused") { pause = true; }
    SUBCASE("asked to play on") {}

    std::string seen;
    play(
        6, {.pause_unfocused = pause, .frame_seconds = step},
        [&] { seen += controls.held(Key::A)       ? 'h'
                      : controls.released(Key::A) ? 'r'
                                                  : '-'; },
        [&](int frame) {
            seen += 'D';
            if (frame == 0) send_key(KeyPress, XK_a);
            if (frame == 1) send(FocusOut);
            if (frame == 3) send(FocusIn);
        });
    CHECK(seen == (pause ? "-DhDDDrD-D" : "-DhDrD-D-D-D"));
}

TEST_CASE_FIXTURE(Game, "a resized window shows the same screen, and the pointer follows") {
    std::vector<sf::Vector2f> clicks;
    play(
        4, {.frame_seconds = step},
        [&] {
            if (controls.pressed(sf::Mouse::Button::Right)) clicks.push_back(controls.pointer());
        },
        [&](int frame) {
            if (frame == 0) window.setSize({400, 400});
            if (frame == 1) send_mouse(ButtonPress, 100, 150);
            if (frame == 2) send_mouse(MotionNotify, 400, 300);
            if (frame == 3)
                CHECK(window.getViewport(window.getView()) == sf::IntRect({0, 100}, {400, 200}));
        });
    REQUIRE(clicks.size() == 1);
    CHECK(clicks[0].x == doctest::Approx(50));
    CHECK(clicks[0].y == doctest::Approx(25));
    CHECK(controls.pointer().x == doctest::Approx(200));
    CHECK(controls.pointer().y == doctest::Approx(100));
}

TEST_CASE_FIXTURE(Game, "controls that are assigned an earlier copy follow the real keys") {
    medley::sfml::controls checkpoint;
    std::string seen;
    play(
        6, {.frame_seconds = step},
        [&] {
            seen += controls.held(Key::A) ? 'A' : '-';
            seen += controls.pressed(Key::B) ? 'B' : controls.held(Key::B) ? 'b' : '-';
            seen += ' ';
        },
        [&](int frame) {
            if (frame == 0) send_key(KeyPress, XK_a);
            if (frame == 1) checkpoint = controls;
            if (frame == 1) send_key(KeyRelease, XK_a);
            if (frame == 2) send_key(KeyPress, XK_b);
            if (frame == 3) controls = checkpoint;
            if (frame == 4) controls = {};
        });
    CHECK(seen == "-- A- -- -B -b -b ");
}

TEST_CASE_FIXTURE(Game, "the window's own frame limit holds") {
    window.setFramerateLimit(20);
    const sf::Clock clock;
    int frames = 0;
    medley::sfml::run(
        window, controls, [](float) {},
        [&](canvas&) {
            if (++frames == 6) window.close();
        });
    CHECK(clock.getElapsedTime().asSeconds() > 0.19F); // A busy machine only makes it longer.
}

TEST_CASE_FIXTURE(Game, "it does not spin where vsync fails, as it does under Xvfb") {
    const sf::Clock clock;
    int frames = 0;
    medley::sfml::run(
        window, controls, [](float) {},
        [&](canvas&) {
            if (++frames == 120) window.close();
        });
    CHECK(clock.getElapsedTime().asSeconds() > 0.4F);
}

TEST_CASE_FIXTURE(Game, "the close button ends the run, and on_event hears of it") {
    int draws = 0, closes = 0;
    const auto count_closes = [&](const sf::Event& event) {
        using namespace medley::sfml::detail;
        closes += to_plain(event).kind == event_kind::closed;
    };
    play(
        100, {.on_event = count_closes}, [] {},
        [&](int) {
            if (++draws == 2) send_close();
        });
    CHECK(draws == 2);
    CHECK(closes == 1);
}

TEST_CASE_FIXTURE(Game, "nothing follows a step that closes the window") {
    int calls = 0;
    const auto close = [&] {
        ++calls;
        window.close();
    };
    play(100, {.frame_seconds = 3 * step}, close, [&](int) { ++calls; });
    CHECK(calls == 1);
    CHECK(support::is_misuse("window that is open", [&] { play(1, {}, close, [](int) {}); }));
}

TEST_CASE_FIXTURE(Game, "each frame starts in screen coordinates") {
    int frames = 0;
    medley::sfml::run(
        window, controls, [](float) {},
        [&](canvas& c) {
            CHECK(c.view().getCenter() == sf::Vector2f(100, 50));
            c.set_view(sf::View({0, 0}, {1, 1}));
            if (++frames == 2) window.close();
        });
}

TEST_CASE("a window needs a size") {
    CHECK(support::is_misuse("above zero", [] { medley::sfml::open_window("", {0, 10}); }));
}
