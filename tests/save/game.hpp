// A world with something of every kind. version_1.json was saved from it, so nothing here may go.
// What play counts up is unsigned, since a damaged text may start it at its largest value.
#pragma once

#include <medley.hpp>
#include <medley/save.hpp>

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace game {

MEDLEY_FANOUT(Entity, update);

struct World;
struct Hero;

enum class Mood { calm, angry };

struct Position : medley::vec2 {};
struct Name {
    std::string text;
    char short_form[4] = "";
};
struct Pack {
    std::map<std::string, unsigned> items;
    std::vector<std::pair<Mood, double>> memories;
    std::optional<medley::handle<Hero>> owner;
    bool slots[2] = {};
};
struct Shield {
    std::uint8_t charge = 3;
};
struct Idle {};
struct Hunting {
    medley::id prey;
    medley::tween<float> haste{0, 1, 2, medley::ease::out_quad};
};
struct Blink {};

struct Hero : Entity<Hero, Position, Name, Pack, medley::maybe<Shield>, medley::family,
                     medley::every<Blink>> {
    unsigned blinks = 0;
    using medley_fields = medley::fields<&Hero::blinks>;

    void on(const Blink&) { ++blinks; }
};
struct Wolf : Entity<Wolf, Position, medley::one_of<Idle, Hunting>, medley::maybe<Shield>,
                     medley::family, medley::after<Blink>> {};
struct Spark : Entity<Spark, Position, medley::lifespan> {};

struct Dice {
    medley::rng rng{7};
};
struct Storm {
    std::int64_t strength = 0;
};
struct Level : medley::tilemap {};

/// Its count is not saved, but rebuilt.
struct Armoury {
    int shields = 0;
    int loads = 0;
    using medley_fields = medley::fields<>;

    void on(const medley::added<Shield>&) { ++shields; }
    void on(const medley::removed<Shield>&) { --shields; }
    void on(const medley::any_world auto& world, const medley::loaded&) {
        shields = static_cast<int>(medley::count<Shield>(world));
        ++loads;
    }
};

struct World : medley::world<World, Dice, Level, Armoury, medley::maybe<Storm>, Hero,
                             medley::columns<Wolf>, Spark> {
    unsigned frame = 0;
    using medley_fields = medley::fields<&World::frame>;
};

inline std::vector<medley::id> everyone(const World& world) {
    std::vector<medley::id> all;
    medley::each(world, [&](medley::id who) { all.push_back(who); });
    return all;
}

/// One frame of play, which depends on the dice, on the order of visits and on the ids given out.
inline void play(World& world) {
    medley::rng& rng = medley::get<Dice>(world).rng;
    const Position at{{rng.between(-9.F, 9.F), static_cast<float>(++world.frame)}};
    const std::vector<medley::id> all = everyone(world);
    const medley::id one = all.empty() ? medley::id{} : rng.pick(all);
    const medley::id other = all.empty() ? medley::id{} : rng.pick(all);
    switch (rng.between(0, 8)) {
    case 0: medley::spawn<Hero>(world, at, Name{"Zoë"}, medley::every<Blink>{0.1F}); break;
    case 1: medley::spawn<Wolf>(world, at, Shield{}); break;
    case 2: medley::spawn<Wolf>(world, at, Hunting{one}); break;
    case 3: medley::spawn<Spark>(world, at, medley::lifespan{rng.between(0.F, 3.F)}); break;
    case 4: medley::destroy(world, one); break;
    case 5: medley::adopt(world, one, other); break;
    case 6: medley::each<Hero>(world, [&](Pack& pack) { ++pack.items["coin"]; }); break;
    case 7: medley::attach(world, Storm{rng.between(-5, 5)}); break;
    default: medley::detach<Storm>(world);
    }
    world.update(1 / 60.F);
}

/// Plays on from whatever a damaged text gave, and says what is wrong with that world, if anything.
inline std::string fault_after_loading(std::string_view text) {
    World world;
    for (int frame = 0; frame < 6; ++frame) play(world);
    const std::string before = medley::save(world);
    if (!medley::load(world, text)) return medley::save(world) == before ? "" : "half loaded";

    World twin;
    const std::string after = medley::save(world);
    if (!medley::load(twin, after)) return "its own save is refused";
    if (medley::save(twin) != after) return "it saves differently a second time";
    for (int frame = 0; frame < 12; ++frame) {
        play(world);
        play(twin);
    }
    if (everyone(world) != everyone(twin)) return "it goes on differently";
    if (everyone(world).size() != medley::count(world)) return "its count is wrong";
    medley::clear(world);
    return medley::get<Armoury>(world).shields == 0 ? "" : "`added` and `removed` do not pair up";
}

} // namespace game
