// What painting.py looks at, on both back ends. The program's argument, or a page's query, names a
// scene. The desktop saves its third frame as shot.png.
#include <draw/made_font.hpp>
#include <medley.hpp>
#include <medley/run.hpp>

#if defined(__EMSCRIPTEN__)
#include <emscripten.h>
#else
#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/Texture.hpp>
#endif

#include <cstdio>
#include <string>

namespace {

namespace app = medley::app;
using app::color;
using medley::vec2;

std::string scene;

const app::font serif{"serif.ttf"}, dots{"dots.ttf"};
const app::texture veil{"veil.png"};

// Grey in the middle, and clear round that.
color spot(int x, int y) {
    return x > 1 && x < 6 && y > 1 && y < 6 ? color{128, 128, 128} : color::transparent;
}

void draw_everything(app::canvas& canvas, int frame) {
    canvas.text("Crème brûlée, AVATAR & Ωμέγα: a line that has to wrap",
                {.at = {6, 4}, .size = 18, .font = serif, .width = 190});
    canvas.text("Pixel AV font", {.at = {6, 62}, .size = 16, .color = color::yellow, .font = dots});
    canvas.text("ÀÉÎÕÜß àéîõüçñø ¿½£©", {.at = {6, 84}, .size = 10});
    canvas.text("Aa", {.at = {394, 60},
                       .size = 140,
                       .align = app::align::right,
                       .color = color::cyan.faded(0.6F),
                       .font = serif});

    vec2 star[10];
    for (int i = 0; i < 10; ++i)
        star[i] = vec2{240, 34} + medley::rotated({0, i % 2 == 0 ? -30.F : -12.F}, 36 * i);
    canvas.polygon(star, {.color = {255, 120, 0, 160}});
    for (vec2& corner : star) corner.x += 64;
    canvas.polygon(star, {.outline = 3, .color = {255, 255, 255, 128}});
    canvas.sprite(veil, {.at = {344, 8}, .scale = 3});
    canvas.sprite(veil, {.at = {372, 8}, .scale = 3, .flash = color::white});

    const app::texture trail = app::make_target("trail", {60, 40});
    canvas.into(trail, [&] {
        if (frame > 0) return;
        canvas.polygon({{0, 0}, {60, 0}, {0, 40}}, {.color = {0, 255, 0, 128}});
        canvas.text("kept", {.at = {4, 2}, .size = 16, .font = serif});
    });
    canvas.sprite(trail, {.at = {140, 60}});

    canvas.set_view(
        {.center = {0, 0}, .size = {50, 25}, .rotation = 20, .viewport = {0, 0.5F, 0.5F, 0.5F}});
    canvas.polygon({{-20, -8}, {20, -8}, {20, 8}, {0, 2}, {-20, 8}}, {.color = {200, 40, 90}});
    canvas.text("Turned", {.at = {0, -6}, .size = 7, .align = app::align::center, .font = serif});
    canvas.reset_view();

    const app::texture light = app::make_target("light", {100, 50}, app::filter::smooth);
    canvas.into(light, [&] {
        canvas.clear({110, 110, 140});
        canvas.circle({25, 20, 22}, {.color = {150, 130, 60}, .blend = app::blend::add});
        canvas.circle({70, 15, 25}, {.color = {150, 150, 150, 200}, .blend = app::blend::add});
    });
    canvas.sprite(light, {.scale = 4, .layer = 1, .blend = app::blend::multiply});
}

/// Each test has a square of 32 pixels, on a grey of 200.
void draw_blends(app::canvas& canvas, int frame) {
    const app::texture crisp = app::make_texture("spot", {8, 8}, spot);
    const app::texture smooth{"cloud.png", app::filter::smooth};
    const auto place = [](int index) { return app::detail::point(32 * index, 0); };
    canvas.clear({200, 200, 200});
    canvas.sprite(crisp, {.at = place(0), .scale = 4, .blend = app::blend::multiply});
    canvas.sprite(
        crisp,
        {.at = place(1), .scale = 4, .tint = {255, 255, 255, 128}, .blend = app::blend::multiply});
    canvas.sprite(smooth, {.at = place(2), .scale = 4});
    canvas.sprite(crisp, {.at = place(3), .scale = 4, .tint = color::red, .flash = color::white});
    canvas.sprite(
        crisp,
        {.at = place(4), .scale = 4, .tint = {255, 255, 255, 128}, .flash = {0, 0, 255, 128}});
    canvas.sprite(crisp,
                  {.at = place(5), .scale = 4, .tint = {255, 0, 0, 64}, .blend = app::blend::add});

    const auto glass = [&](float x) {
        canvas.rectangle({x, 0, 32, 20}, {.color = {255, 0, 0, 100}});
        canvas.rectangle({x, 12, 32, 20}, {.color = {0, 0, 255, 100}});
    };
    glass(place(6).x);
    const app::texture pane = app::make_target("pane", {32, 32});
    canvas.into(pane, [&] {
        if (frame == 0) canvas.clear(color::green);
        if (frame == 1) canvas.clear(), glass(0);
        canvas.sprite(pane);
    });
    canvas.sprite(pane, {.at = place(7)});

    const app::texture lamp = app::make_target("lamp", {32, 32});
    canvas.into(lamp, [&] {
        canvas.clear();
        canvas.circle({16, 16, 8}, {.color = color::red, .blend = app::blend::add});
        canvas.rectangle({0, 0, 8, 8}, {.color = color::black, .blend = app::blend::multiply});
    });
    canvas.sprite(lamp, {.at = place(8), .blend = app::blend::multiply});
    canvas.sprite(lamp, {.at = place(9), .flash = color::white});

    const app::texture outer = app::make_target("outer", {32, 32}),
                       inner = app::make_target("inner", {32, 16});
    canvas.into(outer, [&] {
        canvas.clear();
        canvas.into(inner, [&] { canvas.clear(color::blue); });
        canvas.sprite(inner);
        canvas.into(inner, [&] { canvas.clear(color::white); });
        canvas.sprite(inner, {.at = {0, 16}});
    });
    canvas.sprite(outer, {.at = place(10)});

    canvas.into(app::make_target("grown", {16, 16}), [&] { canvas.clear(color::green); });
    canvas.sprite(app::make_target("grown", {32, 32}), {.at = place(11)});
}

/// White on black. The zoom is a tile's size, and the camera is between two pixels.
void draw_letters(app::canvas& canvas) {
    canvas.clear(color::black);
    canvas.set_view({.center = vec2{200.3F, 100.4F} / 32, .size = canvas.size() / 32});
    canvas.text("Crisp 123", {.at = {0.2F, 0.1F}, .size = 13 / 32.F, .font = dots});
    canvas.text("HIH", {.at = {0.2F, 2}, .size = 40 / 32.F, .font = serif});
    canvas.text("?", {.at = {11, 5}, .size = 10 / 32.F, .font = app::font("veil.png")});
    canvas.text("?", {.at = {12, 5}, .size = 10 / 32.F, .font = app::font("missing.ttf")});
}

void draw_photos(app::canvas& canvas) {
    for (int turn = 1; turn <= 9; ++turn) {
        const app::texture photo(turn < 9 ? std::to_string(turn) + ".jpg" : "turned.png");
        canvas.sprite(photo, {.at = {40 * (turn - 1), 0}});
    }
}

void draw_wide(app::canvas& canvas) {
    const app::texture wide{"wide.png"}, target = app::make_target("long", {3000, 4});
    canvas.sprite(wide, {.rect = {1400, 0, 200, 4}, .scale = {2, 8}});
    canvas.into(target, [&] { canvas.sprite(wide); });
    canvas.sprite(target, {.at = {0, 100}, .rect = {1400, 0, 200, 4}, .scale = {2, 8}});
}

struct Game {
    int frame = 0;

    void update(float /*dt*/) {}
    void draw(app::canvas& canvas) {
        if (scene == "everything") draw_everything(canvas, frame);
        if (scene == "blends") draw_blends(canvas, frame);
        if (scene == "letters") draw_letters(canvas);
        if (scene == "photos") draw_photos(canvas);
        if (scene == "wide") draw_wide(canvas);
        if (++frame != 3) return;
        const vec2 size =
            app::measure("Tiny AVATAR, wrapped", {.size = 13.7F, .font = serif, .width = 90});
        std::printf("ready %.9g %.9g\n", static_cast<double>(size.x), static_cast<double>(size.y));
#if !defined(__EMSCRIPTEN__)
        app::screenshot("shot.png");
        app::quit();
#endif
    }
};

} // namespace

#if defined(__EMSCRIPTEN__)

int main() {
    scene = emscripten_run_script_string("location.search.slice(1)");
    return app::run<Game>({.size = {400, 200}, .background = {20, 30, 60}});
}

#else

// In place of SFML's own: a graphics card whose textures have at most 2,048 pixels a side.
unsigned sf::Texture::getMaximumSize() { return 2048; }

int main(int argc, char** argv) {
    scene = argc > 1 ? argv[1] : "";
    if (scene == "assets") { // Those that Python cannot write.
        const std::string font = made_font::file();
        sf::Image photo;
        const bool has_photo =
            photo.loadFromFile("assets/photo.png") && photo.saveToFile("photo.jpg");
        return has_photo && std::fwrite(font.data(), font.size(), 1, stdout) == 1 ? 0 : 1;
    }
    const float zoom = argc > 2 ? std::stof(argv[2]) : 1;
    return app::run<Game>(
        {.size = {400, 200}, .window = vec2{400, 200} * zoom, .background = {20, 30, 60}});
}

#endif
