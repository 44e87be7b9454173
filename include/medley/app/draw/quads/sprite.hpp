// Writes a sprite's vertices. A frame may have tens of thousands, and their time goes on stores.
#pragma once

#include <medley/app/draw/quads/inlining.hpp>
#include <medley/app/draw/quads/quad.hpp>

#include <cmath>
#include <cstddef>
#include <cstring>

namespace medley::detail::drawing {

inline constexpr float radians_per_degree = 3.14159265358979323846F / 180;

#if defined(__GNUC__) && defined(__OPTIMIZE__) &&                                                  \
    (defined(__SSE2__) || defined(__aarch64__) || defined(__wasm_simd128__))

using four [[gnu::vector_size(4 * sizeof(float))]] = float;

/// Two numbers of `first`, and then two of `second`: one instruction.
template <int A, int B, int C, int D>
MEDLEY_DETAIL_PER_SPRITE inline four shuffled(four first, four second) {
#if defined(__clang__)
    return __builtin_shufflevector(first, second, A, B, 4 + C, 4 + D);
#else
    using indices [[gnu::vector_size(sizeof(four))]] = int;
    return __builtin_shuffle(first, second, indices{A, B, 4 + C, 4 + D});
#endif
}

/// Writes the 30 words of `write_quad` in 8 stores, where a compiler left to itself takes 14.
MEDLEY_DETAIL_PER_SPRITE inline void write_upright(vertex* to, const edges& local, xy at,
                                                   rgba color, const edges& texels) {
    // The area's edges are L T R B, the texels' are l t r b, and the colour is c.
    const four LTRB =
        four{local.left, local.top, local.right, local.bottom} + four{at.x, at.y, at.x, at.y};
    const four ltrb{texels.left, texels.top, texels.right, texels.bottom};
    const auto c = __builtin_bit_cast(float, color);
    const four cccc{c, c, c, c};
    const four cclr = shuffled<0, 0, 0, 2>(cccc, ltrb);
    const four tbLR = shuffled<1, 3, 0, 2>(ltrb, LTRB);
    const four TBcc = shuffled<1, 3, 0, 0>(LTRB, cccc);

    char* next = reinterpret_cast<char*>(to);
    const auto store = [&](four words, std::size_t count = 4) {
        std::memcpy(next, &words, count * sizeof(float));
        next += count * sizeof(float);
    };
    store(shuffled<0, 1, 0, 2>(LTRB, cclr));    // L T c l
    store(shuffled<0, 2, 1, 2>(tbLR, TBcc));    // t, L B c
    store(shuffled<0, 3, 2, 1>(ltrb, LTRB));    // l b, R T
    store(shuffled<0, 3, 0, 3>(cclr, tbLR));    // c r t, R
    store(shuffled<0, 2, 2, 1>(TBcc, ltrb));    // T c r t,
    store(shuffled<0, 3, 0, 2>(LTRB, cclr));    // L B c l
    store(shuffled<1, 3, 1, 2>(tbLR, TBcc));    // b, R B c
    store(shuffled<2, 3, 2, 3>(ltrb, ltrb), 2); // r b
}

#else

MEDLEY_DETAIL_PER_SPRITE inline void write_upright(vertex* to, const edges& local, xy at,
                                                   rgba color, const edges& texels) {
    const edges area{local.left + at.x, local.top + at.y, local.right + at.x, local.bottom + at.y};
    write_quad(to, corners_of(area), color, texels);
}

#endif

struct sprite {
    edges local; ///< Measured from its origin, which goes to `at`.
    float degrees;
    xy at;
    rgba color;
    edges texels;

    MEDLEY_DETAIL_PER_SPRITE void write(vertex* to) const {
        if (!(degrees < 0 || degrees > 0)) {
            write_upright(to, local, at, color, texels);
            return;
        }
        const float cosine = std::cos(degrees * radians_per_degree);
        const float sine = std::sin(degrees * radians_per_degree);
        const auto turn = [&](float x, float y) {
            return xy{x * cosine - y * sine + at.x, x * sine + y * cosine + at.y};
        };
        const quad corners{turn(local.left, local.top), turn(local.right, local.top),
                           turn(local.left, local.bottom), turn(local.right, local.bottom)};
        write_quad(to, corners, color, texels);
    }
};

} // namespace medley::detail::drawing
