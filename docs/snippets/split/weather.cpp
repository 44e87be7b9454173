#include "world.hpp"

constexpr std::size_t most_drops = 20;

void Weather::update(World& world, float /*dt*/) {
    if (medley::count<Drop>(world) < most_drops) medley::spawn<Drop>(world);
}
