// A world goes on after a load as it would have, whatever was done to it or to its file.
#include "checks.hpp"
#include "game.hpp"

#include <support/misuse.hpp>

#include <memory>

using namespace game;

namespace {

World after(int frames) {
    World world;
    for (int frame = 0; frame < frames; ++frame) play(world);
    return world;
}

void check_same_future(World& original, World& loaded, int frames) {
    for (int frame = 0; frame < frames; ++frame) {
        play(original);
        play(loaded);
        REQUIRE(everyone(loaded) == everyone(original));
    }
    CHECK(medley::save(loaded) == medley::save(original));
    CHECK(medley::get<Armoury>(loaded).shields == medley::get<Armoury>(original).shields);
}

/// Leaves holes in several blocks of each layout.
void churn(World& world, int count) {
    medley::rng rng{static_cast<std::uint64_t>(count)};
    for (int round = 0; round < 2; ++round) {
        for (int made = 0; made < count; ++made) {
            medley::spawn<Wolf>(world);
            medley::spawn<Spark>(world);
        }
        for (const medley::id who : everyone(world)) {
            if (rng.chance(0.5)) medley::destroy(world, who);
        }
    }
}

} // namespace

TEST_CASE("a loaded world has the same order of visits, and gives out the same ids") {
    for (const int count : {0, 1, 40, 64, 100, 128, 150}) {
        CAPTURE(count);
        World world = after(count), loaded = after(30);
        churn(world, count);
        const std::string text = medley::save(world);
        CHECK(must_load(loaded, text).empty());
        CHECK(medley::save(loaded) == text);
        for (int made = 0; made < 2 * count; ++made) {
            REQUIRE(medley::spawn<Wolf>(loaded) == medley::spawn<Wolf>(world));
            REQUIRE(medley::spawn<Spark>(loaded) == medley::spawn<Spark>(world));
        }
        check_same_future(world, loaded, 40);
    }
}

TEST_CASE("those spawned during a loop come where they did, also in a const or an inner loop") {
    World world, loaded;
    churn(world, 64);
    medley::each<Spark>(world, [&](medley::id) { medley::spawn<Spark>(world); });
    const std::string text = medley::save(world);
    must_load(loaded, text);
    CHECK(medley::save(loaded) == text);
    CHECK(medley::spawn<Spark>(loaded) == medley::spawn<Spark>(world));
    CHECK(everyone(loaded) == everyone(world));
    check_same_future(world, loaded, 10);
    must_refuse(loaded, replaced(text, R"("newest": )", R"("newest": 99)"), "newest: number out");
}

TEST_CASE("a handle that was dead at the save stays dead") {
    World world, loaded;
    const std::vector<medley::id> dead{medley::spawn<Hero>(world), medley::spawn<Wolf>(world)};
    medley::clear(world);
    must_load(loaded, medley::save(world));
    for (int made = 0; made < 130; ++made) {
        medley::destroy(loaded, medley::spawn<Hero>(loaded));
        medley::spawn<Wolf>(loaded);
        for (const medley::id who : dead) REQUIRE(!medley::alive(loaded, who));
    }
}

TEST_CASE("a slot that has had all its lives stays retired") {
    World world;
    std::string lives = "1073741823";
    for (int slot = 1; slot < 64; ++slot) lives += ", 1073741823";
    must_load(world, R"({"medley": 1, "entities": {"Spark": {"lives": [)" + lives + "]}}}");
    CHECK(has(medley::describe(medley::spawn<Spark>(world)), "slot=64"));
}

TEST_CASE("a save from inside leaves out the dead, and has those just spawned") {
    World world, loaded;
    churn(world, 70);
    std::string text;
    medley::each<Spark>(world, [&](medley::id) {
        const std::vector<medley::id> all = everyone(world);
        for (std::size_t index = 0; index < all.size(); index += 3)
            medley::destroy(world, all[index]);
        medley::spawn<Spark>(world);
        medley::spawn<Wolf>(world);
        text = medley::save(world);
        CHECK(support::is_misuse("loaded from inside",
                                 [&] { static_cast<void>(medley::load(world, text)); }));
        return medley::flow::stop;
    });
    CHECK(text == medley::save(world));
    must_load(loaded, text);
    check_same_future(world, loaded, 40);
}

TEST_CASE("a save from inside leaves out those who will die with their parent") {
    World world, loaded;
    churn(world, 10);
    const std::vector<medley::id> all = everyone(world);
    const medley::id hero = medley::spawn<Hero>(world);
    medley::adopt(world, hero, all[2]);
    medley::adopt(world, hero, all[0]);
    medley::adopt(world, all[2], medley::spawn<Hero>(world));
    std::string text;
    medley::visit(world, hero, [&](Name&) {
        medley::destroy(world, hero);
        medley::destroy(world, all[1]);
        text = medley::save(world);
    });
    CHECK(medley::count(world) == all.size() - 3);
    CHECK(text == medley::save(world));
}

TEST_CASE("a load announces nothing, then sends `loaded`, and `removed` still comes") {
    World world, loaded;
    const auto wolf = medley::spawn<Wolf>(world, Shield{});
    const auto hero = medley::spawn<Hero>(world, Shield{});
    const Armoury& armoury = medley::get<Armoury>(loaded);
    must_load(loaded, medley::save(world));
    CHECK(armoury.loads == 1);
    CHECK(armoury.shields == 2);
    CHECK(support::is_misuse("without naming the world",
                             [&] { medley::detach<Shield>(*medley::find(loaded, hero)); }));
    medley::detach<Shield>(loaded, hero);
    medley::destroy(loaded, wolf);
    CHECK(armoury.shields == 0);
}

TEST_CASE("families are kept, in order of adoption") {
    World world, loaded;
    const medley::id hero = medley::spawn<Hero>(world);
    const std::vector<medley::id> cubs{medley::spawn<Wolf>(world), medley::spawn<Wolf>(world)};
    medley::adopt(world, hero, cubs[1]);
    medley::adopt(world, hero, cubs[0]);
    const std::string text = medley::save(world);
    must_load(loaded, text);
    std::vector<medley::id> children;
    medley::each_child(loaded, hero, [&](medley::id child) { children.push_back(child); });
    CHECK(children == std::vector{cubs[1], cubs[0]});

    const auto with = [&](const std::string& family) {
        return replaced(text, "\"families\": [", "\"families\": [" + family + ',');
    };
    must_refuse(loaded, with(R"([["Wolf", 0, 1], ["Hero", 0, 1]])"), "its own ancestor");
    must_refuse(loaded, with(R"([["Wolf", 0, 1], ["Wolf", 1, 1]])"), "two parents");
    medley::destroy(loaded, hero);
    CHECK(medley::count(loaded) == 0);
}

TEST_CASE("an entity is saved by itself, from either layout, and a world inside a struct") {
    World world;
    const auto hunter = medley::spawn<Wolf>(world, Hunting{medley::spawn<Hero>(world)});
    const auto idler = medley::spawn<Wolf>(world, Shield{});
    std::string text;
    medley::visit(world, hunter, [&](auto& wolf) { text = medley::save(wolf); });
    Wolf outside{Shield{}};
    must_load(outside, text);
    CHECK(medley::save(outside) == text);
    medley::detach<Shield>(world, idler);
    medley::visit(world, idler, [&](auto& wolf) { must_load(wolf, text); });
    CHECK(medley::find<Hunting>(world, idler)->prey == medley::find<Hunting>(world, hunter)->prey);

    struct Session {
        World world;
        int level = 0;
    } session{after(20), 2}, resumed;
    must_refuse(resumed, replaced(medley::save(session), "\"level\": 2", "\"level\": []"), "level");
    must_load(resumed, medley::save(session));
    CHECK(medley::get<Armoury>(resumed.world).loads == 1);
    check_same_future(session.world, resumed.world, 10);
}

TEST_CASE("a file of version 1 opens") {
    World world;
    const std::string text = read_file("version_1.json");
    CHECK(must_load(world, text).empty());
    CHECK(medley::save(world) == as_version_2(text));
    CHECK(world.frame == 25);
    CHECK(medley::get<Level>(world).at(1, 0) == U'█');
    CHECK(medley::first<Pack>(world)->memories.at(0).second == 0.1);
    CHECK(medley::first<Name>(world)->text == "Zoë");
}

TEST_CASE("a failed load leaves the world as it was, wherever the fault is") {
    World world = after(15);
    const std::string text = read_file("version_1.json");
    const auto refuse = [&](std::string_view old, std::string_view with, std::string_view words) {
        must_refuse(world, replaced(text, old, with), words);
    };
    refuse(R"("medley": 1)", R"("later": 0, "medley": 3)", "newer format");
    refuse(R"("medley": 1,)", "", "not a saved world");
    refuse(R"("entities")", R"("entites")", "entites: a saved world has nothing of this name");
    refuse(R"("frame": 25)", R"("frame": -1)", "systems.frame: number out of range");
    refuse(R"("charge": 3)", R"("charge": "3")", "].Shield.charge: wrong type");
    refuse(R"(["Hero", 3, 1])", R"(["Wolf", 3, 1])", "owner: wrong type: this handle");
    refuse(R"({"#": 0, )", R"({"#": 16777215, )", "has no such slot");
    refuse(R"({"#": 0, )", R"({"#": 0}, {"#": 0, )", "alive[1].#: this slot is taken");
    refuse(R"({"#": 0, )", R"({"#": 0, "#": 1, )", "#: given twice");
    refuse(R"({"#": 0, )", "{", "lacks \"#\"");
    refuse(R"("next": [])", R"("next": [0])", "this slot is taken");
    for (std::size_t size = 0; size + 2 < text.size(); size += 37) {
        must_refuse(world, text.substr(0, size), "cut short");
    }
    CHECK(medley::get<Armoury>(world).loads == 0);
}

TEST_CASE("no damage to a file crashes a load, or leaves a world that is not valid") {
    const std::string text = read_file("version_1.json");
    const std::vector<std::string> values{
        "0",    "1",  "2",  "63",      "-1",       "1e30",           "1073741823",
        "null", "[]", "{}", "\"nan\"", "\"Hero\"", "[\"Wolf\",0,1]", "4294967296"};
    medley::rng rng{15};
    World scratch;
    int accepted = 0;
    for (int round = 0; round < 400; ++round) {
        std::string damaged = text;
        const std::size_t at = rng.between<std::size_t>(0, text.size() - 1);
        const std::size_t number = text.find_first_of("0123456789", at);
        if (rng.chance(0.6) && number != std::string::npos) {
            damaged.replace(number, text.find_first_of(",]}", number) - number, rng.pick(values));
        } else if (rng.chance(0.5)) {
            damaged[at] = static_cast<char>(rng());
        } else { // A whole line goes, or comes twice.
            const std::size_t start = text.rfind('\n', at) + 1,
                              size = text.find('\n', at) + 1 - start;
            rng.chance(0.5) ? damaged.erase(start, size) : damaged.insert(start, text, start, size);
        }
        accepted += int{static_cast<bool>(medley::load(scratch, damaged))};
        REQUIRE_MESSAGE(fault_after_loading(damaged).empty(), fault_after_loading(damaged),
                        damaged);
    }
    CHECK(accepted > 50);
    CHECK(accepted < 350);
}
