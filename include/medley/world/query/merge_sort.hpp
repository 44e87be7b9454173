// A stable sort by any comparison, since <algorithm> is slow to compile.
#pragma once

#include <medley/support/config.hpp>
#include <medley/support/scratch.hpp>

#include <cstddef>
#include <utility>

namespace medley::detail {

/// Equal items keep their order. A comparison that contradicts itself loses no item.
template <class Item, class IsLess>
void merge_sort(buffer<Item>& items, IsLess is_less) {
    const std::size_t count = items.size();
    scratch<Item> spare;
    spare.resize(count);

    Item* from = items.data();
    Item* to = spare.data();
    for (std::size_t width = 1; width < count; width *= 2) {
        for (std::size_t out = 0; out < count;) {
            const std::size_t middle = count - out > width ? out + width : count;
            const std::size_t end = count - middle > width ? middle + width : count;
            for (std::size_t left = out, right = middle; out < end; ++out) {
                const bool takes_right =
                    left == middle || (right < end && is_less(from[right], from[left]));
                to[out] = from[takes_right ? right++ : left++];
            }
        }
        std::swap(from, to);
    }
    if (from == items.data()) return;
    for (std::size_t i = 0; i < count; ++i) to[i] = from[i];
}

} // namespace medley::detail
