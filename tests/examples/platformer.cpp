// The platformer's rules on small maps, and its bot on the real ones. None of it needs a display.
#include "../../examples/platformer/bot/bot.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <random>
#include <string>
#include <vector>

namespace {

using app::key, app::pad;

struct Play {
    Game game;
    World& world = game.world;
    app::controls& keys = controls_of(game);
    Progress& progress = medley::get<Progress>(world);

    explicit Play(Saves saves = Saves::no) : game(0, saves) {}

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

    /// Lets the bot play until it has lit a lantern in that level.
    void reach_a_lantern(int level) {
        Bot bot;
        for (int n = 0; n < 200 * 60; ++n) {
            bot.play(game, keys);
            step();
            if (progress.level == level && medley::count<Lantern, Glows>(world) > 0) return step();
        }
        FAIL("the bot lit no lantern");
    }

    void tap(std::initializer_list<app::action> in_turn) {
        for (const app::action each : in_turn) {
            keys.tap(each);
            step(2);
        }
    }

    void start_over() { tap({key::p, key::up, key::enter, key::right, key::enter}); }

    void go_to(vec2 feet) {
        medley::get<Position>(hero()) = {feet};
        step(2);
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
        std::string text(canvas.written());
        std::replace(text.begin(), text.end(), '\n', ' ');
        return text;
    }
    bool shows(const char* words) const { return screen_text().find(words) != std::string::npos; }
};

/// While it lives, the game has a copy of its texts, and a data folder that is not the user's.
struct OwnFolders {
    std::filesystem::path folder =
        std::filesystem::temp_directory_path() / ("wick " + std::to_string(std::random_device()()));

    OwnFolders() {
        std::filesystem::create_directories(folder);
        std::filesystem::copy("assets", folder / "assets");
        app::set_asset_folder((folder / "assets").string());
#if defined(_WIN32)
        _wputenv_s(L"APPDATA", (folder / "data").c_str());
#else
        setenv("HOME", (folder / "data").c_str(), 1);
        unsetenv("XDG_DATA_HOME");
#endif
    }
    OwnFolders(const OwnFolders&) = delete;
    OwnFolders& operator=(const OwnFolders&) = delete;
    ~OwnFolders() {
        app::set_asset_folder("assets");
        std::filesystem::remove_all(folder);
    }

    void tune(const char* text) const { std::ofstream(folder / "assets/jump.json") << text; }
};

/// Where the feet go at each lantern of a level and then at its beacon, as a player meets them.
std::vector<vec2> checkpoints_of(int level) {
    const tilemap map(app::read_text(levels[level].file));
    std::vector<vec2> all;
    for (const char letter : {'!', '*'})
        map.each(letter, [&](box cell) { all.push_back({cell.x + 8, cell.y + 16}); });
    const bool is_tower = map.rows() > map.columns();
    std::sort(all.begin(), all.end(),
              [&](vec2 a, vec2 b) { return is_tower ? a.y > b.y : a.x < b.x; });
    return all;
}

/// A save from before there was a `restarts`.
void store_save(int level, vec2 checkpoint) {
    REQUIRE(
        app::store("progress-1", "{\"level\": " + std::to_string(level) +
                                     ", \"checkpoint\": {\"x\": " + std::to_string(checkpoint.x) +
                                     ", \"y\": " + std::to_string(checkpoint.y) +
                                     "}, \"coins\": 5, \"coins_in_all\": 90, \"deaths\": 2, "
                                     "\"seconds\": 61.5, \"taken\": []}"));
}

/// The game, opened again and past its title.
struct Resumed : Play {
    Resumed() : Play(Saves::yes) { tap({key::enter}); }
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

    play.tap({key::enter});
    CHECK(play.shows("Play Volume"));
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

TEST_CASE_FIXTURE(OwnFolders, "the next run goes on at the lantern, until the player gives up") {
    Play first{Saves::yes};
    first.reach_a_lantern(1);

    const int chimes = sfx::coin.times_played();
    Play second{Saves::yes};
    second.step();
    CHECK(second.shows("Go on in The Cellars"));
    second.keys.tap(key::enter);
    second.step();
    CHECK(second.feet() == first.progress.checkpoint);
    CHECK(second.progress.coins == first.progress.coins);
    CHECK(second.progress.coins_in_all == first.progress.coins_in_all);
    CHECK_FALSE(second.progress.taken.empty());
    CHECK(medley::count<Coin>(second.world) == medley::count<Coin>(first.world));
    CHECK(sfx::coin.times_played() == chimes);

    second.start_over();
    Play third{Saves::yes};
    third.step();
    CHECK(third.progress.level == 0);
    CHECK(third.progress.coins == 0);
    CHECK_FALSE(third.shows("Go on"));
    CHECK_FALSE(third.shows("damaged"));
}

TEST_CASE_FIXTURE(OwnFolders, "no one key or click, however often, erases the save") {
    store_save(1, checkpoints_of(1)[0]);
    const auto saved = app::stored("progress-1");
    Resumed play;
    play.tap({key::p, key::up});
    for (const app::action no : {key::escape, key::p, key::enter, key::space}) {
        play.tap({key::enter});
        CHECK(play.shows("START OVER?"));
        play.tap({no});
        CHECK(play.shows("PAUSED"));
    }
    play.tap({pad::a, pad::right, pad::b, pad::a, pad::a}); // The question starts at no each time.
    CHECK(play.shows("PAUSED"));

    medley::find<Paused>(play.world)->menu.each([&](const app::menu_item& item) {
        if (item.label == "Start over")
            play.keys.point_at({item.area.x + item.area.w - 2, item.area.y});
    });
    play.tap({app::button::left, app::button::left, app::button::left});
    CHECK(play.shows("START OVER?"));
    CHECK(play.progress.level == 1);
    CHECK(app::stored("progress-1") == saved);
}

TEST_CASE_FIXTURE(OwnFolders,
                  "the volume outlasts the run and a new game, and a damaged one is full") {
    const auto volume_at_start = [] {
        return medley::get<Settings>(Play{Saves::yes}.world).volume;
    };
    Play{}.tap({key::down, key::left});
    CHECK(volume_at_start() == 1);
    Play{Saves::yes}.tap({key::down, key::left, key::left});
    Resumed{}.start_over();
    CHECK(volume_at_start() == 0.8F);
    Resumed{}.tap({pad::start, pad::down, pad::right, pad::down, pad::a});
    CHECK(volume_at_start() == 0.9F);
    CHECK(app::is_fullscreen());
    app::set_fullscreen(false);

    app::store("settings", "{\"volume\": ");
    CHECK(volume_at_start() == 1);
}

TEST_CASE("a pad runs and jumps, and drops through a plank only by a stick that points down") {
    Play play{".\n.\n----------\n.\n##########", {24, 64}};
    play.keys.hold(pad::a);
    play.step(60);
    play.keys.tilt({0.7F, 0.7F});
    play.step(20);
    CHECK(play.feet().x > 40);
    CHECK(play.feet().y == 32);
    play.keys.tilt({0, 1});
    play.step(60);
    CHECK(play.feet().y == 64);
}

TEST_CASE_FIXTURE(OwnFolders, "each later lantern moves the save on, and no earlier one back") {
    for (int level = 0; level < level_count; ++level) {
        const std::vector<vec2> checkpoints = checkpoints_of(level);
        store_save(level, checkpoints[0]);
        for (std::size_t reached = 1; reached + 1 < checkpoints.size(); ++reached) {
            Resumed{}.go_to(checkpoints[reached]);
            Resumed reloaded;
            for (std::size_t earlier = 0; earlier < reached; ++earlier)
                reloaded.go_to(checkpoints[earlier]);
            CHECK(reloaded.progress.checkpoint == checkpoints[reached]);
            CHECK(Resumed{}.feet() == checkpoints[reached]);
            CHECK_FALSE(reloaded.shows("not saved"));
        }
    }
}

TEST_CASE_FIXTURE(OwnFolders, "an older tab leaves a later game alone, and says so") {
    const std::vector<vec2> checkpoints = checkpoints_of(2);
    store_save(2, checkpoints[0]);
    Resumed older, newer;
    newer.go_to(checkpoints[2]);
    const auto saved = app::stored("progress-1");
    older.go_to(checkpoints[1]);
    CHECK(older.shows("This game is not saved: another tab"));
    older.go_to(checkpoints[2]);
    CHECK(app::stored("progress-1") == saved);

    older.go_to(checkpoints[3]);
    CHECK_FALSE(older.shows("not saved"));
    CHECK(Resumed{}.feet() == checkpoints[3]);

    newer.start_over();
    older.go_to(checkpoints[4]);
    CHECK(Resumed{}.progress.level == 0);
}

TEST_CASE_FIXTURE(OwnFolders, "a value that was dragged does not spoil the save") {
    const std::vector<vec2> checkpoints = checkpoints_of(0);
    store_save(0, checkpoints[0]);
    const auto saved = app::stored("progress-1");
    Resumed play;
    const Progress good = play.progress;
    play.progress.checkpoint.x += 3;
    play.step(2);
    play.progress.level = 7;
    play.step(2);
    play.progress = good;
    play.progress.coins = -4;
    play.go_to(checkpoints[1]);
    CHECK(play.shows("This game is not saved: its score is out of range"));
    CHECK(app::stored("progress-1") == saved);
}

TEST_CASE("only a build without NDEBUG has the inspector") {
    Play play;
    play.tap({key::f1});
#ifdef NDEBUG
    CHECK_FALSE(play.shows("F2 pause"));
#else
    CHECK(play.shows("F2 pause"));
#endif
}

TEST_CASE_FIXTURE(OwnFolders, "the score stands from the moment that the last beacon is lit") {
    store_save(2, checkpoints_of(2)[0]);
    Resumed play;
    play.go_to(checkpoints_of(2).back());
    const Progress at_beacon = play.progress;
    for (int second = 0; second < 5; ++second) {
        medley::spawn<Coin>(play.world, Position{play.feet()});
        medley::spawn<Hedgehog>(play.world, Position{play.feet()});
        play.step(60);
    }
    CHECK(play.shows("5 of 90 coins in 1:01 Times snuffed out: 2"));
    CHECK(play.progress.seconds == at_beacon.seconds);
}

TEST_CASE_FIXTURE(OwnFolders, "the bot's game neither reads a save nor writes one") {
    Play{}.reach_a_lantern(0);
    CHECK_FALSE(std::filesystem::exists(folder / "data"));
    Play{Saves::yes}.reach_a_lantern(0);
    CHECK(Play{}.progress.coins == 0);
}

TEST_CASE_FIXTURE(OwnFolders, "a damaged save starts a new game with a message, and is kept") {
    const std::string start = R"({"checkpoint": {"x": 72, "y": 224}, )";
    const std::pair<std::string, const char*> damaged[] = {
        {"", "the text is empty"},
        {start + R"("coins": 5)", "line 1: cut short"},
        {start + R"("coins": "five"})", "coins: wrong type"},
        {start + R"("coins": 5, "level": 99})", "there is no level 99"},
        {start + R"("coins": 5, "level": -1})", "there is no level -1"},
        {start + R"("coins": 2147483647})", "out of range"},
        {start + R"("coins": 5, "seconds": "nan"})", "out of range"},
        {R"({"coins": 5, "checkpoint": {"x": 1e30}})", "not at a lantern"},
        {R"({"some other game": true})", "not at a lantern"}};
    int number = 0;
    for (const auto& each : damaged) {
        const std::string name = "progress-" + std::to_string(++number);
        REQUIRE(app::store(name, each.first));
        const Play play{Saves::yes};
        INFO(play.screen_text());
        CHECK(play.shows(
            ("The save is damaged, so this is a new game. The old one is kept as " + name)
                .c_str()));
        CHECK(play.shows(each.second));
        CHECK(play.progress.coins == 0);
    }

    Play play{Saves::yes};
    play.reach_a_lantern(0);
    CHECK_FALSE(play.shows("damaged"));
    number = 0;
    for (const auto& each : damaged)
        CHECK(app::stored("progress-" + std::to_string(++number)) == each.first);
    const Play next{Saves::yes};
    CHECK_FALSE(next.shows("damaged"));
    CHECK(next.progress.checkpoint == play.progress.checkpoint);
}

TEST_CASE_FIXTURE(OwnFolders, "the jump comes from its file, and a mistake there is shown") {
    CHECK_FALSE(Play{}.shows("jump.json"));

    tune("\xEF\xBB\xBF// higher\r\n{\"speed\": 400}\r\n");
    Play high{room, {40, room_floor}};
    high.keys.hold(key::space);
    high.step();
    CHECK(medley::get<Velocity>(high.hero()).y == doctest::Approx(-400 + 900 / 60.));

    tune(R"({"sped": 400, "gravity": 800})");
    const Play misspelt;
    CHECK(misspelt.shows("jump.json: JumpTuning.sped was dropped"));
    CHECK(medley::get<JumpTuning>(misspelt.world).gravity == 800);

    tune("{\n\"speed\": 400\n\"gravity\": 800}");
    const Play broken;
    CHECK(broken.shows("jump.json is not used: line 3: not JSON"));
    CHECK(medley::get<JumpTuning>(broken.world).speed == JumpTuning{}.speed);
}
