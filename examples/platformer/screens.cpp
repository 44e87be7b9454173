// The title, the pause, the ending, the score and the notices.
#include "world.hpp"

#include <algorithm>
#include <string>

using std::to_string;

namespace {

void write(app::canvas& canvas, const std::string& words, vec2 at, float size = 10,
           app::color color = ink::wax, app::align align = app::align::center) {
    const app::color shadow = ink::night.faded(static_cast<float>(color.a) / 255);
    canvas.text(words,
                {at + vec2{1, 1} * std::min(size / 10, 2.F), size, align, shadow, layer::hud});
    canvas.text(words, {at, size, align, color, layer::hud});
}

vec2 middle(float y) { return {screen.x / 2, y}; }

void dim(app::canvas& canvas, float opacity) {
    canvas.rectangle({0, 0, screen.x, screen.y},
                     {.color = ink::night.faded(opacity), .layer = layer::hud, .depth = -1});
}

std::string as_clock(float seconds) {
    const int whole = static_cast<int>(seconds);
    return to_string(whole / 60) + (whole % 60 < 10 ? ":0" : ":") + to_string(whole % 60);
}

/// The items that the title and the pause share.
void offer_settings(World& world, app::menu& menu) {
    float& volume = medley::get<Settings>(world).volume;
    if (menu.slider("Volume", volume)) {
        app::set_sound_volume(volume);
        app::play(sfx::coin, {.volume = 0.4F});
        medley::send(world, SettingsChanged{});
    }
    if (bool is_on = app::is_fullscreen(); menu.toggle("Full screen", is_on))
        app::set_fullscreen(is_on);
}

/// It works only while it is drawn, so in a menu a finger is the pointer.
void draw_touch_pad(app::canvas& canvas, const app::touch_button& corner) {
    app::touch_pad{.first = {act::jump, "Jump"}, .corner = corner}.draw(canvas);
}

void start_playing(World& world) {
    spawn_hero(world);
    medley::get<Hud>(world).banner.restart(3);
    medley::become(world, Playing{});
}

void start_over(World& world) {
    auto& progress = medley::get<Progress>(world);
    progress = {.taken{}, .restarts = progress.restarts + 1};
    build_level(world, 0);
    medley::send(world, Milestone{});
    medley::become(world, Title{});
}

} // namespace

app::menu menu_at(float y, bool is_row) {
    return {{.at = middle(y),
             .size = 10,
             .height = 20,
             .is_row = is_row,
             .color = ink::wax,
             .highlight = ink::gold,
             .background = ink::night.faded(0.8F),
             .layer = layer::hud}};
}

flow Title::update(World& world, const app::controls& keys, float dt) {
    age += dt;
    const Progress& progress = medley::get<Progress>(world);
    const std::string place = level_at(progress.level).name;
    menu.read(keys);
    const bool plays = menu.button(progress.seconds > 0 ? "Go on in " + place : "Play");
    offer_settings(world, menu);
    if (!plays && !keys.pressed(app::pad::start)) return flow::next;

    medley::get<Notices>(world).of_save.clear();
    restore_level(world, progress);
    start_playing(world);
    return flow::stop; // or the same press would be a jump
}

void Title::draw(const Notices& notices, app::canvas& canvas) const {
    dim(canvas, 0.3F);
    write(canvas, "W CK", middle(22), 60, ink::gold);
    canvas.sprite(sheet::wick, {.at = {screen.x / 2 - 19, 74},
                                .frame = pose::standing.frame(age),
                                .origin = {8, 24},
                                .scale = 3,
                                .layer = layer::hud});
    write(canvas, "The lighthouse has gone out.", middle(86));
    menu.draw(canvas);
    if (!notices.of_save.empty() || !notices.of_tuning.empty()) return; // they take this place
    write(canvas,
          "Arrows run   Space jumps   Down drops   P pauses\nOr play with a pad, or by touch",
          middle(188), 10, ink::smoke);
}

void Playing::update(World& world, Progress& progress, const app::controls& keys, float dt) const {
    progress.seconds += dt;
    if (keys.pressed(act::pause)) medley::become(world, Paused{});
}

void Playing::draw(app::canvas& canvas) const {
    draw_touch_pad(canvas, {act::pause, "II", {screen.x - 18, 36, 12}});
}

flow Paused::update(World& world, const app::controls& keys, float /*dt*/) {
    const bool goes_back = keys.pressed(act::pause) || keys.pressed(app::pad::b);
    if (is_asking) {
        question.read(keys);
        if (question.button("Keep my save") || goes_back) is_asking = false;
        if (question.button("Erase it")) start_over(world);
        return flow::stop;
    }
    menu.read(keys);
    if (menu.button("Go on") || goes_back) medley::become(world, Playing{});
    offer_settings(world, menu);
    is_asking = menu.button("Start over");
    question.selected = 0;
    return flow::stop;
}

void Paused::draw(app::canvas& canvas) const {
    dim(canvas, 0.6F);
    write(canvas, is_asking ? "START OVER?" : "PAUSED", middle(44), 30, ink::gold);
    (is_asking ? question : menu).draw(canvas);
}

void Cleared::update(World& world, const Progress& progress, float dt) {
    if (!cheer.tick(dt)) return;
    if (progress.level + 1 < level_count) {
        build_level(world, progress.level + 1);
        medley::send(world, Milestone{});
        start_playing(world);
    } else {
        medley::become(world, Ending{});
    }
}

void Cleared::draw(app::canvas& canvas) const {
    const float arrived = medley::eased(medley::ease::out_bounce, 3 * cheer.progress());
    write(canvas, "BEACON LIT!", middle(80 * arrived - 30), 20, ink::gold);
    draw_touch_pad(canvas, {});
}

void Ending::update(World& world, const app::controls& keys, medley::rng& random, float dt) {
    if (fireworks.tick(dt) > 0) {
        const vec2 at{random.between(0, screen.x), random.between(0, screen.y / 2)};
        const app::color colors[] = {ink::gold, ink::flame, ink::water};
        throw_sparks(world, medley::get<app::camera>(world).view().to_world(at),
                     random.pick(colors), 40);
    }
    if (keys.pressed({app::key::enter, app::pad::start})) start_over(world);
}

void Ending::draw(const Progress& progress, app::canvas& canvas) const {
    write(canvas, "THE SHIPS ARE SAFE", middle(28), 20, ink::gold);
    write(canvas,
          to_string(progress.coins) + " of " + to_string(progress.coins_in_all) + " coins in " +
              as_clock(progress.seconds) + "\nTimes snuffed out: " + to_string(progress.deaths),
          middle(54));
    write(canvas, "Enter or Start plays again", middle(198), 10, ink::smoke);
    draw_touch_pad(canvas, {app::pad::start, "Start", {screen.x - 26, 44, 20}});
}

void Hud::draw(const Progress& progress, const Title* title, app::canvas& canvas) const {
    if (title != nullptr) return;
    canvas.sprite(sheet::things, {.at = {3, -16}, .frame = pose::coin.first, .layer = layer::hud});
    write(canvas, to_string(progress.coins), {19, 7}, 10, ink::wax, app::align::left);
    write(canvas, as_clock(progress.seconds), {screen.x - 7, 7}, 10, ink::wax, app::align::right);
    if (banner.done()) return;
    dim(canvas, 1 - 5 * banner.progress());
    write(canvas, level_at(progress.level).name, middle(44), 20,
          ink::gold.faded(std::min(1.F, banner.left())));
}

void Notices::draw(app::canvas& canvas) const {
    float bottom = screen.y;
    for (const std::string& notice : {of_tuning, of_save}) {
        if (notice.empty()) continue;
        app::text_options lines{.size = 10,
                                .align = app::align::center,
                                .color = ink::flame,
                                .layer = layer::hud,
                                .width = screen.x - 24};
        const float height = app::measure(notice, lines).y + 4;
        bottom -= height;
        canvas.rectangle({0, bottom, screen.x, height},
                         {.color = ink::night.faded(0.85F), .layer = layer::hud, .depth = -1});
        lines.at = middle(bottom + 2);
        canvas.text(notice, lines);
    }
}
