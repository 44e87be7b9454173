// What both layouts share: pages that never move, and slots whose lives are counted.
#pragma once

#include <medley/entity/asks.hpp>
#include <medley/world/roster.hpp>

namespace medley::detail {

/// A slot's generation only grows. Its two low bits are the stage of its present life, and a
/// handle holds the value at `living`, so one comparison tells whether a handle is alive.
enum stage : std::uint32_t { vacant, building, living, dying };

constexpr std::uint32_t stage_of(std::uint32_t generation) { return generation & 3U; }
constexpr std::uint32_t at_stage(std::uint32_t generation, stage to) {
    return (generation & ~3U) | to;
}

/// How many entities a page holds: a power of two, and whole blocks.
constexpr std::uint32_t page_size_for(std::size_t entity_bytes, std::size_t page_bytes) {
    std::uint32_t size = 1024;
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

    std::uint32_t slot_count() const { return size_; }
    std::uint32_t capacity() const { return capacity_; }
    bool is_full() const { return first_vacant_ == unknown_place && size_ == capacity_; }
    bool would_pass(std::uint32_t most_slots) const {
        return first_vacant_ == unknown_place && size_ >= most_slots;
    }

    roster live;
    std::uint32_t live_count = 0;
    /// For each slot, which systems were told `added` about which components: see listeners.hpp.
    buffer<unsigned char> told;

protected:
    ~slot_table() = default;

    /// After this, `adopt` cannot throw.
    void make_room_for_page(std::uint32_t page_size) {
        pages_.make_room(pages_.size() + 1);
        live.grow(capacity_ + page_size);
    }
    void adopt(void* page, std::uint32_t page_size) {
        pages_.push_back(page);
        capacity_ += page_size;
    }

    void swap(slot_table& other) noexcept {
        std::swap(live, other.live);
        std::swap(live_count, other.live_count);
        std::swap(told, other.told);
        std::swap(pages_, other.pages_);
        std::swap(capacity_, other.capacity_);
        std::swap(size_, other.size_);
        std::swap(first_vacant_, other.first_vacant_);
    }

    buffer<void*> pages_;
    std::uint32_t capacity_ = 0;
    std::uint32_t size_ = 0;
    std::uint32_t first_vacant_ = unknown_place;
};

/// A `Page` has a `size`, a `generation` for each slot, and a `link` for each vacant one.
template <class Page>
class slots : public slot_table {
public:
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

    /// There must be room.
    std::uint32_t acquire() {
        if (first_vacant_ == unknown_place) {
            generation(size_) = building;
            return size_++;
        }
        const std::uint32_t slot = first_vacant_;
        first_vacant_ = page_of(slot).link(slot % Page::size);
        generation(slot) += building;
        return slot;
    }

    /// A slot that has had all its lives is retired, so that no dead handle comes alive again.
    void release(std::uint32_t slot, std::uint32_t most_lives) {
        std::uint32_t& life = generation(slot);
        life = at_stage(life, dying) + 1;
        page_of(slot).set_link(slot % Page::size, first_vacant_);
        if (life / 4 < most_lives) first_vacant_ = slot;
    }

    /// Copies all but the entities, and leaves their slots vacant until they are built.
    void copy_slots(const slots& other) {
        for (; size_ < other.size_; ++size_) {
            const std::uint32_t life = other.generation(size_);
            const std::uint32_t i = size_ % Page::size;
            generation(size_) = at_stage(life, vacant);
            if (stage_of(life) == vacant) page_of(size_).set_link(i, other.page_of(size_).link(i));
        }
        first_vacant_ = other.first_vacant_;
        told = other.told;
    }
};

} // namespace medley::detail
