// A fountain run in three phases: input, logic and presentation. Its wind comes from a plugin,
// wind.cpp, which is reloaded whenever it is rebuilt.
#include "../support/play.hpp"
#include "game.hpp"

#include <cstdio>
#include <filesystem>
#include <optional>
#include <random>
#include <string>
#include <vector>

namespace fs = std::filesystem;
using example::expect;

#if defined(_WIN32)
const std::string library = ".dll";
#else
const std::string library = ".so";
#endif

/// Self-play: fires once, and halfway through replaces the plugin as a compiler would.
class Rehearsal {
public:
    Rehearsal(const fs::path& built, float seconds) : built_(built), halfway_(seconds * 30) {
        fs::create_directory(plugin().parent_path());
        install("wind");
    }
    Rehearsal(const Rehearsal&) = delete;
    Rehearsal& operator=(const Rehearsal&) = delete;
    ~Rehearsal() { fs::remove_all(folder_); }

    [[nodiscard]] fs::path plugin() const { return folder_ / ("wind" + library); }

    void step(World& world) {
        if (++steps_ >= halfway_ && !replaced_) {
            replaced_ = true;
            blew_east_ = medley::get<Pond>(world).last_x > screen_width / 2 + 30;
            install("wind_westward");
        }
        if (std::lround(steps_) % 180 == 0) medley::get<Controls>(world).tap(Key::Space);
    }

    [[nodiscard]] bool went_well(const World& world) const {
        const bool blew_west = medley::get<Pond>(world).last_x < screen_width / 2 - 30;
        return expect(blew_east_, "the first plugin to blow the drops east") &&
               expect(blew_west, "the reloaded plugin to blow them west") &&
               expect(medley::find<Hint>(world) == nullptr, "the hint to remove itself");
    }

private:
    void install(const std::string& version) const {
        fs::remove(plugin());
        fs::copy_file(built_ / (version + library), plugin());
    }

    fs::path built_;
    fs::path folder_ =
        fs::temp_directory_path() / ("phases-" + std::to_string(std::random_device{}()));
    float halfway_, steps_ = 0;
    bool replaced_ = false, blew_east_ = false;
};

// [report]
void report(const std::vector<medley::plugin_error>& errors) {
    for (const auto& error : errors) std::fprintf(stderr, "%s\n", error.message.c_str());
}
// [/report]

int main(int argc, char** argv) {
    const example::Options options = example::parse_options(argc, argv);
    sf::RenderWindow window = medley::sfml::open_window("Phases", {800, 450});

    const fs::path built = fs::absolute(argv[0]).parent_path();
    std::optional<Rehearsal> rehearsal;
    if (options.self_play > 0) rehearsal.emplace(built, options.self_play);
    const fs::path wind = rehearsal ? rehearsal->plugin() : built / ("wind" + library);

    World world{{Fountain({screen_width / 2, ground - 1}, options.seed), Gravity(480)}};
    medley::attach(world, Hint{"Arrows aim, Space sprays"});

    // [loop]
    report(medley::load_plugins(world, wind));

    const auto step = [&](float dt) {
        world.input();
        world.update(dt);
    };
    const auto frame = [&](Canvas& canvas) {
        world.draw(canvas);
        report(medley::reload_plugins(world));
    };
    // [/loop]

    const auto bot = [&] { rehearsal->step(world); };
    example::play(window, medley::get<Controls>(world), options, bot, step, frame, 20);

    std::printf("drops: %d\n", medley::get<Pond>(world).landed);
    // In less time than this, the drops of each wind have not all landed.
    return options.self_play < 8 || rehearsal->went_well(world) ? 0 : 1;
}
