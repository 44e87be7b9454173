// The small parts that everything in Wick is made of. Their handlers are in the .cpp files.
#pragma once

#include "assets.hpp"

#include <vector>

using medley::box, medley::flow, medley::live, medley::tilemap, medley::vec2;

struct Cleared;
struct Ending;
struct Hero;
struct World;

inline constexpr vec2 screen{384, 216};

namespace act {
using app::key, app::pad;
inline constexpr app::action left{key::left, key::a, pad::left, pad::stick_left};
inline constexpr app::action right{key::right, key::d, pad::right, pad::stick_right};
inline constexpr app::action drop{key::down, key::s, pad::down};
inline constexpr app::action jump{key::space, key::up, key::w, pad::a};
inline constexpr app::action pause{pad::start, key::p, key::escape};
} // namespace act

// What the whole game shares

/// How a jump feels. assets/jump.json says what these mean, and its numbers replace them.
struct JumpTuning {
    float speed = 315, gravity = 900, fastest_fall = 330, cut = 0.45F;
    float coyote_time = 0.1F, buffer_time = 0.12F;
    float stomp_speed = 270, spring_speed = 470;
};

/// The player's own, which a new game keeps.
struct Settings {
    float volume = 1;
};

/// All that a save holds.
struct Progress {
    int level = 0;
    vec2 checkpoint{};
    int coins = 0, coins_in_all = 0, deaths = 0;
    float seconds = 0;
    std::vector<vec2> taken; // where this level's coins were
    int restarts = 0;        // how often the player has started over
};

// Events

struct Touched {
    Hero& hero;
    bool from_above;
};
struct Landed {};
struct Trodden {};
struct Relight {};
struct Milestone {}; // a checkpoint, a new level or a new game
struct SettingsChanged {};

// Moving: moving.cpp

struct Position : vec2 {}; // of the middle of its feet
struct Velocity : vec2 {};

struct Facing {
    float side = -1;
};

struct Body {
    float width = 12, height = 12;
    box bounds(const Position& p) const { return {p.x - width / 2, p.y - height, width, height}; }
};

/// Others stand on it, and bump into it.
struct Solid {};

struct Falls {
    void update(Velocity& v, const JumpTuning& tuning, float dt) const;
    void launch(Velocity& v, float speed) const { v.y = -speed; }
};

/// Moves through everything.
struct Flies {
    void update(Position& p, const Velocity& v, float dt) const { p += v * dt; }
};

/// Moves until the map or a `Solid` stops it, and rides what it stands on.
struct Footing {
    bool on_floor = true, at_wall = false;
    bool dropping = false; // through one-way platforms
    medley::id ground{};
    void update(medley::id me, World& world, Position& p, Velocity& v, const Body& body, float dt);
};

/// Steers to and fro along a track.
struct Shuttles {
    vec2 from, to;
    float phase = 0;
    void update(const Position& p, Velocity& v, float dt);
    void draw(app::canvas& canvas) const;
};

// Looks: looks.cpp

struct Looks {
    app::animation pose;
    app::texture texture = sheet::things;
    int across = 1; // how many of it stand side by side
    vec2 stretch{1, 1};
    float age = 0;
    void update(float dt) { age += dt; }
    void draw(const Position& p, const Facing* facing, app::canvas& canvas) const;
};

/// Stretches as it leaves the ground, and squashes as it lands.
struct Squashy {
    medley::tween<float> squash;
    void update(Looks& looks, float dt);
    void launch(float speed);
    void on(const Landed&);
};

struct Glows {
    float radius = 40, above = 18;
    void draw(const Position& p, const Looks& looks, app::canvas& canvas) const;
};

/// Goes out with a sound and a shower of sparks.
struct Bursts {
    app::color color;
    app::sound sound;
    int sparks = 10;
    void on(World& world, const Position& p, const medley::destroyed&) const;
};

struct Twinkles {
    app::color color;
    void draw(const Position& p, const medley::lifespan& life, app::canvas& canvas) const;
};

// The hero: hero.cpp

struct Runs {
    float top_speed = 115, grip = 1100;
    void update(Velocity& v, Facing& facing, Footing& footing, const app::controls& keys,
                float dt) const;
};

struct Jumps {
    medley::timer coyote, buffered;
    bool can_cut = false;
    void update(Hero& self, const JumpTuning& tuning, const app::controls& keys, float dt);
    void launch(float speed);
};

/// Picks the pose that fits how it moves.
struct Acts {
    void update(Looks& looks, const Velocity& v, const Footing& footing, float dt) const;
    void on(World& world, const Position& p, const Landed&) const;
};

/// Looks ahead, and stays level through a jump.
struct LeadsCamera {
    float floor_y = 0;
    void update(const Position& p, const Velocity& v, const Footing& footing, app::camera& camera,
                float dt);
};

/// Sends `Touched` to what it overlaps, and is hurt by spikes and water, until the beacon is lit.
struct Touches {
    void update(Hero& self, World& world, const tilemap& map, const Cleared* cleared,
                const Ending* ending, float dt) const;
};

/// While it is attached, it keeps `hurt` from the components after it, and makes them blink.
struct Grace {
    medley::timer left{1.2F};
    void update(Hero& self, World& world, float dt);
    flow hurt() const { return flow::stop; }
    flow draw(app::canvas& canvas) const;
};

struct Mortal {
    void hurt(medley::id me, World& world, Progress& progress, app::camera& camera) const;
};

struct Relights {
    void on(medley::id me, World& world, const Relight&) const;
};

// What a touch does: things.cpp

struct Harmful {
    void on(World& world, const Touched& touch) const;
};

/// Listed before `Harmful`, it keeps a touch from above from getting that far.
struct Stompable {
    flow on(medley::id me, World& world, const JumpTuning& tuning, const Touched& touch) const;
};

struct Springy {
    void on(medley::id me, World& world, const JumpTuning& tuning, const Touched& touch) const;
};

struct Precious {
    void on(medley::id me, World& world, const Position& p, Progress& progress,
            const Touched&) const;
};

/// Catches fire at the first touch. Only that one reaches the components after it.
struct Kindling {
    app::animation burning;
    app::sound sound;
    flow on(medley::id me, World& world, Looks& looks, const Glows* lit, const Touched&) const;
};

/// Becomes the place to go on from, unless the hero has been further.
struct Checkpoint {
    void on(World& world, const Position& p, Progress& progress, const Touched&) const;
};

struct Goal {
    void on(World& world, const Touched&) const;
};

struct Loose {
    bool trodden = false;
    void on(const Trodden&) { trodden = true; }
};

medley::script crumble(medley::id me, live<World> world, live<Loose> stone, live<Looks> looks);

// Enemies: enemies.cpp

/// Looks for the hero. It cannot see through walls.
struct Sight {
    float range = 100;
    bool sees = false;
    vec2 to_hero{};
    void update(World& world, const Position& p, Facing& facing, const tilemap& map, float dt);
};

/// Minds walls, ledges, spikes and lanterns.
struct Paces {
    float speed = 22;
    bool blocked = false;
    void update(const Position& p, const Facing& facing, const Footing& footing, const tilemap& map,
                float dt);
};

/// Ends on a wall.
struct Splashes {
    void update(medley::id me, World& world, const Body& body, const Position& p, float dt) const;
};

struct Frog;
struct Gargoyle;

medley::script patrol(live<Velocity> v, live<Facing> facing, live<const Paces> paces);
medley::script hop(live<Frog> frog, live<const tilemap> map);
medley::script swoop(live<Position> p, live<const Sight> sight, live<Looks> looks);
medley::script spit(live<Gargoyle> gargoyle, live<World> world);
