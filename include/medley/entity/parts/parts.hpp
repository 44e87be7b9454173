// How an entity stores its components, and a world its systems.
//
// Classes that a game's types derive from are named `medley_...`, since a base's name is visible
// in the derived class and would hide a component's member. So are their parameters, which would
// shadow one.
#pragma once

#include <medley/entity/mistakes.hpp>
#include <medley/entity/parts/holder.hpp>
#include <medley/support/inlining.hpp>

namespace medley::detail {

/// Picks the constructor that copies what another host stores for each entry.
struct copy_of_stored {};

/// The base by which a host has a holder, whose own members must not be inherited.
template <class Entry>
struct medley_held {
    medley_held() requires entry_traits<Entry>::may_be_empty {} // NOLINT(*-use-equals-default)
    medley_held() : medley_holder(answer<first_of<parts_of<Entry>>>{}) {}

    template <class Value>
    requires contains<parts_of<Entry>, std::remove_cvref_t<Value>>
    explicit medley_held(Value&& medley_value) // NOLINT(bugprone-forwarding-reference-overload)
        : medley_holder(answer<std::remove_cvref_t<Value>>{}, static_cast<Value&&>(medley_value)) {}

    explicit medley_held(const storage_of<Entry>& medley_value) : medley_holder(medley_value) {}

    storage_of<Entry> medley_holder;
};

template <class Entry>
using base_for = pick<entry_traits<Entry>::has_holder, medley_held<Entry>, Entry>;

// Construction

template <class Entry, class Value>
inline constexpr bool is_value_for = contains<parts_of<Entry>, std::remove_cvref_t<Value>>;

template <class Entries, class Value>
inline constexpr bool is_value_in = contains<all_parts_of<Entries>, std::remove_cvref_t<Value>>;

template <class Entry>
inline constexpr bool has_default =
    entry_traits<Entry>::may_be_empty || constructible<first_of<parts_of<Entry>>>;

template <class Entry, class... Values>
inline constexpr int times_given = (0 + ... + int{is_value_for<Entry, Values>});

template <class Value>
using mistake_in_value = unless<constructible<std::remove_cvref_t<Value>, Value&&>,
                                cannot_move<std::remove_cvref_t<Value>>>;

template <class Part, class Entries, bool IsListed = contains<Entries, Part>>
struct entry_for : answer<Part> {};
template <class Part, class... Entries>
struct entry_for<Part, bundle<Entries...>, false>
    : first<joined<keep_if<contains<parts_of<Entries>, Part>, Entries>..., bundle<Part>>> {};

/// The bases that a constructor's arguments are for, in their order, and those that get none.
template <class Given, class Others>
struct sorted_bases {};

/// In place of `sorted_bases`, when a mistake has been reported.
struct faulty_construction {};

template <class Entries, class... Values>
struct construction;
template <class... Entries, class... Values>
struct construction<bundle<Entries...>, Values...> {
    using given =
        bundle<typename entry_for<std::remove_cvref_t<Values>, bundle<Entries...>>::type...>;
    using mistake = first_mistake<
        unless<is_value_in<bundle<Entries...>, Values>,
               not_in_list<std::remove_cvref_t<Values>>>...,
        unless<times_given<Entries, Values...> <= 1, given_twice<Entries>>...,
        unless<has_default<Entries> || contains<given, Entries>, needs_value<Entries>>...,
        mistake_in_value<Values>...>;
    static_assert(sizeof(mistake) != 0);

    /// Picks the constructor of `medley_part_set`.
    using bases = pick<is_fine<mistake>,
                       sorted_bases<given, joined<keep_if<!contains<given, Entries>, Entries>...>>,
                       faulty_construction>;
};

/// An lvalue is copied as const, so that a part's constructor template does not take it.
template <class Value>
using as_source =
    pick<std::is_lvalue_reference_v<Value>, const std::remove_reference_t<Value>&, Value&&>;

#if defined(__GNUC__) // The arguments come in any order. The bases are still built in the list's.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wreorder"
#endif

template <class Entries>
struct medley_part_set;
template <class... Entries>
struct MEDLEY_DETAIL_EMPTY_BASES medley_part_set<bundle<Entries...>> : base_for<Entries>... {
    /// Takes any of the parts, in any order, and value-initialises the rest.
    template <class... Given, class... Others, class... Values>
    constexpr explicit medley_part_set(sorted_bases<bundle<Given...>, bundle<Others...>> /*bases*/,
                                       Values&&... medley_values)
        : base_for<Given>(static_cast<as_source<Values>>(medley_values))..., base_for<Others>()... {
    }

    explicit medley_part_set(copy_of_stored /*tag*/, const storage_of<Entries>&... medley_values)
        : base_for<Entries>(medley_values)... {}

    /// Never linked: it only keeps a reported mistake from causing more errors.
    template <class... Values>
    explicit medley_part_set(faulty_construction /*bases*/, Values&&... /*values*/);
};

#if defined(__GNUC__)
#pragma GCC diagnostic pop
#endif

/// What `host` stores for an entry of its list: the part itself, or a holder.
template <class Entry, class Host>
MEDLEY_DETAIL_ACCESSOR constexpr const_like<Host, storage_of<Entry>>& stored(Host& host) {
    using held = const_like<Host, medley_held<Entry>>;
    if constexpr (any_proxy<Host>) {
        return host.template medley_stored<Entry>();
    } else if constexpr (any_world<Host> && entry_traits<Entry>::has_holder) {
        return static_cast<held&>(host.medley_state.systems).medley_holder;
    } else if constexpr (any_world<Host>) {
        return host.medley_state.systems;
    } else if constexpr (entry_traits<Entry>::has_holder) {
        return static_cast<held&>(host).medley_holder;
    } else {
        return host;
    }
}

} // namespace medley::detail
