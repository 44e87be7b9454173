// Mistakes in the components of an entity's list, or the systems of a world's.
#pragma once

#include <medley/entity/parts/parts.hpp>

namespace medley::detail {

template <class Part>
constexpr auto mistake_in_part() {
    if constexpr (!__is_class(Part) || is_const<Part> || is_list_word<Part> ||
                  !requires { sizeof(Part); }) {
        return answer<not_a_struct<Part>>{};
    } else if constexpr (any_host<Part>) {
        return answer<entity_as_component<Part>>{};
    } else {
        return answer<unless<!__is_final(Part), final_type<Part>>>{};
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

/// The entries if they are sound; otherwise one error, and no entries to cause more.
template <class Entries, class MistakeInValues>
struct checked_parts;
template <class... Entries, class MistakeInValues>
struct checked_parts<bundle<Entries...>, MistakeInValues> {
    using mistake = first_mistake<
        MistakeInValues,
        typename decltype(detail::mistake_in_parts(all_parts_of<bundle<Entries...>>{}))::type,
        unless<length<parts_of<Entries>> <= most_alternatives, too_many_alternatives<Entries>>...>;
    static_assert(sizeof(mistake) != 0);
    static constexpr bool is_faulty = !is_fine<mistake>;
    using type = pick<is_faulty, bundle<>, bundle<Entries...>>;
};

} // namespace medley::detail
