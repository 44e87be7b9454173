// A collection's memory: pages of one size, which never move.
//
// A page starts with the records of its slots, and the entities follow.
//   rows      a generation for each slot; whole entities
//   columns   a generation and a place for each slot; a slot for each place; the columns
//
// One array would make a look-up a quarter quicker, but rows would move as it grew. A generation
// beside each row makes no look-up quicker, and loops a tenth slower.
#pragma once

#include <medley/support/buffer.hpp>
#include <medley/world/storage/blocks.hpp>

#include <new>

namespace medley::detail {

/// All that plain functions need to know of an entity type. Those in a hot path are inlined and
/// handed the type's constant, so they are as quick as templates, but compiled once at -O0.
struct page_shape {
    /// A page has `1 << shift` slots, which is whole blocks.
    std::uint32_t shift = 0;
    bool is_in_rows = true;
    std::size_t entities_at = 0;
    std::size_t entity_bytes = 1; // Of them all.
    std::size_t alignment = 1;

    MEDLEY_DETAIL_ACCESSOR constexpr std::uint32_t size() const { return 1U << shift; }
    MEDLEY_DETAIL_ACCESSOR constexpr std::uint32_t index_of(std::uint32_t slot) const {
        return slot & ((1U << shift) - 1);
    }
};

/// For the most entities, from 64 to 2,048, that fit in `page_bytes`. With 16,384, a loop over a
/// million is a tenth quicker, but the spare room of 10,000 is more than their data.
constexpr std::uint32_t page_shift_for(std::size_t bytes_of_one, std::size_t page_bytes) {
    std::uint32_t shift = 11;
    while (1U << shift > block_size && bytes_of_one << shift > page_bytes) --shift;
    return shift;
}

constexpr page_shape shape_of_page(std::uint32_t shift, bool is_in_rows, std::size_t entity_bytes,
                                   std::size_t alignment) {
    const std::size_t records = (is_in_rows ? 1 : 3) * sizeof(std::uint32_t) << shift;
    return {shift, is_in_rows, (records + alignment - 1) / alignment * alignment, entity_bytes,
            alignment};
}

class page_list {
public:
    explicit page_list(const page_shape& shape) : alignment_(shape.alignment) {}
    page_list(page_list&&) noexcept = default;
    page_list& operator=(page_list&& other) noexcept {
        pages_.swap(other.pages_);
        return *this;
    }
    ~page_list() {
        for (void* const page : pages_) {
            if (is_over_aligned()) {
                ::operator delete (page, std::align_val_t{alignment_});
            } else {
                ::operator delete(page);
            }
        }
    }

    void* add(const page_shape& shape) {
        pages_.make_room(pages_.size() + 1);
        const std::size_t bytes = shape.entities_at + shape.entity_bytes;
        pages_.push_into_room(is_over_aligned()
                                  ? ::operator new (bytes, std::align_val_t{alignment_})
                                  : ::operator new(bytes));
        return entities_in(shape, static_cast<std::uint32_t>(pages_.size() - 1) << shape.shift);
    }

    /// Of the page that has this slot or place.
    MEDLEY_DETAIL_ACCESSOR std::uint32_t* records_in(const page_shape& shape,
                                                     std::uint32_t index) const {
        return static_cast<std::uint32_t*>(pages_[index >> shape.shift]);
    }
    MEDLEY_DETAIL_ACCESSOR void* entities_in(const page_shape& shape, std::uint32_t index) const {
        return static_cast<unsigned char*>(pages_[index >> shape.shift]) + shape.entities_at;
    }

private:
    bool is_over_aligned() const { return alignment_ > __STDCPP_DEFAULT_NEW_ALIGNMENT__; }

    buffer<void*> pages_;
    std::size_t alignment_;
};

} // namespace medley::detail
