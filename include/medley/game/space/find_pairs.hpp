// The broad phase behind both forms of `overlaps`: a sweep from left to right.
#pragma once

#include <medley/game/space/shapes.hpp>
#include <medley/game/space/sweep_line.hpp>
#include <medley/support/config.hpp>
#include <medley/support/misuse.hpp>
#include <medley/support/radix_sort.hpp>
#include <medley/support/scratch.hpp>
#include <medley/world/storage/prefetch.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>

namespace medley::detail {

/// Which halves of an (A, B) pair a shape can be.
enum class side : unsigned char { a, b, both };

struct sided_shape {
    shape outline;
    side on = side::both;
};

/// All that the sweep needs of a shape.
struct bounding_box {
    extent x, y;
    std::uint32_t index = 0;
    side on = side::both;
    bool round = false;

    /// Whether it is the A of its pair with `other`.
    bool comes_before(const bounding_box& other) const {
        return on == other.on ? index < other.index : on == side::a || other.on == side::b;
    }
};

/// For a loop that is at `items[order[i].index]`.
template <class Item>
MEDLEY_DETAIL_INLINE void prefetch_ahead(const Item* items, const buffer<keyed_index>& order,
                                         std::size_t i) {
    constexpr std::size_t ahead = 16;
    if (i + ahead >= order.size()) return;
    const Item* const item = items + order[i + ahead].index;
    prefetch(item, 0);
    prefetch(item, sizeof(Item) - 1);
}

/// Fills `boxes` for all but the NaN shapes, sorted by `y.low`.
template <class Box>
void sort_downwards(const sided_shape* shapes, std::uint32_t count, buffer<Box>& boxes) {
    scratch<keyed_index> order;
    for (std::uint32_t i = 0; i < count; ++i) {
        const shape& s = shapes[i].outline;
        if (s.is_somewhere()) order.push_back({sort_key(s.y.low), i});
    }
    radix_sort(order);
    boxes.resize(order.size());
    for (std::size_t i = 0; i < order.size(); ++i) {
        prefetch_ahead(shapes, order, i);
        const auto& [outline, on] = shapes[order[i].index];
        boxes[i] = {outline.x, outline.y, order[i].index, on, outline.round()};
    }
}

/// Calls `visit` with each box, by `x.low`.
template <class Box, class Visit>
void from_left_to_right(const buffer<Box>& boxes, Visit visit) {
    // A box without width goes before the others that start where it does, which it only touches.
    scratch<keyed_index> order;
    order.resize(boxes.size());
    std::size_t front = 0, back = boxes.size();
    for (std::uint32_t i = 0; i < boxes.size(); ++i) {
        const extent x = boxes[i].x;
        order[x.low == x.high ? front++ : --back] = {sort_key(x.low), i};
    }
    radix_sort(order);

    for (std::size_t i = 0; i < order.size(); ++i) {
        prefetch_ahead(boxes.data(), order, i);
        visit(boxes[order[i].index]);
    }
}

/// Calls `report(a, b)` with the indices of each overlapping pair of a shape that can be an A and
/// another that can be a B. Where either order would do, it is called once, with `a < b`.
/// `shapes` must not change meanwhile. `report` may throw, and may look for pairs itself.
template <class Report>
void find_pairs(const sided_shape* shapes, std::size_t count, Report&& report) {
    if (count > INT32_MAX) misuse("overlaps takes at most 2,147,483,647 shapes");
    if (count < 2) return;

    scratch<bounding_box> boxes;
    sort_downwards(shapes, static_cast<std::uint32_t>(count), boxes);

    // With a line for each side, shapes that can't make a pair never meet.
    sweep_line<bounding_box> only_a{boxes}, only_b{boxes}, either{boxes};
    from_left_to_right(boxes, [&](const bounding_box& box) {
        auto test = [&](const bounding_box& other) {
            std::size_t a = box.index, b = other.index;
            if (!box.comes_before(other)) std::swap(a, b);
            const bool both_square = !box.round && !other.round;
            if (both_square || shapes_overlap(shapes[a].outline, shapes[b].outline)) report(a, b);
        };
        if (box.on != side::a) only_a.search(box, test);
        if (box.on != side::b) only_b.search(box, test);
        either.search(box, test);
        (box.on == side::a ? only_a : box.on == side::b ? only_b : either).insert(box);
    });
}

} // namespace medley::detail
