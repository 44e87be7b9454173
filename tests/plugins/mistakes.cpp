// Compiles as it is. Each macro brings in one mistake, whose error must have the words beside it.
#include <medley/plugins.hpp>

#if defined(UNLISTED_PHASE) // List it in the world's MEDLEY_FANOUT
MEDLEY_FANOUT(Entity, draw);
#else
MEDLEY_FANOUT(Entity, update, draw);
#endif
MEDLEY_PHASE(Update, update, (float dt));

struct Heard {};
struct Unheard {};
struct Ship : Entity<Ship> {};

#if defined(NO_HOST) // one medley::plugins<World, Phases...>
struct World : medley::world<World, Ship> {};
#elif defined(HOST_IN_MAYBE) // outside any maybe
struct World : medley::world<World, Ship, medley::maybe<medley::plugins<World, Update>>> {};
#else
struct World : medley::world<World, Ship, medley::plugins<World, Update, Heard>> {};
#endif

struct Wind {
#if defined(NEEDS_ARGUMENTS) // needs a default constructor
    explicit Wind(float strength);
    void update(float dt);
#elif defined(NOT_HANDED_ON)       // Give it a MEDLEY_PHASE
    void update(float dt);
    void draw();
#elif defined(EVENT_NOT_HANDED_ON) // List the event
    void on(const Unheard&);
#elif defined(MISSPELT)            // Check the spelling
    void updat(float dt);
#elif defined(WRONG_PARAMETERS)    // make its last parameters match
    void update(const char* dt);
#elif defined(MISSING_SYSTEM)      // asks for
    void update(Unheard& resource, float dt);
#else
    void update(World& world, float dt);
    void on(const Heard&);
#endif
};

#if defined(NO_SYSTEMS) // name the plugin's systems
MEDLEY_PLUGIN(World);
#else
MEDLEY_PLUGIN(World, Wind);
#endif

bool start(World& world) { return medley::load_plugins(world, "wind.so").empty(); }
