// The part of the rows layout that entity types of one size share, and that is compiled once for
// them all. An entity's place is its slot.
#pragma once

#include <medley/support/prefetch.hpp>
#include <medley/world/storage/page_finder.hpp>
#include <medley/world/storage/slots.hpp>

namespace medley::detail {

template <std::size_t Size, std::size_t Alignment>
struct row_page {
    static constexpr std::size_t row_bytes = Size;
    static constexpr std::uint32_t size = page_size_for(Size, std::size_t{64} << 10U);

    std::uint32_t& generation(std::size_t i) { return generations[i]; }
    MEDLEY_DETAIL_INLINE void prefetch_heads() const { detail::prefetch_head(bytes); }

    alignas(Alignment) unsigned char bytes[size * Size];
    std::uint32_t generations[size];
};

/// An entity that is spawned during a loop may fill a hole ahead of it. So it is *fresh*: it is
/// left out of the roster and logged, and a loop that starts later also walks the log as far as it
/// went.
template <class Page>
class row_slots : public slots<Page> {
public:
    using storage = row_slots;

    static std::uint32_t slot_at(std::uint32_t place) { return place; }

    cutoff start_loop(bool is_outermost) {
        if (is_outermost) settle();
        return std::as_const(*this).start_loop(is_outermost);
    }
    cutoff start_loop(bool /*is_outermost*/) const {
        return {this->slot_count(), static_cast<std::uint32_t>(fresh_.size())};
    }

    /// `unknown_place` if that entity of the log has died.
    std::uint32_t fresh_place(std::uint32_t i) const {
        return stage_of(this->generation(fresh_[i])) == living ? fresh_[i] : unknown_place;
    }
    bool is_settled() const { return fresh_.empty(); }
    void make_room_in_log(std::size_t count) { fresh_.make_room(fresh_.size() + count); }

    void reserve(std::uint32_t count) {
        while (this->capacity() < count) {
            finder_.make_room();
            this->live.grow(this->capacity() + Page::size, 0);
            finder_.add(this->add_page().bytes);
        }
    }

    void kill(std::uint32_t slot) {
        ++this->generation(slot);
        this->live.remove(slot);
        --this->live_count;
    }

    /// `kill` and `free` at once, where the log is empty and no code of the game's runs.
    MEDLEY_DETAIL_INLINE void erase(std::uint32_t slot, std::uint32_t most_lives) {
        this->release(slot, most_lives);
        this->live.remove(slot);
        --this->live_count;
    }

    void swap(row_slots& other) noexcept {
        slot_table::swap(other);
        std::swap(fresh_, other.fresh_);
        std::swap(finder_, other.finder_);
    }

protected:
    void* bytes_of(std::uint32_t slot) const {
        return this->page_of(slot).bytes + slot % Page::size * Page::row_bytes;
    }

    /// `unknown_place` if the address is in no page.
    std::uint32_t slot_holding(const void* address) const {
        const page_finder::hit hit = finder_.find(address);
        if (hit.page == unknown_place) return unknown_place;
        return hit.page * Page::size + static_cast<std::uint32_t>(hit.offset / Page::row_bytes);
    }

    MEDLEY_DETAIL_INLINE void enrol(std::uint32_t slot, bool is_fresh) {
        if (is_fresh) {
            fresh_.push_into_room(slot);
        } else {
            this->live.add(slot);
        }
    }

    /// Makes the fresh entities ordinary. No loop may be running.
    void settle() {
        if (!fresh_.empty()) clear_log();
    }

    buffer<std::uint32_t> fresh_;

private:
    MEDLEY_DETAIL_RARE void clear_log() {
        for (std::uint32_t i = 0; i < fresh_.size(); ++i) {
            if (fresh_place(i) != unknown_place) this->live.add(fresh_[i]);
        }
        fresh_.clear();
    }

    page_finder finder_{sizeof(Page::bytes)};
};

} // namespace medley::detail
