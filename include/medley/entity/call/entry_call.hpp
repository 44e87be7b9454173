// A step is an entry's share of a call: a plain part's handler, or whichever a slot holds now.
#pragma once

#include <medley/entity/call/handler.hpp>
#include <medley/entity/call/results.hpp>

namespace medley::detail {

template <class Result>
inline constexpr bool is_flow = std::is_same_v<std::remove_cvref_t<Result>, flow>;

template <class Result>
inline constexpr bool is_value =
    !std::is_void_v<Result> && !is_flow<Result> && !std::is_same_v<Result, unknown_result>;

template <class Results>
struct result_kinds;
template <class... Results>
struct result_kinds<run<Results...>> {
    static constexpr bool any_flow = (is_flow<Results> || ...);
    static constexpr bool any_value = (is_value<Results> || ...);
    static constexpr bool all_values = (is_value<Results> && ...);
    static constexpr bool any_unknown = (std::is_same_v<Results, unknown_result> || ...);
};

/// Runs a step and gives its result, if it has one, to the sink. False ends the call.
template <class Step, class Sink, class Site>
constexpr bool feed([[maybe_unused]] Sink& sink, const Site& at, auto&... args) {
    if constexpr (requires { typename Step::is_slot_step; }) {
        return Step::feed(sink, at, args...);
    } else if constexpr (std::is_void_v<typename Step::result>) {
        Step::call(at, args...);
        return true;
    } else {
        return sink.take(Step::call(at, args...));
    }
}

struct not_held {
    constexpr explicit not_held(const auto& /*slot*/) {}
};

/// Keeps a slot's part in place while it lives. A read-only call must not write to the slot.
template <class Entry, bool ReadOnly, bool IsSlot = entry_traits<Entry>::is_slot>
struct holder : answer<not_held> {};
template <class Entry>
struct holder<Entry, false, true> : answer<typename storage_of<Entry>::in_use> {};
template <class Entry, bool ReadOnly = false>
using hold = typename holder<Entry, ReadOnly>::type;

template <class Entry, class Site, class... Handlers>
struct slot_step {
    using is_slot_step = void;
    static constexpr bool exists = (Handlers::exists || ...);
    using results = decltype((run<>{} + ... + typename Handlers::results{}));

    template <std::size_t FromEnd>
    static constexpr bool copies = (Handlers::template copies<FromEnd> && ...);

    using any_result = last_of<typename Handlers::result...>;
    static constexpr bool always_gives_value =
        !entry_traits<Entry>::may_be_empty && sizeof...(Handlers) == length<parts_of<Entry>> &&
        is_value<any_result> && (std::is_same_v<typename Handlers::result, any_result> && ...);
    using result = std::conditional_t<always_gives_value, any_result, void>;

    static result call(const Site& at, auto&... args) {
        if constexpr (always_gives_value) {
            return value_from<Handlers...>(at, args...);
        } else {
            discard sink;
            feed(sink, at, args...);
        }
    }

    static bool feed(auto& sink, const Site& at, auto&... args) {
        bool go_on = true;
        static_cast<void>((feed_if_present<Handlers>(go_on, sink, at, args...) || ...));
        return go_on;
    }

private:
    template <class Handler>
    static bool feed_if_present(bool& go_on, auto& sink, const Site& at, auto&... args) {
        auto& slot = detail::stored<Entry>(at.self);
        if (!Handler::exists || !slot.template holds<typename Handler::part>()) return false;
        const hold<Entry, Site::is_read_only> held(slot);
        go_on = detail::feed<Handler>(sink, at, args...);
        return true;
    }

    template <class Handler, class... Others>
    static result value_from(const Site& at, auto&... args) {
        auto& slot = detail::stored<Entry>(at.self);
        if constexpr (sizeof...(Others) != 0) {
            if (!slot.template holds<typename Handler::part>()) {
                return value_from<Others...>(at, args...);
            }
        }
        const hold<Entry, Site::is_read_only> held(slot);
        return Handler::call(at, args...);
    }
};

template <class Method, class Entry>
inline constexpr bool entry_has_name = how_many_have_name<Method, parts_of<Entry>> != 0;

template <class Method, class... Parts>
auto parts_with_name(bundle<Parts...>)
    -> list_of<decltype((run<>{} + ... + keep_if<has_name<Method, Parts>, Parts>{}))>;

template <class Method, class Entry, class Site, bool IsLast, class... Args, class... Parts>
auto make_slot_step(bundle<Args...>, bundle<Parts...>)
    -> answer<slot_step<Entry, Site, handler_for<Method, Entry, Parts, Site, IsLast, Args...>...>>;

template <class Method, class Entry, class Site, bool IsLast, class... Args>
struct step : decltype(choose_handler<Method, Entry, const_like<typename Site::self_type, Entry>,
                                      Site, IsLast, Args...>()) {};

template <class Entry>
concept slot_entry = entry_traits<Entry>::is_slot;

template <class Method, slot_entry Entry, class Site, bool IsLast, class... Args>
struct step<Method, Entry, Site, IsLast, Args...>
    : decltype(detail::make_slot_step<Method, Entry, Site, IsLast>(
          bundle<Args...>{}, decltype(detail::parts_with_name<Method>(parts_of<Entry>{})){})) {};

template <class Method, class Site, bool IsLast, class... Args>
struct step<Method, own_entry, Site, IsLast, Args...>
    : answer<handler_for<typename Method::own, own_entry, typename Site::self_type, Site, IsLast,
                         Args...>> {};

} // namespace medley::detail
