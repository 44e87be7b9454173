// `medley::world`, the base of a game's world.
#pragma once

#include <medley/entity/api/base.hpp>
#include <medley/world/host/hooks.hpp>
#include <medley/world/host/world_checks.hpp>

namespace medley {
namespace detail {

template <class Self, class List>
struct medley_world {
    using medley_is_world = void;
    using medley_fanout = typename List::fanout;
    using medley_self = Self;
    using medley_base = medley_world;
    using medley_entries = typename List::entries;
    using medley_part_list = typename List::systems;
    using medley_collections = typename List::numbered::type;
    using medley_entity_positions = typename List::numbered::entities;
    using medley_inside = inside_scope<Self>;
    static constexpr bool medley_is_faulty = !List::is_sound;

    /// Takes any of the systems, in any order, and value-initialises the rest.
    template <class... Values>
    requires are_values_in<medley_part_list, Values...> medley_world(Values&&... values)
        : medley_state(typename construction<medley_part_list, Values...>::given{},
                       typename construction<medley_part_list, Values...>::values{
                           {static_cast<Values&&>(values)}...}) {
        static_assert(sizeof(mistake_in_host<medley_world>) != 0);
    }

    /// Gives the error for anything else. It is explicit so that no conversion picks it by chance.
    template <class... Values>
    requires are_strangers_to<medley_world, medley_part_list, Values...>
    explicit medley_world(Values&&... /*values*/)
        : medley_state(pick<medley_is_faulty, faulty_construction,
                            report_construction<medley_part_list, Values...>>{},
                       ignored_arguments{}) {}

    // Makes room for the world's own `on`, as in an entity.
    static void on(use_medley_send_instead* /*unused*/) {}

    world_state<medley_part_list, medley_collections> medley_state;
};

template <class Self, class List>
using world_methods = typename List::fanout::template medley_methods<medley_world<Self, List>>;

template <class Self, class... Entries>
using sorted_list = typename decltype(sort_world_list<Self, Entries...>())::type;

template <class Self, class... Entries>
using world_base = world_methods<Self, sorted_list<Self, Entries...>>;

} // namespace detail

/// The base of a game's world. Each entity type in the list gets a collection, and any other
/// struct is a system. A call on the world goes down the list.
template <class Self, class... Entries>
struct MEDLEY_DETAIL_EMPTY_BASES world
    : detail::world_base<Self, Entries...>,
      detail::medley_copyable_unless<typename detail::sorted_list<Self, Entries...>::move_only> {
    using medley_inherited = detail::world_base<Self, Entries...>;
    using medley_inherited::medley_inherited;
};

} // namespace medley
