// Hints for the few functions on which a game's speed hangs.
#pragma once

#include <medley/support/config.hpp>

// A loop vectorises only where the compiler sees that its arguments are locals, and a path stays
// short only if its rare branch is a call. At -O0, forced inlining would mostly slow the compiler.
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define MEDLEY_DETAIL_INLINE [[gnu::always_inline]] inline
#define MEDLEY_DETAIL_RARE [[gnu::noinline]]
#else
#define MEDLEY_DETAIL_INLINE inline
#define MEDLEY_DETAIL_RARE
#endif

// Whether code that only pays once it is optimised, such as an unrolled loop, is worth compiling.
#if defined(__GNUC__) && !defined(__OPTIMIZE__)
#define MEDLEY_DETAIL_OPTIMISED 0
#else
#define MEDLEY_DETAIL_OPTIMISED 1
#endif

// For a one-line accessor that a loop calls for each entity. Games are played at -O0 while they are
// written, and there the call costs more than its body.
#if defined(__GNUC__)
#define MEDLEY_DETAIL_ACCESSOR [[gnu::always_inline]]
#else
#define MEDLEY_DETAIL_ACCESSOR
#endif

// Unrolled, a short loop's time no longer depends on where in memory it lands. Clang does it
// unasked, and the pragma would keep it from vectorising.
#if defined(__GNUC__) && !defined(__clang__)
#define MEDLEY_DETAIL_PRAGMA(text) _Pragma(#text)
#define MEDLEY_DETAIL_UNROLL(times) MEDLEY_DETAIL_PRAGMA(GCC unroll times)
#else
#define MEDLEY_DETAIL_UNROLL(times)
#endif
