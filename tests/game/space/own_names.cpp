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
template <class...> Own spawn(...);
template <class...> Own find(...);
template <class...> Own get(...);
template <class...> Own detach(...);
template <class...> Own entities(...);
template <class...> Own reserve(...);
// clang-format on
Own each_within(...), each_sorted(...), nearest(...), raycast(...), slide(...);
Own each(...), visit(...), count(...), send(...), attach(...), become(...), destroy(...);
Own clear(...), alive(...), id_of(...), fold(...), for_each_component(...), overlaps(...);
Own keep(...), largest(...), anchor_of(...), table_in(...), parallel_each(...), tell(...);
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
        decltype(each_child(world, who, f)), decltype(each_top_down(world, f)),
        decltype(spawn<Rock>(world)), decltype(find<Rock>(world, who)), decltype(get<Rock>(world)),
        decltype(detach<Rock>(world)), decltype(entities<Rock>(world)),
        decltype(reserve<Rock>(world, 1)), decltype(each(world, f)), decltype(visit(world, who, f)),
        decltype(count(world)), decltype(send(world, box)), decltype(attach(world, box)),
        decltype(become(world, box)), decltype(destroy(world, who)), decltype(clear(world)),
        decltype(alive(world, who)), decltype(id_of(world, who)), decltype(fold(box, f)),
        decltype(for_each_component(world, f)), decltype(overlaps(world, f)),
        decltype(parallel_each(world, f)), decltype(tell(world, who)), decltype(keep(world, who)),
        decltype(largest(world, who)), decltype(anchor_of(who)), decltype(table_in(world, 1U))>;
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
