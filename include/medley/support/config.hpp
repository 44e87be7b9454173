// What differs between compilers and build modes. Every public header includes this one first.
#pragma once

#if (defined(_MSVC_LANG) ? _MSVC_LANG : __cplusplus) < 202002L
#error "medley: C++20 is required. Build with -std=c++20, /std:c++20 or Meson's cpp_std=c++20."
#include "(stopping here)" // An #error alone lets the compiler go on for pages.
#endif

// MSVC's layout gives a second empty base a byte of its own unless asked not to.
#if defined(_MSC_VER)
#define MEDLEY_DETAIL_EMPTY_BASES __declspec(empty_bases)
#else
#define MEDLEY_DETAIL_EMPTY_BASES
#endif

#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
#define MEDLEY_DETAIL_EXCEPTIONS 1
#else
#define MEDLEY_DETAIL_EXCEPTIONS 0
#endif

// The library's functions are declared in `kit`. `medley::each(world, f)` finds them there, and a
// plain `each(world, f)` does not, so that call can only mean a function of the game's own. Those
// of `vec2` are the exception, since they are written without `medley::`.
namespace medley {
namespace kit {}
using namespace kit;

// For the same reason, the classes that a game's types derive from are apart from every function.
namespace detail {
namespace bases {}
using namespace bases;
} // namespace detail
} // namespace medley

// A handler may pass on a world that is only declared, and the library looks at it again once it is
// complete. GCC warns of that at the game's own definition, so this cannot be undone afterwards.
#if defined(__GNUC__) && !defined(__clang__) && __GNUC__ >= 16
#pragma GCC diagnostic ignored "-Wsfinae-incomplete"
#endif
