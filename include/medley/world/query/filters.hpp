// Which entities a query is about. A type is matched at compile time, and only a part that may be
// absent is looked at for each entity.
#pragma once

#include <medley/world/api/named_entity.hpp>

namespace medley {

/// A filter that leaves out the entities that have a `Component`, or are of that type.
template <class Component>
struct without {};

namespace detail {

template <class Filter, class Self>
struct filter {
    static constexpr presence holds =
        same_but_const<Filter, entity_of<Self>> ? presence::always : lookup<Filter, Self>::is;

    static bool test([[maybe_unused]] const Self& self) {
        if constexpr (holds == presence::sometimes) {
            return detail::find_part<Filter>(self) != nullptr;
        } else {
            return holds == presence::always;
        }
    }
};

template <class Component, class Self>
struct filter<without<Component>, Self> {
    using with = filter<Component, Self>;
    static constexpr presence holds = with::holds == presence::always  ? presence::never
                                      : with::holds == presence::never ? presence::always
                                                                       : with::holds;

    static bool test(const Self& self) { return !with::test(self); }
};

template <class Filters>
struct all_filters;
template <class... Filters>
struct all_filters<bundle<Filters...>> {
    template <class Collection>
    static constexpr bool
        value = ((filter<Filters, typename Collection::self>::holds != presence::never) && ...);

    template <class Collection>
    static constexpr bool always_hold =
        ((filter<Filters, typename Collection::self>::holds == presence::always) && ...);

    template <class Collection>
    using mistake_in = first_mistake<
        unless<filter<Filters, typename Collection::self>::holds != presence::ambiguous,
               shared_base<Filters>>...>;

    using unmatched = matches_nothing<Filters...>;

    template <class Self>
    static bool test([[maybe_unused]] const Self& self) {
        return (filter<Filters, Self>::test(self) && ...);
    }
};

template <class Filters, class... Collections>
auto mistake_in_matches(bundle<Collections...>)
    -> answer<first_mistake<unless<sizeof...(Collections) != 0, typename Filters::unmatched>,
                            typename Filters::template mistake_in<Collections>...>>;

/// The collections that can match. With none, the query is a mistake.
template <class World, class Filters>
struct matching : all_filters<Filters> {
    using list = filtered<collections_of<World>, all_filters<Filters>>;
    using mistake =
        typename decltype(detail::mistake_in_matches<all_filters<Filters>>(list{}))::type;
    static_assert(sizeof(mistake) != 0);
    using collections = std::conditional_t<is_fine<mistake>, list, bundle<>>;
};

} // namespace detail
} // namespace medley
