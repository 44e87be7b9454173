// Writes a value of each kind. docs/saves.md has the format.
#pragma once

#include <medley/save/by_json.hpp>
#include <medley/save/ways.hpp>

#include <iterator>
#include <optional>
#include <string_view>
#include <type_traits>

namespace medley::detail::saving {

template <class T>
void write(writer& out, const T& value);

template <class World>
void write_world(writer& out, const World& world);

/// What an `optional` or a holder has. It is put in an array if it could be taken for nothing.
template <class T>
void write_present(writer& out, const T& value) {
    out.object_bytes += sizeof(T);
    if constexpr (goes_as_id<T>) {
        if (id(value)) return saving::write(out, value);
    }
    if constexpr (may_be_null<T>()) {
        brackets around(out, '[');
        saving::write(around.next(), value);
        around.close();
    } else {
        saving::write(out, value);
    }
}

template <class Part, class Storage>
void write_part(brackets& object, const std::string& name, const Storage& storage) {
    using type = typename Part::type;
    if constexpr (!Part::is_held) {
        saving::write(object.next(name), storage);
    } else if (storage.template holds<type>()) {
        saving::write_present(object.next(name), *storage.template find<type>());
    } else if (entry_traits<typename Part::entry>::may_be_empty) {
        object.next(name).text += "null"; // The entity's constructor may attach one.
    }
}

template <class T, class... Parts, class... Fields>
void write_members([[maybe_unused]] brackets& object, [[maybe_unused]] const T& value,
                   [[maybe_unused]] bundle<Parts...> parts,
                   [[maybe_unused]] bundle<Fields...> fields) {
    if constexpr (sizeof...(Parts) != 0) {
        const std::string* name = saving::member_names(parts, fields).data();
        (saving::write_part<Parts>(object, *name++, detail::stored<typename Parts::entry>(value)),
         ...);
        (saving::write(object.next(*name++), Fields::of(value)), ...);
    } else {
        (saving::write(object.next(Fields::name), Fields::of(value)), ...);
    }
}

template <class T>
void write_members(brackets object, const T& value) {
    saving::write_members(object, value, reflection::parts_in<T>{}, reflection::known_fields<T>{});
    object.close();
}

template <class Item, class Range>
void write_items(writer& out, const Range& items) {
    brackets list(out, '[');
    for (auto&& item : items) saving::write<Item>(list.next(), item);
    list.close();
}

template <class T>
concept keyed_by_name = requires(T& map, typename T::key_type key) {
    map.at(key); // Which a multimap lacks.
    requires kind_of<decltype(key)>
    == kind::string || std::is_enum_v<decltype(key)>;
};

/// None for bytes that are not UTF-8, or an enum's value that has no name.
template <class Key>
std::optional<std::string_view> name_of_key(const Key& key) {
    if constexpr (std::is_enum_v<Key>) {
        if (const std::string_view name = reflection::enum_name(key); !name.empty()) return name;
    } else {
        if (is_utf8(key)) return key;
    }
    return std::nullopt;
}

template <class T>
void write_container(writer& out, const T& all) {
    const auto count = static_cast<std::uint64_t>(std::distance(all.begin(), all.end()));
    out.object_bytes += count * sizeof(typename T::value_type);
    if constexpr (keyed_by_name<T>) {
        bool are_names = true;
        for (const auto& item : all) are_names = are_names && saving::name_of_key(item.first);
        if (are_names) {
            brackets object(out, '{');
            for (const auto& item : all)
                saving::write(object.next(*saving::name_of_key(item.first)), item.second);
            return object.close();
        }
    }
    saving::write_items<typename T::value_type>(out, all);
}

template <class Enum>
void write_enum(writer& out, const Enum& value) {
    const std::string_view name = reflection::enum_name(value);
    if (!name.empty()) return reflection::quote_to(out.text, name);
    saving::write_whole(out.text, reflection::widened(reflection::number_in(value)));
}

template <class T>
void write(writer& out, const T& value) {
    constexpr kind is = kind_of<T>;
    if constexpr (has_own_form<T>) {
        own_form<T>::write(out, value);
    } else if constexpr (goes_by_json<T>) {
        saving::write_by_json(out, value);
    } else if constexpr (goes_as_base<T>) {
        saving::write<reflection::base_of<T>>(out, value);
    } else if constexpr (is == kind::boolean) {
        out.text += value ? "true" : "false";
    } else if constexpr (std::is_floating_point_v<T>) {
        saving::write_real(out.text, value);
    } else if constexpr (is == kind::number) {
        saving::write_whole(out.text, reflection::widened(value));
    } else if constexpr (is == kind::enumeration) {
        saving::write_enum(out, value);
    } else if constexpr (is == kind::id) {
        saving::write_id(out, value, entity_named<T>);
    } else if constexpr (is == kind::string) {
        write_string(out, {value.data(), value.size()});
    } else if constexpr (std::is_same_v<std::remove_extent_t<T>, char>) {
        write_letters(out, {value, sizeof value});
    } else if constexpr (is == kind::array) {
        saving::write_items<std::remove_const_t<element_of<T>>>(out, value);
    } else if constexpr (is == kind::optional) {
        value ? saving::write_present(out, *value) : void(out.text += "null");
    } else if constexpr (is == kind::pair) {
        brackets both(out, '[');
        saving::write(both.next(), value.first);
        saving::write(both.next(), value.second);
        both.close();
    } else if constexpr (is == kind::container) {
        saving::write_container(out, value);
    } else if constexpr (is == kind::adaptor) {
        saving::write(out, reflection::inside_adaptor<T>::items(value));
    } else if constexpr (any_world<T>) {
        saving::write_world(out, value);
    } else {
        saving::write_members(brackets(out, '{', laid_out{out.text.empty()}), value);
    }
}

} // namespace medley::detail::saving
