// Each case has one world as it was and one as it is now, in two namespaces whose names are then
// made the same.
#include <medley/plugins.hpp>

#include <doctest/doctest.h>

#include <any>
#include <array>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <variant>
#include <vector>

MEDLEY_FANOUT(Entity, update);

namespace {

namespace plugin = medley::detail::plugin;

/// The type that a game built with `Was` would blame in a plugin built with `Now`.
template <class Was, class Now>
std::string blamed() {
    std::string now = plugin::layout_of<Now>();
    for (std::size_t at = 0; (at = now.find("now::")) != std::string::npos;)
        now.replace(at, 3, "was");
    const auto type = plugin::first_difference(plugin::layout_of<Was>(), now);
    return type ? type->substr(type->rfind("was::") + 5) : "nothing";
}

} // namespace

// Each of these pairs has the same size and alignment, unless its name says otherwise.
// clang-format off
namespace was { struct Same { int a = 1; std::vector<Same> children; Same* parent; }; }
namespace now { struct Same { int a = 2; std::vector<Same> children; Same* parent; }; }
namespace was { struct Retyped { int a; }; }
namespace now { struct Retyped { float a; }; }
namespace was { struct Swapped { int a; float b; }; }
namespace now { struct Swapped { float b; int a; }; }
namespace was { struct InPadding { int a; char b; }; }
namespace now { struct InPadding { int a; char b, c; }; }
namespace was { struct AfterOddFields { std::optional<int> a; int b[2]; unsigned c : 3; std::any d;
                std::variant<int, char> e; std::function<void()> f; union { int g; }; int h; }; }
namespace now { struct AfterOddFields { std::optional<int> a; int b[2]; unsigned c : 3; std::any d;
                std::variant<int, char> e; std::function<void()> f; union { int g; }; float h; }; }
namespace was { enum class Mood : char {}; }
namespace now { enum class Mood : unsigned char {}; }
namespace was { class Grown { public: explicit Grown(int); int a; }; }
namespace now { class Grown { public: explicit Grown(int); int a, b; }; }
namespace was { struct Realigned { char a[8]; }; }
namespace now { struct alignas(8) Realigned { char a[8]; }; }
namespace was { struct Hidden { int a; }; struct Pimpl { Hidden* hidden; }; }
namespace now { struct Hidden;            struct Pimpl { Hidden* hidden; }; }

namespace was { struct A { int a; }; struct B { int b; }; struct Tag {}; }
namespace now { struct A { int a; }; struct B { int b; }; struct Tag {}; }
namespace was { struct Reordered : Entity<Reordered, A, B> {}; }
namespace now { struct Reordered : Entity<Reordered, B, A> {}; }
namespace was { struct Tagged : Entity<Tagged, A> {}; }
namespace now { struct Tagged : Entity<Tagged, A, Tag> {}; }
namespace was { struct OwnMember : Entity<OwnMember, A> { char a = 0; }; }
namespace now { struct OwnMember : Entity<OwnMember, A> { char a = 0, b = 0; }; }
namespace was { struct Moody : Entity<Moody, medley::one_of<A, Retyped>> {}; }
namespace now { struct Moody : Entity<Moody, medley::one_of<A, Retyped>> {}; }
namespace was { struct Ship : Entity<Ship, A> {}; struct Rock : Entity<Rock, A> {}; }
namespace now { struct Ship : Entity<Ship, A> {}; struct Rock : Entity<Rock, A> {}; }

namespace was { struct Steady : medley::world<Steady, Ship, medley::maybe<B>> {}; }
namespace now { struct Steady : medley::world<Steady, Ship, medley::maybe<B>> {}; }
namespace was { struct Shuffled : medley::world<Shuffled, Ship, Rock> {}; }
namespace now { struct Shuffled : medley::world<Shuffled, Rock, Ship> {}; }
namespace was { struct Repacked : medley::world<Repacked, Ship> {}; }
namespace now { struct Repacked : medley::world<Repacked, medley::columns<Ship>> {}; }
namespace was { struct Deep : medley::world<Deep, medley::columns<Tagged>> {}; }
namespace now { struct Deep : medley::world<Deep, medley::columns<Tagged>> {}; }
namespace was { struct Scored : medley::world<Scored, Ship> { int score = 0; }; }
namespace now { struct Scored : medley::world<Scored, Ship> { float score = 0; }; }
namespace was { MEDLEY_PHASE(Update, update, (float dt)); }
namespace now { MEDLEY_PHASE(Update, update, (double dt)); }
namespace was { struct Phased : medley::world<Phased, Ship, medley::plugins<Phased, Update>> {}; }
namespace now { struct Phased : medley::world<Phased, Ship, medley::plugins<Phased, Update>> {}; }
namespace was { struct Told : medley::world<Told, Ship, medley::plugins<Told, Swapped>> {}; }
namespace now { struct Told : medley::world<Told, Ship, medley::plugins<Told, Swapped>> {}; }

#define BOTH(...) namespace was { __VA_ARGS__; } namespace now { __VA_ARGS__; }
#define TEN(n) n##0, n##1, n##2, n##3, n##4, n##5, n##6, n##7, n##8, n##9
#define FIFTY(n) TEN(n##a), TEN(n##b), TEN(n##c), TEN(n##d), TEN(n##e)
namespace was { using Last = int; }
namespace now { using Last = float; }
BOTH(struct NoDefault { explicit NoDefault(int); })
BOTH(struct AfterArray { int tiles[100]; Last last; })
BOTH(struct AfterGrids { A tiles[300][300]; std::array<int, 500> more; char name[99]; Last last; })
BOTH(struct AfterNeedy { NoDefault a[3]; int& b; std::mutex c; Last last; })
BOTH(struct AfterMany { int FIFTY(a), FIFTY(b), FIFTY(c); Last last; })
BOTH(struct AfterBase : A { int tiles[5000]; Last last; })
BOTH(struct InEntity : Entity<InEntity, A> { int tiles[100]; Last last; })
BOTH(struct InWorld : medley::world<InWorld, Ship> { int tiles[100]; Last last; })
namespace was { struct Turned { int tiles[100][200]; }; }
namespace now { struct Turned { int tiles[200][100]; }; }
namespace was { struct Shifted { int a[3000]; float b[5000]; }; }
namespace now { struct Shifted { int a[5000]; float b[3000]; }; }
namespace was { struct ShiftedOwn : A { int a[300]; float b[500]; }; }
namespace now { struct ShiftedOwn : A { int a[500]; float b[300]; }; }
namespace was { struct Padded { int a; char b; }; }
namespace now { struct Padded { int a = 1; char b; }; }
BOTH(struct Flag { bool up; }; struct Packed : Entity<Packed, Padded, Flag> {})

template <class T, int N = 4> class Stack { T* items_; T* top() { return items_; } };
template <class K, class V, std::size_t N> class Table {};
template <unsigned N, class T> class Ring {};
template <int W, int H, class T> class Grid {};
template <class T, int N, class Less = void> class Heap {};
namespace was { struct Resized { Stack<Stack<A, 2>, 3> a; }; struct Defaulted { Stack<A> a; }; }
namespace now { struct Resized { Stack<Stack<A, 5>, 3> a; }; struct Defaulted { Stack<A, 4> a; }; }
namespace was { struct Later { int a; }; struct Stacked { Stack<Later> a; Stack<A> b; }; }
namespace now { struct Later;            struct Stacked { Stack<Later> a; Stack<A> b; }; }

#define PAIR(Name, before, after) namespace was { struct Name before; } \
                                  namespace now { struct Name after; }
PAIR(Traded, { int fuel; int power; }, { int power; int fuel; })
BOTH(struct Renaming : Traded {}; struct Extending : Traded { int more; })
PAIR(Nudged, { char a; char b; int c; }, { char a; alignas(2) char b; int c; })
PAIR(Bits, { unsigned a : 3; unsigned b : 5; }, { unsigned a : 4; unsigned b : 4; })
PAIR(SignedBits, { int a : 9; int b : 7; bool c; }, { int a : 7; int b : 9; bool c; })
BOTH(struct SameBits { bool a : 1; int b : 9; std::string c; bool d; }; struct Refers { int& a; char b; })
#define LISTED(Name, ...) class Name { __VA_ARGS__; public: \
    using medley_fields = medley::fields<&Name::a_, &Name::b_>; };
namespace was { LISTED(Private, int a_, b_) LISTED(Holding, Traded a_, b_) LISTED(Kept, int a_, b_) }
namespace now { LISTED(Private, int b_, a_) LISTED(Holding, Traded a_, b_) LISTED(Kept, int a_, b_) }
#define OWN(...) struct Own : medley::world<Own, Ship> { __VA_ARGS__; \
    using medley_fields = medley::fields<&Own::score, &Own::lives>; };
namespace was { OWN(int score = 0, lives = 3) }
namespace now { OWN(int lives = 3, score = 0) }
namespace was { enum class Turn { left, right }; enum Flags { wet = 1, hot = 1024 }; }
namespace now { enum class Turn { right, left }; enum Flags { wet = 1, hot = 2048 }; }
namespace was { enum class Opaque : int { some }; }
namespace now { enum class Opaque : int; }

#define HEARS(Event) static void on(const medley::Event&) {}
BOTH(struct Car : Entity<Car, medley::maybe<A>, medley::maybe<B>> {})
#define LISTENERS(Name, first, second) namespace Name { \
    struct First { HEARS(destroyed) first }; struct Second { HEARS(destroyed) second }; \
    struct World : medley::world<World, First, medley::maybe<Second>, medley::columns<Car>> {}; }
namespace was { LISTENERS(gains, , ) LISTENERS(loses, HEARS(removed<A>), ) }
namespace now { LISTENERS(gains, , HEARS(added<A>)) LISTENERS(loses, , ) }
namespace was { LISTENERS(trades, HEARS(added<A>), HEARS(added<B>)) }
namespace now { LISTENERS(trades, HEARS(added<B>), HEARS(added<A>)) }
namespace was { LISTENERS(rewritten, HEARS(added<A>) HEARS(added<B>), ) }
namespace now { LISTENERS(rewritten, HEARS(added<B>) HEARS(added<A>), ) }
namespace was { struct Hears : medley::world<Hears, Car> { HEARS(added<A>) }; }
namespace now { struct Hears : medley::world<Hears, Car> { HEARS(added<B>) }; }
// clang-format on

TEST_CASE("what leaves the bytes alone is no difference") {
    CHECK(blamed<was::Same, now::Same>() == "nothing");
    CHECK(blamed<was::Pimpl, now::Pimpl>() == "nothing");
    CHECK(blamed<was::Steady, now::Steady>() == "nothing");
    CHECK(blamed<was::Defaulted, now::Defaulted>() == "nothing");
    CHECK(blamed<was::Stacked, now::Stacked>() == "nothing");
    CHECK(blamed<was::rewritten::World, now::rewritten::World>() == "nothing");
}

TEST_CASE("a change to a struct is seen") {
    CHECK(blamed<was::Retyped, now::Retyped>() == "Retyped");
    CHECK(blamed<was::Swapped, now::Swapped>() == "Swapped");
    CHECK(blamed<was::InPadding, now::InPadding>() == "InPadding");
    CHECK(blamed<was::AfterOddFields, now::AfterOddFields>() == "AfterOddFields");
    CHECK(blamed<was::Mood, now::Mood>() == "Mood");
    CHECK(blamed<was::Grown, now::Grown>() == "Grown");
    CHECK(blamed<was::Realigned, now::Realigned>() == "Realigned");
}

TEST_CASE("fields of one type are told apart") {
    CHECK(blamed<was::Traded, now::Traded>() == "Traded");
    CHECK(blamed<was::Renaming, now::Renaming>() == "Traded");
    CHECK(blamed<was::Extending, now::Extending>() == "Traded");
    CHECK(blamed<was::Private, now::Private>() == "Private");
    CHECK(blamed<was::Holding, now::Holding>() == "Traded");
    CHECK(blamed<was::Own, now::Own>() == "Own");
    CHECK(blamed<was::Kept, now::Kept>() == "nothing");
}

TEST_CASE("a field that moves within its struct is seen") {
    CHECK(blamed<was::Nudged, now::Nudged>() == "Nudged");
    CHECK(blamed<was::Bits, now::Bits>() == "Bits");
    CHECK(blamed<was::SignedBits, now::SignedBits>() == "SignedBits");
    CHECK(blamed<was::SameBits, now::SameBits>() == "nothing");
    CHECK(blamed<was::Refers, now::Refers>() == "nothing");
}

TEST_CASE("a change to an enum's values is seen") {
    CHECK(blamed<was::Turn, now::Turn>() == "Turn");
    CHECK(blamed<std::vector<was::Flags>, std::vector<now::Flags>>() == "Flags");
    CHECK(blamed<was::Opaque, now::Opaque>() == "nothing");
}

TEST_CASE("a default value is a change where it moves the next component") {
#if defined(__GNUC__) && !defined(__clang__) && __GNUC__ < 12
    static_assert(sizeof(was::Packed) == sizeof(now::Packed));
    CHECK(blamed<was::Padded, now::Padded>() == "nothing");
#else
    static_assert(sizeof(was::Packed) > sizeof(now::Packed));
    CHECK(blamed<was::Padded, now::Padded>() == "Padded");
#endif
}

TEST_CASE("a change is seen behind any number of elements or fields") {
    CHECK(blamed<was::AfterArray, now::AfterArray>() == "AfterArray");
    CHECK(blamed<was::AfterGrids, now::AfterGrids>() == "AfterGrids");
    CHECK(blamed<was::AfterNeedy, now::AfterNeedy>() == "AfterNeedy");
    CHECK(blamed<was::AfterMany, now::AfterMany>() == "AfterMany");
    CHECK(blamed<was::AfterBase, now::AfterBase>() == "AfterBase");
    CHECK(blamed<was::InEntity, now::InEntity>() == "InEntity");
    CHECK(blamed<was::InWorld, now::InWorld>() == "InWorld");
}

TEST_CASE("a change to the lengths of arrays or templates is seen") {
    CHECK(blamed<was::Turned, now::Turned>() == "Turned");
    CHECK(blamed<was::Shifted, now::Shifted>() == "Shifted");
    CHECK(blamed<was::ShiftedOwn, now::ShiftedOwn>() == "ShiftedOwn");
    CHECK(blamed<was::Resized, now::Resized>() == "Resized");
}

template <class T>
using Nested = std::map<int, std::vector<std::array<std::unique_ptr<T>, 2>>>;

TEST_CASE("a change is followed into containers and pointers") {
    CHECK(blamed<Nested<was::Retyped>, Nested<now::Retyped>>() == "Retyped");
    CHECK(blamed<was::Retyped*, now::Retyped*>() == "Retyped");
    CHECK(blamed<was::Retyped(*)[2][3], now::Retyped(*)[2][3]>() == "Retyped");
    CHECK(blamed<std::unique_ptr<was::Retyped[]>, std::unique_ptr<now::Retyped[]>>() == "Retyped");
}

TEST_CASE("a change is followed into templates that also take values") {
    CHECK(blamed<Stack<was::Retyped, 4>, Stack<now::Retyped, 4>>() == "Retyped");
    CHECK(blamed<Table<int, was::Retyped, 4>, Table<int, now::Retyped, 4>>() == "Retyped");
    CHECK(blamed<Ring<4, was::Retyped>, Ring<4, now::Retyped>>() == "Retyped");
    CHECK(blamed<Grid<4, 4, was::Retyped>, Grid<4, 4, now::Retyped>>() == "Retyped");
    CHECK(blamed<Heap<was::Retyped, 4>, Heap<now::Retyped, 4>>() == "Retyped");
}

TEST_CASE("a change to an entity is seen") {
    CHECK(blamed<was::Reordered, now::Reordered>() == "Reordered");
    CHECK(blamed<was::Tagged, now::Tagged>() == "Tagged");
    CHECK(blamed<was::OwnMember, now::OwnMember>() == "OwnMember");
    CHECK(blamed<was::Moody, now::Moody>() == "Retyped");
}

TEST_CASE("a change to a world is seen") {
    CHECK(blamed<was::Shuffled, now::Shuffled>() == "Shuffled");
    CHECK(blamed<was::Repacked, now::Repacked>() == "Repacked");
    CHECK(blamed<was::Deep, now::Deep>() == "Tagged");
    CHECK(blamed<was::Scored, now::Scored>() == "Scored");
    CHECK(blamed<was::Steady, now::Repacked>() == "Steady");
}

TEST_CASE("a change to who hears of which component is seen") {
    CHECK(blamed<was::gains::World, now::gains::World>() == "gains::World");
    CHECK(blamed<was::loses::World, now::loses::World>() == "loses::World");
    CHECK(blamed<was::trades::World, now::trades::World>() == "trades::World");
    CHECK(blamed<was::Hears, now::Hears>() == "Hears");
}

TEST_CASE("a change to a phase or an event is seen") {
    CHECK(blamed<was::Phased, now::Phased>() == "Update");
    CHECK(blamed<was::Told, now::Told>() == "Swapped");
}

TEST_CASE("a type's name does not depend on how it is spelt") {
    CHECK(
        plugin::name_of<std::vector<was::A>>().ends_with("vector<was::A, std::allocator<was::A>>"));
}
