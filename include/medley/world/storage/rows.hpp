// The default layout: whole entities, which never move. An entity's place is its slot.
#pragma once

#include <medley/world/storage/keep.hpp>
#include <medley/world/storage/slot_table.hpp>

namespace medley::detail {

/// The entities of one block, for the unrolled loop.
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
    static constexpr std::size_t bytes_ahead = (sizeof(Entity) < 64 ? 256 : 64) * sizeof(Entity);
};

/// A slot for an entity that is being built, which may spawn others meanwhile. If an exception
/// comes before `finish`, the slot is given back. `prepare_spawn` must come first.
class new_row {
public:
    MEDLEY_DETAIL_INLINE new_row(slot_table& table, const page_shape& shape,
                                 std::uint32_t most_lives)
        : slot(table.vacant_slots.take()), table_(&table),
          generation_(table.generation(shape, slot)), born_(next_life(generation_)),
          most_lives_(most_lives) {
        generation_ = at_stage(born_, building);
    }
    new_row(const new_row&) = delete;
    new_row& operator=(const new_row&) = delete;
    MEDLEY_DETAIL_INLINE ~new_row() {
        if (table_ != nullptr) table_->release(table_->own_shape, slot, most_lives_);
    }

    /// Gives the generation.
    MEDLEY_DETAIL_INLINE std::uint32_t finish(bool is_fresh) {
        if (is_fresh) {
            table_->fresh.push_into_room(slot);
        } else {
            table_->live.add(slot);
        }
        generation_ = born_;
        ++table_->live_count;
        table_ = nullptr;
        return born_;
    }

    const std::uint32_t slot;

private:
    slot_table* table_;
    std::uint32_t& generation_;
    std::uint32_t born_;
    std::uint32_t most_lives_;
};

MEDLEY_DETAIL_INLINE void* row_at(const slot_table& table, const page_shape& shape,
                                  std::uint32_t slot) {
    return table.pages.item(shape, slot, shape.row_bytes());
}

/// What a caller lends for a proxy, of which rows need none.
struct no_proxy {};

template <class Entity>
struct rows {
    using self = Entity;
    using proxy_room = no_proxy;

    static constexpr std::uint32_t shift = first_shift_for(sizeof(Entity), std::size_t{64} << 10U);
    static constexpr page_shape shape{
        shift, true, alignof(Entity),
        static_cast<std::uint32_t>(rounded_up(sizeof(std::uint32_t) << shift, alignof(Entity))),
        sizeof(Entity) << shift};

    MEDLEY_DETAIL_INLINE static Entity& at(const slot_table& table, std::uint32_t place,
                                           no_proxy&& /*room*/ = {}) {
        void* const row = table.pages.item(shape, place, sizeof(Entity));
        MEDLEY_DETAIL_NOT_NULL(row);
        return *static_cast<Entity*>(row);
    }

    template <class Self>
    MEDLEY_DETAIL_INLINE static row_block<Self> block_at(const slot_table& table,
                                                         std::uint32_t place) {
        return {detail::row_at(table, shape, place)};
    }

    /// `unknown_place` if the entity is not stored here.
    MEDLEY_DETAIL_ACCESSOR static std::uint32_t slot_of(const slot_table& table,
                                                        const Entity& entity, std::uint32_t place) {
        return place != unknown_place
                   ? place
                   : table.pages.slot_of_row(shape, MEDLEY_DETAIL_ADDRESS(entity), unknown_place);
    }

    static void copy(slot_table& table, const slot_table& original) {
        table.copy_records(original);
        for (std::uint32_t first = 0; first < original.slot_count; first += block_size) {
            const std::uint32_t* const theirs = &original.generation(shape, first);
            std::uint32_t* const ours = &table.generation(shape, first);
            const row_block<const Entity> from = block_at<const Entity>(original, first);
            auto* const to = static_cast<Entity*>(detail::row_at(table, shape, first));
            const std::uint32_t left = original.slot_count - first;
            for (std::size_t i = 0; i < (left < block_size ? left : block_size); ++i) {
                if (stage_of(theirs[i]) == vacant) continue;
                detail::keep_parts(*::new (static_cast<void*>(to + i)) Entity(from[i]), from[i],
                                   typename Entity::medley_part_list{});
                ours[i] = theirs[i];
            }
        }
    }

    /// `kill` and `free` at once, where nothing is fresh and no code of the game's runs.
    MEDLEY_DETAIL_ACCESSOR static void erase(slot_table& table, std::uint32_t slot,
                                             std::uint32_t most_lives) {
        table.release(shape, slot, most_lives);
        table.live.remove(slot);
        --table.live_count;
    }

    /// The entity must be dying, and no loop running.
    static void free(slot_table& table, std::uint32_t slot, std::uint32_t most_lives,
                     failures& failed) {
        table.ending_slot = slot;
        MEDLEY_DETAIL_ATTEMPT(failed,
                              static_cast<Entity*>(detail::row_at(table, shape, slot))->~Entity());
        table.ending_slot = unknown_place;
        table.settle();
        table.release(shape, slot, most_lives);
    }
};

} // namespace medley::detail
