// `entities<E>(world)`: a loop that the game writes itself.
#pragma once

#include <medley/world/api/named_entity.hpp>

namespace medley {
namespace detail {

/// A forward iterator. `Entity` and `World` may still be incomplete when the class is needed.
template <class Entity, class World>
class entity_iterator {
public:
    using value_type = Entity;
    using difference_type = std::ptrdiff_t;
    using reference = const_like<World, Entity>&;
    using pointer = const_like<World, Entity>*;

    entity_iterator() = default;
    entity_iterator(World& world, cutoff end) : world_(&world), end_(end) { ++*this; }

    reference operator*() const { return *operator->(); }
    pointer operator->() const {
        if constexpr (is_stored_whole<World, Entity>()) {
            return detail::address_of(in<collection_of<Entity, World>>(*world_).at(place_));
        } else {
            return nullptr;
        }
    }

    entity_iterator& operator++() {
        if constexpr (is_stored_whole<World, Entity>()) {
            place_ = next_place(in<collection_of<Entity, World>>(*world_));
        }
        return *this;
    }
    entity_iterator operator++(int) {
        const entity_iterator before = *this;
        ++*this;
        return before;
    }

    bool operator==(const entity_iterator& other) const { return place_ == other.place_; }

private:
    /// In the order of `for_each_live`.
    std::uint32_t next_place(const auto& all) {
        if (left_ != 0) left_ &= all.live.live_in(next_block_ - 1);
        while (left_ == 0 && next_block_ < blocks_for(end_.places))
            left_ = all.live.live_in(next_block_++);
        if (left_ != 0) {
            const std::uint32_t place = (next_block_ - 1) * block_size + lowest_bit(left_);
            left_ &= left_ - 1;
            return place;
        }
        while (next_fresh_ < end_.fresh) {
            const std::uint32_t place = all.fresh_place(next_fresh_++);
            if (place != unknown_place) return place;
        }
        return unknown_place;
    }

    World* world_ = nullptr;
    std::uint32_t place_ = unknown_place;
    std::uint64_t left_ = 0; // Of the block before `next_block_`.
    std::uint32_t next_block_ = 0;
    std::uint32_t next_fresh_ = 0;
    cutoff end_;
};

/// The game is inside the world for as long as this lives.
template <class Entity, class World>
class entity_range {
public:
    explicit entity_range(World& world) : world_(world), loop_(world) {
        if constexpr (is_stored_whole<World, Entity>()) {
            end_ = in<collection_of<Entity, World>>(world).start_loop(loop_.is_outermost());
        }
    }

    entity_iterator<Entity, World> begin() const { return {world_, end_}; }
    entity_iterator<Entity, World> end() const { return {}; }

private:
    World& world_;
    inside_loop<std::conditional_t<is_stand_in<World>, const World, World>> loop_;
    cutoff end_;
};

} // namespace detail

/// A range of the live `Entity`, which must be stored in rows. No entity is freed while it exists.
template <class Entity, class World>
detail::entity_range<Entity, World> entities(World& world) {
    return detail::entity_range<Entity, World>(world);
}

} // namespace medley
