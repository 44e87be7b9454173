// The parts of the world that are not entities.
#pragma once

#include "components.hpp"

#include <string>

// The screens, of which there is one at a time: screens.cpp

struct Title {
    float age = 0;
    flow update(World& world, const app::controls& keys, float dt);
    void draw(const Progress& progress, app::canvas& canvas) const;
};

struct Playing {
    void update(World& world, Progress& progress, const app::controls& keys, float dt) const;
};

/// Keeps `update` from the rest of the world's list. `draw` goes on.
struct Paused {
    bool is_asking = false; // whether to erase the save
    flow update(World& world, const app::controls& keys, float dt);
    void draw(app::canvas& canvas) const;
};

struct Cleared {
    medley::timer cheer{2.5F};
    void update(World& world, const Progress& progress, float dt);
    void draw(app::canvas& canvas) const;
};

struct Ending {
    medley::interval fireworks{0.45F};
    void update(World& world, const app::controls& keys, medley::rng& random, float dt);
    void draw(const Progress& progress, app::canvas& canvas) const;
};

struct Hud {
    medley::timer banner;
    void update(float dt) { banner.tick(dt); }
    void draw(const Progress& progress, const Title* title, app::canvas& canvas) const;
};

/// What was wrong with the files. Each is empty if nothing was.
struct Notices {
    std::string of_tuning, of_save;
    void draw(app::canvas& canvas) const;
};

// The files: saves.cpp

/// Gives what was wrong with the file, if anything.
std::string read_tuning(JumpTuning& tuning);

/// If the save is damaged, leaves the progress alone and gives a message.
std::string read_save(Progress& progress);
/// Never stores over a save that has got further.
std::string write_save(const Progress& progress);

/// Stores the progress at each milestone.
struct SaveFile {
    void on(const Progress& progress, Notices& notices, const Milestone&) const;
};

// The level: level.cpp

struct Music {
    void update(const Progress& progress, const Paused* paused, float dt) const;
};

struct Backdrop {
    void draw(const Progress& progress, const app::camera& camera, app::canvas& canvas) const;
};

struct Terrain {
    float age = 0;
    void update(float dt) { age += dt; }
    void draw(const Progress& progress, const tilemap& map, app::canvas& canvas) const;
};

/// Replaces the map and every entity with a level's, and puts the checkpoint at its start.
void build_level(World& world, int level);
/// Builds the level as it was then, without the coins that were taken.
void restore_level(World& world, Progress saved);
bool is_checkpoint(int level, vec2 feet);
/// Greater for a later checkpoint of the level.
float way_along(int level, vec2 feet);
/// At the checkpoint.
medley::id spawn_hero(World& world);
void throw_sparks(World& world, vec2 from, app::color color, int count, float speed = 110);
