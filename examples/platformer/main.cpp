// Wick: a candle goes out to light the lighthouse.
// Read components.hpp first, then world.hpp.
#define MEDLEY_WITH_RUN
#include "world.hpp"

int main() {
    const app::run_options options{
        .title = "Wick",
        .size = screen,
        .window = screen * 3,
    };
    return app::run<Game>(options, 0U, Saves::yes);
}
