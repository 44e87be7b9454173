// A plugin that uses the kit, or with GAME the program that loads it and says what reached it.
#include "game.hpp"

#include <medley/app.hpp>

#include <cstdio>

namespace app = medley::app;

const app::sound chime{"chime"};
const app::texture dot{"dot"};

#if defined(GAME)

int main(int /*count*/, char** paths) {
    app::make_sound("chime", 0.1F, [](float) { return 0.F; });
    app::make_texture("dot", {3, 2}, [](int, int) { return app::color::red; });
    app::detail::screen = {100, 50};

    World world;
    for (const auto& error : medley::load_plugins(world, paths[1]))
        std::puts(error.message.c_str());
    world.update(1.F);
    std::printf("played %d, cued %zu, status %d, widths %d\n", chime.times_played(),
                app::detail::desk.cue_count, app::detail::asked().status,
                medley::get<Weather>(world).wind);
}

#else

struct Player {
    static void update(Weather& weather, float /*dt*/) {
        app::play(chime);
        app::quit(7);
        weather.wind = static_cast<int>(dot.size().x + app::screen_size().x);
    }
};

MEDLEY_PLUGIN(World, Player);

#endif
