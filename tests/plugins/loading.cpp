// Real shared libraries, copied into a folder of the test's own as a compiler would write them.
#include "game.hpp"

#include <doctest/doctest.h>
#include <support/misuse.hpp>

#include <array>
#include <chrono>
#include <cstdlib>
#include <fstream>
#include <random>
#include <sstream>
#include <stdexcept>
#include <utility>
#include <vector>

namespace fs = std::filesystem;
using Fault = medley::plugin_fault;
using Act = Orders::Act;

/// A third type of this name, whose symbols the test program exports.
struct Counter {
    static constexpr std::array<char, 2> name{'m', 'e'};
    void update(World& world, Journal& journal, float dt);
};
void Counter::update(World&, Journal& journal, float) { journal.text += name.front(); }

namespace {

const std::string extension = medley::detail::plugin::os::library_extension;
const std::string farewell = "the unruly system finished its update";

std::string bytes_of(const std::string& library) {
    const char* const folder = std::getenv("PLUGIN_FOLDER");
    REQUIRE(folder != nullptr);
    std::ostringstream bytes;
    bytes << std::ifstream(fs::path(folder) / (library + extension), std::ios::binary).rdbuf();
    REQUIRE(!bytes.str().empty());
    return bytes.str();
}

void write(const fs::path& file, const std::string& bytes) {
    std::ofstream(file, std::ios::binary) << bytes;
}

std::string update(World& world) {
    medley::get<Journal>(world).text.clear();
    world.update(1.F);
    return medley::get<Journal>(world).text;
}

struct Game {
    fs::path folder =
        fs::temp_directory_path() / ("medley test " + std::to_string(std::random_device{}()));
    fs::path file = folder / ("a" + extension);
    fs::path second_file = folder / ("b" + extension);
    World world;
    Journal& journal = medley::get<Journal>(world);
    Orders& orders = medley::get<Orders>(world);

    Game() { fs::create_directory(folder); }
    ~Game() { fs::remove_all(folder); }

    void load(const std::string& library, const fs::path& as) {
        write(as, bytes_of(library));
        for (const auto& error : medley::load_plugins(world, as)) FAIL(error.message);
    }
    void load(const std::string& library) { load(library, file); }

    void reload() {
        for (const auto& error : medley::reload_plugins(world)) FAIL(error.message);
    }

    void check_refused(Fault fault, const std::string& words) {
        check_refused(medley::reload_plugins(world), fault, words);
    }
    void check_refused(const std::vector<medley::plugin_error>& errors, Fault fault,
                       const std::string& words) const {
        REQUIRE(errors.size() == 1);
        INFO(errors[0].message);
        CHECK(errors[0].fault == fault);
        CHECK(errors[0].file == file);
        CHECK(errors[0].message.starts_with(file.string()));
        CHECK(errors[0].message.find(words) != std::string::npos);
    }
};

} // namespace

// Calls

TEST_CASE_FIXTURE(Game, "a plugin's systems run at the host's place in the list") {
    const auto ship = medley::spawn<Ship>(world);
    CHECK(update(world) == "<>");
    load("counter_1");
    CHECK(update(world) == "<v1:1>");
    CHECK(update(world) == "<v1:2>");
    CHECK(medley::find(world, ship)->x == 2);
}

TEST_CASE_FIXTURE(Game, "they get each listed phase and event, and may ask") {
    load("counter_1");
    const auto spark = medley::spawn<Spark>(world);

    std::string picture;
    std::as_const(world).draw(picture);
    CHECK(picture == "1 entities");

    world.reload();
    medley::attach(world, Caller{});
    world.reload();
    medley::send(world, Ping{3});
    medley::destroy(world, spark);
    CHECK(journal.text == "alonewatchedping 3mourned");
}

TEST_CASE_FIXTURE(Game, "a plugin's stop ends the whole call") {
    load("unruly");
    load("counter_1", second_file);
    orders.act = Act::stop;
    CHECK(update(world) == "<");
    CHECK(update(world) == "<" + farewell + "v1:1>");
}

TEST_CASE_FIXTURE(Game, "unrelated types with one name stay apart") {
    load("counter_1");
    load("namesake", second_file);
    CHECK(update(world) == "<v1:1nsoo>");
    CHECK(update(world) == "<v1:2nsooo>");
    Counter{}.update(world, journal, 0);
    CHECK(journal.text.back() == 'm');
}

TEST_CASE_FIXTURE(Game, "a plugin's exception and its misuse reach the game") {
    load("unruly");
    orders.act = Act::throw_error;
    CHECK_THROWS_AS(world.update(1.F), std::runtime_error);
    orders.act = Act::misuse;
    CHECK(support::is_misuse("from a plugin", [&] { world.update(1.F); }));
    CHECK(update(world) == "<" + farewell + ">");
}

TEST_CASE_FIXTURE(Game, "a plugin may detach a system of the game that is running") {
    load("unruly");
    medley::attach(world, Caller{});
    orders.act = Act::dismiss_caller;
    world.host();
    CHECK(journal.text == "<" + farewell + ">" + Caller{}.name);
    CHECK(medley::find<Caller>(world) == nullptr);
}

// Reloading and unloading

TEST_CASE_FIXTURE(Game, "a changed file is reloaded in its place, and the world keeps its state") {
    const auto ship = medley::spawn<Ship>(world);
    load("counter_1");
    load("namesake", second_file);
    update(world);

    write(file, bytes_of("counter_2"));
    CHECK(update(world) == "<v1:2nsooo>");
    reload();
    CHECK(std::string(journal.signature) == "signed by the first version");
    CHECK(update(world) == "<v2:1nsoooo>");
    CHECK(medley::find(world, ship)->x == 4);
}

TEST_CASE_FIXTURE(Game, "a file that holds the same bytes is not loaded again") {
    load("counter_1");
    update(world);
    load("counter_1");
    CHECK(medley::load_plugins(world, folder / "." / "").empty());
    reload();
    CHECK(update(world) == "<v1:2>");
}

TEST_CASE_FIXTURE(Game, "a change is seen even if the size and the date stay the same") {
    std::string first = bytes_of("counter_1"), second = bytes_of("counter_2");
    first.resize(std::max(first.size(), second.size()));
    second.resize(first.size());
    write(file, first);
    const auto date = fs::last_write_time(file);
    REQUIRE(medley::load_plugins(world, file).empty());

    write(file, second);
    fs::last_write_time(file, date);
    reload();
    CHECK(update(world) == "<v2:1>");
}

TEST_CASE_FIXTURE(Game, "a change is seen in a file that had long been quiet") {
    load("counter_1");
    fs::last_write_time(file, fs::last_write_time(file) - std::chrono::hours{1});
    reload();
    write(file, bytes_of("counter_2"));
    reload();
    CHECK(update(world) == "<v2:1>");
}

TEST_CASE_FIXTURE(Game, "a folder is loaded in order of name, and watched for more") {
    write(second_file, bytes_of("namesake"));
    write(file, bytes_of("counter_1"));
    write(folder / "notes.txt", "not a library");
    REQUIRE(medley::load_plugins(world, folder).empty());
    CHECK(medley::loaded_plugins(world) == std::vector{file, second_file});

    write(folder / ("0" + extension), bytes_of("counter_2"));
    reload();
    CHECK(update(world) == "<v1:1nsoov2:1>");
}

#if !defined(_WIN32)
TEST_CASE_FIXTURE(Game, "a folder's libraries are named .so or .dylib, and a pair counts once") {
    write(folder / "a.dylib", bytes_of("counter_1"));
    write(folder / "b.so", bytes_of("namesake"));
    write(folder / "b.dylib", bytes_of("namesake"));
    REQUIRE(medley::load_plugins(world, folder).empty());
    CHECK(medley::loaded_plugins(world) == std::vector{folder / "a.dylib", second_file});
    CHECK(update(world) == "<v1:1nsoo>");
}
#endif

TEST_CASE_FIXTURE(Game, "one bad file in a folder does not keep the others out") {
    write(file, "junk");
    write(second_file, bytes_of("counter_1"));
    const auto errors = medley::load_plugins(world, folder);
    REQUIRE(errors.size() == 1);
    CHECK(errors[0].file == file);
    CHECK(update(world) == "<v1:1>");
}

TEST_CASE_FIXTURE(Game, "an unloaded file stays out until it is loaded again") {
    write(file, bytes_of("counter_1"));
    write(second_file, bytes_of("namesake"));
    REQUIRE(medley::load_plugins(world, folder).empty());
    update(world);

    CHECK(medley::unload_plugins(world, file));
    CHECK(!medley::unload_plugins(world, file));
    CHECK(std::string(journal.signature) == "signed by the first version");
    write(file, bytes_of("counter_2"));
    reload();
    CHECK(update(world) == "<nsooo>");

    load("counter_2");
    CHECK(update(world) == "<v2:1nsoooo>");

    CHECK(medley::unload_plugins(world, folder));
    write(folder / ("c" + extension), bytes_of("counter_1"));
    reload();
    CHECK(medley::loaded_plugins(world).empty());
}

TEST_CASE_FIXTURE(Game, "a plugin that unloads itself finishes, and what it spawned lives on") {
    load("unruly");
    orders.act = Act::spawn;
    update(world);
    orders.act = Act::unload;
    orders.own_file = file;
    CHECK(update(world) == "<" + farewell + ">");
    CHECK(update(world) == "<>");
    CHECK(medley::count<Spark>(world) == 1);
}

TEST_CASE_FIXTURE(Game, "a plugin that is reloaded while it runs finishes with its old state") {
    load("unruly");
    orders.call_back = [&](World&) {
        write(file, bytes_of("counter_1"));
        reload();
        for (const char* name : {"b", "c", "d", "e"}) load("namesake", folder / (name + extension));
    };
    CHECK(update(world) == "<" + farewell + ">");
    CHECK(update(world) == "<v1:1nsoonsoonsoonsoo>");
}

TEST_CASE_FIXTURE(Game, "a later plugin that is unloaded during a call is skipped") {
    load("unruly");
    load("counter_1", second_file);
    orders.call_back = [&](World& same) { medley::unload_plugins(same, second_file); };
    CHECK(update(world) == "<" + farewell + ">");
}

// Starting late

TEST_CASE_FIXTURE(Game, "each version of a plugin is told `added` for what is there, once") {
    const auto ship = medley::spawn<Ship>(world, Position{1});
    medley::spawn<Spark>(world, Position{2});
    load("counter_1");
    reload();
    CHECK(journal.census == "+1+2");

    write(file, bytes_of("counter_2"));
    reload();
    medley::destroy(world, ship);
    CHECK(journal.census == "+1+2+1+2-1");

    journal.census.clear();
    load("counter_1", second_file);
    medley::spawn<Ship>(world, Position{3});
    CHECK(journal.census == "+2+3+3");
}

TEST_CASE_FIXTURE(Game, "`added` and `removed` pair up, whatever happens as a plugin starts") {
    medley::spawn<Ship>(world, Position{1});
    const auto spark = medley::spawn<Spark>(world, Position{2});

    SUBCASE("it destroys one that it has not heard of, and spawns another") {
        orders.on_added = [&](World& same) {
            medley::destroy(same, spark);
            medley::spawn<Spark>(same, Position{3});
        };
        load("counter_1");
        CHECK(journal.census == "+1+3");
    }
    SUBCASE("it throws") {
        orders.on_added = [](World&) { throw std::runtime_error("from a handler"); };
        CHECK_THROWS_AS(load("counter_1"), std::runtime_error);
        CHECK(journal.census == "+1+2");
    }
    SUBCASE("one is dead, but not yet freed") {
        medley::each<Ship>(world, [&](Position&) {
            medley::destroy(world, spark);
            load("counter_1");
        });
        CHECK(journal.census == "+1");
    }
    SUBCASE("it is reloaded in the middle of an announcement") {
        load("counter_1");
        load("counter_1", second_file);
        journal.census.clear();
        orders.on_added = [&](World&) { load("counter_2", second_file); };
        medley::spawn<Spark>(world, Position{3});
        CHECK(journal.census == "+3"
                                "+1+2+3");
    }
}

// Bad files

TEST_CASE_FIXTURE(Game, "a missing file is an error each time it is asked for, and loads later") {
    for (int attempt = 0; attempt < 2; ++attempt) {
        const auto errors = medley::load_plugins(world, file);
        REQUIRE(errors.size() == 1);
        CHECK(errors[0].fault == Fault::missing);
    }
    write(file, bytes_of("counter_1"));
    reload();
    CHECK(update(world) == "<v1:1>");
    CHECK(medley::load_plugins(world, "").at(0).fault == Fault::missing);
}

TEST_CASE_FIXTURE(Game, "a missing folder is loaded when it appears") {
    CHECK(medley::load_plugins(world, folder / "mods").at(0).fault == Fault::missing);
    fs::create_directory(folder / "mods");
    write(folder / "mods" / file.filename(), bytes_of("counter_1"));
    reload();
    CHECK(update(world) == "<v1:1>");
}

TEST_CASE_FIXTURE(Game, "a bad file is reported once, and the old code keeps running") {
    load("counter_1");
    update(world);

    SUBCASE("missing") {
        fs::remove(file);
        check_refused(Fault::missing, "no such file");
    }
    SUBCASE("text") {
        write(file, "int main() {}\n");
        check_refused(Fault::foreign, "not a shared library");
    }
    SUBCASE("a library that is no plugin") {
        write(file, bytes_of("stranger"));
        check_refused(Fault::foreign, "no MEDLEY_PLUGIN");
    }
    SUBCASE("built against another layout") {
        write(file, bytes_of("counter_other_layout"));
        check_refused(Fault::other_layout, "Position differs");
    }
    SUBCASE("cut short") {
        const std::string whole = bytes_of("counter_2");
        std::vector<std::size_t> sizes{0, 1, 3, 40, 64, 200, 4096};
        for (std::size_t tenths = 1; tenths <= 5; ++tenths)
            sizes.push_back(whole.size() * tenths / 40);
        write(file, whole.substr(0, 2));
        check_refused(Fault::half_written, "cut short");
        for (const std::size_t size : sizes) {
            CAPTURE(size);
            write(file, whole.substr(0, size));
            reload(); // that it is still growing is no news
            check_refused(medley::load_plugins(world, file), Fault::half_written, "cut short");
        }
    }
    SUBCASE("whose constructor throws") {
        write(file, bytes_of("counter_failing"));
        CHECK_THROWS_AS(reload(), std::runtime_error);
    }
#if defined(_WIN32)
    SUBCASE("open in the linker") {
        std::ofstream linker(file, std::ios::binary | std::ios::app);
        check_refused(Fault::half_written, "still being written");
        CHECK(update(world) == "<v1:2>");
        return;
    }
#else
    SUBCASE("at full size, but not yet filled in") {
        std::string bytes = bytes_of("counter_2");
        write(file, bytes.substr(0, bytes.size() / 2).append(bytes.size() / 2, '\0'));
        check_refused(Fault::half_written, "still being written");

        const std::size_t build_id = bytes.find(std::string("\3\0\0\0GNU\0", 8));
        REQUIRE(build_id != std::string::npos);
        const auto id_size = std::size_t{static_cast<unsigned char>(bytes[build_id - 4])};
        write(file, bytes.replace(build_id + 8, id_size, id_size, '\0'));
        check_refused(medley::load_plugins(world, file), Fault::half_written,
                      "still being written");
    }
    SUBCASE("with a function that is nowhere") {
        write(file, bytes_of("unresolved"));
        check_refused(Fault::refused, "forgotten_function");
    }
#endif

    reload();
    CHECK(update(world) == "<v1:2>");
    write(file, bytes_of("counter_2"));
    reload();
    CHECK(update(world) == "<v2:1>");
}

// Copies

TEST_CASE_FIXTURE(Game, "a copy of the world has its own copy of each plugin's systems") {
    load("counter_1");
    update(world);
    World copy = world;
    CHECK(update(world) == "<v1:2>");
    CHECK(update(world) == "<v1:3>");
    CHECK(update(copy) == "<v1:2>");

    write(file, bytes_of("counter_2"));
    reload();
    CHECK(update(copy) == "<v1:3>");

    world = copy;
    CHECK(update(world) == "<v1:4>");
    reload();
    CHECK(update(world) == "<v2:1>");
}

TEST_CASE_FIXTURE(Game, "plugins go on after a restart, with new systems, and are still watched") {
    load("counter_1");
    update(world);
    World level;
    medley::find(level, medley::spawn<Ship>(level))->x = 1;
    world = std::move(level);
    CHECK(medley::loaded_plugins(world) == std::vector{file});
    medley::spawn<Ship>(world);
    journal.census.clear();
    CHECK(update(world) == "<v1:1>");
    CHECK(journal.census == "+1+0");

    world = World{};
    write(file, bytes_of("counter_2"));
    reload();
    CHECK(update(world) == "<v2:1>");
}

TEST_CASE_FIXTURE(Game, "a world whose plugin can't be copied may move, and copying is a misuse") {
    load("unruly");
    CHECK(support::is_misuse("can't be copied", [&] { static_cast<void>(World(world)); }));
    World moved = std::move(world);
    CHECK(update(moved) == "<" + farewell + ">");
}
