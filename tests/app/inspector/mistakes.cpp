#include <medley.hpp>
#include <medley/app.hpp>
// mistake: #include <medley/app.hpp>
// error: needs <medley/inspector.hpp> | World
#include <medley/inspector.hpp>

MEDLEY_FANOUT(Entity, update, draw);

struct Prop : Entity<Prop> {};
struct World : medley::world<World, Prop, medley::app::inspector> {};

int main() {
    World world;
    medley::app::canvas canvas;
    world.update(1.F);
    world.draw(canvas);
}
