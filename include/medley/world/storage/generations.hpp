// How a slot's lives are counted, so that a handle never outlives its entity.
#pragma once

#include <medley/support/inlining.hpp>

#include <cstdint>

namespace medley::detail {

/// A slot's generation only grows. Its two low bits are the stage of its present life, and a
/// handle holds the value at `living`, so one comparison tells whether a handle is alive. It starts
/// at `vacant`, and so is never that of a null handle.
enum stage : std::uint32_t { building, living, dying, vacant };

constexpr std::uint32_t stage_of(std::uint32_t generation) { return generation & 3U; }
constexpr std::uint32_t at_stage(std::uint32_t generation, stage to) {
    return (generation & ~3U) | to;
}

/// The generation of the next entity to live in a vacant slot.
constexpr std::uint32_t next_life(std::uint32_t generation) { return generation + 1 + living; }

} // namespace medley::detail
