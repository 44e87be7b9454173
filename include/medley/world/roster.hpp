// Which places of a collection hold a live entity, and how a loop walks them while they change.
#pragma once

#include <medley/entity/inlining.hpp>
#include <medley/world/buffer.hpp>

#include <bit>
#include <cstdint>

// Unrolled, a short loop's time no longer depends on where in memory it lands. Clang does it
// unasked, and the pragma would keep it from vectorising.
#if defined(__GNUC__) && !defined(__clang__)
#define MEDLEY_DETAIL_UNROLL _Pragma("GCC unroll 8")
#else
#define MEDLEY_DETAIL_UNROLL
#endif

namespace medley::detail {

inline constexpr std::uint32_t block_size = 64;
inline constexpr std::uint64_t whole_block = ~std::uint64_t{0};

/// One bit for each place of a block. No component can have this type, so the compiler knows when
/// a loop's body cannot kill anything, and drops the check for that.
enum class block_bits : std::uint64_t {};

/// A loop visits the entities that were spawned before it began. One that is spawned during a loop
/// is *fresh*: it is left out of the blocks and logged, and a loop that starts later also walks the
/// log as far as it went at that time.
class roster {
public:
    class walk;

    MEDLEY_DETAIL_ACCESSOR std::uint64_t live_in(std::uint32_t block) const {
        return static_cast<std::uint64_t>(live_[block]);
    }
    bool is_live(std::uint32_t place) const {
        return (live_in(place / block_size) & bit(place)) != 0;
    }

    /// Where a loop that starts now must stop.
    std::size_t cutoff() const { return log_.size(); }

    void grow(std::uint32_t places) {
        fresh_.resize(places / block_size);
        live_.resize(places / block_size);
    }

    void add(std::uint32_t place, bool during_loop) {
        if (during_loop) log_as_fresh(place);
        live_[place / block_size] = block_bits{live_in(place / block_size) | bit(place)};
    }

    void remove(std::uint32_t place) {
        live_[place / block_size] = block_bits{live_in(place / block_size) & ~bit(place)};
    }

    /// Makes the fresh entities ordinary. No loop may be running.
    void settle() {
        if (!log_.empty()) clear_log();
    }

private:
    MEDLEY_DETAIL_RARE void log_as_fresh(std::uint32_t place) {
        log_.push_back(place);
        fresh_[place / block_size] |= bit(place);
    }

    MEDLEY_DETAIL_RARE void clear_log() {
        for (const std::uint32_t place : log_) fresh_[place / block_size] = 0;
        log_.clear();
    }

    static std::uint64_t bit(std::uint32_t place) { return std::uint64_t{1} << place % block_size; }

    buffer<block_bits> live_;
    buffer<std::uint64_t> fresh_;
    buffer<std::uint32_t> log_;
};

/// Yields each block with a `mask` of its places to visit.
class roster::walk {
public:
    walk() = default;
    walk(const roster& walked, std::uint32_t places, std::size_t cutoff)
        : blocks_((places + block_size - 1) / block_size), cutoff_(cutoff), roster_(&walked) {}

    MEDLEY_DETAIL_INLINE bool next() {
        while (next_block_ < blocks_) {
            block = next_block_++;
            mask = roster_->live_in(block) & ~roster_->fresh_[block];
            if (mask != 0) return true;
        }
        while (next_logged_ < cutoff_) {
            const std::uint32_t place = roster_->log_[next_logged_++];
            block = place / block_size;
            mask = roster_->live_in(block) & bit(place);
            if (mask != 0) return true;
        }
        return false;
    }

    std::uint32_t block = 0;
    std::uint64_t mask = 0;

private:
    std::uint32_t next_block_ = 0;
    std::uint32_t blocks_ = 0;
    std::size_t next_logged_ = 0;
    std::size_t cutoff_ = 0;
    const roster* roster_ = nullptr;
};

inline std::uint32_t lowest_bit(std::uint64_t mask) {
#if defined(__GNUC__) // At -O0, std::countr_zero is two calls.
    return static_cast<std::uint32_t>(__builtin_ctzll(mask));
#else
    return static_cast<std::uint32_t>(std::countr_zero(mask));
#endif
}

/// The one loop over a collection: `visit(entity, place, args...)`, until that gives false. A whole
/// block has a constant trip count, which GCC needs in order to vectorise at -O2.
template <class Collection, class Visit, class... Args>
MEDLEY_DETAIL_INLINE bool for_each_live(Collection& collection, std::size_t cutoff, Visit visit,
                                        Args&... args) {
    const roster& live = collection.live;
    for (roster::walk walk(live, collection.places(), cutoff); walk.next();) {
        const std::uint32_t block = walk.block;
        const auto entities = collection.block_at(block);
        // If `visit` cannot kill, the compiler sees that this stays, and drops both checks.
        const std::uint64_t at_first = live.live_in(block);
        std::uint64_t left = walk.mask;
        if (left == whole_block) {
            std::size_t i = 0;
            MEDLEY_DETAIL_UNROLL
            for (; i < block_size; ++i) {
                auto&& entity = entities[i];
                if (!visit(entity, block * block_size + static_cast<std::uint32_t>(i), args...))
                    return false;
                if (live.live_in(block) != at_first) break;
            }
            left = i == block_size ? 0 : (whole_block << i << 1U) & live.live_in(block);
        }
        while (left != 0) {
            const std::uint32_t i = lowest_bit(left);
            auto&& entity = entities[i];
            if (!visit(entity, block * block_size + i, args...)) return false;
            left &= left - 1;
            if (live.live_in(block) != at_first) left &= live.live_in(block);
        }
    }
    return true;
}

} // namespace medley::detail
