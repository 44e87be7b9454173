// For libFuzzer: docs/saves.md has the command.
#include "game.hpp"
#include "kinds.hpp"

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

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    const std::string_view text(bytes, size);
    const bool is_a_game = text.find("\"Hero\"") != std::string_view::npos;
    const std::string fault = is_a_game ? game::fault_after_loading(text) : fault_in_kinds(text);
    if (fault.empty()) return 0;
    static_cast<void>(std::fprintf(stderr, "%s\n", fault.c_str()));
    std::abort();
}
