// A plugin whose system has only its name in common with that of counter.cpp.
#include "game.hpp"

#include <array>

struct Counter {
    static constexpr std::array<char, 2> name{'n', 's'};
    std::string beads = "o";

    void update(World& /*world*/, Journal& journal, float /*dt*/) {
        journal.text.append(name.data(), name.size()).append(beads += 'o');
    }
};

MEDLEY_PLUGIN(World, Counter);
