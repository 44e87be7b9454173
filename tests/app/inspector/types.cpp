// How the inspector shows and edits each kind of value, and that no type is a compile error.
#include "player.hpp"

#include <medley.hpp>

#include <any>
#include <array>
#include <atomic>
#include <bitset>
#include <cstdint>
#include <forward_list>
#include <functional>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <optional>
#include <queue>
#include <set>
#include <tuple>
#include <variant>

namespace {

MEDLEY_FANOUT(Odd, update, draw);

struct Undefined;
struct Point {
    int x = 1, y = 2;
    auto operator<=>(const Point&) const = default;
};
struct Tree {
    int value = 0;
    std::vector<Tree> branches;
};
enum Plain { first, second };

struct Numbers {
    std::uint8_t byte = 250;
    std::int8_t small = -120;
    std::int64_t large = std::numeric_limits<std::int64_t>::max() - 1;
    std::uint64_t largest = 1;
    float lost = std::numeric_limits<float>::quiet_NaN();
    float huge = 3e38F;
    double fine = 0.45, tiny = 0.0005;
    std::byte raw{7};
    Plain plain = first;
    const int fixed = 4;
};

struct Holders {
    std::string name = "Zo\n";
    char tag[8] = "abc";
    std::optional<int> some = 5, none;
    std::pair<const int, bool> both{1, false};
    std::vector<bool> flags{false, true};
    std::map<std::string, int> stock{{"coin", 2}};
    std::map<Point, int> heights{{{}, 9}};
    std::set<int> seen{8};
    std::priority_queue<int> heap{{}, {6}};
    std::forward_list<int> chain{1, 2};
    std::array<Point, 2> corners;
    std::list<int> long_list = std::list<int>(100'000);
    Tree tree{1, {{2, {}}}};
    medley::timer timer{2};
    app::texture texture{"hero.png"};
    app::color color{1, 2, 3};
    std::map<medley::id, int> grudges{{{}, 3}};
    medley::tilemap map{"#.#"};
};

struct Unreadable {
    Undefined* null = nullptr;
    const char* words = "";
    void (*function)(int) = nullptr;
    std::function<void()> callback;
    std::unique_ptr<int> owner;
    std::variant<int, float> either;
    std::any anything;
    std::tuple<int> tuple;
    std::bitset<3> bits;
    std::atomic<int> atomic{};
};
struct Changing {
    volatile int number = 0;
    using medley_fields = medley::fields<&Changing::number>;
};

class Closed {
    int secret_ = 0;

public:
    [[nodiscard]] int secret() const { return secret_; }
};
struct Packed {
    unsigned low : 3, high : 5;
};
struct Mixed {
    union {
        int whole;
        float real;
    };
};
struct Refers {
    const int& number = shared;
    static constexpr int shared = 0;
};
struct Extended : Point {
    int z = 0;
};

// None of these is the `bounds()` of the look-ups.
struct Fenced {
    medley::box bounds;
};
struct Indexed {
    medley::box bounds(int /*which*/) const { return {}; }
};
struct Counted {
    int bounds() const { return 1; }
};

struct Strange : Odd<Strange, Closed, Packed, Mixed, Refers, Extended, Fenced> {
    int unlisted = 0;
};
struct Other : Odd<Other, Indexed> {};
struct Third : Odd<Third, Counted> {};
struct Own : Odd<Own> {
    medley::box bounds() const { return {10, 10, 20, 20}; }
    int listed = 3;
    using medley_fields = medley::fields<&Own::listed>;
};

struct Inner : medley::world<Inner, Other> {};
struct Checkpoint {
    Inner world;
    Own spare;
};

struct Zoo : medley::world<Zoo, app::inspector, Numbers, Holders, Unreadable, Changing, Checkpoint,
                           Strange, Other, Third, Own> {};

struct ZooGame {
    Zoo world;

    void update(float dt) { world.update(dt); }
    void draw(app::canvas& canvas) { world.draw(canvas); }
};

struct InZoo : Player<ZooGame> {
    Zoo& world = game().world;

    InZoo() { tap(app::key::f1); }

    /// The rows that a click on this one brings out.
    std::string under(const std::string& name) {
        click(name);
        const std::size_t parent = index_of(name);
        std::size_t end = parent + 1;
        while (end < rows().size() && rows()[end].depth > rows()[parent].depth) ++end;
        return text(parent + 1, end);
    }
};

} // namespace

TEST_CASE_FIXTURE(InZoo, "a drag stops at the ends of a type, and leaves what is const") {
    const auto& numbers = medley::get<Numbers>(world);
    click("Numbers");
    drag("byte", 600);
    drag("small", -600);
    drag("large", 6);
    drag("largest", -600);
    drag("lost", 10);
    drag("huge", 600);
    drag("fine", 10);
    drag("tiny", 10);
    drag("raw", 6);
    drag("fixed", 60);
    click("plain");
    CHECK(numbers.byte == 255);
    CHECK(numbers.small == -128);
    CHECK(numbers.large == std::numeric_limits<std::int64_t>::max());
    CHECK(numbers.largest == 0);
    CHECK(numbers.lost == 0.5F);
    CHECK(numbers.huge == std::numeric_limits<float>::max());
    CHECK(numbers.fine == doctest::Approx(0.5));
    CHECK(numbers.tiny * 1e5 == doctest::Approx(55));
    CHECK(value_of("raw") == "8");
    CHECK(value_of("fixed") == "4");
    CHECK(value_of("plain") == "second");
}

TEST_CASE_FIXTURE(InZoo, "strings, containers and the library's own types") {
    const auto& holders = medley::get<Holders>(world);
    CHECK(under("Holders") ==
          ".name=\"Zo\\n\"|.tag=\"abc\"|.some=5|.none=none|.both|..first=1|..second=false|"
          ".flags=2 items|.stock=1 item|.heights=1 item|.seen=1 item|.heap=1 item|.chain=2 items|"
          ".corners=2 items|.long_list=100000 items|.tree|..value=1|..branches=1 item|.timer|"
          ".texture|..name=\"hero.png\"|..frame_size|..smooth=false|.color|.grudges=1 item|.map");
    drag("some", 6);
    drag("first", 6);
    click("second");
    click("smooth");
    CHECK(holders.some == 6);
    CHECK(holders.both == std::pair<const int, bool>{1, true});
    CHECK(value_of("smooth") == "false");

    CHECK(under("stock") == "..\"coin\"=2");
    drag("\"coin\"", 6);
    CHECK(holders.stock.at("coin") == 3);

    CHECK(under("grudges") == "..null=3");
    click("grudges");
    CHECK(under("map") == "..grid=3 by 1 tiles");
    click("map");

    click("flags");
    click("0");
    CHECK(holders.flags[0]);
    click("flags");

    for (const char* ordered : {"seen", "heap"}) {
        click(ordered);
        drag("0", 60);
        click(ordered);
    }
    CHECK(*holders.seen.begin() == 8);
    CHECK(holders.heap.top() == 6);

    click("timer");
    drag("left", 60);

    CHECK(value_of("left") == "2");
    click("color");
    drag("r", 6);
    CHECK(holders.color.r == 2);

    CHECK(under("branches") == "...0");
    CHECK(under("0") == "....value=2|....branches=0 items");
}

TEST_CASE_FIXTURE(InZoo, "one item of a list is open at a time") {
    click("Holders");
    click("corners");
    click("0");
    click("1");
    drag("x", 6);
    CHECK(text().find("corners=2 items|..0|..1|...x=2|...y=2|.long_list") != std::string::npos);
}

TEST_CASE_FIXTURE(InZoo, "an item far down a long list is edited") {
    click("Holders");
    click("long_list");
    scroll(20'000);
    CHECK(rows().size() == places.room());
    drag("60000", 6);
    CHECK(*std::next(medley::get<Holders>(world).long_list.begin(), 60'000) == 1);
    scroll(20'000);
    CHECK(text().find("..99999=0|.tree") != std::string::npos);
}

TEST_CASE_FIXTURE(InZoo, "what cannot be read is shown by name") {
    CHECK(under("Unreadable") ==
          ".null=null|.words=char*|.function=null|.callback=function<(void)>|"
          ".owner=unique_ptr<int>|.either=variant<int, float>|.anything=any|.tuple=tuple<int>|"
          ".bits=bitset<3>|.atomic=atomic<int>");
    CHECK(under("Changing") == ".number=int");
    CHECK(under("Checkpoint") == ".world=Inner|.spare|..listed=3");

    medley::spawn<Strange>(world);
    medley::spawn<Other>(world);
    medley::spawn<Third>(world);
    medley::spawn<Own>(world);
    click(tool::bounds);
    click("Strange");
    click("Strange #0");
    CHECK(text() == "Closed=needs medley_fields|Packed=needs medley_fields|"
                    "Mixed=needs medley_fields|Refers=needs medley_fields|"
                    "Extended=needs medley_fields|Fenced|.bounds|..x=0|..y=0|..w=0|..h=0|"
                    "own data=needs medley_fields");
    click_at({25, 25});
    CHECK(text() == "listed=3");
}
