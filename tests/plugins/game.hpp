// The world that the tests' plugins are built for.
#pragma once

#include <medley/plugins.hpp>

#include <filesystem>
#include <functional>
#include <string>

// `reload` and `host` are here because a game may use any name.
MEDLEY_FANOUT(Entity, update, draw, reload, host);

struct World;

struct Position {
#if defined(OTHER_LAYOUT)
    int x = 0; // the same size, under the same names
#else
    float x = 0;
#endif
};
struct Ship : Entity<Ship, Position> {};
struct Spark : Entity<Spark, Position> {};

struct Ping {
    int loudness = 0;
};

/// Where the systems write down what happened.
struct Journal {
    std::string text;
    const char* signature = "";
    std::string census; ///< "+3" for the `added` of a `Position` at 3, and "-3" for its `removed`.
};

/// What the unruly plugin is to do in its next update.
struct Orders {
    enum class Act { nothing, stop, unload, misuse, throw_error, spawn, dismiss_caller };
    Act act = Act::nothing;
    std::filesystem::path own_file;
    std::function<void(World&)> call_back;
    std::function<void(World&)> on_added; ///< For the counter plugin, once.
};

template <char Mark>
struct Marker {
    static void update(Journal& journal, float /*dt*/) { journal.text += Mark; }
};

/// Calls into the plugins from a handler of its own, so that one may detach it meanwhile.
struct Caller {
    std::string name = "a caller whose name is too long to be stored in place";
    void host(World& world, Journal& journal) const;
};

MEDLEY_PHASE(Update, update, (float dt));
MEDLEY_PHASE(Draw, draw, (std::string & picture) const);
MEDLEY_PHASE(Reload, reload, ());

using Plugins = medley::plugins<World, Update, Draw, Reload, Ping, medley::destroyed,
                                medley::added<Position>, medley::removed<Position>>;

struct World : medley::world<World, Journal, Orders, medley::maybe<Caller>, Marker<'<'>, Plugins,
                             Marker<'>'>, Ship, medley::columns<Spark>> {};

inline void Caller::host(World& world, Journal& journal) const {
    world.update(0.F);
    journal.text += name;
}
