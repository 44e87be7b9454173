// Shows on the page whatever stops the game, and nothing that another script has done.
#pragma once

#include <medley/app/files/complain.hpp>
#include <medley/app/web/page.hpp>
#include <medley/support/misuse.hpp>

#include <emscripten.h>
#include <emscripten/html5.h>
#include <emscripten/stack.h>

#include <cstdint>
#include <exception>
#include <memory>
#include <string>
#include <type_traits>
#include <utility>

namespace medley::app::detail::page {

inline void stop_for(const char* exception) {
    std::string words = "The game has stopped for an exception: ";
    complain(words += exception);
    end_with(words);
}

/// Ends the game if `code` throws, or if it never comes back, as after a bad pointer.
template <class Code>
void as_the_game(Code code) {
    EM_ASM({ Module.medley.isInFrame = true; });
#if MEDLEY_DETAIL_EXCEPTIONS
    try {
        code();
    } catch (const std::exception& exception) {
        stop_for(exception.what());
    } catch (...) {
        stop_for("one that is not a std::exception");
    }
#else
    code();
#endif
    EM_ASM({ Module.medley.isInFrame = false; });
}

// clang-format off

/// The page hears of the errors of every script, a browser extension's too. One is the game's if it
/// has cut the game's own code short: a frame, or the start, which lasts until `main` returns.
inline void listen_for_failures() {
    EM_ASM(({
        const page = Module.medley;
        const crash = cause => page.end((page.isStarting ? "The game could not start. " : "The game has crashed. ") + cause);
        const onError = error => {
            if (!page.isStarting && !page.isInFrame) return;
            if (page.isStarting && WebAssembly.Exception && error instanceof WebAssembly.Exception)
                page.uncaught = error;
            else
                crash(error && error.message || error);
        };
        addEventListener("error", event => onError(event.error || event.message));
        addEventListener("unhandledrejection", event => onError(event.reason));
        const pagesOwn = Module["onAbort"];
        Module["onAbort"] = cause => {
            crash(cause || "It was aborted.");
            if (pagesOwn) pagesOwn(cause);
        };

        page.isStarting = true;
        Module["postRun"] = [].concat(Module["postRun"] || [], () => {
            if (typeof EXITSTATUS == "number" && EXITSTATUS) crash("It ended with status " + EXITSTATUS + ".");
            page.isStarting = false;
            page.stackAfterMain = typeof stackSave == "function" ? stackSave() : 0;
        });
    }));
}

/// Only C++ can read an exception that has left `main`, so it is thrown again here. True for as
/// long as the game is starting.
inline EM_BOOL watch_start(double /*milliseconds*/, void* /*nothing*/) {
    // Behind the pointer, or the compiler would take it that EM_ASM never throws.
    void (*volatile throw_again)() = [] { EM_ASM({ throw Module.medley.uncaught; }); };
    if (EM_ASM_INT({ return !!Module.medley.uncaught; }) != 0) as_the_game(throw_again);
    return !has_ended() && EM_ASM_INT({ return Module.medley.isStarting; }) != 0;
}

// clang-format on

/// `main` has returned before the game is made, so its locals are gone. The stack grows downwards,
/// and `argv`, which lasts, lies above them.
template <class Argument>
void refuse_local_of_main([[maybe_unused]] const Argument& argument) {
    std::uintptr_t address = 0;
    if constexpr (std::is_pointer_v<Argument>)
        address = reinterpret_cast<std::uintptr_t>(argument);
    else if constexpr (!std::is_same_v<std::unwrap_reference_t<Argument>, Argument>)
        address = reinterpret_cast<std::uintptr_t>(std::addressof(argument.get()));
    const auto top =
        static_cast<std::uintptr_t>(EM_ASM_INT({ return Module.medley.stackAfterMain; }));
    if (address > emscripten_stack_get_end() && address < top) {
        medley::detail::misuse("run was given a pointer to a local of main, which in a browser "
                               "returns before the game starts. Pass the value, or make it static");
    }
}

/// It comes before the game's own globals, one of which may be what fails.
[[gnu::constructor(200), gnu::used]] inline void show_failures() {
    static bool is_done = false; // Each file that includes this one calls it.
    if (std::exchange(is_done, true)) return;
    prepare();
    listen_for_failures();
    emscripten_set_timeout_loop(watch_start, 50, nullptr);
    set_misuse_handler([](const char* cause) {
        medley::detail::print_misuse(cause);
        end_with(std::string("medley: ") + cause);
    });
}

} // namespace medley::app::detail::page
