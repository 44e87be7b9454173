// Reading a level, and walking its tiles.
#include <medley/game/solids/solids.hpp>

#include <doctest/doctest.h>
#include <support/misuse.hpp>

#include <climits>
#include <cmath>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace {

using medley::box;
using medley::tilemap;
using support::is_misuse;

/// Its rows, each with a bar after it.
std::u32string tiles_of(const tilemap& map) {
    std::u32string all;
    for (int row = 0; row < map.rows(); ++row) {
        for (int column = 0; column < map.columns(); ++column) all += map.at(column, row);
        all += U'|';
    }
    return all;
}

TEST_CASE("a level reads the same however it was saved") {
    const std::vector<std::string> full{"#█ é", "    ", " 😀  "}, trimmed{"#█ é", "", " 😀"};
    for (const auto& lines : {full, trimmed}) {
        for (const std::string end : {"\n", "\r\n", "\r"}) {
            std::string level = lines[0];
            level.append(end).append(lines[1]).append(end).append(lines[2]);
            for (const std::string& before : {std::string(), end, end + end}) {
                for (const std::string& after : {std::string(), end, end + end}) {
                    std::string text = before;
                    text.append(level).append(after);
                    CHECK(tiles_of({text}) == U"#█ é|    | 😀  |");
                    CHECK(tiles_of({"\xEF\xBB\xBF" + text}) == U"#█ é|    | 😀  |");
                }
            }
        }
    }
    CHECK(tiles_of({u8"█"}) == U"█|");
    CHECK(tiles_of({std::string_view("ab\ncd").substr(0, 4)}) == U"ab|c |");
    CHECK(tiles_of({"  \n#"}) == U"  |# |"); // Spaces are tiles.
}

TEST_CASE("a map may be empty") {
    tilemap moved{"##"};
    const tilemap taker = std::move(moved);
    // NOLINTNEXTLINE(bugprone-use-after-move)
    for (const tilemap& map : {tilemap{}, tilemap{"\xEF\xBB\xBF\r\n\n"}, moved}) {
        CHECK((map.columns() == 0 && map.rows() == 0 && map.size() == 16 && map.at(0, 0) == 0));
        CHECK(!medley::raycast(map, {-5, -5}, {5, 5}));
        CHECK(medley::slide(map, {0, 0, 4, 4}, {3, 2}).box.x == 3);
    }
    CHECK(tiles_of(taker) == U"##|");
}

TEST_CASE("text that is not UTF-8 is a misuse that names the line") {
    using namespace std::string_literals;
    for (const std::string& bad : {"\xE9#"s, "\x80"s, "\xE2\x96"s, "\xC0\xA3"s, "\xED\xA0\x80"s,
                                   "\xF4\x90\x80\x80"s, "\xFF\xFE#\0"s, "#\0#\0"s}) {
        CHECK(is_misuse("line 3 of a tilemap's text is not UTF-8",
                        [&] { return tilemap{"\r\n##\r\n" + bad}; }));
    }
    CHECK(is_misuse("not UTF-8", [] { return tilemap{"#", {.solid = "\xE9"}}; }));
}

TEST_CASE("an emoji is one tile with or without its variation selector") {
    tilemap map{"a\u2764\uFE0Fb\n\u2764\u2764\uFE0E\u845B\U000E0100", {.solid = "\u2764\uFE0F"}};
    CHECK(tiles_of(map) == U"a\u2764b|\u2764\u2764\u845B|");
    CHECK(medley::raycast(map, {0, 5}, {50, 5}).at.x == 16);
    CHECK(!medley::raycast(map, {40, 0}, {40, 50}));
    map.set(0, 0, "\u2B50\uFE0F");
    CHECK(map.at(0, 0) == U'\u2B50');
}

TEST_CASE("several code points that look like one character are refused, with the cause") {
    const std::pair<std::string, const char*> cases[] = {
        {"\U0001F9D9\u200D\u2642\uFE0F", "line 2 of a tilemap's text has U+200D, which joins"},
        {"\U0001F44D\U0001F3FD", "skin tone"},
        {"\U0001F1EF\U0001F1F5", "flag"},
        {"\U0001F3F4\U000E0067\U000E007F", "flag"},
        {"e\u0301", "U+0301, which is a combining mark"},
        {"\u304B\u3099", "combining mark"},
        {"\u0915\u093F", "combining mark"},
        {"1\uFE0F\u20E3", "U+20E3"},
        {"\u1100\u1161", "U+1161"},
        {"#\u200B", "invisible"},
    };
    for (const auto& one : cases) {
        CAPTURE(one.second);
        CHECK(is_misuse(one.second, [&] { return tilemap{"##\n" + one.first + "#"}; }));
        CHECK(is_misuse("one code point", [&] { return tilemap{"#", {.solid = one.first}}; }));
        CHECK(is_misuse("one code point", [&] { tilemap{"#"}.set(0, 0, one.first.c_str()); }));
    }
}

TEST_CASE("the limits are misuses") {
    const std::string longest(4096, '#');
    CHECK(tilemap{longest + std::string(4095, '\n') + "#\n\n"}.rows() == 4096);
    CHECK(
        is_misuse("16,777,216", [&] { return tilemap{longest + std::string(4096, '\n') + "#"}; }));
    CHECK(
        is_misuse("16,777,216", [&] { return tilemap{"#" + std::string(4096, '\n') + longest}; }));
    for (const float size : {0.f, -1.f, NAN, INFINITY})
        CHECK(is_misuse(".size", [&] { return tilemap{"#", {.size = size}}; }));
}

TEST_CASE("at and set") {
    tilemap map{"ab\ncd"};
    const tilemap copy = map;
    map.set(0, 0, '#');
    map.set(1, 0, U'█');
    map.set(0, 1, "é");
    for (const auto& [column, row] :
         {std::pair{-1, 1}, {2, 0}, {0, -1}, {0, 2}, {INT_MIN, INT_MAX}}) {
        map.set(column, row, '#');
        CHECK(map.at(column, row) == 0);
    }
    CHECK(tiles_of(map) == U"#█|éd|");
    CHECK(tiles_of(copy) == U"ab|cd|");
    CHECK(medley::raycast(map, {-1, 1}, {1, 1}));
    CHECK(is_misuse("one character", [&] { map.set(0, 0, "ab"); }));
    CHECK(is_misuse("not ASCII", [&] { map.set(0, 0, "é"[0]); }));
}

TEST_CASE("the options outlast their strings, and take any number") {
    int size = 10;
    const tilemap map{"#█=", {.size = size, .solid = std::string("x█"), .one_way = u8"="}};
    CHECK(medley::raycast(map, {0, 5}, {30, 5}).at.x == 10);
    CHECK(medley::slide(map, {22, -9, 4, 4}, {0, 9}).floor);
}

TEST_CASE("each goes in reading order, over the whole map or an area") {
    const tilemap map{"o.o\noo.", {.size = 10}};
    std::string seen;
    const auto note = [&](box cell, int column, int row) {
        CHECK((cell.x == 10.f * float(column) && cell.y == 10.f * float(row) && cell.w == 10));
        seen += std::to_string(column) + std::to_string(row) + ' ';
    };
    const auto within = [&](const auto& area) {
        seen.clear();
        map.each('o', area, note);
        return seen;
    };
    map.each('o', note);
    CHECK(seen == "00 20 01 11 ");
    CHECK(within(box{10, 0, 10, 10}) == ""); // They only touch.
    CHECK(within(box{21, 11, -2, -2}) == "20 11 ");
    CHECK(within(medley::circle{15, 5, 6}) == "00 20 11 ");
    CHECK(within(box{-INFINITY, -1e30f, INFINITY, INFINITY}) == "00 20 01 11 ");
    CHECK(within(box{NAN, 0, 30, 30}) == "");

    int calls = 0;
    map.each('o',
             [&](const box&) { return ++calls == 2 ? medley::flow::stop : medley::flow::next; });
    CHECK(calls == 2);
}

TEST_CASE("the function of each may change, replace or end the map, and may throw") {
    auto map = std::make_unique<tilemap>("ooo\nooo");
    int calls = 0;
    CHECK_THROWS(map->each('o', [](box) { throw 1; }));
    map->each('o', [&](box, int column, int row) {
        map->set(column + 1, row, '.');
        ++calls;
    });
    CHECK(calls == 4);
    map->each('o', [&](box) {
        *map = tilemap{"o"};
        ++calls;
    });
    CHECK(calls == 5);
    *map = tilemap{"ooo"};
    map->each('o', [&](box) {
        map->each('o', [&](box) { map.reset(); });
        ++calls;
    });
    CHECK(calls == 6);
}

TEST_CASE("a level of numbers is solid wherever it has a tile, however that is flipped") {
    const std::vector<unsigned> numbers{0, 7, 0, 0x8000'0002, 0, 0xE000'0007};
    tilemap map{numbers, 3, {.size = 10}};
    CHECK(tiles_of(map) == std::u32string{0, 7, 0, U'|', 2, 0, 7, U'|'});
    int sevens = 0;
    map.each(7, [&](box) { ++sevens; });
    CHECK(sevens == 2);

    const auto lands_at = [](const tilemap& on, float x) {
        return medley::slide(on, box{x, -20, 4, 4}, medley::vec2{0, 99}).box.y + 4;
    };
    CHECK(lands_at(map, 3) == 10);
    CHECK(medley::raycast(map, {25, 5}, {25, 99}).at.y == 10);
    map.set(0, 0, 99);
    CHECK(lands_at(map, 3) == 0);

    const tilemap some{numbers, 3, {.size = 10, .solid = {7, 8}}};
    CHECK(lands_at(some, 3) == 83);
    CHECK(lands_at(some, 23) == 10);
    CHECK(lands_at({numbers, 3, {.size = 10, .solid = {}}}, 23) == 83);

    const tilemap planks{numbers, 3, {.size = 10, .one_way = std::vector{7}}};
    CHECK(lands_at(planks, 23) == 10);
    CHECK_FALSE(medley::raycast(planks, {25, 5}, {25, 99}));
    CHECK(medley::raycast(planks, {5, 5}, {5, 99}));
}

TEST_CASE("numbers that make no level are refused") {
    const int five[] = {1, 2, 3, 4, 5};
    CHECK(tilemap{five, 5}.rows() == 1);
    CHECK(tilemap{std::vector<int>{}, 0}.rows() == 0);
    for (const int columns : {2, 0, -5})
        CHECK(is_misuse("whole rows", [&] { const tilemap map{five, columns}; }));
    CHECK(is_misuse("writes -1", [] { const tilemap map{std::vector{1, -1}, 2}; }));
    CHECK(is_misuse("0 is no tile", [&] { const tilemap map{five, 5, {.solid = {0}}}; }));
}

TEST_CASE("a point is in the tile whose top or left edge it is on") {
    const tilemap map{"ab\ncd", {.size = 0.1F}};
    CHECK(map.at({0, 0}) == U'a');
    CHECK(map.at(medley::vec2{0.1F, 0.099F}) == U'b');
    CHECK(map.at(box{0.15F, 0.1F, 9, 9}) == U'd');
    for (const float outside : {-0.01F, 0.2F, 1e30F, -INFINITY, INFINITY, NAN}) {
        CHECK(map.at({outside, 0}) == 0);
        CHECK(map.at({0, outside}) == 0);
    }
    CHECK(map.column_at(-7) == -1);
    CHECK(map.row_at(7) == 2);
}

} // namespace
