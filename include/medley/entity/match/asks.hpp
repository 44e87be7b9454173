// What a handler gets for each kind of ask.
#pragma once

#include <medley/entity/parts/lookup.hpp>

namespace medley::detail {

inline constexpr std::size_t most_asks = 6;
inline constexpr std::uint32_t unknown_place = 0xFFFF'FFFF;

/// The world of a call that was given none.
struct no_world {
    using medley_part_list = bundle<>;
};

/// Where a call takes place, which is all that asks draw on. Either type may be const.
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

template <class T, class U>
inline constexpr bool same_but_const = std::is_same_v<const T, const U>;

template <class Asked, class Source>
using mistake_in_const =
    unless<std::is_const_v<Asked> || !std::is_const_v<Source>, asked_through_const<Asked>>;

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
template <class T, any_proxy Row>
inline constexpr bool is_whole_of_proxy<T, Row> = same_but_const<T, typename Row::medley_entity>;

enum class source { self, world, sibling, system, nowhere };

template <class T, class Site>
inline constexpr source source_of =
    same_but_const<T, typename Site::self_type>                   ? source::self
    : same_but_const<T, typename Site::world_type>                ? source::world
    : lookup<T, typename Site::self_type>::is != presence::never  ? source::sibling
    : lookup<T, typename Site::world_type>::is != presence::never ? source::system
                                                                  : source::nowhere;

/// A parameter that no ask looks like. The handler is then the one to blame.
struct not_an_ask {};

/// `get(site)` gives the argument for a parameter, unless there is a `mistake`.
template <class Parameter, class Site>
struct ask {
    using mistake = std::conditional_t<source_of<Parameter, Site> != source::nowhere ||
                                           is_whole_of_proxy<Parameter, typename Site::self_type>,
                                       asked_by_value<Parameter>, not_an_ask>;
};

template <class T, class Site, source From = source_of<T, Site>>
struct reference_ask {
    using mistake =
        first_mistake<unless<std::is_class_v<T>, not_an_ask>,
                      unless<!is_whole_of_proxy<T, typename Site::self_type>, no_whole_entity<T>>,
                      unless<Site::has_world || !looks_like_a_world<T>, missing_world<T>>,
                      unless<!looks_like_a_host<T>, other_host<T>>, missing_sibling<T>>;
};
template <class T, class Site>
struct reference_ask<T, Site, source::self> {
    using mistake = mistake_in_const<T, typename Site::self_type>;
    static constexpr T& get(const Site& at) { return at.self; }
};
template <class T, class Site>
struct reference_ask<T, Site, source::world> {
    using mistake = mistake_in_const<T, typename Site::world_type>;
    static constexpr T& get(const Site& at) { return *at.world; }
};
template <class T, class Site>
struct reference_ask<T, Site, source::sibling> {
    using mistake = first_mistake<mistake_in_get<T, typename Site::self_type>,
                                  mistake_in_const<T, typename Site::self_type>>;
    static constexpr T& get(const Site& at) {
        if constexpr (__is_base_of(T, typename Site::self_type)) {
            return at.self;
        } else {
            return detail::get_part<T>(at.self);
        }
    }
};
template <class T, class Site>
struct reference_ask<T, Site, source::system> {
    using mistake = first_mistake<mistake_in_get<T, typename Site::world_type>,
                                  mistake_in_const<T, typename Site::world_type>>;
    static constexpr T& get(const Site& at) { return detail::get_part<T>(*at.world); }
};

template <class T, class Site>
struct ask<T&, Site> : reference_ask<T, Site> {};

template <class T, class Site>
requires std::is_class_v<T>
struct ask<T*, Site> {
    static constexpr source from = source_of<T, Site>;
    using holder = std::conditional_t<from == source::system, typename Site::world_type,
                                      typename Site::self_type>;
    using mistake = first_mistake<
        unless<!looks_like_a_host<T>, other_host<T>>, mistake_in_find<T, holder>,
        std::conditional_t<from == source::nowhere, no_mistake, mistake_in_const<T, holder>>>;

    static constexpr T* get([[maybe_unused]] const Site& at) {
        if constexpr (from == source::sibling) return detail::find_part<T>(at.self);
        if constexpr (from == source::system) return detail::find_part<T>(*at.world);
        return nullptr;
    }
};

template <class Site>
struct ask<id, Site> {
    using mistake = std::conditional_t<any_world<typename Site::self_type>, not_an_ask,
                                       unless<Site::has_world, missing_world<id>>>;
    static auto get(const Site& at) { return at.world->medley_id_of(at.self, at.place); }
};
template <class Site>
struct ask<const id&, Site> : ask<id, Site> {};

template <class Parameter, class Site>
concept can_ask = is_fine<typename ask<Parameter, Site>::mistake>;

template <class T, class Site>
concept can_ask_part = std::is_class_v<T> && !same_but_const<T, id> && can_ask<T&, Site>;

/// Stands for an ask whose type cannot be read off the handler, because that is a template or
/// overloaded. It converts to what may be asked for, and to nothing else.
template <class Site>
struct typed_ask {
    const Site& at;

    template <class T>
    requires(!std::is_const_v<T>) && can_ask_part<T, Site> constexpr operator T&() const {
        return ask<T&, Site>::get(at);
    }

    template <class T>
    requires can_ask_part<const T, Site>
    constexpr operator const T&() const { return ask<const T&, Site>::get(at); }

    // Makes a parameter by value ambiguous.
    template <class T>
    requires can_ask_part<const T, Site>
    operator T() const = delete;

    template <class T>
    requires can_ask<T*, Site>
    constexpr operator T*() const { return ask<T*, Site>::get(at); }

    template <class T>
    requires same_but_const<T, id> && can_ask<id, Site>
    operator T() const { return ask<id, Site>::get(at); }
};

template <class Site>
struct ask<typed_ask<Site>, Site> {
    using mistake = no_mistake;
    static constexpr typed_ask<Site> get(const Site& at) { return {at}; }
};

} // namespace medley::detail
