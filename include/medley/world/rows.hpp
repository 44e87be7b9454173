// The default layout: whole entities, which never move. An entity's place is its slot.
#pragma once

#include <medley/world/page_finder.hpp>
#include <medley/world/prefetch.hpp>
#include <medley/world/slots.hpp>

namespace medley::detail {

template <std::size_t Size, std::size_t Alignment>
struct row_page {
    static constexpr std::size_t row_bytes = Size;
    static constexpr std::uint32_t size = page_size_for(Size, std::size_t{64} << 10U);

    std::uint32_t& generation(std::size_t i) { return generations[i]; }
    static std::uint32_t slot_at(std::uint32_t place) { return place; }
    MEDLEY_DETAIL_INLINE void prefetch_heads() const { detail::prefetch_head(bytes); }

    alignas(Alignment) unsigned char bytes[size * Size];
    std::uint32_t generations[size];
};

template <class Entity>
struct row_block {
    void* first;

    MEDLEY_DETAIL_ACCESSOR Entity& operator[](std::size_t i) const {
        void* const bytes = static_cast<unsigned char*>(first) + i * sizeof(Entity);
        return *static_cast<Entity*>(bytes);
    }

    MEDLEY_DETAIL_ACCESSOR void advance() {
        first = static_cast<unsigned char*>(first) + block_size * sizeof(Entity);
    }

    /// A loop among holes is too uneven for the processor to read ahead of it unasked.
    MEDLEY_DETAIL_ACCESSOR void look_past(std::size_t i) const {
        constexpr std::size_t rows_ahead = sizeof(Entity) < 64 ? 256 : 64;
        detail::prefetch(detail::address_of((*this)[i]), rows_ahead * sizeof(Entity));
    }
};

/// The part of `rows` that entity types of one size share, and that is compiled once for them all.
template <class Page>
class row_slots : public slots<Page> {
public:
    using storage = row_slots;

    std::uint32_t places() const { return this->slot_count(); }

    void reserve(std::uint32_t count) {
        while (this->capacity() < count) {
            finder_.make_room();
            finder_.add(this->add_page().bytes);
        }
    }

    void kill(std::uint32_t slot) {
        ++this->generation(slot);
        this->live.remove(slot);
        --this->live_count;
    }

    /// `kill` and `free` at once, where the roster is settled and no code of the game's runs.
    MEDLEY_DETAIL_INLINE void erase(std::uint32_t slot, std::uint32_t most_lives) {
        this->release(slot, most_lives);
        this->live.remove(slot);
        --this->live_count;
    }

    void swap(row_slots& other) noexcept {
        slot_table::swap(other);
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

private:
    page_finder finder_{sizeof(Page::bytes)};
};

template <class Entity>
class rows : public row_slots<row_page<sizeof(Entity), alignof(Entity)>> {
public:
    using self = Entity;

    rows() = default;
    rows(const rows& other) : rows() {
        this->reserve(other.slot_count());
        this->copy_slots(other);
        for (std::uint32_t slot = 0; slot < other.slot_count(); ++slot) {
            if (stage_of(other.generation(slot)) == vacant) continue;
            keep_watches(*::new (this->bytes_of(slot)) Entity(other.at(slot)), other.at(slot),
                         typename Entity::medley_part_list{});
            this->generation(slot) = other.generation(slot);
        }
        this->copy_records(other);
    }
    rows(rows&& other) noexcept { this->swap(other); }
    rows& operator=(const rows&) = delete;
    ~rows() { end_all(); }

    Entity& at(std::uint32_t slot) { return *static_cast<Entity*>(this->bytes_of(slot)); }
    const Entity& at(std::uint32_t slot) const {
        return *static_cast<Entity*>(this->bytes_of(slot));
    }

    row_block<Entity> block_at(std::uint32_t block) { return {this->bytes_of(block * block_size)}; }
    row_block<const Entity> block_at(std::uint32_t block) const {
        return {this->bytes_of(block * block_size)};
    }

    /// `unknown_place` if the entity is not stored here.
    std::uint32_t slot_of(const Entity& entity, std::uint32_t place = unknown_place) const {
        return place != unknown_place ? place : this->slot_holding(detail::address_of(entity));
    }

    /// `Recipe::build(where, args...)` constructs the entity. It may spawn others meanwhile.
    /// There must be an open slot.
    template <class Recipe, class... Args>
    MEDLEY_DETAIL_INLINE tenancy create(bool is_fresh, std::uint32_t most_lives, Args&&... args) {
        const std::uint32_t slot = this->vacant_.take();
        std::uint32_t& life = this->generation(slot);
        const std::uint32_t born = next_life(life);
        life = at_stage(born, building);
        unfinished birth{this, slot, most_lives};
        birth.built = Recipe::build(this->bytes_of(slot), static_cast<Args&&>(args)...);
        Recipe::finish(*birth.built, static_cast<Args&&>(args)...);
        this->live.add(slot, is_fresh);
        birth.home = nullptr;
        life = born;
        ++this->live_count;
        return {slot, born};
    }

    /// The entity must be dying, and no loop running.
    void free(std::uint32_t slot, std::uint32_t most_lives) {
        at(slot).~Entity();
        this->settle();
        this->release(slot, most_lives);
    }

    /// Ends every entity, unannounced. Their destructors may still look at the world.
    void end_all() {
        if constexpr (!std::is_trivially_destructible_v<Entity>) {
            this->settle();
            for (std::uint32_t slot = 0; slot < this->slot_count(); ++slot) {
                if (stage_of(this->generation(slot)) == vacant) continue;
                if (this->live.is_live(slot)) this->kill(slot);
                free(slot, 0);
            }
        }
    }

private:
    /// Takes a birth back if an exception ends it while it still has a `home`.
    struct unfinished {
        rows* home;
        std::uint32_t slot;
        std::uint32_t most_lives;
        Entity* built = nullptr;

        ~unfinished() {
            if (home == nullptr) return;
            if (built != nullptr) built->~Entity();
            home->release(slot, most_lives);
        }
    };

    template <class... Entries>
    static void keep_watches([[maybe_unused]] Entity& copy, [[maybe_unused]] const Entity& original,
                             bundle<Entries...> /*entries*/) {
        (detail::keep_watch(detail::stored<Entries>(copy), detail::stored<Entries>(original)), ...);
    }
};

} // namespace medley::detail
