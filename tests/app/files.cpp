// Assets and stored text, from one thread and from several.
#include "own_files.hpp"

#include <doctest/doctest.h>
#include <support/misuse.hpp>

#include <atomic>
#include <chrono>
#include <iterator>
#include <string>
#include <thread>
#include <vector>

namespace fs = std::filesystem;
using medley::vec2;
using namespace std::string_literals;

TEST_CASE_FIXTURE(Files, "text reads the same however it was saved") {
    write("levels/One \xC3\xA9.txt", "\xEF\xBB\xBF#.\r\n.#\r\n");
    CHECK(app::read_text("levels/One \xC3\xA9.txt") == "#.\n.#\n");
    CHECK(app::read_text("Levels\\one \xC3\xA9.txt") == "#.\n.#\n");
    CHECK(app::read_text("levels/none.txt").empty());
    CHECK(app::read_text("levels").empty());
}

TEST_CASE_FIXTURE(Files, "a file that comes or is renamed after its folder was read is found") {
    CHECK(app::read_text("late.txt").empty());
    write("Late.txt", "first");
    CHECK(app::read_text("late.txt") == "first");
    fs::remove(path("Late.txt"));
    write("LATE.txt", "second");
    CHECK(app::read_text("late.txt") == "second");
    write("later.txt", "third");
    CHECK(app::read_text("later.txt") == "third");
}

TEST_CASE("each of many names has a texture and a sound of its own, and case counts") {
    for (int round = 0; round < 2; ++round) {
        for (int number = 0; number < 2000; ++number) {
            const std::string name = (number % 2 == 0 ? "n" : "N") + std::to_string(number / 2);
            const app::texture picture(name);
            const app::sound noise(name);
            REQUIRE((picture.name() == name && picture == app::texture(name)));
            REQUIRE((noise.name() == name && noise == app::sound(name)));
        }
    }
}

TEST_CASE_FIXTURE(Files, "with no back end, a picture's size comes from its header") {
    write("a.gif", "GIF89a\x2C\x01\x20\0"s);
    write("a.bmp", "BM............\x28\0\0\0\x2C\x01\0\0\x20\0\0\0"s);
    write("top down.bmp", "BM............\x28\0\0\0\x2C\x01\0\0\xE0\xFF\xFF\xFF"s);
    write("a.jpg", "\xFF\xD8\xFF\xE1\0\x04\xFF\xC0\xFF\xFF\xC2\0\x0B\x08\0\x20\x01\x2C"s);
    for (const char* name : {"a.gif", "a.bmp", "top down.bmp", "a.jpg"})
        CHECK_MESSAGE((app::texture(name).size() == vec2{300, 32}), name);
}

#if !defined(__EMSCRIPTEN__) // browser.py tries the browser's storage, and a page has one thread.
namespace {

namespace storing = app::detail::storing;

/// Stands in for the `run` of one game after another.
struct Games : Files {
    Games() { storing::the_owner() = {}; }
    Games(const Games&) = delete;
    Games& operator=(const Games&) = delete;
    ~Games() { storing::the_owner() = {}; }

    static void run(const std::string& title, const std::string& id = "") {
        storing::give_owner(id, title);
    }

    /// In the user's data folder.
    static std::string place(const std::string& file) {
#if defined(_WIN32)
        return "data/" + file;
#elif defined(__APPLE__)
        return "data/Library/Application Support/" + file;
#else
        return "data/.local/share/" + file;
#endif
    }

    [[nodiscard]] std::ptrdiff_t files_of(const std::string& game) const {
        return std::distance(fs::directory_iterator(path(place(game))), {});
    }
};

std::string repeated(const std::string& text, int times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
}

const std::string dragon = "\xE7\xAB\x9C"; // In Japanese.

const std::vector<std::string> odd_names{"best",
                                         "",
                                         ".",
                                         "..",
                                         "../up",
                                         "a/b",
                                         "a\\b",
                                         "%",
                                         "%25",
                                         "save",
                                         "Save",
                                         "SAVE",
                                         "aux",
                                         "AUX",
                                         "con",
                                         "nul",
                                         "prn",
                                         "com1",
                                         "LPT9",
                                         "end.",
                                         "end ",
                                         "c:",
                                         "a*?",
                                         "a\0b"s,
                                         "~draft-1",
                                         "~time",
                                         repeated("x", 76),
                                         repeated("x", 77),
                                         repeated("x", 251),
                                         repeated("x", 252),
                                         repeated("x", 5000),
                                         repeated("X", 5000),
                                         repeated(dragon, 40) + '1',
                                         repeated(dragon, 40) + '2'};

/// Calls `work(number)` on four threads at once.
void on_threads(auto work) {
    std::vector<std::thread> threads;
    threads.reserve(4);
    for (int number = 0; number < 4; ++number) threads.emplace_back(work, number);
    for (std::thread& each : threads) each.join();
}

} // namespace

TEST_CASE_FIXTURE(Games, "stored text comes back as it was, under any name") {
    const std::string bytes = "a\r\n\0\xFF"s;
    run(repeated("long title ", 6));
    for (const std::string& name : odd_names) {
        CHECK_MESSAGE(!app::stored(name), name);
        CHECK_MESSAGE(app::store(name, "earlier"), name);
        CHECK_MESSAGE(app::store(name, name + bytes), name);
    }
    for (const std::string& name : odd_names) CHECK(app::stored(name) == name + bytes);
    CHECK(app::store("best", ""));
    CHECK(app::stored("best") == "");
}

TEST_CASE_FIXTURE(Games, "each id has its own text, whatever the title") {
    for (const std::string& id : odd_names) {
        run("My game", id);
        CHECK_MESSAGE(!app::stored("best"), id);
        CHECK_MESSAGE(app::store("best", id), id);
    }
    for (const std::string& id : odd_names) {
        run(id.empty() ? "My game" : "A better title", id);
        CHECK(app::stored("best") == id);
    }
    run(repeated(dragon, 50));
    CHECK(app::store("best", "by title"));
    CHECK(app::stored("best") == "by title");
}

// These are the release's own names. They must never change.
TEST_CASE_FIXTURE(Games, "what players have stored opens, and is replaced where it is") {
    struct Old {
        std::string title, name, file;
    };
    const Old olds[] = {
        {"Wick", "progress-1", "Wick/progress-1.txt"},
        {"My game", "Slot_2", "My%20game/Slot_2.txt"},
        {"Caf\xC3\xA9 2.0", "../a b", "Caf%C3%A9%202%2E0/%2E%2E%2Fa%20b.txt"},
        {"medley", "", "medley/%.txt"},
        {"J", repeated(dragon, 12), "J/" + repeated("%E7%AB%9C", 12) + ".txt"},
        {repeated(dragon, 12), "a", repeated("%E7%AB%9C", 12) + "/a.txt"},
#if !defined(_WIN32)
        {"aux", "nul", "aux/nul.txt"},
        {repeated("t", 255), repeated("n", 247),
         repeated("t", 255) + '/' + repeated("n", 247) + ".txt"},
#endif
    };
    for (const Old& old : olds) {
        INFO(old.file);
        write(place(old.file), "old\r\n");
        run(old.title);
        CHECK(app::stored(old.name) == "old\r\n");
        run("Renamed", old.title);
        CHECK(app::stored(old.name) == "old\r\n");
        CHECK(app::store(old.name, "newer text"));
        CHECK(fs::file_size(path(place(old.file))) == 10);
    }

    run("My game");
    CHECK_FALSE(app::stored("slot_2"));
    CHECK(app::store("slot_2", "another"));
    CHECK(app::stored("Slot_2") == "newer text");

    write(place("My%20game/xxxxxxxxxxxxxxxxxxxxxxxx~E78DDF9F1BA85555.txt"), "of a long name");
    CHECK(app::stored(repeated("x", 300)) == "of a long name");
}

TEST_CASE_FIXTURE(Games, "a game with neither an id nor a title keeps nothing") {
    write(place("medley/best.txt"), "of some game");
    write(place("%/best.txt"), "of one with an empty title");
    for (const char* title : {storing::default_title, ""}) {
        run(title);
        CHECK_FALSE(app::stored("best"));
        CHECK_FALSE(app::store("best", "mine"));
    }
    run("Caves", "medley");
    CHECK(app::stored("best") == "of some game");
    run("Caves", "%");
    CHECK(app::stored("best") == "of one with an empty title");
}

TEST_CASE_FIXTURE(Games, "stored text cannot be used before run says whose it is") {
    CHECK_FALSE(app::stored("settings"));
    CHECK(support::is_misuse("before run", [] { run("Caves"); }));
}

TEST_CASE_FIXTURE(Games, "a store that fails says so, and leaves no draft") {
    run("Caves");
    write(place("Caves/best.txt/in the way"), "old");
    CHECK_FALSE(app::store("best", "new"));
    CHECK(files_of("Caves") == 1);
    CHECK(fs::exists(path(place("Caves/best.txt/in the way"))));
}

TEST_CASE_FIXTURE(Games, "the draft of a game that was killed is cleared away once it is old") {
    run("Caves");
    for (const char* name : {"~draft-old", "~draft-in-use", "old.txt"}) {
        const std::string file = place("Caves/"s + name);
        write(file, "half");
        if (!file.ends_with("use"))
            fs::last_write_time(path(file),
                                fs::last_write_time(path(file)) - std::chrono::hours(48));
    }
    CHECK(app::store("best", "new"));
    CHECK_FALSE(fs::exists(path(place("Caves/~draft-old"))));
    CHECK(files_of("Caves") == 3);
}

TEST_CASE_FIXTURE(Games, "text is whole while several store it at once") {
    run("Caves");
    const auto text_of = [](int number) {
        return std::string(20'000 * static_cast<std::size_t>(number + 1),
                           static_cast<char>(number));
    };
    std::atomic<int> faults = 0;
    on_threads([&](int number) {
        for (int round = 0; round < 10; ++round) {
            faults += int{!app::store("auto", text_of(number))};
            const std::string text = app::stored("auto").value_or("");
            faults += int{text.empty() || text != text_of(text[0])};
        }
    });
    CHECK(faults == 0);
    CHECK(files_of("Caves") == 1);
}

TEST_CASE_FIXTURE(Files, "any thread may be the first to use a texture, a sound or an asset") {
    constexpr int count = 20;
    for (int i = 0; i < count; ++i) { // 2,048 by 2,048
        write("big" + std::to_string(i), "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\x08\0\0\0\x08\0IEND"s);
    }
    std::atomic<int> faults = 0;
    on_threads([&](int number) {
        app::canvas canvas;
        for (int i = 0; i < count; ++i) {
            const std::string name = "big" + std::to_string(i);
            const app::texture big(name, {8, 8});
            if (number == 0) canvas.sprite(big, {.frame = 65'535});
            faults += int{big.frames() != 65'536 || big.size() != vec2{8, 8}};
            faults += int{app::texture("absent.png").frames() != 1};
            faults += int{app::read_text(name).empty()};
            app::play(app::sound(name));
        }
    });
    CHECK(faults == 0);
    for (int i = 0; i < count; ++i)
        CHECK(app::sound("big" + std::to_string(i)).times_played() == 4);
}
#endif
