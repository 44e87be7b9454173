// The canvas is held to the pixels that SFML's own drawables give.
#include <medley/sfml.hpp>

#include <doctest/doctest.h>
#include <support/misuse.hpp>

#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <set>
#include <string>
#include <vector>

namespace {

using medley::sfml::canvas;
using Pixels = std::vector<sf::Color>;

constexpr unsigned side = 96;

sf::RenderWindow& window() {
    static sf::RenderWindow shared = medley::sfml::open_window("canvas", {side, side});
    return shared;
}

sf::Texture plain(sf::Color color, unsigned size = 16) {
    return medley::sfml::make_texture({size, size}, [&](unsigned, unsigned) { return color; });
}

/// No two pixels alike, so that any flip or shift shows.
sf::Texture gradient() {
    return medley::sfml::make_texture({16, 16}, [](unsigned x, unsigned y) {
        return sf::Color(static_cast<std::uint8_t>(x * 16), static_cast<std::uint8_t>(y * 16), 200);
    });
}

struct Picture {
    Pixels pixels;
    std::size_t draw_calls = 0;

    [[nodiscard]] sf::Color at(unsigned x, unsigned y) const { return pixels[y * side + x]; }

    [[nodiscard]] int differences_from(const Picture& other) const {
        int count = 0;
        for (std::size_t i = 0; i < pixels.size(); ++i) count += pixels[i] != other.pixels[i];
        return count;
    }

    [[nodiscard]] int lit() const {
        return differences_from({Pixels(pixels.size(), sf::Color::Black)});
    }
};

Picture drawn(auto draw) {
    window().clear();
    canvas onto(window());
    draw(onto);
    Picture picture{.pixels = {}, .draw_calls = onto.flush()};

    sf::Texture copy = plain(sf::Color::Black, side);
    copy.update(window());
    const sf::Image image = copy.copyToImage();
    const std::uint8_t* channels = image.getPixelsPtr();
    for (unsigned i = 0; i < side * side; ++i, channels += 4)
        picture.pixels.emplace_back(channels[0], channels[1], channels[2]);
    return picture;
}

Picture drawn_by_sfml(const auto&... drawables) {
    Picture picture = drawn([&](canvas& c) { (c.target().draw(drawables), ...); });
    REQUIRE(picture.lit() > 0);
    return picture;
}

sf::Sprite sprite_at(const sf::Texture& texture, sf::Vector2f at) {
    sf::Sprite sprite(texture);
    sprite.setPosition(at);
    return sprite;
}

Picture written(std::string_view words, const medley::sfml::text_options& options = {}) {
    return drawn([&](canvas& c) { c.text(words, options); });
}

} // namespace

TEST_CASE("textures A, B, A overlap as they do unbatched") {
    const sf::Texture a = plain({255, 0, 0, 160});
    const sf::Texture b = plain({0, 255, 0, 160});
    const Picture batched = drawn([&](canvas& c) {
        c.sprite(a, {.at = {0, 0}});
        c.sprite(b, {.at = {4, 4}});
        c.sprite(a, {.at = {8, 8}});
    });
    CHECK(batched.draw_calls == 3);
    CHECK(batched.differences_from(drawn_by_sfml(sprite_at(a, {0, 0}), sprite_at(b, {4, 4}),
                                                 sprite_at(a, {8, 8}))) == 0);
    CHECK(batched.differences_from(
              drawn_by_sfml(sprite_at(a, {0, 0}), sprite_at(a, {8, 8}), sprite_at(b, {4, 4}))) > 0);
}

TEST_CASE("a run of one texture is one draw call, however long and across layers") {
    const sf::Texture dot = plain(sf::Color::White, 1);
    const Picture picture = drawn([&](canvas& c) {
        for (int i = 0; i < 5000; ++i) c.sprite(dot, {.at = {i % 96, i / 96}, .layer = i % 7});
    });
    CHECK(picture.draw_calls == 1);
    CHECK(picture.lit() == 5000);
}

TEST_CASE("layers come first, then the order of the calls") {
    const sf::Texture a = plain({255, 0, 0, 160});
    const sf::Texture b = plain({0, 255, 0, 160});
    const Picture picture = drawn([&](canvas& c) {
        c.sprite(a, {.at = {0, 0}, .layer = 1});
        c.sprite(a, {.at = {2, 2}, .layer = -1});
        c.sprite(b, {.at = {4, 4}, .layer = 1});
        c.sprite(a, {.at = {6, 6}, .layer = -1});
    });
    CHECK(picture.draw_calls == 2);
    CHECK(picture.differences_from(drawn_by_sfml(sprite_at(a, {2, 2}), sprite_at(a, {6, 6}),
                                                 sprite_at(a, {0, 0}), sprite_at(b, {4, 4}))) == 0);
}

TEST_CASE("a sprite's options mean what they do for sf::Sprite") {
    const sf::Texture texture = gradient();
    sf::IntRect rect({2, 4}, {12, 8});
    SUBCASE("a part of the texture") {}
    SUBCASE("flipped by a negative width") { rect = {{14, 4}, {-12, 8}}; }

    sf::Sprite expected(texture, rect);
    expected.setOrigin({3, 2});
    expected.setScale({3, -2});
    expected.setColor({255, 128, 64, 200});
    sf::Transform turned; // 30 degrees, spelled out because SFML 2 and 3 write angles differently
    const float cosine = std::sqrt(3.F) / 2;
    turned.translate({40, 50}).combine({cosine, -0.5F, 0, 0.5F, cosine, 0, 0, 0, 1});

    const struct { int x, y; } position{40, 50};
    const Picture picture = drawn([&](canvas& c) {
        c.sprite(texture, {.at = position,
                           .rect = rect,
                           .origin = {3, 2},
                           .rotation = 30,
                           .scale = {3, -2},
                           .tint = {255, 128, 64, 200}});
    });
    CHECK(picture.lit() > 500);
    CHECK(picture.differences_from(drawn([&](canvas& c) { c.target().draw(expected, turned); })) ==
          0);
}

TEST_CASE("tiles from an atlas show no seams, wherever the camera is") {
    const sf::Texture atlas = medley::sfml::make_texture({48, 48}, [](unsigned x, unsigned y) {
        return x / 16 == 1 && y / 16 == 1 ? sf::Color::Green : sf::Color::Magenta;
    });
    bool by_hand = false;
    SUBCASE("through a view") {}
    SUBCASE("moved and scaled by the game") { by_hand = true; }
    const Picture grass{Pixels(std::size_t{side} * side, sf::Color::Green)};
    for (const float zoom : {0.75F, 1.F, 1.25F, 1.5F, 2.F, 3.F}) {
        for (int eighths = 0; eighths < 8; ++eighths) {
            const float center = 88 + static_cast<float>(eighths) / 8;
            const Picture picture = drawn([&](canvas& c) {
                const float shift = by_hand ? 48 / zoom - center : 0, scale = by_hand ? zoom : 1;
                if (!by_hand) c.set_view(sf::View({center, center}, {side / zoom, side / zoom}));
                for (int i = 0; i < 144; ++i) {
                    c.sprite(atlas, {.at = (sf::Vector2f(sf::Vector2i(i % 12, i / 12) * 16) +
                                            sf::Vector2f(shift, shift)) *
                                           scale,
                                     .rect = i % 5 == 0 ? sf::IntRect({32, 16}, {-16, 16})
                                                        : sf::IntRect({16, 16}, {16, 16}),
                                     .origin = {8, 8},
                                     .rotation = i % 7 == 0 ? 90.F : 0.F,
                                     .scale = scale});
                }
            });
            CHECK(picture.differences_from(grass) == 0);
        }
    }
}

TEST_CASE("one number scales both ways") {
    const sf::Texture texture = plain(sf::Color::White);
    CHECK(drawn([&](canvas& c) { c.sprite(texture, {.scale = 2}); }).lit() == 32 * 32);
}

TEST_CASE("rectangles match sf::RectangleShape") {
    const sf::Color glass(255, 255, 0, 128);
    sf::RectangleShape expected({30, 20});
    expected.setPosition({10, 40});
    expected.setFillColor(glass);
    const auto differences = [&](medley::box shape, float outline) {
        return drawn([&](canvas& c) { c.rectangle(shape, {.outline = outline, .color = glass}); })
            .differences_from(drawn_by_sfml(expected));
    };
    CHECK(differences({10, 40, 30, 20}, 0) == 0);
    CHECK(differences({40, 60, -30, -20}, 0) == 0);
    CHECK(differences({10, 40, 30, 20}, 50) == 0);

    expected.setFillColor(sf::Color::Transparent);
    expected.setOutlineColor(glass);
    expected.setOutlineThickness(-3);
    CHECK(differences({10, 40, 30, 20}, 3) == 0);
}

TEST_CASE("a circle covers the pixels within its radius, each once") {
    for (const float outline : {0.F, 10.F}) {
        const Picture picture = drawn([&](canvas& c) {
            c.circle({48, 48, 40}, {.outline = outline, .color = {255, 255, 255, 128}});
        });
        const float hole = outline > 0 ? 40 - outline : -1;
        int wrong = 0;
        for (unsigned i = 0; i < side * side; ++i) {
            const unsigned x = i % side, y = i / side;
            const float r =
                std::hypot(static_cast<float>(x) - 47.5F, static_cast<float>(y) - 47.5F);
            if (std::abs(r - 40) < 0.1F || std::abs(r - hole) < 0.1F) continue;
            wrong += picture.at(x, y).r != (r < 40 && r > hole ? 128 : 0);
        }
        CHECK(wrong == 0);
    }
}

TEST_CASE("a line lies about its two points") {
    const Picture level = drawn([](canvas& c) { c.line({10, 20}, {50, 20}, {.thickness = 4}); });
    CHECK(level.differences_from(drawn([](canvas& c) { c.rectangle({10, 18, 40, 4}); })) == 0);

    const Picture slanted = drawn([](canvas& c) { c.line({0, 0}, {96, 96}); });
    CHECK(slanted.lit() == 96);
    CHECK(slanted.at(70, 70) == sf::Color::White);
}

TEST_CASE("what has no size draws nothing") {
    const Picture picture = drawn([](canvas& c) {
        c.line({5, 5}, {5, 5});
        c.circle({5, 5, 0});
        c.circle({5, 5, NAN});
        c.text("");
        c.text(" \n");
        c.text("A", {.size = -1});
    });
    CHECK(picture.draw_calls == 0);
}

TEST_CASE("a view holds for what is drawn after it, until it is reset") {
    const Picture picture = drawn([](canvas& c) {
        c.set_view(sf::View({1000, 1000}, {48, 48}));
        c.rectangle({1000, 1000, 2, 2}, {.color = sf::Color::Red, .layer = 1});
        c.flush();
        CHECK(c.view().getCenter() == sf::Vector2f(1000, 1000));
        CHECK(c.target().getView().getCenter() == sf::Vector2f(48, 48));
        c.rectangle({1010, 1000, 2, 2}, {.color = sf::Color::Green, .layer = 1});
        c.reset_view();
        c.rectangle({0, 0, 1, 1});
    });
    CHECK(picture.lit() == 16 + 16 + 1);
    CHECK(picture.at(51, 51) == sf::Color::Red);
    CHECK(picture.at(68, 48) == sf::Color::Green);
    CHECK(picture.at(0, 0) == sf::Color::White);
}

TEST_CASE("a view stays inside the target's viewport") {
    sf::View right_half = window().getDefaultView();
    right_half.setViewport({{0.5F, 0}, {0.5F, 1}});
    window().setView(right_half);
    const Picture picture = drawn([](canvas& c) {
        c.set_view(c.view());
        c.rectangle({-500, -500, 1000, 1000});
    });
    window().setView(window().getDefaultView());
    CHECK(picture.lit() == 48 * 96);
    CHECK(picture.at(48, 0) == sf::Color::White);
}

#if SFML_VERSION_MAJOR >= 3
TEST_CASE("a view's scissor is a part of the screen, as its viewport is") {
    sf::View right_half = window().getDefaultView();
    right_half.setViewport({{0.5F, 0}, {0.5F, 1}});
    window().setView(right_half);
    const Picture picture = drawn([](canvas& c) {
        sf::View clipped = c.view();
        clipped.setScissor({{0, 0}, {0.5F, 0.5F}});
        c.set_view(clipped);
        c.rectangle({-500, -500, 1000, 1000});
    });
    window().setView(window().getDefaultView());
    CHECK(picture.lit() == 24 * 48);
    CHECK(picture.at(48, 0) == sf::Color::White);
}
#endif

TEST_CASE("render states are copied, and equal ones share a draw call") {
    const Picture picture = drawn([](canvas& c) {
        for (const sf::Color color : {sf::Color::Red, sf::Color::Green}) {
            sf::RenderStates states(sf::BlendAdd);
            c.rectangle({0, 0, 4, 4}, {.color = color, .states = &states});
            states.blendMode = sf::BlendNone;
        }
        c.rectangle({2, 0, 4, 4}, {.color = sf::Color::Blue});
    });
    CHECK(picture.draw_calls == 2);
    CHECK(picture.at(0, 0) == sf::Color::Yellow);
    CHECK(picture.at(2, 0) == sf::Color::Blue);
}

TEST_CASE("a shader colours only what asks for it") {
    sf::Shader magenta;
    const std::string source = "void main() { gl_FragColor = vec4(1.0, 0.0, 1.0, 1.0); }";
    REQUIRE(magenta.loadFromMemory(source, sf::Shader::Type::Fragment));
    const sf::RenderStates states(&magenta);
    const sf::Texture texture = plain(sf::Color::White);
    const Picture picture = drawn([&](canvas& c) {
        c.sprite(texture, {.states = &states});
        c.sprite(texture, {.at = {20, 0}});
    });
    CHECK(picture.at(0, 0) == sf::Color::Magenta);
    CHECK(picture.at(20, 0) == sf::Color::White);
}

TEST_CASE("the built-in font draws a T as a bar on a stem") {
    const Picture expected = drawn([](canvas& c) {
        c.rectangle({8, 4, 10, 2});
        c.rectangle({12, 4, 2, 14});
    });
    CHECK(written("T", {.at = {8, 4}}).differences_from(expected) == 0);
}

TEST_CASE("every printable character has a glyph of its own, and the rest share a box") {
    std::set<std::string> glyphs;
    for (char letter = ' '; letter <= '~'; ++letter) {
        std::string dots;
        for (const sf::Color pixel : written({&letter, 1}).pixels) dots += pixel.r > 0 ? '#' : ' ';
        glyphs.insert(dots);
    }
    CHECK(glyphs.size() == 95);
    CHECK(written("\xC3\xA9!").differences_from(written("\x7F!")) == 0);
    CHECK(written("\xC3").lit() > 0); // cut short
}

TEST_CASE("each line of a text is aligned") {
    using medley::sfml::align;
    const auto two_lines = [](float first, float second) {
        return drawn([&](canvas& c) {
            c.text("ab", {.at = {first, 0}});
            c.text("cdef", {.at = {second, 20}});
        });
    };
    const auto aligned = [](align how) {
        return written("ab\r\ncdef", {.at = {48, 0}, .align = how});
    };
    CHECK(aligned(align::left).differences_from(two_lines(48, 48)) == 0);
    CHECK(aligned(align::center).differences_from(two_lines(36, 24)) == 0);
    CHECK(aligned(align::right).differences_from(two_lines(24, 0)) == 0);
}

TEST_CASE("text in an sf::Font matches sf::Text" * doctest::skip(!std::getenv("TEST_FONT"))) {
    const char* const path = std::getenv("TEST_FONT");
    std::string words;
    SUBCASE("kerning, UTF-8 and a tab") { words = "AV \xC3\xA9g\n\tTo"; }
    SUBCASE("what SFML 3.1 shapes") { words = "office\nWavy, 1\nill.ill.ill"; }
    const sf::String decoded = sf::String::fromUtf8(words.begin(), words.end());
#if SFML_VERSION_MAJOR >= 3
    const sf::Font font(path);
    sf::Text expected(font, decoded, 24);
#else
    sf::Font font;
    REQUIRE(font.loadFromFile(path));
    sf::Text expected(decoded, font, 24);
#endif
    expected.setPosition({3, 5});

    const Picture picture = written(words, {.at = {3, 5}, .size = 24, .font = &font});
    CHECK(picture.draw_calls == 1);
    CHECK(picture.differences_from(drawn_by_sfml(expected)) == 0);
}

TEST_CASE("a texture or a font that did not load is a misuse") {
    const sf::Texture texture;
    const sf::Font font;
    canvas c(window());
    CHECK(support::is_misuse("texture is empty", [&] { c.sprite(texture); }));
    CHECK(support::is_misuse("font is empty", [&] { c.text("a", {.font = &font}); }));
    CHECK(support::is_misuse("needs a size", [] { plain(sf::Color::Red, 0); }));
}

TEST_CASE("the panel shows the count in the screen's corner and leaves the view alone") {
    const auto with_panel = [](std::size_t entities, sf::Vector2f camera) {
        sf::View wide({150, 150}, {300, 300});
        window().setView(wide);
        Picture picture = drawn([&](canvas& c) {
            c.set_view(sf::View(camera, {10, 10}));
            medley::sfml::fps_panel().draw(c, entities);
            CHECK(c.view().getCenter() == camera);
        });
        window().setView(window().getDefaultView());
        return picture;
    };
    CHECK(with_panel(7, {0, 0}).differences_from(with_panel(7, {500, 500})) == 0);
    CHECK(with_panel(7, {0, 0}).differences_from(with_panel(88, {0, 0})) > 0);
}

TEST_CASE("the frame rate is an average over half a second") {
    medley::sfml::detail::frame_rate rate;
    rate.count_frame(0);
    CHECK(rate.per_second() == 0);
    rate.count_frame(0.125F);
    CHECK(rate.per_second() == 16);
    rate.count_frame(0.375F);
    CHECK(rate.per_second() == 6);
    for (int i = 0; i < 31; ++i) rate.count_frame(1 / 64.F);
    CHECK(rate.per_second() == 6);
    rate.count_frame(1 / 64.F);
    CHECK(rate.per_second() == 64);
}
