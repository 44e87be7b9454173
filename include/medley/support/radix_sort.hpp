// A stable sort by a float, in linear time.
#pragma once

#include <medley/support/config.hpp>
#include <medley/support/scratch.hpp>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

namespace medley::detail {

/// An integer that orders as `value` does, which is not NaN.
inline std::uint32_t sort_key(float value) {
    constexpr std::uint32_t sign = 0x8000'0000;
    std::uint32_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    return (bits & sign) != 0 ? 0 - bits : sign + bits; // Both zeros get the same key.
}

struct keyed_index {
    std::uint32_t key;
    std::uint32_t index;
};

/// Sorts by `key`, a byte at a time. Equal keys keep their order.
template <class Item>
void radix_sort(buffer<Item>& items) {
    const std::size_t count = items.size();
    scratch<Item> spare;
    spare.resize(count);

    std::uint32_t places[4][256] = {};
    for (const Item& item : items) {
        ++places[0][item.key & 255];
        ++places[1][item.key >> 8 & 255];
        ++places[2][item.key >> 16 & 255];
        ++places[3][item.key >> 24];
    }

    // After an even number of passes the items are back where they came from.
    Item* from = items.data();
    Item* to = spare.data();
    unsigned shift = 0;
    for (auto& place : places) {
        std::uint32_t total = 0;
        for (std::uint32_t& tally : place) {
            total += tally;
            tally = total - tally;
        }
        for (std::size_t i = 0; i < count; ++i) to[place[from[i].key >> shift & 255]++] = from[i];
        std::swap(from, to);
        shift += 8;
    }
}

} // namespace medley::detail
