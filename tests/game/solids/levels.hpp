// Random levels for the property tests.
#pragma once

#include <medley/game/solids/solids.hpp>
#include <medley/game/space/rng.hpp>

#include <string>

namespace levels {

inline medley::tilemap random_map(medley::rng& dice, int side, float tile_size) {
    const double density = dice.between(0.05, 0.4);
    std::string text;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column)
            text += dice.chance(density) ? dice.pick("###-") : '.';
        text += '\n';
    }
    return {text, {.size = tile_size}};
}

} // namespace levels
