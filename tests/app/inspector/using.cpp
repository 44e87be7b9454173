// What each key and click of the inspector does, in an ordinary game.
#include "player.hpp"

#include <medley.hpp>

#include <limits>
#include <optional>

namespace {

using app::key;
using medley::get;

MEDLEY_FANOUT(Entity, update, draw);

enum class Mood { calm, angry = 5, asleep };

struct Velocity : vec2 {};
struct Position : vec2 {};
struct Body {
    float radius = 10;
    medley::circle bounds(const Position& at) const { return {at.x, at.y, radius}; }
};
struct Wide {
    medley::box area;
    medley::box bounds() const { return area; }
};
struct Brain {
    int hp = 10;
    bool is_boss = false;
    Mood mood = Mood::calm;
    medley::id target{};
};
struct Shield {
    int charge = 3;
};
struct Idle {};
struct Hunting {};

struct Wolf
    : Entity<Wolf, Position, Body, Brain, medley::maybe<Shield>, medley::one_of<Idle, Hunting>> {};
struct Spark : Entity<Spark, Velocity, Position> {};
struct Lake : Entity<Lake, Wide, medley::family> {};

/// It comes before the inspector, which must stop it all the same.
struct Clock {
    int steps = 0, clicks = 0, steps_held = 0, f1s = 0, f2s = 0, jumps = 0;
    bool is_menu = false;
    mutable float alpha = 0;

    medley::flow update(const app::controls& keys, float /*dt*/) {
        ++steps;
        clicks += int{keys.pressed(app::button::left)};
        steps_held += int{keys.held(app::button::left)};
        f1s += int{keys.pressed(key::f1)};
        f2s += int{keys.pressed(key::f2)};
        jumps += int{keys.pressed(key::space)};
        return is_menu ? medley::flow::stop : medley::flow::next;
    }
    medley::flow draw(app::canvas& canvas) const {
        alpha = canvas.alpha();
        return is_menu ? medley::flow::stop : medley::flow::next;
    }
};

struct World : medley::world<World, app::controls, Clock, app::camera, Wolf, medley::columns<Spark>,
                             Lake, app::inspector> {};

struct Game {
    std::optional<World> world{std::in_place};

    void update(float dt) { world->update(dt); }
    void draw(app::canvas& canvas) const { world->draw(canvas); }
};

struct Inspecting : Player<Game> {
    World& world = *game().world;
    Clock& clock = get<Clock>(world);
    medley::handle<Wolf> wolf = medley::spawn<Wolf>(world, Position{{100, 100}});
    Brain& brain = *medley::find(world, wolf);

    Inspecting() { tap(key::f1); }

    bool shows(const std::string& part) const { return text().find(part) != std::string::npos; }
};

} // namespace

TEST_CASE_FIXTURE(Inspecting, "F1 shows the systems, and each entity type with its count") {
    for (int i = 0; i < 3; ++i) medley::spawn<Spark>(world);
    frames(1);
    CHECK(text() == "controls|Clock|camera|inspector||Wolf=1|Spark=3|Lake=0");
    CHECK(vertices > 0);

    click("Clock");
    CHECK(value_of("steps") == std::to_string(clock.steps));
    click("Clock");
    CHECK(!shows("steps"));

    hold(key::f1);
    hold(key::f1); // The key repeats.
    frames(1);
    CHECK(vertices == 0);
    CHECK(clock.f1s == 0);
}

TEST_CASE_FIXTURE(Inspecting, "an entity from the list shows its components, parts and fields") {
    click("Wolf");
    click("Wolf #0");
    CHECK(text() == "Position|.x=100|.y=100|Body|.radius=10|Brain|.hp=10|.is_boss=false|"
                    ".mood=calm|.target=null|Shield=absent|Idle");
    medley::attach(world, wolf, Shield{});
    medley::become(world, wolf, Hunting{});
    frames(1);
    CHECK(text().ends_with("|Shield|.charge=3|Hunting"));

    click(tool::back);
    CHECK(text() == "Wolf #0");
    for (int i = 0; i < 2; ++i) click(tool::back);
    CHECK(shows("Wolf=1"));
}

TEST_CASE_FIXTURE(Inspecting,
                  "a click in the game picks the smallest entity there, or a near one") {
    medley::spawn<Lake>(world, Wide{{0, 0, 200, 200}});
    medley::spawn<Spark>(world, Velocity{{400, 400}}, Position{{300, 300}});
    click_at({105, 100});
    CHECK(shows("hp"));
    click_at({109, 109}); // In the corner of the wolf's box, but outside its circle.
    CHECK(shows("Wide"));
    click_at({400, 400});
    CHECK(shows("Wide"));
    click_at({305, 305});
    CHECK(text() == "Velocity|.x=400|.y=400|Position|.x=300|.y=300");

    get<app::camera>(world).zoom = 4;
    get<app::camera>(world).look_at({100, 100});
    frames(1);
    click_at(window / 2 + vec2{36, 0});
    CHECK(shows("hp"));
    click(tool::back);
    CHECK(shows("Wolf=1"));
}

TEST_CASE_FIXTURE(Inspecting, "a number is dragged, a bool toggled and an enum stepped") {
    click_at({100, 100});
    drag("x", 40);
    drag("radius", -20);
    drag("hp", 30);
    CHECK(medley::find(world, wolf)->x == 120);
    CHECK(medley::find(world, wolf)->radius == 9);
    CHECK(brain.hp == 15);
    pull(90); // The button is up.
    click("hp");
    CHECK(brain.hp == 15);

    click("is_boss");
    CHECK(brain.is_boss);
    for (const Mood next : {Mood::angry, Mood::asleep, Mood::calm}) {
        click("mood");
        CHECK(brain.mood == next);
    }
    click("mood", app::button::right);
    CHECK(brain.mood == Mood::asleep);
    brain.mood = static_cast<Mood>(3);
    click("mood");
    CHECK(brain.mood == Mood::angry);
}

TEST_CASE_FIXTURE(Inspecting, "a drag ignores the other button, and ends with the panel") {
    click_at({100, 100});
    grab("hp");
    click("is_boss", app::button::right);
    pull(6);
    CHECK(brain.hp == 11);
    CHECK(!brain.is_boss);

    tap(key::f1);
    pull(60);
    tap(key::f1);
    CHECK(brain.hp == 11);
}

TEST_CASE_FIXTURE(Inspecting, "a field in columns is edited, and only that entity's") {
    const auto first = medley::spawn<Spark>(world, Position{{300, 300}}, Velocity{{100, 0}});
    const auto second = medley::spawn<Spark>(world, Position{{300, 400}}, Velocity{{100, 0}});
    click_at({300, 400});
    drag("x", 10);
    CHECK(medley::find<Velocity>(world, first)->x == 100);
    CHECK(medley::find<Velocity>(world, second)->x == 105);
}

TEST_CASE_FIXTURE(Inspecting, "a camera's zoom cannot be dragged into a misuse") {
    click("camera");
    drag("zoom", -900);
    CHECK(get<app::camera>(world).zoom == 0.01F);
}

TEST_CASE_FIXTURE(Inspecting, "an id is followed, and so is a family") {
    const auto parent = medley::spawn<Lake>(world), child = medley::spawn<Lake>(world);
    medley::adopt(world, parent, child);
    brain.target = child;
    click_at({100, 100});
    CHECK(value_of("target") == "Lake #1");
    click("target");
    click("parent");
    click("children");
    CHECK(text().starts_with("parent=null|children=1 item|.0=Lake #1|Wide"));

    medley::destroy(world, parent);
    for (int i = 0; i < 2; ++i) click(tool::back);
    click("target");
    CHECK(value_of("target") == "Lake #1 (dead)");
    brain.target = medley::id({200U << 24U, 5});
    frames(1);
    CHECK(value_of("target") == "of another world");
}

TEST_CASE_FIXTURE(Inspecting, "it pauses, steps and slows the whole game") {
    const auto steps_in = [&](int count) {
        const int before = clock.steps;
        frames(count);
        return clock.steps - before;
    };
    click(tool::pause);
    CHECK(steps_in(10) == 0);

    const int before = clock.steps;
    tap(key::space);
    tap(key::f3);
    click(tool::step);
    frames(5);
    CHECK(clock.steps == before + 2);
    CHECK(clock.jumps == 1);

    tap(key::f2);
    CHECK(steps_in(10) == 10);
    for (const int expected : {16, 8, 4, 2, 32}) {
        tap(key::f4);
        CHECK(steps_in(32) == expected);
    }
    CHECK(clock.f2s == 0);

    tap(key::f4);
    tap(key::f4);
    CHECK(clock.alpha == doctest::Approx(0.25).epsilon(0.01));
    tap(key::f2);
    tap(key::f1);
    CHECK(steps_in(10) == 10);
    tap(key::f2);
    CHECK(clock.f2s == 1);
}

TEST_CASE_FIXTURE(Inspecting, "it goes on under a system that stops update and draw") {
    clock.is_menu = true;
    click("Clock");
    click("is_menu");
    CHECK(!clock.is_menu);
}

TEST_CASE_FIXTURE(Inspecting, "clicks on the panel are kept from the game, and others are not") {
    click("Clock");
    grab("jumps");
    pull(-500);
    hold(app::button::left); // A browser says so again with each move.
    frames(3);
    hold(app::button::left, false);
    click_at({790, 590});
    CHECK(clock.clicks == 0);
    CHECK(clock.steps_held == 0);

    point_at({300, 300});
    hold(app::button::left);
    point_at({700, 35});
    hold(app::button::left);
    frames(3);
    hold(app::button::left, false);
    frames(3);
    CHECK(clock.clicks == 1);
    CHECK(clock.steps_held == 3);

    tap(key::f2);
    click_at({300, 300});
    tap(key::f2);
    CHECK(clock.clicks == 1);

    click(tool::side);
    click_at({790, 590});
    tap(key::f1);
    click_at({10, 590});
    CHECK(clock.clicks == 3);
}

TEST_CASE_FIXTURE(Inspecting, "the click that picks an entity is kept from the game") {
    point_at({100, 100});
    hold(app::button::left);
    frames(3);
    hold(app::button::left, false);
    frames(1);
    CHECK(shows("hp"));
    click_at({100, 100}); // It is shown already.
    CHECK(clock.clicks == 0);
    CHECK(clock.steps_held == 0);

    tap(key::f1);
    click_at({100, 100});
    CHECK(clock.clicks == 1);
}

TEST_CASE_FIXTURE(Inspecting, "it outlines every bounds() in sight") {
    constexpr float endless = std::numeric_limits<float>::infinity();
    constexpr std::size_t outline = 4 * app::detail::drawing::queue::vertices_per_quad;
    medley::destroy(world, wolf);
    medley::spawn<Spark>(world, Position{{300, 300}});
    for (const medley::box area : {medley::box{10, 10, 20, 20},
                                   {-endless, 500, endless, endless},
                                   {-900, 10, 20, 20},
                                   {0 * endless, 10, 20, 20}}) {
        medley::spawn<Lake>(world, Wide{area});
    }
    click(tool::bounds);
    const std::size_t with = vertices;
    click(tool::bounds);
    CHECK(with == vertices + 2 * outline);
}

TEST_CASE_FIXTURE(Inspecting, "it survives the death of what it shows") {
    medley::attach(world, wolf, Shield{});
    click_at({100, 100});
    grab("charge");
    medley::detach<Shield>(world, wolf);
    pull(60);
    CHECK(value_of("Shield") == "absent");
    hold(app::button::left, false);

    grab("hp");
    medley::destroy(world, wolf);
    medley::handle<Wolf> heir;
    while (!heir || heir.medley_parts.slot() != 0) { // Until one has the same slot.
        medley::destroy(world, heir);
        heir = medley::spawn<Wolf>(world);
    }
    pull(60);
    CHECK(text().empty());
    CHECK(medley::find(world, heir)->hp == 10);
    hold(app::button::left, false);

    click(tool::back);
    click("Wolf");
    world = World{};
    click("Wolf #0");
    CHECK(text().empty());
    CHECK(vertices > 0);

    tap(key::f2);
    game().world.emplace();
    frames(2);
    CHECK(vertices == 0);
    CHECK(get<Clock>(*game().world).steps == 2);
}

TEST_CASE_FIXTURE(Inspecting, "a list of 100,000 is scrolled by the wheel and by its rail") {
    std::vector<medley::id> sparks(100'000);
    for (medley::id& each : sparks) each = medley::spawn<Spark>(world);
    medley::destroy(world, sparks[1]);
    click("Spark");
    CHECK(rows().size() == places.room());
    CHECK(text().starts_with("Spark #0|Spark #2|"));
    scroll(0.25F);
    scroll(0.75F);
    CHECK(text().starts_with("Spark #4|"));
    scroll(-9);
    CHECK(text().starts_with("Spark #0|"));

    click_at({796, 599});
    CHECK(text().ends_with("|Spark #99999"));
    for (std::size_t i = 3; i < sparks.size(); ++i) medley::destroy(world, sparks[i]);
    frames(1);
    CHECK(text() == "Spark #0|Spark #2");
}

TEST_CASE_FIXTURE(Inspecting, "a bot's keys reach it") {
    get<app::controls>(world).tap(key::f1);
    frames(1);
    CHECK(vertices == 0);
}

namespace {
struct Bare : medley::world<Bare, app::controls, app::inspector, Clock, Wolf> {};
} // namespace

TEST_CASE("without run it reads the world's controls, and stops what comes after it") {
    Bare world;
    medley::spawn<Wolf>(world, Position{{100, 100}});
    auto& keys = get<app::controls>(world);
    const auto frame = [&] {
        keys.next_step();
        world.update(1 / 60.F);
        app::canvas canvas({640, 360});
        world.draw(canvas);
        CHECK(canvas.view().size == vec2{640, 360});
        return canvas.written();
    };
    CHECK(frame().empty());
    keys.tap(key::f1);
    CHECK(frame().ends_with("Clock\nWolf\n1\n"));

    keys.point_at({500, 300});
    keys.hold(app::button::left);
    frame();
    frame();
    keys.hold(app::button::left, false);
    frame();
    CHECK(get<Clock>(world).steps_held == 0);

    keys.point_at({100, 100});
    keys.tap(app::button::left);
    CHECK(frame().find("hp\n10\n") != std::string::npos);
    CHECK(get<Clock>(world).clicks == 0);

    const int before = get<Clock>(world).steps;
    for (const key each : {key::f2, key::a, key::f3, key::a}) {
        keys.tap(each);
        frame();
    }
    CHECK(get<Clock>(world).steps == before + 1);
}
