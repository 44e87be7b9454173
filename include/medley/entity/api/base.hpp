// The library's base of every entity: its components, and how they are constructed.
#pragma once

#include <medley/entity/call/call.hpp>
#include <medley/entity/field_list.hpp>
#include <medley/entity/parts/list_checks.hpp>

namespace medley::detail {

template <class Entries, class... Values>
concept are_values_in = (is_value_in<Entries, Values> && ...);

/// Neither values for the entries, nor a `Base` to copy.
template <class Base, class Entries, class... Values>
concept are_strangers_to =
    !are_values_in<Entries, Values...> &&
    !(sizeof...(Values) == 1 &&
      (std::is_convertible_v<std::remove_reference_t<Values>*, const Base*> && ...));

template <class Entries, class... Values>
struct report_construction : construction<Entries, Values...>::given {};

/// With `IsFaulty`, the list has had its error, and `Entries` is empty.
template <class Fanout, class Self, class Entries, bool IsFaulty>
struct medley_entity : medley_part_set<Entries> {
    using medley_is_entity = void;
    using medley_fanout = Fanout;
    using medley_self = Self;
    using medley_base = medley_entity;
    using medley_entries = Entries;
    using medley_part_list = Entries;
    using medley_fields = void; // Hides the components', so that the entity's own can be told.
    static constexpr bool medley_is_faulty = IsFaulty;

    /// Takes any of the components, in any order, and value-initialises the rest.
    template <class... Values>
    requires are_values_in<Entries, Values...>
    constexpr medley_entity(Values&&... medley_values)
        : medley_part_set<Entries>(typename construction<Entries, Values...>::given{},
                                   typename construction<Entries, Values...>::values{
                                       {static_cast<Values&&>(medley_values)}...}) {
        static_assert(sizeof(mistake_in_host<medley_entity>) != 0);
    }

    /// Gives the error for anything else. It is explicit so that no conversion picks it by chance.
    template <class... Values>
    requires are_strangers_to<medley_entity, Entries, Values...>
    explicit medley_entity(Values&&... /*values*/)
        : medley_part_set<Entries>(
              pick<IsFaulty, faulty_construction, report_construction<Entries, Values...>>{}) {}

    /// For a copy of an entity that is stored in columns.
    template <class... Stored>
    explicit medley_entity(copy_of_stored<Stored...> medley_copy)
        : medley_part_set<Entries>(typename copy_of_stored<Stored...>::given{}, medley_copy) {}

    // Hides the components' `on`, so that the entity's own can be told from theirs.
    static void on(use_medley_send_instead* /*unused*/) {}
};

template <class Fanout, class Self, class Checked>
using entity_with = medley_entity<Fanout, Self, typename Checked::type, Checked::is_faulty>;

template <class Fanout, class Self, class... Components>
using entity_base = typename Fanout::template medley_methods<
    entity_with<Fanout, Self, checked_parts<tidied<Components...>>>>;

} // namespace medley::detail
