// Wrong uses of vectors, look-ups, solids and families. tests/mistakes/check.py explains the
// comments.
#include <medley.hpp>

MEDLEY_FANOUT(Entity, update);

struct Position : medley::vec2 {};
struct Velocity : medley::vec2 {};
struct Unlisted {};
struct Hitbox {
    // mistake: Unlisted bounds() const { return {}; }
    // error: bounds() must give | Ball
    medley::box bounds() const { return {}; }
};

struct Ball : Entity<Ball, Position, Velocity, Hitbox, medley::family> {};
struct Spark : Entity<Spark, Position> {};
struct World : medley::world<World, Ball, medley::columns<Spark>> {};
struct Sparks : medley::world<Sparks, Spark> {};

void use_values([[maybe_unused]] Spark& spark, Position& p, medley::rng& dice) {
    // mistake: length(spark);
    // short: | length
    // mistake: spark += p;
    // short: | Spark
    // mistake: p = p + p;
    // short: | Position
    p = {p + p};

    // mistake: dice.between(p, p);
    // error: takes two numbers | Position
    // mistake: dice.pick(6);
    // error: pick takes |
    dice.pick({1, 6});
}

float by_y(const Position& p) { return p.y; }

void look_up(World& world, [[maybe_unused]] Ball& ball, const Position& p) {
    // mistake: medley::first<Unlisted>(world);
    // error: can match this query | Unlisted
    // mistake: medley::first<Spark>(world);
    // error: not stored whole | Spark
    // mistake: medley::find_dying<Position>(world, &ball);
    // error: by handle or by id | Ball
    // mistake: medley::find_dying(world, medley::id{});
    // error: does not say what type |
    medley::first<Position>(world);

    // mistake: medley::nearest(world, ball);
    // error: a point is | Ball
    // mistake: medley::nearest<Spark>(world, p);
    // error: has a bounds() | Spark
    // mistake: medley::nearest<Unlisted>(world, p);
    // error: can match this query | Unlisted
    // mistake: medley::nearest(ball, p);
    // error: takes a world first | Ball
    // mistake: medley::each_within(world, p, [](auto&) {});
    // error: takes a shape | Position
    // mistake: medley::each_within(world, {0, 0, 1, 1}, [](Position) {});
    // error: by value | Position
    medley::nearest(world, p);

    // mistake: medley::each_sorted(world, [](Position&) {}, [](const Position& a) { return a.y; });
    // error: takes the key first |
    // mistake: medley::each_sorted(world, [](const Position& a) { return a; }, [](auto&) {});
    // error: takes the key first |
    // mistake: medley::each_sorted(world, [](auto&, auto&) { return true; }, [](auto&) {});
    // error: Write one or the other |
    // mistake: medley::each_sorted(world, &Position::y, [](auto&) {});
    // error: Write one or the other |
    // mistake: medley::each_sorted(world, [](Unlisted&) { return 1; }, [](auto&) {});
    // error: can match this query | Unlisted
    // mistake: medley::each_sorted(world, [](Position&) { return 1; }, [](auto) {});
    // error: by value |
    medley::each_sorted(world, by_y, [](auto& /*self*/) {});
}

void use_solids(World& world, const medley::tilemap& map, const medley::box& body) {
    // mistake: medley::raycast(&map, body, body);
    // error: a world or a medley::tilemap first | tilemap
    // mistake: medley::slide<Ball>(map, body, {1, 1});
    // error: no entities to filter | Ball
    // mistake: medley::slide(world, Position{}, {1, 1});
    // error: takes a shape | Position
    // mistake: medley::slide<Spark>(world, body, {1, 1});
    // error: has a bounds() | Spark
    medley::slide(world, body, {1, 1});

    // mistake: map.each('o', [](int, int) {});
    // error: tilemap::each calls |
    // mistake: map.each('o', Position{}, [](medley::box) {});
    // error: takes a shape | Position
    // mistake: map.each('o', [](medley::box) { return false; });
    // error: would stop nothing |
    map.each('o', [](medley::box /*cell*/) {});
}

void use_families(World& world, [[maybe_unused]] Sparks& sparks, medley::id who) {
    // mistake: medley::adopt(sparks, who, who);
    // error: lists medley::family | Sparks
    // mistake: medley::adopt(static_cast<const World&>(world), who, who);
    // error: cannot be changed | World
    // mistake: medley::adopt(world, who, &who);
    // error: by handle or by id |
    // mistake: medley::each_child<Spark>(world, who, [](auto&) {});
    // error: can match this query | Spark
    // mistake: medley::each_top_down(world, [](auto& /*parent*/, auto& /*child*/) {});
    // error: Write one or the other |
    medley::adopt(world, who, who);
}
