#include <medley/sfml/controls.hpp>

#include <doctest/doctest.h>

namespace {

using Key = sf::Keyboard::Key;
using Button = sf::Mouse::Button;

} // namespace

TEST_CASE("a press and its release are each seen by one step") {
    medley::sfml::controls controls;
    controls.hold(Key::Space);
    CHECK_FALSE(controls.held(Key::Space));

    controls.next_step();
    CHECK(controls.pressed(Key::Space));
    CHECK(controls.held(Key::Space));
    CHECK_FALSE(controls.released(Key::Space));

    controls.hold(Key::Space); // as the keyboard's repeat does
    controls.next_step();
    CHECK_FALSE(controls.pressed(Key::Space));
    CHECK(controls.held(Key::Space));

    controls.hold(Key::Space, false);
    CHECK(controls.held(Key::Space));
    controls.next_step();
    CHECK(controls.released(Key::Space));
    CHECK_FALSE(controls.held(Key::Space));

    controls.next_step();
    CHECK_FALSE(controls.released(Key::Space));
}

TEST_CASE("a tap between two steps is held for one") {
    medley::sfml::controls controls;
    controls.tap(Button::Left);
    controls.next_step();
    CHECK(controls.pressed(Button::Left));
    CHECK(controls.held(Button::Left));
    CHECK(controls.released(Button::Left));
    controls.next_step();
    CHECK_FALSE(controls.held(Button::Left));
}

TEST_CASE("keys and buttons with the same number are apart, and an unknown key is never down") {
    medley::sfml::controls controls;
    controls.hold(Key::A);
    controls.hold(Key::Pause);
    controls.hold(Key::Unknown);
    controls.next_step();
    CHECK(controls.held(Key::A));
    CHECK(controls.held(Key::Pause));
    CHECK_FALSE(controls.held(Button::Left));
    CHECK_FALSE(controls.held(Key::Unknown));
    CHECK_FALSE(controls.pressed(Key::Unknown));
}

TEST_CASE("an axis is the difference of two controls") {
    medley::sfml::controls controls;
    const auto axis_with = [&](bool left, bool right) {
        controls.hold(Key::Left, left);
        controls.hold(Key::Right, right);
        controls.next_step();
        return controls.axis(Key::Left, Key::Right);
    };
    CHECK(axis_with(true, false) == -1);
    CHECK(axis_with(true, true) == 0);
    CHECK(axis_with(false, true) == 1);
    CHECK(axis_with(false, false) == 0);
}

TEST_CASE("the pointer can be read through a camera") {
    medley::sfml::controls controls;
    controls.point_at({150, 25});
    CHECK(controls.pointer() == sf::Vector2f());
    controls.next_step();
    CHECK(controls.pointer() == sf::Vector2f(150, 25));

    sf::View camera({1000, 1000}, {400, 200});
    CHECK(controls.pointer(camera, {200, 100}).x == doctest::Approx(1100));
    CHECK(controls.pointer(camera, {200, 100}).y == doctest::Approx(950));

    camera.setViewport({{0.5F, 0}, {0.5F, 1}});
    CHECK(controls.pointer(camera, {200, 100}).x == doctest::Approx(1000));
}
