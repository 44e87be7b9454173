// The boxes under a vertical line that moves from left to right, searchable by height.
#pragma once

#include <medley/game/space/shapes.hpp>
#include <medley/support/config.hpp>
#include <medley/support/scratch.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>

namespace medley::detail {

/// Holds some of an array of boxes, each with extents `x` and `y`, that is sorted by `y.low`.
///
/// Each 64 boxes of the array make a lane, so no scale or clustering can crowd one. The lanes are
/// the leaves of a binary tree. A node knows the heights that the boxes below it cover, so a search
/// enters only the lanes where it finds something, and takes logarithmic time for each. A box that
/// the line has passed stays until a search comes across it.
template <class Box>
class sweep_line {
public:
    explicit sweep_line(const buffer<Box>& boxes) : boxes_(boxes.data()) {
        while (first_leaf_ * lane_width < boxes.size()) first_leaf_ *= 2;
    }

    void insert(const Box& box) {
        if (nodes_.empty()) nodes_.resize(2 * first_leaf_);
        node* const nodes = nodes_.data();
        const std::size_t leaf = first_leaf_ + rank_of(box) / lane_width;
        nodes[leaf].present |= std::uint64_t{1} << rank_of(box) % lane_width;
        const extent y = box.y;
        for (std::size_t at = leaf; at != 0; at /= 2) nodes[at].y = hull(nodes[at].y, y);
    }

    /// Moves the line to the left edge of `box`, and calls `found` with the boxes that it meets.
    template <class Found>
    void search(const Box& box, Found& found) {
        if (nodes_.empty()) return;
        // Most finds are close by, so going up from the box's own lane beats coming down to it.
        const node* const nodes = nodes_.data();
        const std::size_t leaf = first_leaf_ + rank_of(box) / lane_width;
        const extent y = box.y;
        if (nodes[leaf].y.overlaps(y)) search_lane(leaf, box, found);
        for (std::size_t at = leaf; at != 1; at /= 2) {
            const std::size_t sibling = at ^ 1;
            if (nodes[sibling].y.overlaps(y)) search_below(sibling, box, found);
        }
    }

private:
    static constexpr unsigned lane_width = 64;
    static constexpr extent nothing{infinity, -infinity};

    struct node {
        extent y = nothing;
        std::uint64_t present = 0; // In a leaf, a bit for each box of its lane.
    };

    std::size_t rank_of(const Box& box) const { return static_cast<std::size_t>(&box - boxes_); }

    static extent hull(extent a, extent b) {
        return {a.low < b.low ? a.low : b.low, a.high > b.high ? a.high : b.high};
    }

    template <class Found>
    void search_below(std::size_t at, const Box& box, Found& found) {
        if (at >= first_leaf_) return search_lane(at, box, found);
        const node* const children = &nodes_[2 * at];
        if (children[0].y.overlaps(box.y)) search_below(2 * at, box, found);
        if (children[1].y.overlaps(box.y)) search_below(2 * at + 1, box, found);
        nodes_[at].y = hull(children[0].y, children[1].y);
    }

    template <class Found>
    void search_lane(std::size_t leaf, const Box& box, Found& found) {
        const Box* const lane = boxes_ + (leaf - first_leaf_) * lane_width;
        node kept;
        for (std::uint64_t rest = nodes_[leaf].present; rest != 0; rest &= rest - 1) {
            const int place = std::countr_zero(rest);
            const Box& other = lane[place];
            const bool passed = other.x.high <= box.x.low;
            if (passed) continue;
            kept.present |= std::uint64_t{1} << place;
            kept.y = hull(kept.y, other.y);
            if (other.y.overlaps(box.y)) found(other);
        }
        nodes_[leaf] = kept;
    }

    const Box* boxes_;
    scratch<node> nodes_; // The root is at 1, and the children of n are at 2n and 2n + 1.
    std::size_t first_leaf_ = 1;
};

} // namespace medley::detail
