// How a loop walks a collection while its entities come and go.
#pragma once

#include <medley/world/storage/slots.hpp>

namespace medley::detail {

/// Visits the live places that are `within` a mask. A whole block has a constant trip count, which
/// GCC needs in order to vectorise at -O2.
template <class Block, class Visit, class... Args>
MEDLEY_DETAIL_INLINE bool for_each_in_block(const live_bits& live, std::uint32_t block,
                                            std::uint64_t within, const Block entities, Visit visit,
                                            Args&... args) {
    // If `visit` cannot kill, the compiler sees that this stays, and drops both checks.
    const std::uint64_t at_first = live.live_in(block);
    std::uint64_t left = at_first & within;
    if (left == whole_block) {
        std::size_t i = 0;
        MEDLEY_DETAIL_UNROLL(8)
        for (; i < block_size; ++i) {
            auto&& entity = entities[i];
            if (!visit(entity, block * block_size + static_cast<std::uint32_t>(i), args...))
                return false;
            if (live.live_in(block) != at_first) break;
        }
        if (i == block_size) return true;
        left = (whole_block << i << 1U) & live.live_in(block);
    }
    MEDLEY_DETAIL_UNROLL(4)
    while (left != 0) {
        const std::uint32_t i = lowest_bit(left);
        entities.look_past(i);
        auto&& entity = entities[i];
        if (!visit(entity, block * block_size + i, args...)) return false;
        left &= left - 1;
        if (live.live_in(block) != at_first) left &= live.live_in(block);
    }
    return true;
}

/// The one loop over a collection: `visit(entity, place, args...)`, until that gives false.
template <class Collection, class Visit, class... Args>
MEDLEY_DETAIL_INLINE bool for_each_live(Collection& all, cutoff end, Visit visit, Args&... args) {
    const std::uint32_t blocks = blocks_for(end.places);
    const std::uint64_t in_last_block = whole_block >> (blocks * block_size - end.places);
    for (std::uint32_t block = 0; block < blocks;) {
        const std::uint32_t next_page = block + Collection::blocks_per_page;
        if (next_page < blocks) all.prefetch_page_at(next_page);
        const std::uint32_t page_end = next_page < blocks ? next_page : blocks;
        for (auto entities = all.block_at(block); block < page_end; ++block, entities.advance()) {
            const std::uint64_t within = block + 1 == blocks ? in_last_block : whole_block;
            if (!detail::for_each_in_block(all.live, block, within, entities, visit, args...))
                return false;
        }
    }
    if constexpr (Collection::is_in_rows) {
        for (std::uint32_t i = 0; i < end.fresh; ++i) {
            const std::uint32_t place = all.fresh_place(i);
            if (place != unknown_place && !visit(all.at(place), place, args...)) return false;
        }
    }
    return true;
}

} // namespace medley::detail
