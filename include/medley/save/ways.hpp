// Which way a type is saved, and under which names.
#pragma once

#include <medley/fields/walk.hpp>
#include <medley/save/text/json.hpp>
#include <medley/save/text/worlds_in_reach.hpp>

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>
#include <type_traits>

namespace medley::detail::saving {

using reflection::kind;
using reflection::kind_of;

/// Has a `write` and a `read` for those of the library's types whose fields would not do.
template <class T>
struct own_form {};

template <class T>
concept has_own_form = requires {
    &own_form<T>::write;
};

template <class T>
concept is_games_class = std::is_class_v<T> &&
    (kind_of<T> == kind::unknown || kind_of<T> == kind::record || kind_of<T> == kind::derived);

/// A list of fields comes before `to_json`, and that before the fields of an aggregate.
template <class T>
concept goes_by_json = is_games_class<T> && !reflection::says_its_fields<T> && converts_itself<T>;

template <class T>
concept goes_as_base = is_games_class<T> && !goes_by_json<T> && reflection::only_a_base<T> &&
                       (kind_of<T> != kind::record || goes_by_json<reflection::base_of<T>>);

template <class T>
consteval bool may_be_null() {
    if constexpr (goes_as_base<T>) {
        return may_be_null<reflection::base_of<T>>();
    } else {
        return kind_of<T> == kind::optional || kind_of<T> == kind::id;
    }
}

template <class T>
concept goes_as_id = may_be_null<T>() && std::is_convertible_v<const T&, id>;

template <class Array>
using element_of = std::remove_reference_t<decltype(std::declval<Array&>()[0])>;

inline name_list with_own_fields(name_list names, std::initializer_list<std::string_view> fields) {
    for (const std::string_view field : fields) {
        const bool is_taken = std::find(names.begin(), names.end(), field) != names.end();
        names.push_back(std::string(field) + (is_taken ? "#2" : ""));
    }
    return names;
}

/// Those of a host's parts, and then of its own fields, one of which may be spelt as a part is.
template <class... Parts, class... Fields>
const name_list& member_names(bundle<Parts...> parts, bundle<Fields...> /*fields*/) {
    static const name_list names =
        with_own_fields(reflection::part_names(parts), {Fields::name...});
    return names;
}

} // namespace medley::detail::saving
