// SFML's own drawables among the canvas's.
#include "play.hpp"

#include <doctest/doctest.h>
#include <support/misuse.hpp>

#include <memory>

namespace {

namespace sfml = medley::sfml;

sf::RectangleShape block(sf::Vector2f at, sf::Color color = sf::Color::White) {
    sf::RectangleShape shape({30, 20});
    shape.setPosition(at);
    shape.setFillColor(color);
    return shape;
}

/// No two pixels alike, so that any flip, shift or darkening shows.
app::texture gradient() {
    return app::make_texture("gradient", {16, 16},
                             [](int x, int y) { return app::color(x * 16, y * 16, 200, 128); });
}

int farthest_apart(const sf::Image& a, const sf::Image& b) {
    int most = 0;
    for (std::size_t i = 0; i < std::size_t{4} * a.getSize().x * a.getSize().y; ++i) {
        const int apart = std::abs(a.getPixelsPtr()[i] - b.getPixelsPtr()[i]);
        if (i % 4 != 3 && apart > most) most = apart;
    }
    return most;
}

} // namespace

TEST_CASE("a drawable is copied, and takes its turn by layer, depth and order") {
    const sf::Image expected = drawn([](app::canvas& c) {
        c.rectangle({0, 0, 30, 20}, {.color = app::color::red});
        c.rectangle({5, 5, 30, 20}, {.color = app::color::green});
        c.rectangle({10, 10, 30, 20}, {.color = app::color::blue});
        c.rectangle({15, 15, 30, 20});
        c.rectangle({20, 20, 30, 20}, {.color = app::color::cyan});
    });
    const sf::Image mixed = drawn([](app::canvas& c) {
        c.rectangle({20, 20, 30, 20}, {.color = app::color::cyan, .layer = 1, .depth = 2});
        sf::RectangleShape shape = block({15, 15});
        sfml::draw(c, shape, {.layer = 1, .depth = 1});
        c.rectangle({5, 5, 30, 20}, {.color = app::color::green});
        shape = block({10, 10}, sf::Color::Blue);
        sfml::draw(c, shape);
        sfml::draw(c, block({0, 0}, sf::Color::Red), {.layer = -1, .depth = 9});
    });
    CHECK(look_alike(mixed, expected));
}

TEST_CASE("a drawable goes through the canvas's view, in a window of any shape") {
    const auto through_a_view = [](auto draw) {
        const auto scene = [&](app::canvas& c) {
            c.set_view({.center = {100, 100},
                        .size = {24, 48},
                        .rotation = 90,
                        .viewport = {0.5F, 0, 0.5F, 1}});
            draw(c, 90.F, 95.F);
            c.reset_view();
            draw(c, 0.5F, 70.5F);
        };
        return drawn(scene, {200, side});
    };
    CHECK(look_alike(through_a_view([](app::canvas& c, float x, float y) {
                         sfml::draw(c, block({x, y}));
                     }),
                     through_a_view([](app::canvas& c, float x, float y) {
                         c.rectangle({x, y, 30, 20});
                     })));
}

TEST_CASE("an sf::Sprite of a translucent texture looks as the canvas's does") {
    const auto on_grey = [](auto draw) {
        return drawn([&](app::canvas& c) {
            c.rectangle({0, 0, side, side}, {.color = {90, 90, 90}});
            draw(c);
        });
    };
    const sf::Image ours = on_grey([](app::canvas& c) { c.sprite(gradient()); });
    const sf::Image theirs =
        on_grey([](app::canvas& c) { sfml::draw(c, sf::Sprite(sfml::texture(gradient()))); });
    CHECK(at(ours, 15, 0).r > 150);
    CHECK(farthest_apart(ours, theirs) <= 2);
}

TEST_CASE("an sf::Texture that is kept follows its picture") {
    const sf::Texture* kept = nullptr;
    const sf::Image picture = drawn([&](app::canvas& c) {
        const auto paint = [](app::color color) {
            return app::make_texture("kept", {8, 8}, [=](int, int) { return color; });
        };
        if (kept == nullptr) {
            kept = &sfml::texture(paint(app::color::red));
            paint(app::color::green);
        }
        sfml::draw(c, sf::Sprite(*kept));
    });
    CHECK(at(picture, 4, 4) == sf::Color::Green);
}

TEST_CASE("a shader colours only what asks for it, with the values of its turn") {
    std::unique_ptr<sf::Shader> shader;
    const sf::Image picture = drawn([&](app::canvas& c) {
        shader = std::make_unique<sf::Shader>();
        REQUIRE(shader->loadFromMemory(
            "uniform float red; void main() { gl_FragColor = vec4(red, 0, 1, 1); }",
            sf::Shader::Type::Fragment));
        sfml::draw(c, block({0, 0}), {.states = shader.get()});
        c.rectangle({30, 0, 30, 20});
        const auto redder = [&](sf::RenderTarget& target, const sf::RenderStates& states) {
            shader->setUniform("red", 1.F);
            target.draw(block({60, 0}), states);
        };
        sfml::draw(c, redder, {.states = shader.get()});
    });
    CHECK(at(picture, 10, 10) == sf::Color::Blue);
    CHECK(at(picture, 40, 10) == sf::Color::White);
    CHECK(at(picture, 70, 10) == sf::Color::Magenta);
}

TEST_CASE("a drawable goes into a target, and a target comes out as an sf::Texture") {
    const sf::Image picture = drawn([](app::canvas& c) {
        const app::texture target = app::make_target("scene", {64, 48});
        c.into(target, [&] {
            sfml::draw(c, block({2, 3}, sf::Color::Red));
            c.rectangle({20, 10, 30, 20});
        });
        sfml::draw(c, sf::Sprite(sfml::texture(target)));
    });
    CHECK(look_alike(picture, drawn([](app::canvas& c) {
                         c.rectangle({2, 3, 30, 20}, {.color = app::color::red});
                         c.rectangle({20, 10, 30, 20});
                     })));
}

TEST_CASE("a drawable with a target's texture is not drawn into that target") {
    const sf::Image picture = drawn([](app::canvas& c) {
        const app::texture target = app::make_target("itself", {64, 48});
        c.into(target, [&] {
            c.clear(app::color::blue);
            sf::Sprite sprite(sfml::texture(target));
            sprite.setColor(sf::Color::Black);
            sfml::draw(c, sprite);
            sf::RectangleShape shape = block({0, 0}, sf::Color::Black);
            shape.setTexture(&sfml::texture(target));
            sfml::draw(c, shape);
        });
        c.sprite(target);
    });
    CHECK(at(picture, 10, 10) == sf::Color::Blue);
}

TEST_CASE("with no window, what is queued is let go undrawn") {
    const auto calls = std::make_shared<int>(0);
    app::canvas c;
    sfml::draw(c, [calls](sf::RenderTarget&, const sf::RenderStates&) { ++*calls; });
    c.flush([](const app::drawn&) { FAIL("it is no piece of the canvas's"); });
    CHECK(*calls == 0);
    CHECK(calls.use_count() == 1);
}

TEST_CASE("what cannot be given or copied whole is a misuse") {
    struct Brick : sf::RectangleShape {};
    const Brick brick;
    const sf::RectangleShape& base = brick;
    app::canvas c;
    CHECK(support::is_misuse("only the base", [&] { sfml::draw(c, base); }));
    CHECK(support::is_misuse("no window", [] { static_cast<void>(sfml::texture(gradient())); }));
    CHECK(support::is_misuse("no picture", [] { static_cast<void>(sfml::texture({})); }));
}
