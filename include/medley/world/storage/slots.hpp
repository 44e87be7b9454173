// What both layouts share: pages that never move, and slots whose lives are counted.
#pragma once

#include <medley/entity/match/asks.hpp>
#include <medley/world/storage/live_bits.hpp>
#include <medley/world/storage/vacancies.hpp>

namespace medley::detail {

/// A slot's generation only grows. Its two low bits are the stage of its present life, and a
/// handle holds the value at `living`, so one comparison tells whether a handle is alive. It starts
/// at `vacant`, and so is never that of a null handle.
enum stage : std::uint32_t { building, living, dying, vacant };

constexpr std::uint32_t stage_of(std::uint32_t generation) { return generation & 3U; }
constexpr std::uint32_t at_stage(std::uint32_t generation, stage to) {
    return (generation & ~3U) | to;
}

/// The generation of the next entity to live in a vacant slot.
constexpr std::uint32_t next_life(std::uint32_t generation) { return generation + 1 + living; }

/// A slot, and its generation while the entity in it lives.
struct tenancy {
    std::uint32_t slot;
    std::uint32_t generation;
};

/// How many entities a page holds: a power of two, and whole blocks.
constexpr std::uint32_t page_size_for(std::size_t entity_bytes, std::size_t page_bytes) {
    std::uint32_t size = 2048;
    while (size > block_size && size * entity_bytes > page_bytes) size /= 2;
    return size;
}

/// A copy of a slot is not watched, since it may be outside the world. One that the world makes is.
template <class Stored>
void keep_watch(Stored& /*copy*/, const Stored& /*original*/) {}
template <class... Parts>
void keep_watch(slot<Parts...>& copy, const slot<Parts...>& original) {
    copy.watched = original.watched;
}

/// The part of `slots` that is the same for every entity type, and so is compiled only once.
class slot_table {
public:
    slot_table() = default;
    slot_table(const slot_table&) = delete;
    slot_table& operator=(const slot_table&) = delete;

    /// The slots that have a generation. They grow by a block at a time.
    std::uint32_t slot_count() const { return size_; }
    std::uint32_t capacity() const { return capacity_; }

    bool has_open_slot() const { return vacant_.has_open_slot(); }
    /// False if all slots are taken. None may be open.
    MEDLEY_DETAIL_INLINE bool open_vacant_slots() { return vacant_.open_lowest(); }

    live_bits live;
    std::uint32_t live_count = 0;
    /// For each slot, which systems were told `added` about which components: see listeners.hpp.
    buffer<unsigned char> told;

protected:
    ~slot_table() = default;

    /// After this, `adopt` cannot throw.
    void make_room_for_page(std::uint32_t page_size) {
        pages_.make_room(pages_.size() + 1);
        vacant_.grow(capacity_ + page_size);
    }
    void adopt(void* page, std::uint32_t page_size) {
        pages_.push_back(page);
        capacity_ += page_size;
    }

    /// The last step of a copy, when all its entities are built.
    void copy_records(const slot_table& other) {
        live = other.live;
        live_count = other.live_count;
        told = other.told;
        vacant_ = other.vacant_;
    }

    void swap(slot_table& other) noexcept {
        std::swap(live, other.live);
        std::swap(live_count, other.live_count);
        std::swap(told, other.told);
        std::swap(pages_, other.pages_);
        std::swap(capacity_, other.capacity_);
        std::swap(size_, other.size_);
        std::swap(vacant_, other.vacant_);
    }

    buffer<void*> pages_;
    std::uint32_t capacity_ = 0;
    std::uint32_t size_ = 0;
    vacancies vacant_;
};

/// A `Page` has a `size`, and a `generation` for each slot.
template <class Page>
class slots : public slot_table {
public:
    static constexpr std::uint32_t blocks_per_page = Page::size / block_size;

    slots() = default;
    ~slots() {
        for (void* page : pages_) delete static_cast<Page*>(page);
    }

    std::uint32_t& generation(std::uint32_t slot) const {
        return page_of(slot).generation(slot % Page::size);
    }
    bool is_alive(std::uint32_t slot, std::uint32_t handle_generation) const {
        return slot < size_ && generation(slot) == handle_generation;
    }

    /// The processor cannot guess where a loop goes after the end of a page.
    MEDLEY_DETAIL_INLINE void prefetch_page_at(std::uint32_t block) const {
        page_of(block * block_size).prefetch_heads();
    }

    /// Opens up to a block of new slots. There must be a page for them.
    void open_new_slots(std::uint32_t count) {
        Page& page = page_of(size_);
        const std::uint32_t first = size_ % Page::size;
        for (std::size_t i = 0; i < block_size; ++i) page.generation(first + i) = vacant;
        vacant_.open_new(size_, count);
        size_ += count;
    }

protected:
    Page& page_of(std::uint32_t index) const {
        return *static_cast<Page*>(pages_[index / Page::size]);
    }

    Page& add_page() {
        make_room_for_page(Page::size);
        Page* const page = new Page;
        adopt(page, Page::size);
        return *page;
    }

    /// A slot that has had all its lives is retired, so that no dead handle comes alive again.
    MEDLEY_DETAIL_INLINE void release(std::uint32_t slot, std::uint32_t most_lives) {
        const std::uint32_t ended = generation(slot) |= vacant;
        if (ended < 4 * most_lives) vacant_.add(slot);
    }

    /// The first step of a copy. Its slots stay vacant until their entities are built.
    void copy_slots(const slots& other) {
        for (; size_ < other.size_; ++size_) generation(size_) = other.generation(size_) | vacant;
    }
};

} // namespace medley::detail
