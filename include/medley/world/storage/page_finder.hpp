// From an address to the page that holds it, in constant time and without reading that address.
// An entity that is in no page, such as a copy on the stack, is therefore safe to ask about.
#pragma once

#include <medley/entity/match/site.hpp>
#include <medley/support/buffer.hpp>

#include <cstdint>

namespace medley::detail {

/// A hash table keyed by the stretch of memory in which a page starts. A stretch is at least as
/// long as a page, so a page starts in an address's own stretch or in the one before.
class page_finder {
public:
    struct hit {
        std::uint32_t page = unknown_place;
        std::size_t offset = 0;
    };

    explicit page_finder(std::size_t page_bytes) : page_bytes_(page_bytes) {
        while (std::size_t{1} << shift_ < page_bytes) ++shift_;
    }

    /// After this, adding one page cannot throw.
    void make_room() {
        if (2 * (pages_ + 1) <= table_.size()) return;
        buffer<entry> other;
        other.resize(table_.empty() ? 4 : 2 * table_.size());
        table_.swap(other);
        for (const entry& known : other) {
            if (known.start != 0) insert(known);
        }
    }

    void add(const void* start) { insert({reinterpret_cast<std::uintptr_t>(start), pages_++}); }

    hit find(const void* pointer) const {
        if (table_.empty()) return {};
        const auto address = reinterpret_cast<std::uintptr_t>(pointer);
        for (std::uintptr_t back = 0; back < 2; ++back) {
            for (std::size_t i = home((address >> shift_) - back); table_[i].start != 0;
                 i = after(i)) {
                const std::uintptr_t offset = address - table_[i].start;
                if (offset < page_bytes_) return {table_[i].page, offset};
            }
        }
        return {};
    }

private:
    struct entry {
        std::uintptr_t start = 0;
        std::uint32_t page = 0;
    };

    std::size_t home(std::uint64_t stretch) const {
        return static_cast<std::size_t>(stretch * 0x9E37'79B9'7F4A'7C15U >> 40U) &
               (table_.size() - 1);
    }
    std::size_t after(std::size_t i) const { return (i + 1) & (table_.size() - 1); }

    void insert(entry page) {
        std::size_t i = home(page.start >> shift_);
        while (table_[i].start != 0) i = after(i);
        table_[i] = page;
    }

    buffer<entry> table_;
    std::size_t page_bytes_;
    unsigned shift_ = 0;
    std::uint32_t pages_ = 0;
};

} // namespace medley::detail
