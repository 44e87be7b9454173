// A query: a function and filters, as a game hands them to `each` and its kin.
#pragma once

#include <medley/world/api/function.hpp>
#include <medley/world/query/filters.hpp>

namespace medley::detail {

template <class Function, class Site>
concept gives_bool = std::is_same_v < typename Function::template result_at<Site>,
bool > ;

/// Only the key of `each_sorted` gives a value.
template <class World, class F, class Filters, bool IsKey = false>
struct query {
    using function = query_function<F>;
    using match =
        matching<std::remove_const_t<World>,
                 typename function::template filters<std::remove_const_t<World>, Filters>>;

    /// The `collections` of `Among`, unless the function does not suit them.
    template <class Among>
    struct over;
    template <class... Among>
    struct over<bundle<Among...>> {
        using in_asks = typename function::template mistake<site_in<Among, World>...>;
        using checked = pick<is_fine<in_asks> && !IsKey, function, void>;
        using mistake = first_mistake<in_asks, unless<!gives_bool<checked, site_in<Among, World>>,
                                                      false_stops_nothing<F>>...>;
        static_assert(sizeof(mistake) != 0);
        using collections = pick<is_fine<mistake>, bundle<Among...>, bundle<>>;
    };
};

} // namespace medley::detail
