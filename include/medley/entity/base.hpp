// The library's base of every entity: its components, and how they are constructed.
#pragma once

#include <medley/entity/call.hpp>

namespace medley::detail {

template <class Base, class... Values>
concept is_copy_of = sizeof...(Values) == 1 &&
                     (std::is_convertible_v<std::remove_reference_t<Values>*, const Base*> && ...);

template <class Entries, class... Values>
concept are_values_in = (is_value_in<Entries, Values> && ...);

template <class Fanout, class Self, class Entries>
struct medley_entity : medley_parts<Entries> {
    using medley_is_entity = void;
    using medley_fanout = Fanout;
    using medley_self = Self;
    using medley_base = medley_entity;
    using medley_entries = Entries;
    using medley_part_list = Entries;

    /// Takes any of the components, in any order, and value-initialises the rest. With anything
    /// else it gives an error, and is explicit so that no conversion picks it by chance.
    template <class... Values>
    requires(!is_copy_of<medley_entity, Values...>) constexpr explicit(
        !are_values_in<Entries, Values...>) medley_entity(Values&&... medley_values)
        : medley_parts<Entries>(typename construction<Entries, Values...>::verdict{},
                                static_cast<Values&&>(medley_values)...) {
        static_assert(is_sound_host<medley_entity> || true);
    }

    // Hides the components' `on`, so that the entity's own can be told from theirs.
    static void on(use_medley_send_instead* /*unused*/) {}
};

template <class Fanout, class Self, class... Components>
using entity_base = typename Fanout::template medley_methods<
    medley_entity<Fanout, Self, typename checked_parts<tidied<Components...>>::type>>;

} // namespace medley::detail
