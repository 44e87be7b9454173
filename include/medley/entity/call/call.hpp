// `e.m(args...)`: takes the combiner and the world off the arguments, and runs the plan.
#pragma once

#include <medley/entity/call/plan.hpp>
#include <medley/entity/parts/host_checks.hpp>

namespace medley::detail {

template <class Method, class Host>
inline constexpr bool has_handler =
    how_many_have_name<Method, all_parts_of<typename Host::medley_part_list>> != 0 ||
    own_handler<Method, Host> != ownership::none;

/// A world adds the handlers of its entities.
template <class Method, class Host>
struct offers : std::bool_constant<has_handler<Method, Host>> {};

/// Whether `e.m` exists. Depending on `Args` delays the question until the host is complete.
template <class Method, class Base, class... Args>
concept can_fan_out = !contains<bundle<Args...>, fanout_check> &&
                      (!is_sound_host<Base> || offers<Method, typename Base::medley_self>::value);

// What a call gives

template <class Plan>
struct flow_call {
    using result = flow;
    static constexpr flow run(const auto& at, auto&... args) { return Plan::run_all(at, args...); }
};

template <class Method, class Plan>
struct value_call {
    using last_step = typename Plan::template step_for<typename Plan::last>;
    using result = typename last_step::result;
    static constexpr bool loses_value =
        !is_value<result> && result_kinds<typename last_step::results>::any_value;
    static_assert(sizeof(unless<!loses_value, needs_combiner<Method, typename Plan::last>>) != 0);

    static constexpr result run(const auto& at, auto&... args) {
        return Plan::run_to_last(at, args...);
    }
};

/// Stands in for a call whose mistake has been reported.
struct faulty_call {
    using result = unknown_result;
    static constexpr result run(const auto&... /*args*/) { return {}; }
};

template <class Combiner, class Plan, class... Results>
struct combined_call {
    using sink = decltype(std::declval<Combiner>().template start<Results...>());
    using result = decltype(sink::total);

    static constexpr result run(const auto& at, Combiner combiner, auto&... args) {
        sink merged = static_cast<Combiner>(combiner).template start<Results...>();
        Plan::feed(merged, at, args...);
        return std::move(merged.total);
    }
};

template <class Method, class Combiner, class Plan, class... Results>
constexpr auto combine(run<Results...> /*results*/) {
    using combiner = std::remove_cvref_t<Combiner>;
    using unsuited = cannot_combine<Method, typename Plan::host>;
    if constexpr (Plan::kinds::all_values) {
        using mistake = first_mistake<unless<combiner::template accepts<Results...>, unsuited>,
                                      unless<!combiner::template truncates<Results...>,
                                             fold_truncates<Method, typename Plan::host>>>;
        return std::conditional_t<sound<mistake>, combined_call<Combiner, Plan, Results...>,
                                  faulty_call>{};
    } else {
        static_cast<void>(sound<unless<Plan::kinds::any_unknown, unsuited>>);
        return faulty_call{};
    }
}

template <class Method, class Combiner, class Plan>
using call_with = decltype(detail::combine<Method, Combiner, Plan>(typename Plan::results{}));

template <class Method, class Plan>
using call_without_combiner =
    std::conditional_t<Plan::gives_flow, flow_call<Plan>,
                       std::conditional_t<Plan::is_empty, faulty_call, value_call<Method, Plan>>>;

// Being inside a world

template <class Arg>
void reject_world_at_end_of_file() {
    constexpr bool is_world = requires { typename Arg::medley_is_world; };
    static_assert(sizeof(unless<!is_world, world_only_declared<Arg>>) != 0);
}

/// A call is inside every world among its arguments, first or not.
template <class... Args>
struct inside_each {
    constexpr explicit inside_each(const auto&... /*args*/) {}
};
template <class Arg, class... Others>
struct inside_each<Arg, Others...> {
    constexpr explicit inside_each(Arg& arg, Others&... others) : first(arg), rest(others...) {
        if constexpr (is_only_declared<Arg>) reject_world_at_end_of_file<Arg>();
    }
    inside<std::conditional_t<is_only_declared<Arg>, no_world, Arg>> first;
    inside_each<Others...> rest;
};

template <class... Args>
using inside_arguments =
    std::conditional_t<(looks_like_a_world<std::remove_reference_t<Args>> || ...),
                       inside_each<std::remove_reference_t<Args>...>, inside_each<>>;

// The four forms of a call on an entity or a row. `Args` are reference types.

template <class T>
inline constexpr bool is_context =
    !is_only_declared<T> && looks_like_a_world<T> && std::is_class_v<T>;

template <class Method, class Self, class... Args>
struct fanout {
    using call = call_without_combiner<Method, plan<Method, site<Self>, reach::one_host, Args...>>;
    using result = typename call::result;

    static constexpr result run(Self& self, Args... args) {
        [[maybe_unused]] const inside_arguments<Args...> guard(args...);
        return call::run(site<Self>{self}, args...);
    }
};

template <class Method, class Self, class World, class... Args>
requires is_context<World>
struct fanout<Method, Self, World&, Args...> {
    using at = site<Self, const_like<World, typename World::medley_self>>;
    using call = call_without_combiner<Method, plan<Method, at, reach::one_host, Args...>>;
    using result = typename call::result;

    static result run(Self& self, World& world, Args... args) {
        const inside_arguments<World&, Args...> guard(world, args...);
        return call::run(at{self, &world}, args...);
    }
};

template <class Method, class Self, class Combiner, class... Args>
struct combined_fanout {
    using call = call_with<Method, Combiner, plan<Method, site<Self>, reach::one_host, Args...>>;
    using result = typename call::result;

    static constexpr result run(Self& self, Combiner combiner, Args... args) {
        [[maybe_unused]] const inside_arguments<Args...> guard(args...);
        return call::run(site<Self>{self}, static_cast<Combiner>(combiner), args...);
    }
};

template <class Method, class Self, class Combiner, class World, class... Args>
requires is_context<World>
struct combined_fanout<Method, Self, Combiner, World&, Args...> {
    using at = site<Self, const_like<World, typename World::medley_self>>;
    using call = call_with<Method, Combiner, plan<Method, at, reach::one_host, Args...>>;
    using result = typename call::result;

    static result run(Self& self, Combiner combiner, World& world, Args... args) {
        const inside_arguments<World&, Args...> guard(world, args...);
        return call::run(at{self, &world}, static_cast<Combiner>(combiner), args...);
    }
};

/// What `host.m(args...)` runs. A world's calls are in world/broadcast.hpp.
template <class Method, class Self, bool IsWorld, class... Args>
struct call_on : answer<fanout<Method, Self, Args...>> {};
template <class Method, class Self, any_combiner Combiner, class... Args>
struct call_on<Method, Self, false, Combiner, Args...>
    : answer<combined_fanout<Method, Self, Combiner, Args...>> {};

template <class Method, class Base, class... Args>
using call_for = typename std::conditional_t<
    is_sound_host<std::remove_const_t<Base>>,
    call_on<Method, const_like<Base, typename Base::medley_self>, any_world<Base>, Args&&...>,
    answer<faulty_call>>::type;

/// The host behind its base.
template <class Base>
using host_of = std::conditional_t<is_sound_host<std::remove_const_t<Base>>,
                                   const_like<Base, typename Base::medley_self>, Base>;

/// Is never called. Returning it early fixes a deduced return type, so that handlers may recurse.
template <class Result>
[[noreturn]] Result a_result() {
    std::abort();
}

} // namespace medley::detail
