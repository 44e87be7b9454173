// How warnings are given. A mistake that an earlier release compiles may only be warned of.
//
// A warning is a class whose function `suspect` cannot be called without one. -Werror leaves it a
// warning, or a game that built would stop building.
#pragma once

#include <medley/support/mistake.hpp>

// GCC is silent about a system header, which medley is once it is installed. The line marker says
// that this file is none, and the pragma keeps -Wpedantic from objecting to the marker.
#if defined(__GNUC__) && !defined(__clang__) && !defined(MEDLEY_DETAIL_HAS_CORE)
// clang-format off
#pragma GCC system_header
# 15 __FILE__
// clang-format on
#endif

namespace medley::detail {

#if defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic warning "-Wuser-defined-warnings"
#elif defined(__GNUC__)
#pragma GCC diagnostic push
#pragma GCC diagnostic warning "-Wdeprecated-declarations"
#endif

/// Gives the warning, if it is one, and is always true: `static_assert(heed<Warning>())`.
template <class Warning>
constexpr bool heed() {
#if !defined(MEDLEY_NO_WARNINGS)
    // GCC 11 would warn twice of a static function.
    if constexpr (!is_fine<Warning>) Warning{}.suspect();
#endif
    return true;
}

#if defined(__GNUC__) || defined(__clang__)
#pragma GCC diagnostic pop
#endif

} // namespace medley::detail

/// The body of a class that is a warning.
#if defined(__clang__)
#define MEDLEY_DETAIL_WARNING(message)                                                             \
    _Pragma("clang diagnostic push") _Pragma("clang diagnostic ignored \"-Wgcc-compat\"")          \
        __attribute__((diagnose_if(true, message, "warning"))) constexpr void                      \
        suspect() const {}                                                                         \
    _Pragma("clang diagnostic pop")
#else
#define MEDLEY_DETAIL_WARNING(message)                                                             \
    [[deprecated(message)]] constexpr void suspect() const {}
#endif
