// Sorts a world's list into entity types and systems, and looks for mistakes in it.
#pragma once

#include <medley/entity/match/on.hpp>
#include <medley/world/storage/state.hpp>

namespace medley::detail {

/// Like `on`, `bounds` needs no listing, and an entity's own goes by the same name.
struct bounds_method {
    struct decoys {
        int bounds;
    };
    using own = bounds_method;
    MEDLEY_DETAIL_SPELL(bounds)
};

template <class Entity>
inline constexpr bool lists_bounds =
    has_name<bounds_method, typename Entity::medley_fanout::medley_decoys>;

template <class Base, std::size_t Bytes>
struct followed_by : Base {
    char medley_bytes[Bytes];
};

/// `sizeof` misses a member that lies in the base's tail padding, but what follows it must shift.
template <class Entity, std::size_t... Bytes>
constexpr bool has_own_data(std::index_sequence<Bytes...> /*paddings*/) {
    using base = typename Entity::medley_base;
    return ((sizeof(followed_by<Entity, Bytes + 1>) != sizeof(followed_by<base, Bytes + 1>)) ||
            ...);
}

template <class Entity, class... Methods>
constexpr bool has_own_members(bundle<Methods...> /*listed*/) {
    return has_own_data<Entity>(std::make_index_sequence<alignof(Entity)>{}) ||
           own_handler<on_method, Entity> == ownership::own ||
           (!lists_bounds<Entity> && own_handler<bounds_method, Entity> == ownership::own) ||
           ((own_handler<Methods, Entity> == ownership::own) || ...);
}

template <class... Parts>
auto mistake_in_columns(bundle<Parts...>) -> answer<first_mistake<
    unless<std::is_nothrow_move_constructible_v<Parts>, immovable_in_columns<Parts>>...>>;

template <class Entity, class... Systems>
auto mistake_in_sharing(bundle<Systems...>)
    -> answer<first_mistake<unless<!is_value_in<typename Entity::medley_part_list, Systems>,
                                   component_and_system<Systems>>...>>;

template <class Entry, class Fanout, class Systems>
constexpr auto mistake_in_entity_entry() {
    using entity = typename world_entry<Entry>::entity;
    if constexpr (!any_entity<entity>) {
        return answer<columns_of_non_entity<entity>>{};
    } else if constexpr (!std::is_same_v<entity, typename entity::medley_self>) {
        return answer<wrong_self<typename entity::medley_self, typename entity::medley_base>>{};
    } else if constexpr (!is_sound_host<typename entity::medley_base>) {
        return answer<mistake_in_host<typename entity::medley_base>>{};
    } else if constexpr (!std::is_same_v<typename entity::medley_fanout, Fanout>) {
        return answer<other_fanout<entity>>{};
    } else {
        using shared = typename decltype(detail::mistake_in_sharing<entity>(Systems{}))::type;
        if constexpr (std::is_same_v<Entry, entity>) {
            return answer<shared>{};
        } else {
            return answer<
                first_mistake<shared,
                              unless<!detail::has_own_members<entity>(typename Fanout::methods{}),
                                     own_members_in_columns<entity>>,
                              typename decltype(detail::mistake_in_columns(
                                  all_parts_of<typename entity::medley_part_list>{}))::type>>{};
        }
    }
}

/// Stands in for the fan-out of a world whose mistake has been reported.
struct no_fanout {
    using methods = bundle<>;
    template <class Base>
    using medley_methods = Base;
};

template <class EntityEntries>
struct fanout_of : answer<no_fanout> {};
template <class Entry, class... Others>
requires any_entity<typename world_entry<Entry>::entity>
struct fanout_of<bundle<Entry, Others...>>
    : answer<typename world_entry<Entry>::entity::medley_fanout> {
};

/// `class E : Entity<...>` hides what marks it as an entity, and would pass for a system.
struct names_a_self {
    using medley_self = void;
};
template <class System>
concept is_plain_system = requires {
    typename beside_decoys<System, names_a_self>::medley_self;
};

template <class... Systems>
auto mistake_in_systems(bundle<Systems...>)
    -> answer<first_mistake<unless<is_plain_system<Systems>, private_base<Systems>>...>>;

template <class World, class Fanout, class Systems, class... Entries>
auto mistake_in_entities(bundle<Entries...>) -> answer<first_mistake<
    typename decltype(detail::mistake_in_systems(Systems{}))::type,
    unless<sizeof...(Entries) != 0 || std::is_void_v<World>, no_entity_types<World>>,
    typename decltype(mistake_in_entity_entry<Entries, Fanout, Systems>())::type...,
    unless<all_differ<typename world_entry<Entries>::entity...>, both_layouts<World>>>>;

template <bool Wanted>
struct is_entity_entry {
    template <class Entry>
    static constexpr bool value = world_entry<Entry>::is_entity == Wanted;
};

template <class World, class List>
struct world_list {
    using entities = filtered<List, is_entity_entry<true>>;
    using listed_systems = filtered<List, is_entity_entry<false>>;
    using systems = typename checked_parts<listed_systems>::type;
    using fanout = typename fanout_of<entities>::type;

    using mistake =
        typename decltype(detail::mistake_in_entities<World, fanout, all_parts_of<systems>>(
            entities{}))::type;
    // An entity type that is only declared counts as a faulty system, and that error is enough.
    static constexpr bool systems_are_sound = std::is_same_v<systems, listed_systems>;
    static_assert(sizeof(unless<!systems_are_sound, mistake>) != 0);
    static constexpr bool is_sound = systems_are_sound && is_fine<mistake>;

    using entries = std::conditional_t<is_sound, List, systems>;
    using stored = std::conditional_t<is_sound, entities, bundle<>>;
    using collections =
        decltype(detail::number_collections(stored{}, std::make_index_sequence<length<stored>>{}));
};

template <class World, class... Entries>
constexpr auto sort_world_list() {
    // Twice, since Clang cannot even tidy a list that is too long.
    if constexpr (sound<
                      unless<sizeof...(Entries) <= most_world_entries, too_many_entries<World>>>) {
        using list = tidied<Entries...>;
        static_assert(sizeof(unless<length<list> <= most_world_entries, too_many_entries<World>>) !=
                      0);
        return answer<world_list<World, list>>{};
    } else {
        return answer<world_list<void, bundle<>>>{};
    }
}

} // namespace medley::detail
