// The parts of the world that are not entities.
#pragma once

#include "components.hpp"

#include <string>

struct Notices;

// The screens, of which there is one at a time: screens.cpp

/// In Wick's colours, and on its small screen.
app::menu menu_at(float y, bool is_row = false);

struct Title {
    app::menu menu = menu_at(138);
    float age = 0;
    flow update(World& world, const app::controls& keys, float dt);
    void draw(const Notices& notices, app::canvas& canvas) const;
};

struct Playing {
    void update(World& world, Progress& progress, const app::controls& keys, float dt) const;
    void draw(app::canvas& canvas) const;
};

/// Keeps `update` from the rest of the world's list. `draw` goes on.
struct Paused {
    // Their places differ, so that a double click cannot erase the save.
    app::menu menu = menu_at(128), question = menu_at(104, true);
    bool is_asking = false;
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

/// Leaves them alone if none are stored, or they are damaged.
void read_settings(Settings& settings);

/// Stores the progress at each milestone, and the settings as they change.
struct SaveFile {
    void on(const Progress& progress, Notices& notices, const Milestone&) const;
    void on(const Settings& settings, const SettingsChanged&) const;
};

// The level: level.cpp

struct Music {
    void update(const Progress& progress, const Settings& settings, const Paused* paused,
                float dt) const;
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
