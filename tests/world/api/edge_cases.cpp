// Faults that users of similar libraries have met.
#include "second_file.hpp"

#include <medley/world.hpp>

#include <doctest/doctest.h>
#include <support/layouts.hpp>

#include <string>

namespace {

MEDLEY_FANOUT(Entity, update);

using medley::maybe;
using support::Columns;
using support::In;
using support::Rows;

struct EmptyTag {};
struct FullTag {
    int field = 0;
};
struct OtherTag {};

template <class Tag>
struct Tagged : Entity<Tagged<Tag>, Tag, OtherTag> {};
struct Untagged : Entity<Untagged, OtherTag> {};
template <class Tag>
struct TagCounter {
    int tags = 0;
    void on(const medley::added<Tag>& /*event*/) { ++tags; }
    void on(const medley::removed<Tag>& /*event*/) { --tags; }
};
template <class Layout, class Tag>
struct TagWorld
    : medley::world<TagWorld<Layout, Tag>, In<Layout, Tagged<Tag>>, Untagged, TagCounter<Tag>> {};

template <class Layout, class Tag>
void check_tag() {
    TagWorld<Layout, Tag> world;
    const auto first = medley::spawn<Tagged<Tag>>(world, Tag{});
    const medley::id second = medley::spawn<Tagged<Tag>>(world);
    const medley::id other = medley::spawn<Untagged>(world);
    medley::destroy(world, first);
    int visits = 0;
    medley::each(world, [&](medley::id id, Tag& /*tag*/) { visits += id == second ? 1 : 100; });
    CHECK(visits == 1);
    CHECK(medley::find<Tag>(world, second) != nullptr);
    CHECK(medley::find<Tag>(world, other) == nullptr);
    CHECK(medley::get<TagCounter<Tag>>(world).tags == 1);
}

TEST_CASE_TEMPLATE("an empty tag is queried, found and announced like any other", Layout, Rows,
                   Columns) {
    check_tag<Layout, EmptyTag>();
    check_tag<Layout, FullTag>();
}

template <class Layout, class... Components>
struct Single {
    struct Thing : Entity<Thing, Components...> {};
    struct World : medley::world<World, In<Layout, Thing>> {};
};

struct Touchy {
    static inline int onto_itself = 0;
    static inline int alive = 0;
    Touchy() { ++alive; }
    Touchy(Touchy&& other) noexcept { ++alive, onto_itself += &other == this ? 1 : 0; }
    Touchy& operator=(Touchy&& other) noexcept {
        onto_itself += &other == this ? 1 : 0;
        return *this;
    }
    ~Touchy() { --alive; }
};

TEST_CASE_TEMPLATE("destroying the only or last entity moves nothing onto itself", Layout, Rows,
                   Columns) {
    using Game = Single<Layout, Touchy>;
    typename Game::World world;
    const auto spawn = [&] { return medley::spawn<typename Game::Thing>(world); };
    medley::destroy(world, spawn());
    const auto first = spawn();
    spawn();
    medley::destroy(world, spawn());
    medley::destroy(world, first);
    CHECK(Touchy::onto_itself == 0);
    CHECK(Touchy::alive == 1);
}

struct Message {
    std::string text;
};
struct Echo {
    int heard = 0;
    bool intact = false;
    void on(medley::any_world auto& world, const Message& message) {
        if (++heard != 1) return;
        for (int i = 0; i < 1000; ++i) medley::send(world, Message{std::string(50, 'e')});
        intact = message.text == std::string(50, 'o');
    }
};

TEST_CASE_TEMPLATE("an event is intact after its handler sends 1,000 more", Layout, Rows, Columns) {
    using Game = Single<Layout, Echo>;
    typename Game::World world;
    const auto echo = medley::spawn<typename Game::Thing>(world);
    medley::send(world, Message{std::string(50, 'o')});
    CHECK(medley::find<Echo>(world, echo)->heard == 1001);
    CHECK(medley::find<Echo>(world, echo)->intact);
}

struct Minutes {
    std::string text;
};
template <char Name>
struct Speaker {
    void on(Minutes& minutes, const Message& /*message*/) { minutes.text += Name; }
};
struct Quitter {
    std::string name = std::string(40, 'q'); // On the heap, so that a sanitizer sees its end.
    void on(auto& world, Minutes& minutes, const Message& /*message*/) {
        medley::detach<Quitter>(world);
        medley::detach<Speaker<'c'>>(world);
        minutes.text += name[0];
    }
};
struct Meeting : medley::world<Meeting, Untagged, Minutes, Speaker<'a'>, maybe<Quitter>,
                               Speaker<'b'>, maybe<Speaker<'c'>>, maybe<Speaker<'d'>>> {};

TEST_CASE("during an event, a system detaches itself and a later system") {
    Meeting meeting{{Quitter{}, Speaker<'c'>{}, Speaker<'d'>{}}};
    medley::send(meeting, Message{});
    CHECK(medley::get<Minutes>(meeting).text == "aqbd");
    medley::send(meeting, Message{});
    CHECK(medley::get<Minutes>(meeting).text == "aqbdabd");
}

struct NoDefault {
    explicit NoDefault(int given) : value(given) {}
    int value;
};
struct Reference {
    int& target;
    void update(const NoDefault& amount) { target += amount.value; }
};
struct NoMove {
    NoMove() = default;
    NoMove(NoMove&&) = delete;
};
struct alignas(256) Aligned {};

TEST_CASE_TEMPLATE("a component needs no default, and may hold a reference", Layout, Rows,
                   Columns) {
    using Game = Single<Layout, NoDefault, Reference, Aligned>;
    typename Game::World world;
    int first = 0;
    int second = 0;
    const auto doomed = medley::spawn<typename Game::Thing>(world, Reference{first}, NoDefault(1));
    const auto kept = medley::spawn<typename Game::Thing>(world, NoDefault(2), Reference{second});
    medley::destroy(world, doomed);
    typename Game::World copy = world;
    copy.update();
    CHECK(first == 0);
    CHECK(second == 2);
    CHECK(reinterpret_cast<std::uintptr_t>(medley::find<Aligned>(copy, kept)) % 256 == 0);
}

TEST_CASE("a component in rows need not move, and the world still does") {
    using Game = Single<Rows, NoMove, FullTag>;
    Game::World world;
    const auto handle = medley::spawn<Game::Thing>(world, FullTag{3});
    const Game::Thing* const address = medley::find(world, handle);
    const Game::World moved = std::move(world);
    CHECK(medley::find(moved, handle) == address);
    CHECK(address->field == 3);
}

TEST_CASE("a handler is defined in a second file") {
    two_files::World world;
    medley::spawn<two_files::Enemy>(world);
    world.think(2);
    world.think(3);
    REQUIRE(medley::count(world) == 1);
    CHECK(medley::entities<two_files::Enemy>(world).begin()->ideas == 5);
}

} // namespace
