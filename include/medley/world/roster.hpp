// Which places of a collection hold a live entity.
#pragma once

#include <medley/world/blocks.hpp>
#include <medley/world/buffer.hpp>

namespace medley::detail {

/// One bit for each place of a block. No component can have this type, so the compiler knows when
/// a loop's body cannot kill anything, and drops the check for that.
enum class block_bits : std::uint64_t {};

/// A loop visits the entities that were spawned before it began. One that is spawned during a loop
/// is *fresh*: it is left out of the blocks and logged, and a loop that starts later also walks the
/// log as far as it went at that time. Whether it still lives is for its `Slots` to say.
class roster {
public:
    MEDLEY_DETAIL_ACCESSOR std::uint64_t live_in(std::uint32_t block) const {
        return static_cast<std::uint64_t>(live_[block]);
    }
    /// The roster must be settled.
    bool is_live(std::uint32_t place) const {
        return (live_in(place / block_size) & bit_of(place)) != 0;
    }

    /// Where a loop that starts now must stop.
    std::size_t cutoff() const { return log_.size(); }
    std::uint32_t logged(std::size_t i) const { return log_[i]; }
    bool is_settled() const { return log_.empty(); }

    void grow(std::uint32_t places) { live_.extend(places / block_size); }

    void make_room_for_fresh(std::size_t count) { log_.make_room(log_.size() + count); }

    /// There must be room.
    MEDLEY_DETAIL_INLINE void add(std::uint32_t place, bool is_fresh) {
        if (is_fresh) {
            log_.push_into_room(place);
        } else {
            live_[place / block_size] = block_bits{live_in(place / block_size) | bit_of(place)};
        }
    }

    void remove(std::uint32_t place) {
        live_[place / block_size] = block_bits{live_in(place / block_size) & ~bit_of(place)};
    }

    /// Makes the fresh entities ordinary. No loop may be running.
    template <class Slots>
    MEDLEY_DETAIL_RARE void settle(const Slots& slots) {
        for (const std::uint32_t place : log_) {
            if (slots.lives_at(place)) add(place, false);
        }
        log_.clear();
    }

private:
    buffer<block_bits> live_;
    buffer<std::uint32_t> log_;
};

} // namespace medley::detail
