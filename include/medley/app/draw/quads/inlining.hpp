// A sprite is cheap only when it is written where it is asked for, so that the options which a
// game left out fold away. Compilers judge that path a little too long to inline by themselves.
#pragma once

#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define MEDLEY_DETAIL_PER_SPRITE [[gnu::always_inline]]
#else
#define MEDLEY_DETAIL_PER_SPRITE
#endif
