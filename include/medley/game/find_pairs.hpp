// The broad phase behind both forms of `overlaps`: a sweep from left to right.
#pragma once

#include <medley/entity/config.hpp>
#include <medley/entity/misuse.hpp>
#include <medley/game/radix_sort.hpp>
#include <medley/game/scratch.hpp>
#include <medley/game/shapes.hpp>
#include <medley/game/sweep_line.hpp>

#include <cstddef>
#include <cstdint>

namespace medley::detail {

/// Which halves of an (A, B) pair a shape can be.
enum class side : unsigned char { a, b, both };

struct sided_shape {
    shape outline;
    side on = side::both;
};

/// Fills `boxes` with the bounding boxes of all but the NaN shapes, from left to right.
template <class Box>
void line_up(const sided_shape* shapes, std::uint32_t count, buffer<Box>& boxes) {
    // A box without width goes before the others that start where it does, which it only touches.
    scratch<keyed_index> order;
    order.make_room(count);
    for (int pass = 0; pass < 2; ++pass) {
        for (std::uint32_t i = 0; i < count; ++i) {
            const shape& s = shapes[i].outline;
            const bool its_turn = pass == 0 ? s.x.low == s.x.high : s.x.low < s.x.high;
            if (its_turn && s.y.valid()) order.push_back({sort_key(s.x.low), i});
        }
    }
    radix_sort(order);

    boxes.resize(order.size());
    for (std::uint32_t i = 0; i < order.size(); ++i) {
        const shape& s = shapes[order[i].index].outline;
        boxes[i] = {s.x, s.y, order[i].index};
        order[i] = {sort_key(s.y.low), i};
    }
    radix_sort(order);
    for (std::uint32_t rank = 0; rank < order.size(); ++rank) {
        boxes[order[rank].index].lane = rank / shapes_per_lane;
    }
}

/// Calls `report(a, b)` with the indices of each overlapping pair of a shape that can be an A and
/// another that can be a B. Where either order would do, it is called once, with `a < b`.
/// `shapes` must not change meanwhile. `report` may throw, and may look for pairs itself.
template <class Report>
void find_pairs(const sided_shape* shapes, std::size_t count, Report&& report) {
    if (count > UINT32_MAX) misuse("overlaps takes at most 4,294,967,295 shapes");
    if (count < 2) return;

    scratch<swept_box> boxes;
    line_up(shapes, static_cast<std::uint32_t>(count), boxes);

    // With a line for each side, shapes that can't make a pair never meet.
    sweep_line<swept_box> lines[3];
    for (swept_box& box : boxes) {
        const sided_shape& mine = shapes[box.index];
        auto test = [&](const swept_box& other) {
            const sided_shape& theirs = shapes[other.index];
            if (!shapes_overlap(mine.outline, theirs.outline)) return;
            const bool mine_is_a = mine.on == theirs.on
                                       ? box.index < other.index
                                       : mine.on == side::a || theirs.on == side::b;
            report(std::size_t{mine_is_a ? box.index : other.index},
                   std::size_t{mine_is_a ? other.index : box.index});
        };

        auto& own_line = lines[static_cast<int>(mine.on)];
        if (!own_line.in_use()) own_line.make_lanes(boxes.size());
        for (auto& line : lines) {
            const bool can_pair = &line != &own_line || mine.on == side::both;
            if (can_pair && line.in_use()) line.search(box, test);
        }
        own_line.insert(box);
    }
}

} // namespace medley::detail
