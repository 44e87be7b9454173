// Two ships share a texture. The arrows move the one with the marker, and Tab moves the marker.
#include "../support/play.hpp"

#include <medley.hpp>

#include <algorithm>
#include <cstdio>
#include <string>
#include <string_view>

using namespace example;

MEDLEY_FANOUT(Entity, update, draw);

struct World;

constexpr float screen_width = 640, screen_height = 360, ship_size = 66;

// Components

struct Position {
    float x = 0, y = 0;
};

struct Name {
    const char* name = "";
};

/// The marker. It has no data and no code: the systems look for it.
struct Piloted {};

struct Hull {
    medley::box bounds(const Position& at) const { return {at.x, at.y, ship_size, ship_size}; }
};

struct Sprite {
    const sf::Texture* texture = nullptr;

    void draw(const Position& at, const Piloted* piloted, Canvas& canvas) const {
        const sf::Color tint = piloted ? sf::Color(110, 240, 255) : sf::Color(150, 150, 170);
        canvas.sprite(*texture, {.at = at, .scale = 6, .tint = tint, .layer = piloted ? 1 : 0});
    }
};

// Entities

struct Ship : Entity<Ship, Position, Name, Hull, Sprite, medley::maybe<Piloted>> {};

// Systems

// [ships-systems]
struct Piloting {
    void update(World& world, const Controls& controls, float dt) const {
        if (controls.pressed(Key::Tab)) {
            medley::each<Ship>(world, [&](medley::id ship, const Piloted* piloted) {
                if (piloted)
                    medley::detach<Piloted>(world, ship);
                else
                    medley::attach(world, ship, Piloted{});
            });
        }
        medley::each<Piloted>(world, [&](Position& at) {
            at.x += 240 * dt * controls.axis(Key::Left, Key::Right);
            at.y += 240 * dt * controls.axis(Key::Up, Key::Down);
            at.x = std::clamp(at.x, 0.F, screen_width - ship_size);
            at.y = std::clamp(at.y, 0.F, screen_height - ship_size);
        });
    }
};
// [/ships-systems]

struct Collisions {
    std::string contact; // empty while the ships are apart
    std::string log;

    void update(World& world, float) {
        std::string found;
        medley::overlaps<Piloted, medley::without<Piloted>>(world, [&](auto& mine, auto& other) {
            found = std::string(mine.name) + " hit " + other.name + "\n";
        });
        if (found != contact) {
            std::printf("%s", found.c_str());
            log += found;
        }
        contact = found;
    }

    void draw(World& world, Canvas& canvas) const {
        canvas.text("Arrows fly, Tab changes ship", {.at = {16, 16}});
        if (contact.empty()) return;
        const sf::Color red(255, 90, 110);
        canvas.text(contact, {.at = {16, screen_height - 44}, .size = 30, .color = red});
        medley::each(world, [&](const Hull& hull, const Position& at) {
            canvas.rectangle(hull.bounds(at), {.outline = 2, .color = red, .layer = 2});
        });
    }
};

struct World : medley::world<World, Controls, Piloting, Ship, Collisions> {};

sf::Texture make_ship_texture() {
    static constexpr std::string_view rows[] = {
        "     #     ", //
        "     #     ", //
        "    ###    ", //
        "    # #    ", //
        " #  # #  # ", //
        " # ##### # ", //
        " ######### ", //
        "###########", //
        "### ### ###", //
        "##  # #  ##", //
        "#         #", //
    };
    return medley::sfml::make_texture({11, 11}, [](unsigned x, unsigned y) {
        return rows[y][x] == '#' ? sf::Color::White : sf::Color::Transparent;
    });
}

/// Self-play: Kite flies through Wren, then Wren flies after Kite and stops on its wing.
void fly_by_script(Controls& controls, int step) {
    controls.hold(Key::Right, step < 100 || (step > 110 && step < 150));
    if (step == 105) controls.tap(Key::Tab);
}

int main(int argc, char** argv) {
    const Options options = parse_options(argc, argv);
    sf::RenderWindow window = medley::sfml::open_window("Ships", {640, 360});
    const sf::Texture texture = make_ship_texture();

    World world;
    const auto kite = medley::spawn<Ship>(world, Position{60, 160}, Name{"Kite"}, Sprite{&texture});
    medley::spawn<Ship>(world, Position{260, 125}, Name{"Wren"}, Sprite{&texture});
    medley::attach(world, kite, Piloted{});

    Controls& controls = medley::get<Controls>(world);
    int step = 0;
    play(
        window, controls, options, [&] { fly_by_script(controls, step++); },
        [&](float dt) { world.update(dt); }, [&](Canvas& canvas) { world.draw(canvas); });

    if (options.self_play < 3) return 0; // a person played, or the script had no time to finish
    const bool as_scripted = medley::get<Collisions>(world).log == "Kite hit Wren\nWren hit Kite\n";
    return expect(as_scripted, "each ship to hit the other once") ? 0 : 1;
}
