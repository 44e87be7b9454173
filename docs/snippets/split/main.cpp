#include "world.hpp"

#include <cstdio>

int main() {
    World world;
    for (int frame = 0; frame < 60; ++frame) world.update(1 / 60.F);
    std::printf("drops: %zu\n", medley::count<Drop>(world));
}
