// The loop is driven by real X events, and by frames of a set length in place of the clock.
#include "play.hpp"

#include <doctest/doctest.h>
#include <support/misuse.hpp>

#include <X11/Xlib.h>
#include <X11/keysym.h>

#include <string>
#include <vector>

namespace {

/// What they send arrives in the next frame.
struct Hands {
    Display* display = XOpenDisplay(nullptr);

    Hands() = default;
    Hands(const Hands&) = delete;
    Hands& operator=(const Hands&) = delete;
    ~Hands() { XCloseDisplay(display); }

    void send(XEvent event) const {
        const sf::Window& window = medley::sfml::window();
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

    void send(int type) const { send(XEvent{.type = type}); }

    void send_key(int type, KeySym symbol) const {
        XEvent event{.xkey = {}};
        event.type = type;
        event.xkey.keycode = XKeysymToKeycode(display, symbol);
        send(event);
    }

    void send_close() const {
        XEvent event{.xclient = {}};
        event.type = ClientMessage;
        event.xclient.message_type = XInternAtom(display, "WM_PROTOCOLS", False);
        event.xclient.format = 32;
        event.xclient.data.l[0] =
            static_cast<long>(XInternAtom(display, "WM_DELETE_WINDOW", False));
        send(event);
    }
};

int keys_let_go() {
    int count = 0;
    for (const sf::Event& event : medley::sfml::events()) {
#if SFML_VERSION_MAJOR >= 3
        count += event.is<sf::Event::KeyReleased>();
#else
        count += event.type == sf::Event::KeyReleased;
#endif
    }
    return count;
}

} // namespace

TEST_CASE("a frame is its steps, then one draw that starts in screen coordinates") {
    std::string order;
    std::vector<float> blends;
    play({.frames = 3,
          .steps_per_frame = 1.75F,
          .update = [&](auto&) { order += 's'; },
          .draw =
              [&](app::canvas& canvas, auto&, int) {
                  order += 'D';
                  blends.push_back(canvas.alpha());
                  CHECK(canvas.view().center.x == side / 2);
                  canvas.set_view({.center = {0, 0}});
              }});
    CHECK(order == "sDssDssD");
    CHECK(blends == std::vector{0.75F, 0.5F, 0.25F});
}

TEST_CASE_FIXTURE(Hands, "one step and one draw see a press or an event, at any frame rate") {
    float steps_per_frame = 0;
    SUBCASE("most frames have no step") { steps_per_frame = 0.25F; }
    SUBCASE("each frame has three") { steps_per_frame = 3; }

    std::string in_steps, in_draws;
    const auto note = [](const app::controls& keys, std::string& seen) {
        if (keys.pressed(app::key::space)) seen += "pressed ";
        if (keys.released(app::key::space)) seen += "released ";
        for (int i = 0; i < keys_let_go(); ++i) seen += "event ";
    };
    play({.frames = 20,
          .steps_per_frame = steps_per_frame,
          .update = [&](const app::controls& keys) { note(keys, in_steps); },
          .draw =
              [&](app::canvas&, const app::controls& keys, int frame) {
                  note(keys, in_draws);
                  if (frame == 0 || frame == 5)
                      send_key(KeyPress, XK_space); // the second is a repeat
                  if (frame == 10) send_key(KeyRelease, XK_space);
              }});
    CHECK(in_steps == "pressed released event ");
    CHECK(in_draws == in_steps);
}

TEST_CASE_FIXTURE(Hands, "losing the focus releases the keys, and stops steps but not draws") {
    bool pause = false;
    SUBCASE("paused") { pause = true; }
    SUBCASE("asked to play on") {}

    std::string seen;
    const auto note = [&](const app::controls& keys) {
        if (keys.held(app::key::a))
            seen += 'h';
        else
            seen += keys.released(app::key::a) ? 'r' : '-';
    };
    play({.frames = 6,
          .pause_unfocused = pause,
          .update = note,
          .draw = [&](app::canvas&, auto&, int frame) {
              seen += 'D';
              if (frame == 0) send_key(KeyPress, XK_a);
              if (frame == 1) send(FocusOut);
              if (frame == 3) send(FocusIn);
          }});
    CHECK(seen == (pause ? "-DhDDDrD-D" : "-DhDrD-D-D-D"));
}

TEST_CASE("it does not spin where vsync fails, as it does under Xvfb") {
    sf::Clock clock;
    play({.frames = 120, .vsync = true, .draw = [&](app::canvas&, auto&, int frame) {
              if (frame == 0) clock.restart();
          }});
    CHECK(clock.getElapsedTime().asSeconds() > 0.4F); // A busy machine only makes it longer.
}

TEST_CASE_FIXTURE(Hands, "the close button ends the game after one more draw") {
    std::string order;
    play({.frames = 100,
          .update = [&](auto&) { order += 's'; },
          .draw =
              [&](app::canvas&, auto&, int frame) {
                  order += 'D';
                  if (frame == 1) send_close();
              }});
    CHECK(order == "sDsDD");
}

TEST_CASE("nothing follows a step or a draw that closes the window") {
    std::string order;
    char closing = 0;
    SUBCASE("a step") { closing = 's'; }
    SUBCASE("a draw") { closing = 'D'; }
    const auto note = [&](char call) {
        order += call;
        if (call == closing) medley::sfml::window().close();
    };
    play({.frames = 100,
          .steps_per_frame = 3,
          .update = [&](auto&) { note('s'); },
          .draw =
              [&](app::canvas& canvas, auto&, int) {
                  canvas.rectangle({0, 0, 9, 9});
                  note('D');
              }});
    CHECK(order == (closing == 's' ? "s" : "sssD"));
}

TEST_CASE("outside run there are no events, and no window") {
    CHECK(medley::sfml::events().empty());
    CHECK(support::is_misuse("no window", [] { static_cast<void>(medley::sfml::window()); }));
}
