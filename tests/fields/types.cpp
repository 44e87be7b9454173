// What is learnt of an aggregate's fields. It passes if it compiles.
#include <medley.hpp>
#include <medley/fields/binding.hpp>

#include <any>
#include <array>
#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <variant>
#include <vector>

MEDLEY_FANOUT(Entity, update);

namespace {

namespace reflection = medley::detail::reflection;

template <class T, class... Fields>
constexpr bool has = std::is_same_v<reflection::field_types<T>, medley::bundle<Fields...>>;

// clang-format off
struct Empty {};
struct Point { float x, y; };
struct NoDefault { explicit NoDefault(int); };
struct Shape { virtual void draw() = 0; };
static_assert(has<Empty> && has<Point, float, float> && has<NoDefault> && has<int>);

struct Arrays { int a[100]; float b; Point c[300][200]; std::string d[2]; Empty e; char f[1]; };
static_assert(has<Arrays, int[100], float, Point[300][200], std::string[2], Empty, char[1]>);

struct Greedy { std::optional<int> a; std::any b; std::variant<int, char> c;
                std::function<void()> d; std::vector<std::any> e; };
static_assert(has<Greedy, std::optional<int>, std::any, std::variant<int, char>,
                  std::function<void()>, std::vector<std::any>>);

struct Wrapped : Point { std::reference_wrapper<int> a; std::optional<std::string> b;
                         std::optional<std::optional<int>> c[2]; std::any d; };
static_assert(has<Wrapped, Point, std::reference_wrapper<int>, std::optional<std::string>,
                  std::optional<std::optional<int>>[2], std::any>);

struct Tupled { std::tuple<int> a; std::optional<std::string> b; };
static_assert(has<Tupled, std::tuple<int>, std::optional<std::string>>);

struct Fixed { std::atomic<int> a; std::vector<std::unique_ptr<int>> b; int c; };
static_assert(has<Fixed, std::atomic<int>, std::vector<std::unique_ptr<int>>, int>);

struct Needy { int a; NoDefault b; int& c; const Point& d; Shape& e; float f; };
static_assert(has<Needy, int, NoDefault, int, Point, Shape, float>);

struct NeedyArray { NoDefault a[2]; float b; };
static_assert(medley::detail::contains<reflection::field_types<NeedyArray>, float>);

struct Bits { unsigned a : 3; unsigned : 2; bool b : 1; };
static_assert(has<Bits, unsigned, bool>);

struct Derived : Point, Empty { int a[37]; float b; Point c[1000]; char d; };
static_assert(has<Derived, Point, Empty, int[37], float, Point[1000], char>);

struct FromGreedy : std::optional<int> { int a; };
static_assert(!reflection::bindable<FromGreedy>);

struct Overlaid { union { int a; float b; }; char c; };
static_assert(!reflection::bindable<Overlaid>);
static_assert(medley::detail::length<reflection::field_types<Overlaid>> == 2);

struct Hero : Entity<Hero, Point> { int a[100]; float b; };
static_assert(has<Hero, Hero&&, int[100], float>);

#define TEN(n) n##0, n##1, n##2, n##3, n##4, n##5, n##6, n##7, n##8, n##9
#define FORTY(n) TEN(n##a), TEN(n##b), TEN(n##c), TEN(n##d)
struct Widest { int FORTY(a), FORTY(b), FORTY(c), d, e, f, g, h, i, j; float last; };
struct Wider { int FORTY(a), FORTY(b), FORTY(c), TEN(d); float last; };
static_assert(reflection::bindable<Widest> && !reflection::bindable<Wider>);
static_assert(medley::detail::length<reflection::field_types<Widest>> == 128);
static_assert(medley::detail::contains<reflection::field_types<Wider>, float>);
// clang-format on

} // namespace
