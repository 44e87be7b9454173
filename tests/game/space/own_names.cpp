// A game's own functions keep their meaning, though medley has some of the same names. Each here
// is a worse match than medley's would be, if argument-dependent look-up found that.
#include <medley.hpp>

#include <doctest/doctest.h>

namespace game {

MEDLEY_FANOUT(Entity, hit);

struct Position {
    float x = 0, y = 0;
    static void hit() {}
};
struct Velocity : medley::vec2 {};
struct Rock : Entity<Rock, Position> {};
struct Comet : Entity<Comet, Velocity, medley::family, medley::one_way> {};
struct World : medley::world<World, medley::tilemap, Rock, Comet> {};

struct Own {};

// clang-format off
template <class...> Own first(...);
template <class...> Own find_dying(...);
// clang-format on
Own each_within(...), each_sorted(...), nearest(...), raycast(...), slide(...);
Own adopt(...), orphan(...), parent_of(...), each_child(...), each_top_down(...);
Own length(...), lerp(...), dot(...), normalized(...), rotated(...), angle_of(...);

template <class... Results>
constexpr bool are_own = (std::is_same_v<Results, Own> && ...);

// clang-format off
template <class Who>
constexpr bool keeps_its_own = requires(World& world, const Who& who, medley::box box, void (*f)()) {
    requires are_own<
        decltype(first<Rock>(world)), decltype(find_dying<Rock>(world, who)),
        decltype(each_within(world, box, f)), decltype(each_sorted(world, f, f)),
        decltype(nearest(world, box)), decltype(raycast(world, box, box)),
        decltype(slide(world, box, box)), decltype(adopt(world, who, who)),
        decltype(orphan(world, who)), decltype(parent_of(world, who)),
        decltype(each_child(world, who, f)), decltype(each_top_down(world, f))>;
};
static_assert(keeps_its_own<medley::id> && keeps_its_own<Comet>);
static_assert(are_own<
    decltype(length(Rock{})), decltype(lerp(Rock{}, Rock{}, 1)), decltype(dot(Rock{}, Rock{})),
    decltype(normalized(Rock{})), decltype(rotated(medley::box{}, 1)), decltype(angle_of(Rock{}))>);
// clang-format on

bool overlaps(const medley::box& a, const medley::box& b) { return a.x == b.x; }
float distance(const Velocity& a, const Velocity& b) { return a.x + b.x + 1; }

TEST_CASE("a game's own overlaps and distance are called") {
    const medley::box point;
    CHECK(overlaps(point, point));
    CHECK(!medley::overlaps(point, point));
    CHECK(distance(Comet{}, Comet{}) == 1);
}

} // namespace game
