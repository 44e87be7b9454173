// How an entity holds its components, and a world its systems.
//
// Classes that a game's types derive from are named `medley_...`, since a base's name is visible
// in the derived class and would hide a component's member. So are their parameters, which would
// shadow one.
#pragma once

#include <medley/entity/mistakes.hpp>
#include <medley/entity/parts/holder.hpp>
#include <medley/support/inlining.hpp>

namespace medley::detail {

template <class Entry, class Value>
inline constexpr bool is_value_for = contains<parts_of<Entry>, std::remove_cvref_t<Value>>;

template <class Entries, class Value>
inline constexpr bool is_value_in = contains<all_parts_of<Entries>, std::remove_cvref_t<Value>>;

template <class Entry>
inline constexpr bool has_default =
    entry_traits<Entry>::may_be_empty || std::is_default_constructible_v<first_of<parts_of<Entry>>>;

struct no_value {};

/// Picks the constructor that copies what another host stores for each entry.
struct copy_of_stored {};

/// The argument that is meant for `Entry`, or `no_value`.
template <class Entry>
constexpr no_value value_for() {
    return {};
}
template <class Entry, class Value, class... Others>
constexpr decltype(auto) value_for(Value&& value, Others&&... others) {
    if constexpr (is_value_for<Entry, Value>) {
        return static_cast<Value&&>(value);
    } else {
        return detail::value_for<Entry>(static_cast<Others&&>(others)...);
    }
}

/// One entry. Its two constructors let a pack of bases be built in place, given or not.
template <class Entry, bool IsSlot = entry_traits<Entry>::is_slot>
struct medley_part : Entry {
    constexpr explicit medley_part(no_value /*none*/) : Entry() {}
    constexpr explicit medley_part(const Entry& medley_value) : Entry(medley_value) {}
    constexpr explicit medley_part(Entry&& medley_value)
        : Entry(static_cast<Entry&&>(medley_value)) {}
};

template <class Entry>
struct medley_part<Entry, true> {
    explicit medley_part(no_value /*none*/) : medley_slot(medley_first_value()) {}

    template <class Value>
    requires is_value_for<Entry, Value>
    explicit medley_part(Value&& medley_value) // NOLINT(bugprone-forwarding-reference-overload)
        : medley_slot(answer<std::remove_cvref_t<Value>>{}, static_cast<Value&&>(medley_value)) {}

    explicit medley_part(const storage_of<Entry>& medley_value) : medley_slot(medley_value) {}

    static storage_of<Entry> medley_first_value() {
        if constexpr (entry_traits<Entry>::may_be_empty) {
            return {};
        } else {
            return storage_of<Entry>(answer<first_of<parts_of<Entry>>>{});
        }
    }

    storage_of<Entry> medley_slot;
};

template <class Entry, class... Values>
inline constexpr int times_given = (0 + ... + int{is_value_for<Entry, Values>});

template <class Value>
using mistake_in_value = unless<std::is_constructible_v<std::remove_cvref_t<Value>, Value&&>,
                                cannot_move<std::remove_cvref_t<Value>>>;

template <class Entries, class... Values>
struct construction;
template <class... Entries, class... Values>
struct construction<bundle<Entries...>, Values...> {
    using mistake =
        first_mistake<unless<is_value_in<bundle<Entries...>, Values>,
                             not_in_list<std::remove_cvref_t<Values>>>...,
                      unless<times_given<Entries, Values...> <= 1, given_twice<Entries>>...,
                      unless<has_default<Entries> || times_given<Entries, Values...> != 0,
                             needs_value<Entries>>...,
                      mistake_in_value<Values>...>;
    static_assert(sizeof(mistake) != 0);

    /// Picks the constructor of `medley_part_set`.
    using verdict = std::bool_constant<is_fine<mistake>>;
};

template <class Entries>
struct medley_part_set;
template <class... Entries>
struct MEDLEY_DETAIL_EMPTY_BASES medley_part_set<bundle<Entries...>> : medley_part<Entries>... {
    /// Takes any of the parts, in any order, and value-initialises the rest.
    template <class... Values>
    constexpr explicit medley_part_set(std::true_type /*verdict*/,
                                       [[maybe_unused]] Values&&... medley_values)
        : medley_part<Entries>(
              detail::value_for<Entries>(static_cast<Values&&>(medley_values)...))... {}

    medley_part_set(copy_of_stored /*tag*/, const storage_of<Entries>&... medley_values)
        : medley_part<Entries>(medley_values)... {}

    /// Never linked: it only keeps a reported mistake from causing more errors.
    template <class... Values>
    explicit medley_part_set(std::false_type /*verdict*/, Values&&... /*values*/);
};

/// What `host` stores for an entry of its list: the part itself, or a slot.
template <class Entry, class Host>
MEDLEY_DETAIL_ACCESSOR constexpr const_like<Host, storage_of<Entry>>& stored(Host& host) {
    if constexpr (any_proxy<Host> || any_world<Host>) {
        return host.template medley_stored<Entry>();
    } else if constexpr (entry_traits<Entry>::is_slot) {
        return static_cast<const_like<Host, medley_part<Entry>>&>(host).medley_slot;
    } else {
        return static_cast<const_like<Host, medley_part<Entry>>&>(host);
    }
}

// Checking a list

template <class Part>
constexpr auto mistake_in_part() {
    if constexpr (!std::is_class_v<Part> || std::is_const_v<Part> || is_bundle<Part> ||
                  entry_traits<Part>::is_slot || !requires { sizeof(Part); }) {
        return answer<not_a_struct<Part>>{};
    } else if constexpr (any_host<Part>) {
        return answer<entity_as_component<Part>>{};
    } else {
        return answer<unless<!std::is_final_v<Part>, final_type<Part>>>{};
    }
}

template <class Part, class... Parts>
inline constexpr bool is_unrelated = (0 + ... + int{__is_base_of(Part, Parts)}) == 1;

template <class... Parts>
constexpr auto mistake_in_parts(bundle<Parts...> /*parts*/) {
    using in_one = first_mistake<typename decltype(mistake_in_part<Parts>())::type...>;
    if constexpr (!is_fine<in_one>) {
        return answer<in_one>{};
    } else {
        return answer<
            first_mistake<unless<is_unrelated<Parts, Parts...>, related_parts<Parts>>...>>{};
    }
}

template <class Entry>
struct too_many_alternatives {
    static_assert(never<Entry>, "medley: a one_of has at most 64 alternatives. Split it in two.");
};

/// The entries if they are sound; otherwise one error, and no entries to cause more.
template <class Entries>
struct checked_parts;
template <class... Entries>
struct checked_parts<bundle<Entries...>> {
    using mistake = first_mistake<
        typename decltype(detail::mistake_in_parts(all_parts_of<bundle<Entries...>>{}))::type,
        unless<length<parts_of<Entries>> <= most_alternatives, too_many_alternatives<Entries>>...>;
    static_assert(sizeof(mistake) != 0);
    using type = std::conditional_t<is_fine<mistake>, bundle<Entries...>, bundle<>>;
};

} // namespace medley::detail
