// A collection's memory. Each allocation is twice as large as the one before, and never moves. In
// rows it is one page, and in columns a few. A loop then has few pages to cross, which matters:
// the processor's read-ahead starts afresh at each.
//
// A page starts with the records of its slots, and the entities follow.
//   rows      a generation for each slot; whole entities
//   columns   a generation and a place for each slot; a slot for each place; the columns
//
// Nothing is written to a page before its slots are used, so the system need not supply the rest.
// A generation beside each row would make loops a tenth slower.
#pragma once

#include <medley/support/buffer.hpp>
#include <medley/world/storage/blocks.hpp>

#include <new>

namespace medley::detail {

/// All that plain functions need to know of an entity type. Those in a hot path are inlined and
/// handed the type's constant, so they are as quick as templates, but compiled once at -O0.
struct page_shape {
    /// The first page has `1 << shift` slots, which is whole blocks.
    std::uint32_t shift = 0;
    bool is_in_rows = true;
    /// These two are of the first page, and double with it.
    std::size_t entities_at = 0;
    std::size_t entity_bytes = 1; // Of them all.
    std::size_t alignment = 1;

    MEDLEY_DETAIL_ACCESSOR constexpr std::uint32_t first_size() const { return 1U << shift; }
    MEDLEY_DETAIL_ACCESSOR constexpr std::size_t row_bytes() const { return entity_bytes >> shift; }
    MEDLEY_DETAIL_ACCESSOR constexpr std::size_t record_bytes() const { return is_in_rows ? 4 : 8; }
};

/// For the most entities, from 64 to 2,048, that fit in `page_bytes`.
constexpr std::uint32_t first_shift_for(std::size_t bytes_of_one, std::size_t page_bytes) {
    std::uint32_t shift = 11;
    while (1U << shift > block_size && bytes_of_one << shift > page_bytes) --shift;
    return shift;
}

constexpr std::size_t rounded_up(std::size_t bytes, std::size_t alignment) {
    return (bytes + alignment - 1) / alignment * alignment;
}

/// Pages of columns come in three sizes: the first page's, and these multiples of it. A loop is
/// compiled for each, because GCC vectorises at -O2 only if it knows how far apart the columns are.
/// `__restrict` would be a lie, since a handler may also reach a component through `find`.
inline constexpr std::size_t medium_page_scale = 8, large_page_scale = 64;

/// Of the pages that an allocation of columns is cut into.
constexpr std::size_t column_page_scale(std::size_t of_allocation) {
    if (of_allocation < medium_page_scale) return 1;
    return of_allocation < large_page_scale ? medium_page_scale : large_page_scale;
}

struct page {
    /// Where the record of slot 0 would be if this page reached back that far, so that a look-up
    /// need not subtract `first`. It may be outside the page, and so is not a pointer.
    std::uintptr_t records = 0;
    /// The same for the rows, or in columns for the slot of each place.
    std::uintptr_t items = 0;
    unsigned char* memory = nullptr;
    /// It has the slots, and the places, from `first` up to `first + size`.
    std::uint32_t first = 0;
    std::uint32_t size = 0;
};

/// Item `index` of the array that `page::records` or `page::items` stands for.
MEDLEY_DETAIL_ACCESSOR inline void* item_at(std::uintptr_t origin, std::size_t index,
                                            std::size_t item_bytes) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): pointer arithmetic may not leave the page.
    return reinterpret_cast<void*>(origin + index * item_bytes);
}

/// Lists a page once for every `first_size()` slots that it has, so that a shift finds it. A list
/// of the pages alone, searched by `bit_width`, makes a look-up a quarter slower.
class page_list {
public:
    explicit page_list(const page_shape& shape) : alignment_(shape.alignment) {}
    page_list(page_list&&) noexcept = default;
    page_list& operator=(page_list&& other) noexcept {
        pages_.swap(other.pages_);
        return *this;
    }
    ~page_list() {
        for (std::size_t first = 0; first < pages_.size(); first += first + 1) {
            if (is_over_aligned()) {
                ::operator delete (pages_[first].memory, std::align_val_t{alignment_});
            } else {
                ::operator delete(pages_[first].memory);
            }
        }
    }

    /// Makes the next allocation, and gives the number of slots in all the pages.
    std::uint32_t grow(const page_shape& shape) {
        const std::size_t scale = pages_.size() + 1;
        pages_.reserve(pages_.size() + scale);
        const std::size_t first_bytes = shape.entities_at + shape.entity_bytes;
        // This cannot overflow: the allocations so far are together nearly as large.
        const std::size_t bytes = first_bytes * scale;
        auto* const memory = static_cast<unsigned char*>(
            is_over_aligned() ? ::operator new (bytes, std::align_val_t{alignment_})
                              : ::operator new(bytes));
        const std::size_t of_page = shape.is_in_rows ? scale : column_page_scale(scale);
        for (std::size_t done = 0; done < scale; done += of_page)
            add_page(shape, memory + first_bytes * done, of_page);
        return static_cast<std::uint32_t>(pages_.size()) << shape.shift;
    }

    /// The page that has this slot or place. The reference lasts until a page is added.
    MEDLEY_DETAIL_ACCESSOR const page& of(const page_shape& shape, std::uint32_t index) const {
        return pages_[index >> shape.shift];
    }

    /// The slot whose row has that address, or else `none`. It never reads the address, so an
    /// entity that is in no page, such as a copy on the stack, is safe to ask about. There are
    /// fewer than twenty pages, and the first that it tries is as large as all the others.
    MEDLEY_DETAIL_INLINE std::uint32_t row_holding(const page_shape& shape, const void* address,
                                                   std::uint32_t none) const {
        for (std::size_t end = pages_.size(); end != 0; end /= 2) {
            const page& tried = pages_[end - 1];
            const std::uintptr_t offset = reinterpret_cast<std::uintptr_t>(address) - tried.items;
            if (offset - tried.first * shape.row_bytes() < tried.size * shape.row_bytes())
                return static_cast<std::uint32_t>(offset / shape.row_bytes());
        }
        return none;
    }

private:
    /// It has `scale` times as many slots as the first.
    void add_page(const page_shape& shape, unsigned char* memory, std::size_t scale) {
        const std::size_t first = pages_.size() << shape.shift, size = scale << shape.shift;
        const auto start = reinterpret_cast<std::uintptr_t>(memory);
        const std::uintptr_t items =
            shape.is_in_rows ? start + shape.entities_at * scale - first * shape.row_bytes()
                             : start + size * shape.record_bytes() - first * sizeof(std::uint32_t);
        const page added{start - first * shape.record_bytes(), items, memory,
                         static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(size)};
        for (std::size_t i = 0; i < scale; ++i) pages_.push_into_room(added);
    }

    bool is_over_aligned() const { return alignment_ > __STDCPP_DEFAULT_NEW_ALIGNMENT__; }

    buffer<page> pages_;
    std::size_t alignment_;
};

} // namespace medley::detail
