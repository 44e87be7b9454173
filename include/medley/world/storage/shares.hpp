// How threads share a loop.
#pragma once

#include <medley/world/storage/slot_table.hpp>

namespace medley::detail {

/// Cuts a loop into pieces from its start on, each with as many entities as is asked for.
class loop_cutter {
public:
    loop_cutter(const slot_table& table, cutoff whole)
        : table_(table), whole_(whole),
          // Counting the living of a million takes a tenth as long as moving them.
          ignores_holes_(whole.fresh == 0 && whole.places - table.live_count < whole.places / 256) {
    }

    /// What the lengths of all the pieces must add up to.
    std::uint32_t length() const { return ignores_holes_ ? whole_.places : table_.live_count; }

    cutoff next_piece(std::uint32_t length) {
        const std::uint32_t first_place = place_, first_fresh = fresh_;
        if (ignores_holes_) {
            place_ += length;
        } else {
            pass_fresh(pass_places(length));
        }
        return {place_, fresh_, first_place, first_fresh};
    }

private:
    /// Gives how many are left to pass when the places run out.
    std::uint32_t pass_places(std::uint32_t count) {
        while (count != 0 && place_ < whole_.places) {
            const std::uint32_t in_block = block_size - place_ % block_size;
            const std::uint32_t left = whole_.places - place_;
            const std::uint32_t ahead = in_block < left ? in_block : left;
            std::uint64_t live = table_.live.live_in(place_ / block_size) >> place_ % block_size &
                                 whole_block >> (block_size - ahead);
            if (const auto all = static_cast<std::uint32_t>(std::popcount(live)); all <= count) {
                count -= all;
                place_ += ahead;
            } else {
                for (; count != 0; --count) live &= live - 1;
                place_ += lowest_bit(live);
            }
        }
        return count;
    }

    void pass_fresh(std::uint32_t count) {
        for (; count != 0 && fresh_ < whole_.fresh; ++fresh_) {
            if (table_.fresh_place(fresh_) != unknown_place) --count;
        }
    }

    const slot_table& table_;
    cutoff whole_;
    bool ignores_holes_;
    std::uint32_t place_ = 0;
    std::uint32_t fresh_ = 0;
};

/// One thread's pieces of a loop over several collections. Each collection is dealt out among all
/// the threads, since its entities may be far more work than another's. A thread gets the same
/// ones in each frame, which its cache still holds.
class thread_share {
public:
    thread_share(std::uint32_t thread, std::uint32_t threads)
        : thread_(thread), threads_(threads) {}

    struct pieces {
        static constexpr std::uint32_t most = 8;
        cutoff items[most];
        /// Where each comes among the pieces of all the threads, in the order of `each`.
        std::uint32_t numbers[most];
        std::uint32_t count = 0;
    };

    /// Every thread must be given the same collections, in the same order.
    pieces deal(const slot_table& table, cutoff whole, bool is_filtered) {
        pieces own;
        loop_cutter cutter(table, whole);
        const std::uint32_t length = cutter.length();
        const std::uint32_t all = threads_ * pieces_for_each(length, is_filtered);
        const std::uint32_t shortest = length / all, longer = length % all;
        std::uint32_t skipped = 0;
        for (std::uint32_t i = 0; i < all && i < length; ++i, ++number_) {
            const std::uint32_t of_piece = shortest + (i < longer ? 1 : 0);
            if ((first_turn_ + i) % threads_ == thread_) {
                cutter.next_piece(skipped);
                skipped = 0;
                own.items[own.count] = cutter.next_piece(of_piece);
                own.numbers[own.count++] = number_;
            } else {
                skipped += of_piece;
            }
        }
        // So that twenty types with one entity each do not all go to the first thread.
        first_turn_ = (first_turn_ + longer) % threads_;
        return own;
    }

private:
    /// The entities that are the most work, or that a filter lets through, may all be at one end.
    /// But threads contend for the memory where two pieces meet, which a short loop would feel.
    std::uint32_t pieces_for_each(std::uint32_t length, bool is_filtered) const {
        if (threads_ == 1) return 1;
        if (is_filtered) return pieces::most;
        return length / threads_ < 1024 ? 1 : pieces::most / 2;
    }

    std::uint32_t thread_, threads_;
    std::uint32_t first_turn_ = 0;
    std::uint32_t number_ = 0;
};

} // namespace medley::detail
