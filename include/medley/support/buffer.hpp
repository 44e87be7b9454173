// A growable array, since <vector> is slow to compile.
#pragma once

#include <medley/support/inlining.hpp>

#include <cstddef>
#include <cstring>
#include <new>
#include <type_traits>
#include <utility>

namespace medley::detail {

/// Allocates nothing while empty, and keeps its memory when it shrinks.
template <class T>
class buffer {
    static_assert(std::is_trivially_copyable_v<T> && alignof(T) <= alignof(std::max_align_t));

public:
    buffer() = default;
    buffer(const buffer& other) {
        reserve(other.size_);
        copy(other.items_, other.size_, items_);
        size_ = other.size_;
    }
    buffer(buffer&& other) noexcept { swap(other); }
    buffer& operator=(buffer other) noexcept {
        swap(other);
        return *this;
    }
    ~buffer() { ::operator delete(items_); }

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    T* data() { return items_; }
    const T* data() const { return items_; }
    T* begin() { return items_; }
    const T* begin() const { return items_; }
    T* end() { return items_ + size_; }
    const T* end() const { return items_ + size_; }
    MEDLEY_DETAIL_ACCESSOR T& operator[](std::size_t i) { return items_[i]; }
    MEDLEY_DETAIL_ACCESSOR const T& operator[](std::size_t i) const { return items_[i]; }
    T& back() { return items_[size_ - 1]; }

    void push_back(T item) {
        make_room(size_ + 1);
        items_[size_++] = item;
    }
    /// There must be room.
    void push_into_room(T item) { items_[size_++] = item; }
    void pop_back() { --size_; }
    void clear() { size_ = 0; }

    /// New items are value-initialised.
    void resize(std::size_t size) {
        make_room(size);
        for (std::size_t i = size_; i < size; ++i) items_[i] = T{};
        size_ = size;
    }

    /// Fills up to `size`, for an array that only grows, and should have little room to spare.
    void extend(std::size_t size, T item = T{}) {
        if (size <= size_) return;
        const std::size_t ample = capacity_ + capacity_ / 8;
        if (size > capacity_) reserve(size > ample ? size : ample);
        while (size_ < size) push_into_room(item);
    }

    void reserve(std::size_t capacity) {
        if (capacity <= capacity_) return;
        // NOLINTNEXTLINE(bugprone-sizeof-expression): T may well be a pointer.
        T* const items = static_cast<T*>(::operator new(capacity * sizeof(T)));
        copy(items_, size_, items);
        ::operator delete(items_);
        items_ = items;
        capacity_ = capacity;
    }

    /// Like `reserve`, but cheap to call with sizes that creep up.
    void make_room(std::size_t size) {
        if (size <= capacity_) return;
        const std::size_t ample = capacity_ + capacity_ / 2 + 2;
        reserve(size > ample ? size : ample);
    }

private:
    static void copy(const T* from, std::size_t count, T* to) {
        // NOLINTNEXTLINE(bugprone-sizeof-expression): T may well be a pointer.
        if (count != 0) std::memcpy(static_cast<void*>(to), from, count * sizeof(T));
    }

    void swap(buffer& other) noexcept {
        std::swap(items_, other.items_);
        std::swap(size_, other.size_);
        std::swap(capacity_, other.capacity_);
    }

    T* items_ = nullptr;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
};

} // namespace medley::detail
