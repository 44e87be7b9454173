// game PLUGIN...: runs each file for one step, as the next version of one plugin.
#include "game.hpp"

#include <cstdio>
#include <filesystem>

namespace fs = std::filesystem;

int main(int count, char** plugins) {
    World world;
    for (int at = 1; at < count; ++at) {
        fs::copy_file(plugins[at], "live.so", fs::copy_options::overwrite_existing);
        const auto errors =
            at == 1 ? medley::load_plugins(world, "live.so") : medley::reload_plugins(world);
        for (const auto& error : errors) {
            const bool other_layout = error.fault == medley::plugin_fault::other_layout;
            std::printf("%s%s\n", other_layout ? "other_layout: " : "", error.message.c_str());
        }
        world.update(1.F);
        std::printf("wind %d\n", medley::get<Weather>(world).wind);
    }
}
