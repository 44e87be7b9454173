// Every value of medley::app, and a script. version_1.json was saved from it, so nothing here may
// go.
#pragma once

#include <medley.hpp>
#include <medley/app.hpp>

namespace stage {

namespace app = medley::app;

MEDLEY_FANOUT(Entity, update, draw);

struct Looks {
    app::texture texture;
    app::sound sound;
    app::color color;
    app::animation animation;
};
struct Portrait : app::texture {};
struct Prop : Entity<Prop, Looks, Portrait, app::sound> {};

struct Cue {
    float delay = 0;
    unsigned bows = 0;
};
inline medley::script bow(medley::live<Cue> cue) {
    if (cue->delay > 0) co_await medley::wait(cue->delay);
    ++cue->bows;
}
struct Actor : Entity<Actor, Cue, medley::scripted<bow>> {};

struct Styles {
    app::view view;
    medley::fixed_step step{0.5, 5};
    app::key key = app::key::space;
    app::button button = app::button::left;
    app::play_options play;
    app::sprite_options sprite;
    app::tiles_options tiles;
    app::line_options line;
    app::shape_options shape;
    app::text_options text;
};

struct World : medley::world<World, app::controls, app::camera, Styles, Prop, Actor> {};

} // namespace stage
