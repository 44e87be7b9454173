// Where a call takes place.
#pragma once

#include <medley/entity/parts/lookup.hpp>

namespace medley::detail {

inline constexpr std::uint32_t unknown_place = 0xFFFF'FFFF;

/// The world of a call that was given none.
struct no_world {
    using medley_part_list = bundle<>;
};

/// A host and its world, which is all that asks draw on. Either type may be const.
template <class Self, class World = const no_world>
struct site {
    using self_type = Self;
    using world_type = World;
    static constexpr bool has_world = !std::is_same_v<const World, const no_world>;
    /// Nothing can change during the call, and other threads may be reading too.
    static constexpr bool is_read_only = std::is_const_v<Self> && std::is_const_v<World>;

    Self& self;
    World* world = nullptr;
    /// Where the world stores `self`, if the caller knows. It saves an `id` ask the search.
    std::uint32_t place = unknown_place;
};

// These two may meet a type that is only declared, so they must not be concepts: a compiler may
// remember a concept's answer.
template <class T>
inline constexpr bool looks_like_a_world = !requires {
    sizeof(T);
}
|| requires { typename T::medley_is_world; };
template <class T>
inline constexpr bool looks_like_a_host = requires {
    typename T::medley_part_list;
};

template <class T, class Self>
inline constexpr bool is_whole_of_proxy = false;
template <class T, any_proxy Proxy>
inline constexpr bool is_whole_of_proxy<T, Proxy> =
    same_but_const<T, typename Proxy::medley_entity>;

enum class source { self, world, sibling, system, nowhere };

/// What at the site is a `T`.
template <class T, class Site>
inline constexpr source source_of =
    same_but_const<T, typename Site::self_type>                   ? source::self
    : same_but_const<T, typename Site::world_type>                ? source::world
    : lookup<T, typename Site::self_type>::is != presence::never  ? source::sibling
    : lookup<T, typename Site::world_type>::is != presence::never ? source::system
                                                                  : source::nowhere;

} // namespace medley::detail
