// What a query's function takes: the whole entity, or typed asks.
#pragma once

#include <medley/world/query/filters.hpp>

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
struct query_ask : ask<Parameter, Site> {};
template <class T, class Site>
struct query_ask<T&, Site, source::sibling> : ask<T&, Site> {
    using mistake = mistake_in_const<T, typename Site::self_type>;
};

template <class Parameter, class World>
inline constexpr bool parameter_filters =
    std::is_class_v<std::remove_cvref_t<Parameter>> &&
    !std::is_same_v<std::remove_cvref_t<Parameter>, id> &&
    source_of<std::remove_cvref_t<Parameter>, site<World, World>> == source::nowhere;

template <class World, class... Filters, class... Parameters>
auto add_filters(bundle<Filters...>, bundle<Parameters...>) -> list_of<
    decltype((run<Filters...>{} + ... +
              keep_if<parameter_filters<Parameters, World>, std::remove_cvref_t<Parameters>>{}))>;

template <class F, class Mistake>
using blame_function =
    std::conditional_t<std::is_same_v<Mistake, not_an_ask>, bad_query_function<F>, Mistake>;

/// Gives false if the function returns `flow::stop`.
template <class F, class... Args>
bool goes_on(F& f, Args&&... args) {
    if constexpr (is_flow<decltype(f(static_cast<Args&&>(args)...))>) {
        return f(static_cast<Args&&>(args)...) == flow::next;
    } else {
        static_cast<void>(f(static_cast<Args&&>(args)...));
        return true;
    }
}

template <class F, class Parameters = parameters_taken_by<F>>
struct query_function;

template <class F, class... Parameters>
struct query_function<F, bundle<Parameters...>> {
    template <class World, class Filters>
    using filters = decltype(detail::add_filters<World>(Filters{}, bundle<Parameters...>{}));

    template <class Site>
    using mistake =
        blame_function<F, first_mistake<typename query_ask<Parameters, Site>::mistake...>>;

    template <class Site>
    static bool call(F& f, [[maybe_unused]] const Site& at) {
        return detail::goes_on(f, query_ask<Parameters, Site>::get(at)...);
    }
};

template <class F, class Self>
constexpr auto mistake_in_generic_function() {
    using plain = std::remove_const_t<Self>;
    if constexpr (!requires(F & f, Self & self) { f(self); }) {
        return answer<bad_query_function<F>>{};
    } else {
        using result = decltype(std::declval<F&>()(std::declval<Self&>()));
        constexpr bool copies = has_form<std::decay_t<F>, result, plain>;
        return answer<unless<!copies, asked_by_value<F>>>{};
    }
}

template <class F>
struct query_function<F, void> {
    template <class World, class Filters>
    using filters = Filters;

    template <class Site>
    using mistake =
        typename decltype(mistake_in_generic_function<F, typename Site::self_type>())::type;

    template <class Site>
    static bool call(F& f, const Site& at) {
        return detail::goes_on(f, at.self);
    }
};

} // namespace medley::detail
