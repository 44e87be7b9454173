// Slots and places are kept track of in blocks of 64, with a bit for each.
#pragma once

#include <medley/support/inlining.hpp>

#include <bit>
#include <cstdint>

namespace medley::detail {

inline constexpr std::uint32_t block_size = 64;
inline constexpr std::uint64_t whole_block = ~std::uint64_t{0};

constexpr std::uint32_t blocks_for(std::uint32_t count) {
    return (count + block_size - 1) / block_size;
}

/// The bit of `index` in its block.
inline std::uint64_t bit_of(std::uint32_t index) { return std::uint64_t{1} << index % block_size; }

MEDLEY_DETAIL_ACCESSOR inline std::uint32_t lowest_bit(std::uint64_t mask) {
#if defined(__GNUC__) // At -O0, std::countr_zero is two calls.
    return static_cast<std::uint32_t>(__builtin_ctzll(mask));
#else
    return static_cast<std::uint32_t>(std::countr_zero(mask));
#endif
}

} // namespace medley::detail
