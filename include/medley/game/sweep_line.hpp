// The shapes under a vertical line that moves from left to right, searchable by height.
#pragma once

#include <medley/entity/config.hpp>
#include <medley/game/scratch.hpp>
#include <medley/game/shapes.hpp>

#include <cstddef>
#include <cstdint>
#include <limits>

namespace medley::detail {

/// Lanes are cut by rank, not by distance, so no scale or clustering can crowd one.
inline constexpr std::uint32_t shapes_per_lane = 32;

/// A shape's bounding box, as the line meets it.
struct swept_box {
    interval x, y;
    std::uint32_t index = 0;   // Of the shape.
    std::uint32_t lane = 0;    // Its rank by `y.low`, over `shapes_per_lane`.
    swept_box* next = nullptr; // In that lane.
};

/// A binary tree whose leaves are the lanes. Each node knows the heights that the boxes below it
/// cover, so a search enters only the lanes where it finds something, and takes logarithmic time
/// for each. A box that the line has passed stays until a search comes across it.
template <class Box>
class sweep_line {
public:
    bool in_use() const { return first_leaf_ != 0; }

    void make_lanes(std::size_t shapes) {
        first_leaf_ = 1;
        while (first_leaf_ * shapes_per_lane < shapes) first_leaf_ *= 2;
        nodes_.resize(2 * first_leaf_);
    }

    void insert(Box& box) {
        node* const nodes = nodes_.data();
        const std::size_t leaf = first_leaf_ + box.lane;
        box.next = nodes[leaf].boxes;
        nodes[leaf].boxes = &box;
        for (std::size_t at = leaf; at != 0; at /= 2) nodes[at].y = hull(nodes[at].y, box.y);
    }

    /// Moves the line to the left edge of `box`, and calls `found` with the boxes that it meets.
    template <class Found>
    void search(const Box& box, Found& found) {
        // Most finds are close by, so going up from the box's own lane beats coming down to it.
        const node* const nodes = nodes_.data();
        const std::size_t leaf = first_leaf_ + box.lane;
        if (nodes[leaf].y.overlaps(box.y)) search_lane(leaf, box, found);
        for (std::size_t at = leaf; at != 1; at /= 2) {
            const std::size_t sibling = at ^ 1;
            if (nodes[sibling].y.overlaps(box.y)) search_below(sibling, box, found);
        }
    }

private:
    static constexpr float infinity = std::numeric_limits<float>::infinity();
    static constexpr interval nothing{infinity, -infinity};

    struct node {
        interval y = nothing;
        Box* boxes = nullptr; // Only in a leaf.
    };

    static interval hull(interval a, interval b) {
        return {a.low < b.low ? a.low : b.low, a.high > b.high ? a.high : b.high};
    }

    template <class Found>
    void search_below(std::size_t at, const Box& box, Found& found) {
        if (at >= first_leaf_) return search_lane(at, box, found);
        node* const children = &nodes_[2 * at];
        if (children[0].y.overlaps(box.y)) search_below(2 * at, box, found);
        if (children[1].y.overlaps(box.y)) search_below(2 * at + 1, box, found);
        nodes_[at].y = hull(children[0].y, children[1].y);
    }

    template <class Found>
    void search_lane(std::size_t leaf, const Box& box, Found& found) {
        node& lane = nodes_[leaf];
        interval covered = nothing;
        for (Box** link = &lane.boxes; *link != nullptr;) {
            Box& other = **link;
            const bool passed = other.x.high <= box.x.low;
            if (passed) {
                *link = other.next;
                continue;
            }
            if (other.y.overlaps(box.y)) found(other);
            covered = hull(covered, other.y);
            link = &other.next;
        }
        lane.y = covered;
    }

    scratch<node> nodes_; // The root is at 1, and the children of n are at 2n and 2n + 1.
    std::size_t first_leaf_ = 0;
};

} // namespace medley::detail
