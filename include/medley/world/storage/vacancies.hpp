// Which slots a spawn may take.
#pragma once

#include <medley/support/buffer.hpp>
#include <medley/world/storage/blocks.hpp>

namespace medley::detail {

/// Hands out the vacant slots of one *open* block, and then opens the lowest block that has any.
/// So a burst of spawns goes through memory in order, where a free list would miss the cache for
/// each, and the blocks that it fills are whole again.
class vacancies {
public:
    void reserve(std::uint32_t slots) {
        groups_.reserve(blocks_for(slots / block_size));
        blocks_.reserve(slots / block_size);
    }
    void extend(std::uint32_t slots) {
        groups_.extend(blocks_for(blocks_for(slots)));
        blocks_.extend(blocks_for(slots));
    }

    bool has_open_slot() const { return open_ != 0; }

    /// There must be an open slot.
    std::uint32_t take() {
        const std::uint32_t slot = first_open_ + lowest_bit(open_);
        open_ &= open_ - 1;
        return slot;
    }

    MEDLEY_DETAIL_INLINE void add(std::uint32_t slot) {
        const std::uint32_t block = slot / block_size;
        const std::uint32_t group = block / block_size;
        blocks_[block] |= bit_of(slot);
        groups_[group] |= bit_of(block);
        if (group < lowest_group_) [[unlikely]]
            lowest_group_ = group;
    }

    /// False if no slot is vacant. None may be open.
    MEDLEY_DETAIL_INLINE bool open_lowest() {
        for (; lowest_group_ < groups_.size(); ++lowest_group_) {
            std::uint64_t& group = groups_[lowest_group_];
            if (group == 0) continue;
            const std::uint32_t block = lowest_group_ * block_size + lowest_bit(group);
            group &= group - 1;
            first_open_ = block * block_size;
            open_ = blocks_[block];
            blocks_[block] = 0;
            return true;
        }
        return false;
    }

    /// Opens up to a block of slots that were never used.
    void open_new(std::uint32_t first, std::uint32_t count) {
        first_open_ = first;
        open_ = whole_block >> (block_size - count);
    }

private:
    std::uint64_t open_ = 0;
    std::uint32_t first_open_ = 0;
    std::uint32_t lowest_group_ = 0; // Those before it are zero.
    buffer<std::uint64_t> blocks_;   // A bit for each vacant slot that is not open.
    buffer<std::uint64_t> groups_;   // A bit for each of `blocks_` that is not zero.
};

} // namespace medley::detail
