// The default layout: whole entities, which never move.
#pragma once

#include <medley/world/storage/row_slots.hpp>

namespace medley::detail {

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
        this->fresh_ = other.fresh_;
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
    /// There must be an open slot, and room in the log if it is fresh.
    template <class Recipe, class... Args>
    MEDLEY_DETAIL_INLINE tenancy create(bool is_fresh, std::uint32_t most_lives, Args&&... args) {
        const std::uint32_t slot = this->vacant_.take();
        std::uint32_t& life = this->generation(slot);
        const std::uint32_t born = next_life(life);
        life = at_stage(born, building);
        unfinished birth{this, slot, most_lives};
        birth.built = Recipe::build(this->bytes_of(slot), static_cast<Args&&>(args)...);
        Recipe::finish(*birth.built, static_cast<Args&&>(args)...);
        this->enrol(slot, is_fresh);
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
