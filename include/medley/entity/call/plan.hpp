// The dispatcher. A plan is the steps of one call on one host, worked out at compile time.
#pragma once

#include <medley/entity/call/entry_call.hpp>

namespace medley::detail {

/// Whether a call ends with the host's own handler.
template <class Method, class Site, class... Args>
constexpr bool ends_with_own_handler() {
    using self = typename Site::self_type;
    using host = std::remove_const_t<self>;
    using own = typename Method::own;
    if constexpr (own_handler<Method, host> != ownership::unclear) {
        return own_handler<Method, host> == ownership::own;
    } else if constexpr (std::is_same_v<own, Method> ||
                         how_many_have_name<own, all_parts_of<typename host::medley_part_list>> >
                             1) {
        // Inherited from several components, the name is ambiguous, and no call fits it.
        return is_bundle<decltype(find_asks<own, self, Site, Args...>())>;
    } else {
        return sound<unclear_owner<Method, host>>;
    }
}

template <class Method, bool Own, class... Entries>
auto entries_with_name(bundle<Entries...>)
    -> list_of<decltype((run<>{} + ... + keep_if<entry_has_name<Method, Entries>, Entries>{}) +
                        keep_if<Own, own_entry>{})>;

/// The entries that take part in a call, in order.
template <class Method, class Site, class... Args>
using callees =
    decltype(detail::entries_with_name<Method, ends_with_own_handler<Method, Site, Args...>()>(
        typename Site::self_type::medley_part_list{}));

/// Whether the last handler may move from the arguments, which it may not if the call goes on to
/// other entities. Nor does the caller then want its result.
enum class reach : bool { one_host, many_hosts };

template <class Method, class Site, reach Reach, class Entries, class... Args>
struct plan_for;

template <class Method, class Site, reach Reach, class... Entries, class... Args>
struct plan_for<Method, Site, Reach, bundle<Entries...>, Args...> {
    using host = std::remove_const_t<typename Site::self_type>;
    using last = last_of<Entries...>;
    template <class Entry>
    using step_for =
        typename step<Method, Entry, Site, Reach == reach::one_host && std::is_same_v<Entry, last>,
                      Args...>::type;

    using results = decltype((run<>{} + ... + typename step_for<Entries>::results{}));
    using kinds = result_kinds<results>;
    static constexpr bool is_empty = std::is_same_v<results, run<>>;
    static constexpr bool gives_flow = kinds::any_flow || is_event<Method>;
    static_assert(sizeof(unless<!(gives_flow && kinds::any_value), flow_and_value<Method>>) != 0);

    /// Whether every handler is known to take an argument by value. The last one is 1.
    template <std::size_t FromEnd>
    static constexpr bool copies = (step_for<Entries>::template copies<FromEnd> && ...);

    /// Runs the steps until the sink has had enough.
    static constexpr void feed([[maybe_unused]] auto& sink, [[maybe_unused]] const Site& at,
                               [[maybe_unused]] auto&... args) {
        static_cast<void>((detail::feed<step_for<Entries>>(sink, at, args...) && ...));
    }

    /// Runs the steps until one says `stop`, and drops any other result.
    static constexpr flow run_all([[maybe_unused]] const Site& at, [[maybe_unused]] auto&... args) {
        if constexpr (kinds::any_flow) {
            until_stop sink;
            feed(sink, at, args...);
            return sink.total;
        } else {
            (static_cast<void>(step_for<Entries>::call(at, args...)), ...);
            return flow::next;
        }
    }

    /// Runs every step, and gives the result of the last.
    template <class Last = last>
    static constexpr typename step_for<Last>::result run_to_last(const Site& at, auto&... args) {
        ((std::is_same_v<Entries, Last> ? void()
                                        : static_cast<void>(step_for<Entries>::call(at, args...))),
         ...);
        return step_for<Last>::call(at, args...);
    }
};

/// `Args` are reference types, as `std::forward` gives them.
template <class Method, class Site, reach Reach, class... Args>
using plan = plan_for<Method, Site, Reach, callees<Method, Site, Args...>, Args...>;

} // namespace medley::detail
