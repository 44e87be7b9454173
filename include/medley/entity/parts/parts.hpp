// How a host's parts are constructed, and reached.
#pragma once

#include <medley/entity/mistakes.hpp>
#include <medley/entity/parts/part_set.hpp>
#include <medley/support/inlining.hpp>

namespace medley::detail {

template <class Entry, class Value>
inline constexpr bool is_value_for = contains<parts_of<Entry>, std::remove_cvref_t<Value>>;

template <class Entries, class Value>
inline constexpr bool is_value_in = contains<all_parts_of<Entries>, std::remove_cvref_t<Value>>;

template <class Entries, class... Values>
concept are_values_in = (is_value_in<Entries, Values> && ...);

template <class Entry>
inline constexpr bool has_default =
    entry_traits<Entry>::may_be_empty || constructible<first_of<parts_of<Entry>>>;

template <class Entry, class... Values>
inline constexpr int times_given = (0 + ... + int{is_value_for<Entry, Values>});

template <class Value>
using mistake_in_value = unless<constructible<std::remove_cvref_t<Value>, Value&&>,
                                cannot_move<std::remove_cvref_t<Value>>>;

/// The constructor's argument for an entry, or else `Otherwise`.
template <class Entry, class Otherwise, class... Values>
using argument_for = first_of<
    joined<keep_if<is_value_for<Entry, Values>, argument_of<Values>>..., bundle<Otherwise>>>;

template <class Entry, class Starts>
inline constexpr bool starts_by_itself =
    !std::is_void_v<typename start_for<Entry, Starts>::type> || has_default<Entry>;

template <class Entries, class Starts, class... Values>
struct mistake_in_construction;
template <class... Entries, class Starts, class... Values>
struct mistake_in_construction<bundle<Entries...>, Starts, Values...>
    : first_mistake_of<
          unless<is_value_in<bundle<Entries...>, Values>,
                 not_in_list<std::remove_cvref_t<Values>>>...,
          unless<times_given<Entries, Values...> <= 1, given_twice<Entries>>...,
          unless<starts_by_itself<Entries, Starts> || times_given<Entries, Values...> != 0,
                 needs_value<Entries>>...,
          mistake_in_value<Values>...> {};

/// The two arguments of `medley_part_set`'s constructor, as one.
template <class Given, class Values>
struct prepared {
    Values values;
};

template <class Entries, class Starts, class... Values>
struct construction;
template <class... Entries, class Starts, class... Values>
struct construction<bundle<Entries...>, Starts, Values...> {
    using mistake = typename mistake_in_construction<bundle<Entries...>, Starts, Values...>::type;
    static_assert(sizeof(mistake) != 0);

    template <class Entry>
    struct given_for
        : answer<argument_for<Entry, typename start_for<Entry, Starts>::type, Values...>> {};

    /// The two arguments of `medley_part_set`'s constructor. The second is made from the values.
    using given =
        pick<is_fine<mistake>, bundle<typename given_for<Entries>::type...>, faulty_construction>;
    using values = pick<is_fine<mistake>, arguments<Values...>, ignored_arguments>;
};

/// What `host` stores for an entry of its list: the part itself, or a holder.
template <class Entry, class Host>
MEDLEY_DETAIL_ACCESSOR constexpr const_like<Host, storage_of<Entry>>& stored(Host& host) {
    using part = const_like<Host, medley_part<Entry>>;
    if constexpr (any_proxy<Host>) {
        return host.template medley_stored<Entry>();
    } else if constexpr (any_world<Host> && entry_traits<Entry>::has_holder) {
        return static_cast<part&>(host.medley_state.systems).medley_holder;
    } else if constexpr (any_world<Host>) {
        return static_cast<part&>(host.medley_state.systems);
    } else if constexpr (entry_traits<Entry>::has_holder) {
        return static_cast<part&>(host).medley_holder;
    } else {
        return static_cast<part&>(host);
    }
}

/// Copies what another host stores for each entry.
template <class... Entries>
struct copy_of_stored : arguments<const storage_of<Entries>&...> {
    using given = bundle<argument<const storage_of<Entries>&>...>;

    explicit copy_of_stored([[maybe_unused]] const auto& host)
        : arguments<const storage_of<Entries>&...>{{detail::stored<Entries>(host)}...} {}
};

} // namespace medley::detail
