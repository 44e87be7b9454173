// Hints that memory will soon be read.
#pragma once

#include <medley/support/inlining.hpp>

#include <cstddef>
#include <cstdint>

namespace medley::detail {

inline constexpr std::size_t cache_line = 64;

/// Starts to load the memory some bytes past an object, whatever is there.
MEDLEY_DETAIL_ACCESSOR inline void prefetch([[maybe_unused]] const void* object,
                                            [[maybe_unused]] std::size_t bytes) {
#if defined(__GNUC__) && defined(__OPTIMIZE__)
    // NOLINTNEXTLINE(performance-no-int-to-ptr): pointer arithmetic may not leave the object.
    __builtin_prefetch(reinterpret_cast<void*>(reinterpret_cast<std::uintptr_t>(object) + bytes));
#endif
}

} // namespace medley::detail
