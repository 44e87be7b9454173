// A plugin and its host. tests/mistakes/check.py explains the comments.
#include <medley/plugins.hpp>

// mistake: MEDLEY_FANOUT(Entity, draw);
// error: List it in the world's MEDLEY_FANOUT |
MEDLEY_FANOUT(Entity, update, draw);
MEDLEY_PHASE(Update, update, (float dt));

struct Heard {};
struct Seen {};
struct Unheard {};
struct Ship : Entity<Ship> {};

struct World;
using Host = medley::plugins<World, Update, Heard, Seen>;

// mistake: struct World : medley::world<World, Ship> {};
// error: one medley::plugins<World, Phases...> |
// mistake: struct World : medley::world<World, Ship, medley::maybe<Host>> {};
// error: outside any maybe |
struct World : medley::world<World, Ship, Host> {};

// mistake: struct Wind { explicit Wind(float strength); void update(float dt); };
// error: needs a default constructor | Wind
// mistake: struct Wind { void update(float dt); void draw(); };
// error: Give it a MEDLEY_PHASE | Wind
// mistake: struct Wind { void on(const Unheard&); };
// error: List the event | Wind
// mistake: struct Wind { void on(const Heard&); void on(World&, const Unheard&); };
// error: List the event | Wind
// mistake: struct Wind { static void on(Heard); static void on(Unheard); static void on(int); };
// error: List the event | Wind
// mistake: struct Wind { int update(float dt); };
// error: Return void or medley::flow |
// mistake: struct Wind { void on_update(float dt); void on(const Heard&); };
// error: `on_update` to `update` | Wind
// mistake: struct Wind { void updat(float dt); };
// error: Check the spelling | Wind
// mistake: struct Wind { void update(const char* dt); };
// error: Make its last parameters match | Wind
// mistake: struct Wind { void update(Unheard& resource, float dt); };
// error: asks for | Wind Unheard
// clang-format off
struct Wind { void update(World& world, float dt); void on(const Heard&); void on(auto&, Seen); };
// clang-format on

// mistake: MEDLEY_PLUGIN(World);
// error: name the plugin's systems |
MEDLEY_PLUGIN(World, Wind);

bool start(World& world) { return medley::load_plugins(world, "wind.so").empty(); }
