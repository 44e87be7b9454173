// The few functions that the library needs of <cmath>, which is slow to compile.
#pragma once

#include <medley/support/config.hpp>

#if defined(__GNUC__)
#define MEDLEY_DETAIL_MATH(name) __builtin_##name
#else
#include <cmath>
#define MEDLEY_DETAIL_MATH(name) std::name
#endif

namespace medley::detail::math {

inline constexpr double pi = 3.14159265358979323846;

inline double abs(double x) { return MEDLEY_DETAIL_MATH(fabs)(x); }
inline float abs(float x) { return MEDLEY_DETAIL_MATH(fabsf)(x); }
inline double sqrt(double x) { return MEDLEY_DETAIL_MATH(sqrt)(x); }
inline double exp2(double x) { return MEDLEY_DETAIL_MATH(exp2)(x); }
inline double sin(double radians) { return MEDLEY_DETAIL_MATH(sin)(radians); }
inline double cos(double radians) { return MEDLEY_DETAIL_MATH(cos)(radians); }
inline double atan2(double y, double x) { return MEDLEY_DETAIL_MATH(atan2)(y, x); }
inline double remquo(double x, double y, int* quotient) {
    return MEDLEY_DETAIL_MATH(remquo)(x, y, quotient);
}

// Not `min` and `max`, which are macros after <windows.h>.

template <class T>
constexpr T lesser(T a, T b) {
    return a < b ? a : b;
}

template <class T>
constexpr T greater(T a, T b) {
    return a > b ? a : b;
}

} // namespace medley::detail::math
