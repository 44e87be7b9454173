// What the function of a query or of a set-up takes: whole entities, or typed asks. It is called
// for one entity, as by `each`, or with a parameter for each of two, as by `overlaps`.
#pragma once

#include <medley/world/api/named_entity.hpp>

namespace medley::detail {

/// `type` is the parameters of a function that is not generic, and otherwise void.
template <class F>
struct typed_parameters : answer<void> {};
template <class F>
requires requires { typename parameters_of<decltype(&F::operator())>; }
struct typed_parameters<F> : answer<parameters_of<decltype(&F::operator())>> {};
template <class F>
requires std::is_function_v<F>
struct typed_parameters<F*> : answer<parameters_of<F*>> {
};

template <class F>
using parameters_taken_by = typename typed_parameters<std::decay_t<F>>::type;

/// True if a generic function can be given exactly these parameters. Unlike a trial call, this
/// compiles its body only if so.
template <class F, class Result, class... Parameters>
concept has_form = requires {
    static_cast<Result (F::*)(Parameters...) const>(&F::operator());
}
|| requires { static_cast<Result (F::*)(Parameters...)>(&F::operator()); };

/// In a query a reference filters, so it may name a part that is not always there.
template <class Parameter, class Site, source = source_of<std::remove_reference_t<Parameter>, Site>>
struct mistake_in_query_ask : answer<typename ask<Parameter, Site>::mistake> {};
template <class T, class Site>
struct mistake_in_query_ask<T&, Site, source::sibling>
    : answer<mistake_in_const<T, typename Site::self_type>> {};

template <class Parameter, class World, class T = std::remove_cvref_t<Parameter>>
concept parameter_filters = std::is_class_v<T> && !std::is_same_v<T, id> &&
                            source_of<T, site<World, World>> == source::nowhere;

template <class F, class Mistake>
using blame_function = pick<std::is_same_v<Mistake, not_an_ask>, bad_query_function<F>, Mistake>;

/// A visitor that calls `f`, and gives false if that returns `flow::stop`.
template <class F, class Parameters = parameters_taken_by<F>>
struct query_function;

template <class F, class... Parameters>
struct query_function<F, bundle<Parameters...>> {
    template <class World, class Filters>
    using filters =
        joined<Filters,
               keep_if<parameter_filters<Parameters, World>, std::remove_cvref_t<Parameters>>...>;

    template <class Site>
    using mistake_at = first_mistake<typename mistake_in_query_ask<Parameters, Site>::type...>;
    template <class... Sites>
    using mistake = blame_function<F, first_mistake<mistake_at<Sites>...>>;
    template <class Site>
    using result_at = decltype(std::declval<F&>()(std::declval<Parameters>()...));

    template <class... Sites>
    MEDLEY_DETAIL_ACCESSOR bool operator()([[maybe_unused]] const Sites&... at) const {
        if constexpr (sizeof...(Sites) > 1) {
            f(ask<Parameters, Sites>::get(at)...);
        } else if constexpr (is_flow<decltype(f(std::declval<Parameters>()...))>) {
            return f(ask<Parameters, last_of<Sites...>>::get(at...)...) == flow::next;
        } else {
            static_cast<void>(f(ask<Parameters, last_of<Sites...>>::get(at...)...));
        }
        return true;
    }

    F& f;
};

/// Tries a generic function on one type after another, in a fold. That compiles its body, so once
/// a compiler finds it faulty for one type, the others are spared the same error.
template <class F, class Mistake = no_mistake>
struct trial : answer<Mistake> {
    trial operator+(auto* /*next*/) const;
};
template <class F>
struct trial<F, no_mistake> : answer<no_mistake> {
    template <class Self, class Result = decltype(std::declval<F&>()(std::declval<Self&>()))>
    trial<F,
          unless<!has_form<std::decay_t<F>, Result, std::remove_const_t<Self>>, asked_by_value<F>>>
    operator+(Self* /*next*/) const;
    trial<F, bad_query_function<F>> operator+(const void* /*next*/) const;
};

template <class Site>
using self_pointer = typename Site::self_type*;

template <class F>
struct query_function<F, void> {
    template <class World, class Filters>
    using filters = Filters;

    template <class... Sites>
    using mistake = typename decltype((trial<F>{} + ... + self_pointer<Sites>{}))::type;
    template <class Site>
    using result_at = decltype(std::declval<F&>()(std::declval<typename Site::self_type&>()));

    template <class... Sites>
    MEDLEY_DETAIL_ACCESSOR bool operator()(const Sites&... at) const {
        if constexpr (is_flow<decltype(f(at.self...))>) {
            return f(at.self...) == flow::next;
        } else {
            static_cast<void>(f(at.self...));
            return true;
        }
    }

    F& f;
};

} // namespace medley::detail
