// The samples of docs/drawing.md. It exits with 0 if they do what the page says.
#include <medley.hpp>
#include <medley/app.hpp>

namespace app = medley::app;

namespace {

#if __has_include(<stb/stb_truetype.h>)
// [text]
const app::font serif{"serif.ttf"};

void say(app::canvas& canvas, medley::vec2 at, std::string_view words) {
    const app::text_options style{.at = at, .size = 16, .font = serif, .width = 120};
    const medley::vec2 size = app::measure(words, style);
    canvas.rectangle({at.x - 4, at.y - 4, size.x + 8, size.y + 8}, {.color = app::color::black});
    canvas.text(words, style);
}
// [/text]
#endif

// [lights]
const app::texture light = app::make_target("light", {640, 360});

void darken(app::canvas& canvas, medley::vec2 torch) {
    const app::view of_world = canvas.view();
    canvas.into(light, [&] {
        canvas.clear({40, 40, 70});
        canvas.set_view(of_world);
        canvas.circle({torch.x, torch.y, 80}, {.color = {255, 220, 150}, .blend = app::blend::add});
    });
    canvas.reset_view();
    canvas.sprite(light, {.layer = 9, .blend = app::blend::multiply});
}
// [/lights]

} // namespace

int main() {
    app::canvas canvas;
    darken(canvas, {100, 100});
    int on_screen = 0, on_target = 0;
    canvas.flush(
        [&](const app::drawn& piece) { ++(piece.target == light ? on_target : on_screen); });
#if __has_include(<stb/stb_truetype.h>) // A cross build may lack it.
    say(canvas, {10, 10}, "Crème brûlée, if you please");
    if (canvas.written().empty()) return 1;
#endif
    return on_screen == 1 && on_target > 1 ? 0 : 1;
}
