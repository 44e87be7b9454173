#include "game.hpp"

#if !defined(STRENGTH)
#define STRENGTH 1
#endif

struct Wind {
    static void update(Weather& weather, float /*dt*/) {
        const int strength = STRENGTH;
        weather.wind += strength; // the breakpoint
    }
};

MEDLEY_PLUGIN(World, Wind);
