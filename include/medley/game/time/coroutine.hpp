// Where this compiler keeps coroutines. One that has none gets the rest of medley without scripts.
#pragma once

#include <medley/support/config.hpp>

#if defined(__cpp_impl_coroutine) && __has_include(<coroutine>)
#include <coroutine>
#define MEDLEY_DETAIL_COROUTINES std
#elif __has_include(<experimental/coroutine>) // Emscripten 3.1.6
#include <experimental/coroutine>
#define MEDLEY_DETAIL_COROUTINES std::experimental
// Clang warns of this at each of the game's own scripts, so the pragma cannot be undone afterwards.
#if defined(__clang__) && __clang_major__ == 14
#pragma clang diagnostic ignored "-Wdeprecated-experimental-coroutine"
#endif
#endif
