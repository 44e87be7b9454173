#include "second_file.hpp"

void two_files::Brain::think(Enemy& self, World& world, int effort) {
    medley::spawn<Enemy>(world, Brain{ideas + effort});
    medley::destroy(world, self);
}
