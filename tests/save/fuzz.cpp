// For libFuzzer: docs/saves.md has the command.
#include "game.hpp"

#include <cstdio>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    const std::string fault = game::fault_after_loading({bytes, size});
    if (fault.empty()) return 0;
    static_cast<void>(std::fprintf(stderr, "%s\n", fault.c_str()));
    std::abort();
}
