// The rows of a value of any type. One that cannot be read gets a row with its type's name.
#pragma once

#include <medley/app/camera.hpp>
#include <medley/app/inspector/scalars.hpp>

#include <cstddef>
#include <iterator>
#include <string>
#include <string_view>
#include <type_traits>

namespace medley::app::detail::inspecting {

using reflection::kind;
using reflection::kind_of;

/// It takes all as const, so that a type is compiled once. What really is const is locked.
template <class T>
void show(sheet& out, std::string_view name, const T& shown);

/// Locks what is const, or is only a copy.
template <class T>
void show_member(sheet& out, std::string_view name, T&& value, bool is_private = false) {
    const sheet::scope member(out);
    if (is_private || !std::is_reference_v<T> || std::is_const_v<std::remove_reference_t<T>>)
        out.lock();
    inspecting::show(out, name, value);
}

/// The library's own state, such as a timer's, which has rules that an edit would break. Its name
/// in the code has a mark, which the field's lacks.
template <class Field>
inline constexpr bool is_private = false;
template <auto Member>
inline constexpr bool is_private<reflection::private_field<Member>> =
    reflection::private_field<Member>::name != reflection::listed_field<Member>::name;
template <class Base, class Field>
inline constexpr bool is_private<reflection::field_of_base<Base, Field>> = is_private<Field>;

/// Of a `one_of`, only the part that is present gets a row.
template <class Part, class Holder>
void show_held(sheet& out, std::string_view name, const Holder& holder) {
    if (holder.template holds<typename Part::type>()) {
        inspecting::show(out, name, *holder.template find<typename Part::type>());
    } else if (!Part::has_rivals) {
        out.add_text(name, "absent");
    }
}

/// The function for what a host stores. As a constant, it is one function less for each part.
template <class Part>
inline constexpr auto show_part = &inspecting::show<typename Part::type>;
template <class Part>
requires Part::is_held inline constexpr auto show_part<Part> =
    &inspecting::show_held<Part, medley::detail::storage_of<typename Part::entry>>;

template <class T, class... Parts, class... Fields>
void show_members(sheet& out, [[maybe_unused]] T& object, [[maybe_unused]] bundle<Parts...> parts,
                  bundle<Fields...> /*fields*/) {
    if constexpr (sizeof...(Parts) != 0) {
        const std::string* name = reflection::part_names(parts).data();
        (show_part<Parts>(out, *name++, medley::detail::stored<typename Parts::entry>(object)),
         ...);
    }
    (inspecting::show_member(out, Fields::name, Fields::of(object), is_private<Fields>), ...);
    if (!reflection::has_fields<T>) out.add_text("own data", "needs medley_fields");
    if constexpr (std::is_base_of_v<camera, T>) {
        // Dragged any further, it would end the game as a misuse.
        if (camera& lens = object; out.edit_for("zoom") != nullptr && lens.zoom < 0.01F)
            lens.zoom = 0.01F;
    }
}

template <class T>
void show_members(sheet& out, T& object) {
    inspecting::show_members(out, object, reflection::parts_in<T>{}, reflection::known_fields<T>{});
}

/// A map's items go by their keys, if those are short.
template <class Range>
void show_item(sheet& out, std::size_t index, auto&& item) {
    if constexpr (requires {
                      requires kind_of<typename Range::key_type>
                      == kind::id;
                      item.second;
                  }) {
        inspecting::show_member(
            out, out.world.name_of(item.first, reflection::entity_named<typename Range::key_type>),
            item.second);
    } else if constexpr (requires {
                             requires !std::is_class_v<typename Range::key_type> ||
                                 kind_of<typename Range::key_type> == kind::string;
                             typename Range::mapped_type;
                         }) {
        inspecting::show_member(out, medley::describe(item.first), item.second);
    } else if constexpr (requires(Range & bits) { bits.flip(); }) { // A vector<bool> has no bools.
        bool truth = item;
        show_bool(out, std::to_string(index), truth);
        if (truth != item) item = truth;
    } else {
        inspecting::show_member(out, std::to_string(index), item);
    }
}

template <class Range>
void show_items(sheet& out, std::string_view name, Range& items) {
    auto position = std::begin(items);
    std::size_t size = 0;
    if constexpr (requires { std::size(items); }) {
        size = std::size(items);
    } else {
        size = static_cast<std::size_t>(std::distance(position, std::end(items)));
    }
    const sheet::scope inside(out);
    if (!out.open(name, std::to_string(size) + (size == 1 ? " item" : " items"), false)) return;
    for (std::size_t at = 0, next = out.next_item(0, size); next < size;
         at = next, next = out.next_item(next + 1, size)) {
        std::advance(position, static_cast<std::ptrdiff_t>(next - at));
        inspecting::show_item<Range>(out, next, *position);
    }
}

template <class First, class Second>
void show_pair(sheet& out, std::string_view name, std::pair<First, Second>& pair) {
    const sheet::scope inside(out);
    if (!out.open_record(name, false)) return;
    inspecting::show_member(out, "first", pair.first);
    inspecting::show_member(out, "second", pair.second);
}

inline void show_text(sheet& out, std::string_view name, std::string_view text) {
    std::string quoted;
    reflection::quote_to(quoted, text.substr(0, 200)); // No row is that wide.
    out.add_text(name, std::move(quoted));
}

template <class T>
void show(sheet& out, std::string_view name, const T& shown) {
    constexpr kind is = std::is_volatile_v<T> || any_world<T> ? kind::unknown : kind_of<T>;
    [[maybe_unused]] T& value = const_cast<T&>(shown);
    if constexpr (reflection::has_summary<T>) {
        out.add_text(name, reflection::summary_of(value));
    } else if constexpr (is == kind::boolean) {
        show_bool(out, name, value);
    } else if constexpr (is == kind::number) {
        inspecting::show_number(out, name, value);
    } else if constexpr (is == kind::enumeration) {
        inspecting::show_enum(out, name, value);
    } else if constexpr (is == kind::id) {
        out.add_link(name, value, reflection::entity_named<T>);
    } else if constexpr (is == kind::array && std::is_same_v<std::remove_extent_t<T>, char>) {
        const std::string_view letters(value, sizeof value);
        show_text(out, name, letters.substr(0, letters.find('\0')));
    } else if constexpr (is == kind::string) {
        show_text(out, name, {value.data(), value.size()});
    } else if constexpr (is == kind::array || is == kind::container) {
        inspecting::show_items(out, name, value);
    } else if constexpr (is == kind::adaptor) {
        const auto& items = reflection::inside_adaptor<T>::items(value); // It may be a heap.
        inspecting::show_member(out, name, items);
    } else if constexpr (is == kind::optional) {
        value ? inspecting::show_member(out, name, *value) : out.add_text(name, "none");
    } else if constexpr (is == kind::pair) {
        inspecting::show_pair(out, name, value);
    } else if constexpr (is == kind::derived) {
        inspecting::show<reflection::base_of<T>>(out, name, value);
    } else if constexpr (is == kind::record || is == kind::host) {
        using fields = reflection::known_fields<T>;
        if constexpr (is == kind::record && medley::detail::length<fields> == 0) {
            out.add_text(name, {});
        } else if (const sheet::scope inside(out);
                   out.open_record(name, reflection::has_private_list<T>)) {
            inspecting::show_members(out, value, reflection::parts_in<T>{}, fields{});
        }
    } else if constexpr (std::is_pointer_v<T>) {
        out.add_text(name, value == nullptr ? "null" : reflection::type_name<T>());
    } else {
        // A component's row has the name already.
        const std::string type = reflection::type_name<T>();
        out.add_text(name, type == name ? "needs medley_fields" : type);
    }
}

} // namespace medley::app::detail::inspecting
