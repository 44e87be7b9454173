// The class that has an entity's components, or a world's systems, as its bases.
//
// Classes that a game's types derive from are named `medley_...`, since a base's name is visible
// in the derived class and would hide a component's member. So are their parameters, which would
// shadow one.
#pragma once

#include <medley/entity/parts/holder.hpp>

// The constructor names the bases in the order of its arguments, and they are still built in the
// list's. A precompiled header makes GCC forget a pragma against -Wreorder, but not this one.
#if defined(__clang__)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wreorder"
#elif defined(__GNUC__) && __INCLUDE_LEVEL__ > 0
#pragma GCC system_header
#endif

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

/// The bases that a constructor's arguments are for, in their order, and those that get none.
template <class Given, class Others>
struct sorted_bases {};

/// In place of `sorted_bases`, when a mistake has been reported.
struct faulty_construction {};

/// An lvalue is copied as const, so that a part's constructor template does not take it.
template <class Value>
using as_source =
    pick<std::is_lvalue_reference_v<Value>, const std::remove_reference_t<Value>&, Value&&>;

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

} // namespace medley::detail

#if defined(__clang__)
#pragma clang diagnostic pop
#endif
