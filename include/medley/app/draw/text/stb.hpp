// stb_truetype, in a namespace of medley's, so that a game may have its own copy too.
#pragma once

#include <medley/support/config.hpp>

#include <cstdlib>
#include <cstring>
#include <math.h>   // NOLINT(modernize-deprecated-headers): stb includes these two itself, which
#include <string.h> // NOLINT(modernize-deprecated-headers): must not happen inside the namespace.

// NOLINTBEGIN(bugprone-reserved-identifier)
#pragma push_macro("__STB_INCLUDE_STB_TRUETYPE_H__")
#pragma push_macro("STB_TRUETYPE_IMPLEMENTATION")
#pragma push_macro("STBTT_STATIC")
#pragma push_macro("STBTT_DEF")
#pragma push_macro("STBTT_assert")
#pragma push_macro("STBTT_malloc")
#pragma push_macro("STBTT_free")
#undef __STB_INCLUDE_STB_TRUETYPE_H__
#undef STB_TRUETYPE_IMPLEMENTATION
#undef STBTT_STATIC
#undef STBTT_DEF
#undef STBTT_assert
#undef STBTT_malloc
#undef STBTT_free
// NOLINTEND(bugprone-reserved-identifier)

#define STB_TRUETYPE_IMPLEMENTATION
#define STBTT_STATIC
// It asserts of what it does not support, and then goes on well enough without.
#define STBTT_assert(condition) static_cast<void>(0)
// It reads one point past a glyph whose last contour is a single point.
#define STBTT_malloc(size, user) (static_cast<void>(user), std::calloc(1, (size) + 16))
#define STBTT_free(memory, user) (static_cast<void>(user), std::free(memory))

// In the single header it is no system header, so a game's warning flags would reach it.
#if defined(__GNUC__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wcast-qual"
#pragma GCC diagnostic ignored "-Wconversion"
#pragma GCC diagnostic ignored "-Wdouble-promotion"
#pragma GCC diagnostic ignored "-Wfloat-conversion"
#pragma GCC diagnostic ignored "-Wimplicit-fallthrough"
#pragma GCC diagnostic ignored "-Wold-style-cast"
#pragma GCC diagnostic ignored "-Wshadow"
#pragma GCC diagnostic ignored "-Wsign-conversion"
#pragma GCC diagnostic ignored "-Wunused-function"
#pragma GCC diagnostic ignored "-Wunused-parameter"
#pragma GCC diagnostic ignored "-Wunused-variable"
#endif
#if defined(__GNUC__) && !defined(__clang__)
// Unless it optimises, GCC compiles even the static functions that nothing calls. That is a third
// of a second for each file of a game that has no font.
#define static static inline
// In its `extern "C"`, GCC would give them the same names as those of a game's own copy.
#pragma push_macro("__cplusplus")
#undef __cplusplus
#endif

namespace medley::detail::stb {
#include <stb/stb_truetype.h>
} // namespace medley::detail::stb

#if defined(__GNUC__) && !defined(__clang__)
#undef static
#pragma pop_macro("__cplusplus")
#endif
#if defined(__GNUC__)
#pragma GCC diagnostic pop
#endif

#undef ttBYTE
#undef ttCHAR
#undef ttFixed
#undef __STB_INCLUDE_STB_TRUETYPE_H__ // NOLINT(bugprone-reserved-identifier)
#undef STB_TRUETYPE_IMPLEMENTATION
#undef STBTT_STATIC
#undef STBTT_DEF
#undef STBTT_assert
#undef STBTT_malloc
#undef STBTT_free
#pragma pop_macro("__STB_INCLUDE_STB_TRUETYPE_H__")
#pragma pop_macro("STB_TRUETYPE_IMPLEMENTATION")
#pragma pop_macro("STBTT_STATIC")
#pragma pop_macro("STBTT_DEF")
#pragma pop_macro("STBTT_assert")
#pragma pop_macro("STBTT_malloc")
#pragma pop_macro("STBTT_free")
