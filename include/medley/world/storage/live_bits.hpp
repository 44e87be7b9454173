// Which places of a collection a loop visits.
#pragma once

#include <medley/support/buffer.hpp>
#include <medley/world/storage/blocks.hpp>

namespace medley::detail {

/// One bit for each place of a block. No component can have this type, so the compiler knows when
/// a loop's body cannot kill anything, and drops the check for that.
enum class block_bits : std::uint64_t {};

/// A loop visits the entities that were spawned before it began: the live ones among the first
/// `places`, and in rows also the first `fresh` of the fresh ones.
struct cutoff {
    std::uint32_t places = 0;
    std::uint32_t fresh = 0;
    /// Where it starts in each. They are not zero where threads share a loop.
    std::uint32_t first_place = 0;
    std::uint32_t first_fresh = 0;
};

/// A bit for each place, which is cleared the moment that its entity dies. A list of the live
/// places is quicker among many holes, but takes four bytes for each, and every death outdates it.
class live_bits {
public:
    MEDLEY_DETAIL_ACCESSOR std::uint64_t live_in(std::uint32_t block) const {
        return static_cast<std::uint64_t>(live_[block]);
    }
    bool is_live(std::uint32_t place) const {
        return (live_in(place / block_size) & bit_of(place)) != 0;
    }

    void reserve(std::uint32_t places) { live_.reserve(places / block_size); }
    void extend(std::uint32_t places, std::uint64_t new_blocks) {
        live_.extend(blocks_for(places), block_bits{new_blocks});
    }

    void add(std::uint32_t place) {
        live_[place / block_size] = block_bits{live_in(place / block_size) | bit_of(place)};
    }

    void remove(std::uint32_t place) {
        live_[place / block_size] = block_bits{live_in(place / block_size) & ~bit_of(place)};
    }

private:
    buffer<block_bits> live_;
};

} // namespace medley::detail
