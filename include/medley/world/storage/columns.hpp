// The packed layout: one array per component, with no gaps. The last entity fills a freed place.
#pragma once

#include <medley/world/storage/proxy.hpp>

namespace medley {

/// In a world's list: stores `Entity` as one array per component, so that loops vectorise.
template <class Entity>
struct columns {};

namespace detail {

template <class Row>
struct column_block {
    column_page<typename Row::medley_entity>* page;
    std::size_t first;

    MEDLEY_DETAIL_ACCESSOR Row operator[](std::size_t i) const { return Row(page, first + i); }

    MEDLEY_DETAIL_ACCESSOR void advance() { first += block_size; }

    /// Columns have no holes to speak of.
    MEDLEY_DETAIL_ACCESSOR static void look_past(std::size_t /*i*/) {}
};

/// An entity is spawned past the cutoff of every running loop. The roster's bits are already set
/// there, so that only a death has to touch it.
template <class Entity, class Entries = typename Entity::medley_part_list>
class packed;

template <class Entity, class... Entries>
class packed<Entity, bundle<Entries...>> : public slots<column_page<Entity>> {
    using page = column_page<Entity>;

public:
    using self = medley_proxy<Entity>;
    using storage = packed;

    packed() = default;
    packed(const packed& other) : packed() {
        reserve(other.slot_count());
        this->copy_slots(other);
        while (places_ < other.places_) {
            const std::uint32_t slot = other.slot_at(places_);
            const self original = other.row_at(places_);
            auto copy = copy_parts(original);
            move_in(copy, places_);
            (detail::keep_watch(item<Entries>(places_), detail::stored<Entries>(original)), ...);
            map(slot, places_++);
            this->generation(slot) = other.generation(slot);
        }
        this->copy_records(other);
    }
    packed(packed&& other) noexcept { swap(other); }
    packed& operator=(const packed&) = delete;
    ~packed() { end_all(); }

    void swap(packed& other) noexcept {
        slot_table::swap(other);
        std::swap(places_, other.places_);
    }

    std::uint32_t slot_at(std::uint32_t place) const {
        return this->page_of(place).of_place[place % page::size];
    }

    cutoff start_loop(bool /*is_outermost*/) const { return {places_, 0}; }
    static constexpr bool is_settled() { return true; }

    self at(std::uint32_t slot) { return row_at(place_of(slot)); }
    // NOLINTNEXTLINE(readability-const-return-type): a const row gives const components.
    const self at(std::uint32_t slot) const { return row_at(place_of(slot)); }

    column_block<self> block_at(std::uint32_t block) {
        return {&this->page_of(block * block_size), block * block_size % page::size};
    }
    column_block<const self> block_at(std::uint32_t block) const {
        return {&this->page_of(block * block_size), block * block_size % page::size};
    }

    /// `unknown_place` if the row is another world's.
    std::uint32_t slot_of(const self& row, std::uint32_t place = unknown_place) const {
        const page* const home = row.medley_page;
        const bool is_here = place != unknown_place || (home->number < this->pages_.size() &&
                                                        this->pages_[home->number] == home);
        return is_here ? home->of_place[row.medley_index] : unknown_place;
    }

    void reserve(std::uint32_t count) {
        while (this->capacity() < count) {
            const auto number = static_cast<std::uint32_t>(this->pages_.size());
            this->live.grow(this->capacity() + page::size, whole_block);
            this->add_page().number = number;
        }
    }

    /// Moves the components of `entity` in. There must be an open slot.
    MEDLEY_DETAIL_INLINE tenancy create(auto& entity) {
        const std::uint32_t place = places_++;
        const std::uint32_t slot = this->vacant_.take();
        std::uint32_t& life = this->generation(slot);
        const std::uint32_t born = next_life(life);
        map(slot, place);
        // A move constructor of the game's might start a loop.
        if constexpr (!std::is_trivially_move_constructible_v<Entity>) this->live.remove(place);
        move_in(entity, place);
        if constexpr (!std::is_trivially_move_constructible_v<Entity>) this->live.add(place);
        life = born;
        ++this->live_count;
        return {slot, born};
    }

    void kill(std::uint32_t slot) {
        ++this->generation(slot);
        this->live.remove(place_of(slot));
        --this->live_count;
    }

    /// The entity must be dying, and no loop running.
    void free(std::uint32_t slot, std::uint32_t most_lives) {
        std::uint32_t gap = place_of(slot);
        end_parts(gap);
        // More than one round only if a destructor spawns.
        while (gap != places_ - 1) gap = fill(gap);
        this->live.add(--places_);
        this->release(slot, most_lives);
    }

    /// `kill` and `free` at once, where no other entity is dying and no code of the game's runs.
    MEDLEY_DETAIL_INLINE void erase(std::uint32_t slot, std::uint32_t most_lives) {
        const std::uint32_t gap = place_of(slot);
        this->release(slot, most_lives);
        const std::uint32_t last = --places_;
        --this->live_count;
        if (gap != last) move_place(last, gap);
    }

    /// Ends every entity, unannounced. Their destructors may still look at the world.
    void end_all() {
        if constexpr (!std::is_trivially_destructible_v<Entity>) {
            while (places_ != 0) {
                const std::uint32_t slot = slot_at(places_ - 1);
                if (this->live.is_live(places_ - 1)) kill(slot);
                free(slot, 0);
            }
        }
    }

    /// A row's components, outside the columns.
    static medley_part_set<bundle<Entries...>> copy_parts([[maybe_unused]] const self& row) {
        return medley_part_set<bundle<Entries...>>(copy_of_stored{},
                                                   detail::stored<Entries>(row)...);
    }

private:
    std::uint32_t place_of(std::uint32_t slot) const {
        return this->page_of(slot).of_slot[slot % page::size].place;
    }
    self row_at(std::uint32_t place) const {
        return self(&this->page_of(place), place % page::size);
    }

    template <class Entry>
    storage_of<Entry>& item(std::uint32_t place) const {
        return this->page_of(place).template item<Entry>(place % page::size);
    }

    void map(std::uint32_t slot, std::uint32_t place) {
        this->page_of(slot).of_slot[slot % page::size].place = place;
        this->page_of(place).of_place[place % page::size] = slot;
    }

    template <class Host>
    void move_in([[maybe_unused]] Host& from, [[maybe_unused]] std::uint32_t place) {
        (::new (static_cast<void*>(detail::address_of(item<Entries>(place))))
             storage_of<Entries>(std::move(detail::stored<Entries>(from))),
         ...);
    }

    void end_parts([[maybe_unused]] std::uint32_t place) { (end(item<Entries>(place)), ...); }
    template <class Stored>
    static void end(Stored& stored) {
        stored.~Stored();
    }

    MEDLEY_DETAIL_INLINE void move_place(std::uint32_t from, std::uint32_t to) {
        const std::uint32_t slot = slot_at(from);
        self moved = row_at(from);
        move_in(moved, to);
        (detail::keep_watch(item<Entries>(to), item<Entries>(from)), ...);
        map(slot, to);
    }

    /// Moves the last entity into the gap, and gives the place that it left.
    std::uint32_t fill(std::uint32_t gap) {
        const std::uint32_t last = places_ - 1;
        move_place(last, gap);
        if (this->live.is_live(last)) {
            this->live.remove(last);
            this->live.add(gap);
        }
        end_parts(last);
        return last;
    }

    std::uint32_t places_ = 0;
};

} // namespace detail
} // namespace medley
