// `entities<E>(world)`: a loop that the game writes itself.
#pragma once

#include <medley/world/who.hpp>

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
    entity_iterator(World& world, const roster& live, std::uint32_t places, std::size_t cutoff)
        : world_(&world), live_(&live), walk_(live, places, cutoff) {
        if (!walk_.next()) *this = {};
    }

    reference operator*() const { return *operator->(); }
    pointer operator->() const {
        if constexpr (is_stored_whole<World, Entity>()) {
            return detail::address_of(in<collection_of<Entity, World>>(*world_).at(place()));
        } else {
            return nullptr;
        }
    }

    entity_iterator& operator++() {
        walk_.mask &= (walk_.mask - 1) & live_->live_in(walk_.block);
        if (walk_.mask == 0 && !walk_.next()) *this = {};
        return *this;
    }
    entity_iterator operator++(int) {
        const entity_iterator before = *this;
        ++*this;
        return before;
    }

    bool operator==(const entity_iterator& other) const { return place() == other.place(); }

private:
    std::uint32_t place() const {
        return world_ == nullptr ? unknown_place
                                 : walk_.block * block_size + lowest_bit(walk_.mask);
    }

    World* world_ = nullptr;
    const roster* live_ = nullptr;
    roster::walk walk_;
};

/// The game is inside the world for as long as this lives.
template <class Entity, class World>
class entity_range {
public:
    explicit entity_range(World& world) : world_(world), loop_(world) {
        if constexpr (is_stored_whole<World, Entity>()) {
            cutoff_ = loop_.cutoff(in<collection_of<Entity, World>>(world).live);
        }
    }

    entity_iterator<Entity, World> begin() const {
        if constexpr (is_stored_whole<World, Entity>()) {
            const auto& all = in<collection_of<Entity, World>>(world_);
            return {world_, all.live, all.places(), cutoff_};
        } else {
            return {};
        }
    }
    entity_iterator<Entity, World> end() const { return {}; }

private:
    World& world_;
    inside_loop<std::conditional_t<is_stand_in<World>, const World, World>> loop_;
    std::size_t cutoff_ = 0;
};

} // namespace detail

/// A range of the live `Entity`, which must be stored in rows. No entity is freed while it exists.
template <class Entity, class World>
detail::entity_range<Entity, World> entities(World& world) {
    return detail::entity_range<Entity, World>(world);
}

} // namespace medley
