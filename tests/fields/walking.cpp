#include <medley.hpp>
#include <medley/fields.hpp>

#include <boost/hana/adapt_adt.hpp>
#include <boost/hana/adapt_struct.hpp>
#include <boost/hana/define_struct.hpp>
#include <doctest/doctest.h>

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <queue>
#include <string>
#include <vector>

MEDLEY_FANOUT(Entity, update);

namespace reflection = medley::detail::reflection;
using medley::describe;

namespace {

struct Position : medley::vec2 {};
struct Health {
    int hp = 10;
};
struct Shield {};
struct Idle {};
struct Angry {
    float rage = 0.1F;
};
struct Player : Entity<Player, Position, Health> {};

class Gun {
    int ammo = 6;
    float heat = 0;
    std::string sound = "bang";

public:
    using medley_fields = medley::fields<&Gun::ammo, &Gun::heat>;
};
struct Ogre : Entity<Ogre, Gun, medley::maybe<Shield>, medley::one_of<Idle, Angry>> {};
struct Boss : Entity<Boss, Gun> {
    char phase = 2;
    using medley_fields = medley::fields<&Boss::phase>;
};
struct Score {
    long points = 7;
};
struct World : medley::world<World, Score, Player, medley::columns<Ogre>> {};

struct Theirs {
    Theirs() {} // NOLINT(modernize-use-equals-default)
    int a = 1, b = 2;
};

class Defined {
public:
    Defined() : level(3), name("Ann") {}
    BOOST_HANA_DEFINE_STRUCT(Defined, (int, level), (std::string, name));
};
struct Adapted {
    int kept = 1, left_out = 2;
};

struct Computed {
    [[nodiscard]] int twice() const { return 2 * once; }
    int once = 4;
};

std::string names_in(auto&& object) {
    std::string names;
    medley::for_each_field(object,
                           [&](std::string_view name, auto&) { names.append(name) += ' '; });
    return names;
}

} // namespace

template <>
struct medley::fields_of<Theirs> : medley::fields<&Theirs::b> {};
BOOST_HANA_ADAPT_STRUCT(Adapted, kept);
BOOST_HANA_ADAPT_ADT(Computed, (twice, [](const Computed& it) { return it.twice(); }));

TEST_CASE("a plain struct needs nothing, and its fields can be changed") {
    struct Local {
        int first[2];
        const float second;
        std::string third_3;
    } local{{1, 2}, 3, "four"};
    CHECK(names_in(local) == "first second third_3 ");
    CHECK(names_in(std::as_const(local)) == "first second third_3 ");
    CHECK(describe(local) == R"(Local{first=[1, 2], second=3, third_3="four"})");

    Position at{{1, 2}};
    medley::for_each_field(at, [](std::string_view, float& value) { value *= 10; });
    CHECK(describe(at) == "Position{x=10, y=20}");

    struct Tagged : Shield {
        int own = 4;
    };
    CHECK(describe(Tagged{}) == "Tagged{own=4}");
}

TEST_CASE("any other class says what its fields are") {
    struct Renamed : Gun {};
    struct Both : Health {
        int most = 20;
        using medley_fields [[maybe_unused]] = medley::fields<&Both::hp, &Both::most>;
    };
    CHECK(describe(Gun{}) == "Gun{ammo=6, heat=0}");
    CHECK(describe(Renamed{}) == "Renamed{ammo=6, heat=0}");
    CHECK(describe(Both{}) == "Both{hp=10, most=20}");
    CHECK(describe(Theirs{}) == "Theirs{b=2}");
    CHECK(describe(Defined{}) == R"(Defined{level=3, name="Ann"})");
    CHECK(describe(Adapted{}) == "Adapted{kept=1}");
}

TEST_CASE("a base of the library's brings its state, whether or not the list restates it") {
    struct Fuse : medley::lifespan {
        int damage = 1;
        using medley_fields [[maybe_unused]] = medley::fields<&Fuse::damage>;
    };
    struct Restated : medley::lifespan {
        int damage = 1;
        using medley_fields [[maybe_unused]] = medley::fields<&Restated::damage, &Restated::timer>;
    };
    CHECK(names_in(Fuse{}) == "timer damage ");
    CHECK(names_in(Restated{}) == "damage timer ");
}

TEST_CASE("a field is found wherever it lies") {
    struct Shared : virtual Health {
        int own = 1;
        using medley_fields [[maybe_unused]] = medley::fields<&Shared::hp, &Shared::own>;
    };
    struct Spread {
        char first = 1;
        alignas(32) short second = 2;
        [[no_unique_address]] Shield none;
        char last[3] = "ab";
    };
    struct Heir : Entity<Heir, Shared, Angry, Spread> {};
    CHECK(describe(Heir{}) == "Heir{Shared{hp=10, own=1}, Angry{rage=0.1}, "
                              R"(Spread{first=1, second=2, none=Shield{}, last="ab"}})");
    CHECK(describe(Computed{}) == "Computed{twice=8}");

    struct Shape {
        int sides = 4;
        using medley_fields [[maybe_unused]] = medley::fields<&Shape::sides>;
        virtual void draw() = 0;
    };
    struct Square : Shape {
        void draw() override {}
    };
    CHECK(describe<Shape>(Square{}) == "Shape{sides=4}");
}

TEST_CASE("a host has the parts that are present, and then its own data") {
    CHECK(describe(Player{Position{{1, 2}}}) == "Player{Position{x=1, y=2}, Health{hp=10}}");
    CHECK(names_in(Boss{}) == "Gun phase ");

    Ogre ogre;
    CHECK(names_in(ogre) == "Gun Idle ");
    medley::attach(ogre, Shield{});
    medley::become(ogre, Angry{});
    CHECK(names_in(ogre) == "Gun Shield Angry ");

    World world;
    medley::spawn<Ogre>(world, Angry{});
    CHECK(names_in(world) == "Score ");
    CHECK(describe(world) ==
          "World{Score{points=7}, Ogre #0{Gun{ammo=6, heat=0}, Angry{rage=0.1}}}");
}

TEST_CASE("a part that the function detaches lasts until it returns") {
    struct Note {
        std::string text = "too long to be stored in the string itself";
    };
    struct Board : Entity<Board, medley::maybe<Note>> {};
    Board board{Note{}};
    std::string seen;
    medley::for_each_field(board, [&](std::string_view, Note& note) {
        medley::detach<Note>(board);
        seen = note.text;
    });
    CHECK(seen == Note{}.text);
    CHECK(names_in(board).empty());
}

namespace {

enum class Mood : signed char { low = -3, calm = 0 };
enum Flags { none, first, high = 1 << 20 };
enum class Wide : std::uint64_t { last = 255, top = 1ULL << 63U };
template <class T, int N>
struct Box {
    enum Lid { shut, open } lid = open;
    enum class Size { least } size{}; // No value is ever named.
};

} // namespace

TEST_CASE("each kind of value is described") {
    CHECK(describe(std::pair{Mood::low, Mood{5}}) == "(low, 5)");
    CHECK(describe(std::array{none, high, Flags(3)}) == "[none, high, 3]");
    CHECK(describe(std::array{Wide::last, Wide::top}) == "[last, top]");
    CHECK(describe(Flags(first | high)) == "first|high");
    CHECK(describe(Box<Flags, 2>{}) == "Box<Flags, 2>{lid=open, size=least}");
    CHECK(describe(std::map<int, std::vector<bool>>{{1, {true, false}}}) == "[(1, [true, false])]");
    CHECK(describe(std::queue<double>{{0.1, 1e21}}) == "[0.1, 1e+21]");
    CHECK(describe(std::array<std::optional<float>, 2>{1.F / 3}) == "[0.33333334, none]");
    CHECK(describe(std::string("a\"\n\t")) == R"("a\"\n\u0009")");

    World world;
    CHECK(describe(medley::id{}) == "null");
    CHECK(describe(medley::spawn<Ogre>(world)) == "id{type=1, slot=0, life=1}");
}

namespace {

medley::script doze() { co_await medley::wait(1); }
struct Hunts {
    std::vector<medley::id> prey;
    medley::handle<Ogre> master{}; // From another world.
};
struct Cat : Entity<Cat, Hunts, medley::scripted<doze>> {};
struct Rat : Entity<Rat, Health> {};
struct Barn : medley::world<Barn, medley::tilemap, Cat, medley::columns<Rat>> {};

} // namespace

TEST_CASE("a world's description names its entities, and sums up a map and a script") {
    Barn barn{{medley::tilemap{"#..\n###"}}};
    const medley::id eaten = medley::spawn<Rat>(barn), next = medley::spawn<Rat>(barn, Health{2});
    World other;
    medley::spawn<Cat>(barn, Hunts{{eaten, next, {}}, medley::spawn<Ogre>(other)});
    medley::destroy(barn, eaten);
    barn.update(0.1F);
    CHECK(medley::describe(barn) ==
          "Barn{tilemap{grid=3 by 2 tiles}, Cat #0{Hunts{prey=[Rat #0 (dead), Rat #1, null], "
          "master=id{type=1, slot=0, life=1}}, "
          "scripted<doze>{script=running}}, Rat #1{Health{hp=2}}}");
}

namespace {

// clang-format off
class Secret { std::string code; };
struct Bits { unsigned a : 3; };
struct Refers { int& a; };
struct RefersToConst { const Health& a; };
struct Overlaid { union { int a; float b; }; };
struct Mixed : Health { int more; };
struct Twice : Health, Angry {};
class Tight { int a = 0; char b = 0; public: using medley_fields = medley::fields<&Tight::a, &Tight::b>; };
struct InPadding : Tight { InPadding() {} char c = 0; }; // NOLINT(modernize-use-equals-default)
struct MoreHana : Defined { int more; };
struct Owner : Entity<Owner, Tight> { char c = 0; };
template <class Self> struct Actor : Entity<Self, Tight> { char c = 0; using medley_fields = medley::fields<&Actor::c>; };
struct Extra : Actor<Extra> {};
struct Star : Actor<Star> { char fame = 0; };
struct Holds { Secret secret; int* pointer; std::function<void()> call; };
// clang-format on

template <class... Ts>
constexpr bool are_unreadable = (!reflection::has_fields<Ts> && ...);
static_assert(are_unreadable<Secret, Bits, Refers, RefersToConst, Overlaid, Mixed, Twice, InPadding,
                             MoreHana, Owner, Star, int, int*, std::string>);
static_assert(reflection::has_fields<Extra>);

} // namespace

TEST_CASE("what cannot be read is no error to describe") {
    CHECK(describe(Holds{}) == "Holds{secret=Secret{?}, pointer=null, call=function<(void)>{?}}");
    CHECK(describe(Owner{}) == "Owner{Tight{a=0, b=0}, ?}");
}

namespace doors {
struct Open {};
} // namespace doors
namespace chests {
struct Open {};
} // namespace chests

namespace {
template <auto>
struct Marked {};
void patrol() {}
template <class>
void chase() {}

template <std::size_t Size>
struct Label {
    constexpr Label(const char (&given)[Size]) {
        for (std::size_t at = 0; at < Size; ++at) text[at] = given[at];
    }
    char text[Size]{};
};

template <class T>
std::string type_name() {
    return reflection::type_name(reflection::spelling_for<T>);
}
} // namespace

TEST_CASE("a type has one name on every compiler") {
    CHECK(type_name<Box<std::map<std::string, std::uint64_t>, -4>>() ==
          "Box<map<string, uint64>, -4>");
    CHECK(type_name<Box<const Health*, 1>>() == "Box<Health*, 1>");
    CHECK(type_name<Marked<'<'>>() == "Marked<60>");
    CHECK(type_name<Marked<Mood::calm>>() == "Marked<calm>");
    CHECK(type_name<Marked<patrol>>() == "Marked<patrol>");
    CHECK(type_name<Marked<chase<Box<int, 1>>>>() == "Marked<chase<Box<int, 1>>>");
    CHECK(type_name<Marked<Label("hp")>>() == R"(Marked<"hp">)");
    CHECK(reflection::names_of(medley::bundle<doors::Open, Health, chests::Open, Box<int, 1>::Lid,
                                              Box<int, 2>::Lid>{}) ==
          reflection::name_list{"doors::Open", "Health", "chests::Open", "Box<int, 1>::Lid",
                                "Box<int, 2>::Lid"});
}
