#include "game.hpp"

struct Gust {
    static void update(game::Weather& weather, float /*dt*/) {
        weather.wind += 2; // [gust]
    }
};

MEDLEY_PLUGIN(game::World, Gust);
