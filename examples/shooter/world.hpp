// The whole game as one list. `update` and `draw` go down it from the top.
#pragma once

#include "rules.hpp"
#include "scenery.hpp"
#include "screens.hpp"
#include "sounds.hpp"

// clang-format off
// [shooter-world]
struct World : medley::world<World,
    app::controls, rng, Art, Blend, Progress, Prey,                  // resources
    Director, medley::one_of<Title, Playing, Paused, GameOver>, Hud, // screens
    app::camera, Floor, Fireworks, Sounds,                           // scenery
    Player, Dart, Orbiter, Brute, Bullet, ShieldPickup,              // entities
    medley::columns<Particle>, Ripple, Popup,
    Rounds, medley::maybe<Waves>, Collisions, Armoury, Scorer> {    // rules
    explicit World(rng random) : world(random) {}
};
// [/shooter-world]
// clang-format on
