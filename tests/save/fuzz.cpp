// For libFuzzer: docs/architecture.md has the command.
#include "game.hpp"
#include "kinds.hpp"

#include <app/stage.hpp>

#include <cstdio>
#include <cstdlib>

namespace {

std::string fault_in_kinds(std::string_view text) {
    static const std::string untouched = medley::save(kinds::Everything{});
    kinds::Everything all, twin;
    if (!medley::load(all, text)) return medley::save(all) == untouched ? "" : "half loaded";
    if (all.containers.h.size() > 1) all.containers.h.clear(); // Its order may change.
    const std::string saved = medley::save(all);
    if (!medley::load(twin, saved)) return "its own save is refused";
    return medley::save(twin) == saved ? "" : "it saves differently a second time";
}

std::string fault_in_tower(std::string_view text) {
    static const std::string untouched = medley::save(kinds::Tower{});
    kinds::Tower tower, twin;
    if (!medley::load(tower, text)) return medley::save(tower) == untouched ? "" : "half loaded";
    const std::string saved = medley::save(tower);
    if (!medley::load(twin, saved)) return "its own save is refused";
    return medley::save(twin) == saved ? "" : "it saves differently a second time";
}

/// Whatever is loaded must also update and draw.
std::string fault_on_stage(std::string_view text) {
    namespace app = medley::app;
    static const std::string untouched = medley::save(stage::World{});
    stage::World world, twin;
    if (!medley::load(world, text)) return medley::save(world) == untouched ? "" : "half loaded";
    const std::string saved = medley::save(world);
    if (!medley::load(twin, saved)) return "its own save is refused";
    if (medley::save(twin) != saved) return "it saves differently a second time";

    world.update(1 / 60.F);
    auto& styles = medley::get<stage::Styles>(world);
    static_cast<void>(styles.step.alpha());
    app::canvas canvas;
    world.draw(canvas);
    medley::each(world, [&](const stage::Looks& looks) {
        styles.sprite.frame = looks.animation.frame(1);
        canvas.sprite(looks.texture, styles.sprite);
        canvas.tiles(medley::tilemap("##"), looks.texture, "#", styles.tiles);
        app::play(looks.sound, styles.play);
    });
    canvas.set_view(styles.view);
    canvas.text("Curtain", styles.text);
    canvas.line({0, 0}, {9, 9}, styles.line);
    canvas.circle({0, 0, 9}, styles.shape);
    canvas.flush();
    return "";
}

std::string fault_in(std::string_view text) {
    if (text.find("\"Hero\"") != std::string_view::npos) return game::fault_after_loading(text);
    if (text.find("\"Prop\"") != std::string_view::npos) return fault_on_stage(text);
    if (text.find("\"Wizard\"") != std::string_view::npos) return fault_in_tower(text);
    return fault_in_kinds(text);
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    const std::string fault = fault_in({bytes, size});
    if (fault.empty()) return 0;
    static_cast<void>(std::fprintf(stderr, "%s\n", fault.c_str()));
    std::abort();
}
