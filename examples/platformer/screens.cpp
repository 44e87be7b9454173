// The title, the pause, the ending, the score and the notices.
#include "world.hpp"

#include <algorithm>
#include <cmath>
#include <string>

using app::key;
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

bool says_go(const app::controls& keys) {
    return keys.pressed(key::enter) || keys.pressed(key::space) || keys.pressed(app::button::left);
}

bool says_pause(const app::controls& keys) {
    return keys.pressed(key::p) || keys.pressed(key::escape);
}

/// Breaks lines at spaces, where it can.
std::string wrapped(std::string words, std::size_t width) {
    for (std::size_t start = 0; words.size() - start > width;) {
        const std::size_t space = words.rfind(' ', start + width);
        const bool has_space = space != std::string::npos && space >= start;
        const std::size_t end = has_space ? space : start + width;
        words.replace(end, has_space ? 1 : 0, "\n");
        start = end + 1;
    }
    return words;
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

flow Title::update(World& world, const app::controls& keys, float dt) {
    age += dt;
    if (!says_go(keys)) return flow::next;
    medley::get<Notices>(world).of_save.clear();
    restore_level(world, medley::get<Progress>(world));
    start_playing(world);
    return flow::stop; // or the same press would be a jump
}

void Title::draw(const Progress& progress, app::canvas& canvas) const {
    dim(canvas, 0.3F);
    write(canvas, "W CK", middle(30), 60, ink::gold);
    canvas.sprite(sheet::wick, {.at = {screen.x / 2 - 19, 82},
                                .frame = pose::standing.frame(age),
                                .origin = {8, 24},
                                .scale = 3,
                                .layer = layer::hud});
    write(canvas, "The lighthouse has gone out.", middle(94));
    const std::string place = level_at(progress.level).name;
    const std::string prompt =
        progress.seconds > 0 ? "Press Space to go on in " + place : "Press Space";
    if (std::fmod(age, 1.F) < 0.7F) write(canvas, prompt, middle(118), 10, ink::gold);
    write(canvas, "Arrows run   Space jumps   Down drops   P pauses", middle(198), 10, ink::smoke);
}

void Playing::update(World& world, Progress& progress, const app::controls& keys, float dt) const {
    progress.seconds += dt;
    if (says_pause(keys)) medley::become(world, Paused{});
}

flow Paused::update(World& world, const app::controls& keys, float /*dt*/) {
    const bool goes_back = says_pause(keys) || says_go(keys);
    if (!is_asking) {
        is_asking = keys.pressed(key::q);
        if (goes_back) medley::become(world, Playing{});
    } else if (keys.pressed(key::y)) {
        start_over(world);
    } else if (goes_back || keys.pressed(key::n)) {
        is_asking = false;
    }
    return flow::stop;
}

void Paused::draw(app::canvas& canvas) const {
    dim(canvas, 0.6F);
    write(canvas, is_asking ? "START OVER?" : "PAUSED", middle(78), 30, ink::gold);
    write(canvas, is_asking ? "Y erases your save   N keeps it" : "P goes on   Q starts over",
          middle(118));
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
}

void Ending::update(World& world, const app::controls& keys, medley::rng& random, float dt) {
    if (fireworks.tick(dt) > 0) {
        const vec2 at{random.between(0, screen.x), random.between(0, screen.y / 2)};
        const app::color colors[] = {ink::gold, ink::flame, ink::water};
        throw_sparks(world, medley::get<app::camera>(world).view().to_world(at),
                     random.pick(colors), 40);
    }
    if (keys.pressed(key::enter)) start_over(world);
}

void Ending::draw(const Progress& progress, app::canvas& canvas) const {
    write(canvas, "THE SHIPS ARE SAFE", middle(28), 20, ink::gold);
    write(canvas,
          to_string(progress.coins) + " of " + to_string(progress.coins_in_all) + " coins in " +
              as_clock(progress.seconds) + "\nTimes snuffed out: " + to_string(progress.deaths),
          middle(54));
    write(canvas, "Enter plays again", middle(198), 10, ink::smoke);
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
    float bottom = 194;
    for (const std::string& notice : {of_tuning, of_save}) {
        if (notice.empty()) continue;
        const std::string lines = wrapped(notice, 60);
        const auto height =
            static_cast<float>(14 + 10 * std::count(lines.begin(), lines.end(), '\n'));
        bottom -= height;
        canvas.rectangle({0, bottom, screen.x, height},
                         {.color = ink::night.faded(0.85F), .layer = layer::hud, .depth = -1});
        write(canvas, lines, middle(bottom + 2), 10, ink::flame);
    }
}
