// The keys of `each_sorted`, and the order that they give.
#pragma once

#include <medley/support/config.hpp>
#include <medley/support/nan.hpp>
#include <medley/support/radix_sort.hpp>
#include <medley/support/scratch.hpp>
#include <medley/world/query/merge_sort.hpp>

#include <cstddef>
#include <cstdint>
#include <new>
#include <type_traits>

namespace medley::detail {

/// Keys that fit the 32 bits of a radix sort.
template <class Key>
class short_keys {
public:
    explicit short_keys(std::size_t most) { order_.make_room(most); }

    void add(Key key) {
        order_.push_into_room({bits_of(key), static_cast<std::uint32_t>(order_.size())});
    }

    const buffer<keyed_index>& sorted() {
        radix_sort(order_);
        return order_;
    }

private:
    static std::uint32_t bits_of(const Key& key) {
        if constexpr (std::is_floating_point_v<Key>) {
            return is_nan(key) ? UINT32_MAX : sort_key(key);
        } else {
            return static_cast<std::uint32_t>(key) ^ (std::is_signed_v<Key> ? 0x8000'0000U : 0);
        }
    }

    scratch<keyed_index> order_;
};

/// Keys that only have `<`. They are built in room that is made first, so none has to move.
template <class Key>
class compared_keys {
public:
    explicit compared_keys(std::size_t most) {
        order_.make_room(most);
        room_.make_room(most * sizeof(Key) + alignof(Key));
    }
    compared_keys(const compared_keys&) = delete;
    compared_keys& operator=(const compared_keys&) = delete;
    ~compared_keys() {
        for (const entry& each : order_) each.key->~Key();
    }

    void add(Key key) {
        const std::size_t padding =
            (0 - reinterpret_cast<std::uintptr_t>(room_.data())) % alignof(Key);
        void* const where = room_.data() + padding + order_.size() * sizeof(Key);
        order_.push_into_room(
            {::new (where) Key(std::move(key)), static_cast<std::uint32_t>(order_.size())});
    }

    const auto& sorted() {
        detail::merge_sort(order_, [](entry a, entry b) { return is_less(*a.key, *b.key); });
        return order_;
    }

private:
    struct entry {
        const Key* key;
        std::uint32_t index;
    };

    static bool is_less(const Key& a, const Key& b) {
        if constexpr (std::is_floating_point_v<Key>) {
            return !is_nan(static_cast<double>(a)) && (is_nan(static_cast<double>(b)) || a < b);
        } else {
            return static_cast<bool>(a < b);
        }
    }

    scratch<unsigned char> room_;
    scratch<entry> order_;
};

template <class Key>
using sort_keys = std::conditional_t<std::is_arithmetic_v<Key> && sizeof(Key) <= 4, short_keys<Key>,
                                     compared_keys<Key>>;

} // namespace medley::detail
