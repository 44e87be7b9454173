// Values in the list.
#include <medley/entity.hpp>

#include <doctest/doctest.h>

#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

namespace {

using medley::bundle, medley::maybe, medley::one_of, medley::with;

MEDLEY_FANOUT(Entity, take_damage);

template <class... Components>
struct With : Entity<With<Components...>, Components...> {};

struct Point {
    float x = 0, y = 0;
};
struct Position : Point {};
struct Collides {
    float radius = 8;
};
struct Health {
    int hp = 10;
    int most = hp;
    constexpr void take_damage(int amount) { hp -= amount; }
};
enum class Team { red, blue };
struct Looks {
    std::string picture;
    float scale = 1;
    Team team = Team::red;
};
struct Tag {};

using Foe = bundle<Position, with<Collides, 16>, with<Health, 3>, Tag>;
struct Bat : Entity<Bat, Foe> {};
struct Boss : Entity<Boss, Foe, with<Health, 200>, with<Looks, "boss", 1.5F, Team::blue>> {};

TEST_CASE("a part starts as C{values...}") {
    Boss boss;
    boss.take_damage(1);
    CHECK(boss.radius == 16);
    CHECK(boss.hp == 199);
    CHECK(boss.most == 200);
    CHECK(boss.picture == "boss");
    CHECK(boss.scale == 1.5F);
    CHECK(boss.team == Team::blue);
    CHECK(Boss{}.hp == 200);
    CHECK(Boss().hp == 200);

    CHECK(With<with<Position, 3, 4.5>>().y == 4.5F);
    CHECK(With<with<Position, Point{.y = 2}>>().y == 2);
    CHECK(With<with<Health, Health{.most = 4}>>().most == 4);
    CHECK(With<with<Health>>().hp == 10);
    CHECK(With<with<Looks, "">>().picture.empty());
    CHECK(With<with<std::vector<int>, 3, 5>>().size() == 2);
    CHECK(With<with<std::u32string_view, U"héllo">>().size() == 5);
}

TEST_CASE("the last with wins, a plain part undoes none, and the first place stays") {
    CHECK(With<Health, with<Health, 1>, with<Health, 2>, Health>().hp == 2);
    CHECK(With<with<Health, 7>, Foe>().hp == 3);
    CHECK(With<bundle<Foe, with<Health, 7>>, bundle<Health>>().hp == 7);
    CHECK(With<with<Health, 1, 5>, with<Health, 2>>().most == 2);
    static_assert(std::is_same_v<
                  decltype(medley::components_of<Boss>),
                  decltype(medley::components_of<With<Position, Collides, Health, Tag, Looks>>)>);
}

TEST_CASE("a value that is given to the constructor wins") {
    struct Wounded : Entity<Wounded, Foe> {
        Wounded() : Entity(Health{1}) {}
    };
    CHECK(Wounded().hp == 1);
    CHECK(Wounded().radius == 16);
    const Bat bat{{Collides{2}, Position{{1, 1}}}};
    CHECK(bat.radius == 2);
    CHECK(bat.hp == 3);

    Bat hurt;
    hurt.take_damage(2);
    Bat copy = hurt;
    CHECK(copy.hp == 1);
    CHECK(Bat(std::move(copy)).hp == 1); // NOLINT(performance-move-const-arg)
}

TEST_CASE("an entity keeps its size, its trivial copy and its use in constexpr") {
    static_assert(sizeof(Bat) == sizeof(With<Position, Collides, Health, Tag>));
    static_assert(std::is_trivially_copyable_v<Bat> && std::is_aggregate_v<Bat>);
    static_assert(medley::has<Bat, Health> && medley::has<Bat, Foe> &&
                  medley::has<Bat, with<Health, 1>>);
    constexpr int left = [] {
        Bat bat;
        bat.take_damage(1);
        return bat.hp;
    }();
    CHECK(left == 2);
}

struct Sound {
    std::string file;
};
const Sound roar{"roar.wav"};
const std::string title = "Caves";
int deaths = 0;

struct Bursts {
    Sound sound;
};
struct Points {
    const Sound* sound;
};
struct Mixed {
    Sound copied;
    int* counter;
    const Sound& same;
    std::string_view text;
    bool flag;
};

TEST_CASE("&global hands over the global, unless the part takes the pointer") {
    CHECK(With<with<Bursts, &roar>>().sound.file == "roar.wav");
    CHECK(With<with<Points, &roar>>().sound == &roar);
    CHECK(With<with<Points, nullptr>>().sound == nullptr);

    static bool is_loud = false;
    using Everything = With<with<Mixed, &roar, &deaths, &roar, &title, &is_loud>>;
    const Everything mixed;
    CHECK(mixed.copied.file == "roar.wav");
    CHECK(mixed.counter == &deaths);
    CHECK(&mixed.same == &roar);
    CHECK(mixed.text.data() == title.data());
    CHECK_FALSE(mixed.flag);
    is_loud = true;
    CHECK(Everything().flag);
}

struct Locked {
    explicit Locked(int first) : number(first) {}
    int number;
    std::mutex mutex;
};

TEST_CASE("a part is made in place, and needs no default") {
    CHECK(With<with<Locked, 4>>().number == 4);
    const With<maybe<with<Locked, 5>>> held;
    CHECK(medley::find<Locked>(held)->number == 5);
}

struct Shield {
    int strength = 1;
    int greetings = 0;
    void on(medley::entered /*event*/) { ++greetings; }
};

TEST_CASE("a maybe or a one_of starts with its part") {
    using Guard = With<maybe<with<Shield, 3>>, maybe<Shield>, one_of<with<Looks, "idle">, Tag>>;
    Guard guard;
    CHECK(medley::find<Shield>(guard)->strength == 3);
    CHECK(medley::find<Shield>(guard)->greetings == 0);
    CHECK(medley::find<Looks>(guard)->picture == "idle");

    medley::detach<Shield>(guard);
    const Guard copy = guard;
    CHECK(medley::find<Shield>(copy) == nullptr);
    medley::attach(guard, Shield{});
    CHECK(medley::find<Shield>(guard)->strength == 1);

    const Guard other{{Tag{}, Shield{9}}};
    CHECK(medley::find<Looks>(other) == nullptr);
    CHECK(medley::find<Shield>(other)->strength == 9);

    static_assert(medley::has<Guard, maybe<Shield>> && !medley::has<Guard, Shield>);
    static_assert(medley::has<Guard, one_of<Looks, Tag>> && !medley::has<Guard, maybe<Looks>>);
    static_assert(!medley::has<With<Shield>, maybe<Shield>>);
}

} // namespace
