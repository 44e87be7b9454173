// Wick: a candle goes out to light the lighthouse.
// Read components.hpp first, then world.hpp.
#define MEDLEY_WITH_RUN
#include "world.hpp"

int main() {
    return app::run<Game>({.title = "Wick", .size = screen, .window = screen * 3}, 0U, Saves::yes);
}
