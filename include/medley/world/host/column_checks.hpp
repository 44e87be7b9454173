// What an entity type must not have if it is to be stored in columns.
#pragma once

#include <medley/entity/match/on.hpp>
#include <medley/world/mistakes.hpp>
#include <medley/world/warnings.hpp>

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
/// This halves its way to the most bytes that fit in that padding, of which `Fit` are known to.
template <class Entity, std::size_t Fit = 0, std::size_t More = alignof(Entity)>
constexpr bool has_own_data() {
    using base = typename Entity::medley_base;
    constexpr std::size_t size = sizeof(followed_by<base, Fit + More>);
    constexpr bool shifts = sizeof(followed_by<Entity, Fit + More>) != size;
    if constexpr (shifts || More == 1) {
        return shifts;
    } else {
        return has_own_data < Entity, size == sizeof(base) ? Fit + More : Fit, More / 2 > ();
    }
}

template <class Entity, class... Methods>
constexpr bool has_own_members(bundle<Methods...> /*listed*/) {
    return has_own_data<Entity>() || own_handler<on_method, Entity> == ownership::own ||
           (!lists_bounds<Entity> && own_handler<bounds_method, Entity> == ownership::own) ||
           ((own_handler<Methods, Entity> == ownership::own) || ...);
}

template <class... Parts>
auto mistake_in_columns(bundle<Parts...>)
    -> answer<first_mistake<unless<safely_movable<Parts>, immovable_in_columns<Parts>>...>>;

/// It can be moved only if `T`'s move is trivial. Unlike the standard trait, it leaves the
/// destructor out of the question.
template <class T>
union without_destructor {
    without_destructor(without_destructor&&) noexcept = default;
    ~without_destructor() {} // NOLINT(modernize-use-equals-default)
    T part;
};

/// A move leaves the old part as it was, so that its destructor does the same work again.
template <class Part>
concept ends_twice = !std::is_trivially_destructible_v<Part> && movable<without_destructor<Part>>;

template <class T>
struct copied_or_moved {
    operator const T&() const;
    operator T&&() const;
};

/// With both constructors, neither conversion is better.
template <class T>
concept moves_by_copying = constructible<T, copied_or_moved<T>>;

/// Declaring a destructor takes the move constructor away.
template <class Entity, class Base = typename Entity::medley_inherited>
concept has_own_destructor = !std::is_trivially_destructible_v<Entity> &&
                             (std::is_trivially_destructible_v<Base> || !safely_movable<Entity> ||
                              (moves_by_copying<Entity> && !moves_by_copying<Base>));

template <class Entity, class... Parts>
auto warning_for_columns(bundle<Parts...>)
    -> first_mistake_of<unless<!ends_twice<Parts>, ends_twice_in_columns<Parts>>...,
                        unless<!has_own_destructor<Entity>, own_destructor_in_columns<Entity>>>;

template <class Entity, class Fanout>
constexpr auto check_columns() {
    using parts = all_parts_of<typename Entity::medley_part_list>;
    using mistake =
        first_mistake<unless<!detail::has_own_members<Entity>(typename Fanout::methods{}),
                             own_members_in_columns<Entity>>,
                      typename decltype(detail::mistake_in_columns(parts{}))::type>;
    if constexpr (is_fine<mistake>)
        static_assert(
            heed<typename decltype(detail::warning_for_columns<Entity>(parts{}))::type>());
    return answer<mistake>{};
}

} // namespace medley::detail
