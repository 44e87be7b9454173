// The platformer's rules on small maps, and its bot on the real ones. None of it needs a display.
#include "../../examples/platformer/bot/bot.hpp"

#include <doctest/doctest.h>

#include <string>

namespace {

using app::key;

struct Play {
    Game game;
    World& world = game.world;
    app::controls& keys = controls_of(game);
    Progress& progress = medley::get<Progress>(world);

    Play() = default;

    /// The hero stands with its feet at a point of a map that has nothing else on it.
    Play(const char* map, vec2 feet) {
        medley::clear(world);
        medley::get<tilemap>(world) = tilemap(map);
        medley::become(world, Playing{});
        progress.checkpoint = feet;
        spawn_hero(world);
    }

    void step(int count = 1) {
        for (int n = 0; n < count; ++n) {
            keys.next_step();
            game.update(1 / 60.F);
        }
    }

    /// False if it takes more than ten seconds.
    bool step_until(auto done) {
        for (int n = 0; n < 600 && !done(); ++n) step();
        return done();
    }

    Hero& hero() {
        Hero* found = medley::first<Hero>(world);
        REQUIRE(found != nullptr);
        return *found;
    }
    vec2 feet() { return medley::get<Position>(hero()); }
    bool is_rising() { return medley::get<Velocity>(hero()).y < 0; }

    std::string screen_text() const {
        app::canvas canvas{screen};
        game.draw(canvas);
        return std::string(canvas.written());
    }
    bool shows(const char* words) const { return screen_text().find(words) != std::string::npos; }
};

constexpr const char* room = "#        #\n#        #\n#        #\n#        #\n##########";
constexpr const char* ledge = ".\n###\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n##########";
constexpr float room_floor = 64;

} // namespace

TEST_CASE("the bot finishes all three levels, and the game starts again") {
    Play play;
    Bot bot;
    std::string seen;
    for (int n = 0; n < 400 * 60 && medley::find<Ending>(play.world) == nullptr; ++n) {
        if (n % 60 == 0) seen += play.screen_text();
        bot.play(play.game, play.keys);
        play.step();
    }
    REQUIRE(play.shows("THE SHIPS ARE SAFE"));
    for (const Level& level : levels) {
        CHECK(seen.find(level.name) != std::string::npos);
        CHECK(level.music.times_played() > 0);
    }
    CHECK(play.progress.coins > 30);
    for (const auto& sound : {sfx::jump, sfx::land, sfx::coin, sfx::lantern, sfx::spring, sfx::spit,
                              sfx::crumble, sfx::beacon})
        CHECK_MESSAGE(sound.times_played() > 0, std::string(sound.name()));

    play.keys.tap(key::enter);
    play.step();
    CHECK(play.shows("Press Space"));
    CHECK(play.progress.coins == 0);
    CHECK(play.progress.level == 0);
}

TEST_CASE("the press that leaves the title is not a jump, and a pause stops everything") {
    Play play;
    play.keys.hold(key::space);
    play.step(3);
    CHECK(play.hero().on_floor);

    play.keys.hold(key::right);
    play.step(5);
    play.keys.tap(key::p);
    play.step();
    const vec2 before = play.feet();
    const float clock = play.progress.seconds;
    play.step(30);
    CHECK(play.shows("PAUSED"));
    CHECK(play.feet() == before);
    CHECK(play.progress.seconds == clock);

    play.keys.tap(key::p);
    play.step(5);
    CHECK(play.feet().x > before.x);
}

TEST_CASE("a held jump clears three tiles, and a tap does not clear two") {
    const auto height = [](int steps_held) {
        Play play{room, {40, room_floor}};
        float highest = 0;
        for (int n = 0; n < 40; ++n) {
            play.keys.hold(key::space, n < steps_held);
            play.step();
            highest = std::max(highest, room_floor - play.feet().y);
        }
        return highest;
    };
    CHECK(height(40) > 48);
    CHECK(height(2) < 32);
}

TEST_CASE("a jump counts just after leaving a ledge, and no later") {
    for (const int late : {3, 12}) {
        Play play{ledge, {24, 16}};
        play.keys.hold(key::right);
        REQUIRE(play.step_until([&] { return !play.hero().on_floor; }));
        play.step(late);
        play.keys.hold(key::space);
        play.step();
        CHECK(play.is_rising() == (late == 3));
    }
}

TEST_CASE("a jump counts just before landing, and no earlier") {
    for (const float above : {15.F, 90.F}) {
        Play play{ledge, {100, 16}};
        REQUIRE(play.step_until([&] { return play.feet().y > 192 - above; }));
        play.keys.hold(key::space);
        REQUIRE(play.step_until([&] { return play.hero().on_floor; }));
        play.step();
        CHECK(play.is_rising() == (above == 15));
    }
}

TEST_CASE("the hero jumps up through a plank, and drops back through it") {
    Play play{".\n.\n---\n.\n###", {24, 64}};
    play.keys.hold(key::space);
    play.step(60);
    CHECK(play.feet().y == 32);
    play.keys.tap(key::down);
    play.step(60);
    CHECK(play.feet().y == 64);
}

TEST_CASE("a lift carries the hero there and back") {
    for (const vec2 track : {vec2{100, 0}, vec2{0, -100}}) {
        Play play{ledge, {100, 150}};
        const Position start{{100, 157}};
        const auto lift = medley::spawn<Lift>(play.world, start, Shuttles{start, start + track});
        play.step(2);
        for (int n = 0; n < 400; ++n) {
            play.step();
            const vec2 deck = *medley::find<Position>(play.world, lift) - vec2{0, 7};
            REQUIRE(play.hero().on_floor);
            REQUIRE(distance(play.feet(), deck) < 1);
        }
    }
}

TEST_CASE("a loose stone gives way, and comes back") {
    Play play{ledge, {100, 100}};
    const auto stone = medley::spawn<LooseStone>(play.world, Position{{100, 108}});
    play.step(20);
    CHECK(play.feet().y == 100);
    CHECK(play.step_until([&] { return play.feet().y == 192; }));
    CHECK(medley::find<Solid>(play.world, stone) == nullptr);
    CHECK(play.step_until([&] { return medley::find<Solid>(play.world, stone) != nullptr; }));
}

TEST_CASE("a snail can be stomped but not bumped, and a hedgehog neither") {
    const auto deaths_from = [](auto enemy, vec2 start) {
        Play play{room, start};
        medley::get<Position>(enemy) = {{80, room_floor}};
        const medley::id foe = medley::spawn(play.world, std::move(enemy));
        play.step(45);
        CHECK(medley::alive(play.world, foe) == (play.progress.deaths > 0));
        return play.progress.deaths;
    };
    CHECK(deaths_from(Snail{}, {75, 20}) == 0);
    CHECK(deaths_from(Snail{}, {60, room_floor}) == 1);
    CHECK(deaths_from(Hedgehog{}, {70, 20}) == 1);
}

TEST_CASE("after spikes or water, the hero is lit again at the last lantern with its coins") {
    for (const char* map : {".\n      ^^\n########", ".\n.\n######~~~~\n######~~~~"}) {
        Play play{map, {8, 32}};
        medley::spawn<Coin>(play.world, Position{{24, 32}});
        medley::spawn<Lantern>(play.world, Position{{56, 32}});
        play.keys.hold(key::right);
        REQUIRE(play.step_until([&] { return play.progress.deaths == 1; }));
        play.keys.hold(key::right, false);
        REQUIRE(play.step_until([&] { return medley::count<Hero>(play.world) == 1; }));
        CHECK(play.feet() == vec2{56, 32});
        CHECK(play.progress.coins == 1);
    }
}

TEST_CASE("a hedgehog turns back before a lantern, so a checkpoint is safe") {
    Play play{".\n  !\n########", {40, 32}};
    medley::spawn<Hedgehog>(play.world, Position{{100, 32}});
    CHECK_FALSE(play.step_until([&] { return play.progress.deaths > 0; }));
}

TEST_CASE("a gargoyle spits only at a hero that it can see") {
    for (const bool walled : {false, true}) {
        Play play{room, {24, room_floor}};
        if (walled) medley::get<tilemap>(play.world).set(4, 3, '#');
        medley::spawn<Gargoyle>(play.world, Position{{130, room_floor}});
        CHECK(play.step_until([&] { return medley::count<Raindrop>(play.world) > 0; }) != walled);
        CHECK(play.step_until([&] { return play.progress.deaths > 0; }) != walled);
    }
}

TEST_CASE("frogs and moths come for a hero that stands still") {
    Play frog{room, {40, room_floor}}, moth{room, {40, room_floor}};
    medley::spawn<Frog>(frog.world, Position{{115, room_floor}});
    medley::spawn<Moth>(moth.world, Position{{100, 20}});
    CHECK(frog.step_until([&] { return frog.progress.deaths > 0; }));
    CHECK(moth.step_until([&] { return moth.progress.deaths > 0; }));
}
