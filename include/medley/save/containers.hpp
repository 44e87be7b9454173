// Reads the standard containers. The file's elements replace all that one held.
#pragma once

#include <medley/save/read.hpp>

#include <algorithm>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace medley::detail::saving {

/// With the same order or hash, which may have state, or no default.
template <class T>
T empty_like([[maybe_unused]] const T& model) {
    if constexpr (requires { model.key_comp(); }) {
        return T(model.key_comp(), model.get_allocator());
    } else if constexpr (requires { model.hash_function(); }) {
        return T(0, model.hash_function(), model.key_eq(), model.get_allocator());
    } else {
        return T(model.get_allocator());
    }
}

template <class T, class... Values>
bool add_keyed(reader& in, const node& from, T& all, Values&... values) {
    const std::size_t before = all.size();
    all.emplace_hint(all.end(), std::move(values)...);
    if (all.size() == before) {
        in.note("an item of " + excerpt(in.latest_name) +
                " was dropped, since another has its key");
    }
    return in.spend(from, sizeof(typename T::value_type));
}

template <class T>
bool read_element(reader& in, const node& from, T& all) {
    using element = typename T::value_type;
    if constexpr (reflection::map<T>) {
        const fresh<typename T::key_type> key;
        const fresh<typename T::mapped_type> value;
        return saving::read_pair(in, from, *key, *value) &&
               saving::add_keyed(in, from, all, *key, *value);
    } else if constexpr (requires { typename T::key_type; }) {
        const fresh<element> key;
        return saving::read(in, from, *key) && saving::add_keyed(in, from, all, *key);
    } else if constexpr (requires { all.before_begin(); }) {
        return saving::read_new(in, from, all.emplace_front());
    } else if constexpr (std::is_scalar_v<element>) { // Also for vector<bool>, and wide strings.
        element value{};
        if (!saving::read(in, from, value)) return false;
        all.push_back(value);
        return true;
    } else {
        return saving::read_new(in, from, all.emplace_back());
    }
}

template <class T>
bool read_named_element(reader& in, const node& item, T& all) {
    using key_type = typename T::key_type;
    key_type key{};
    if constexpr (std::is_enum_v<key_type>) {
        std::int64_t value = 0;
        if (!read_enumerator(in, item, in.name_of(item), reflection::enumerators_of<key_type>(),
                             value))
            return false;
        key = static_cast<key_type>(value);
    } else {
        key = in.name_of(item);
    }
    const auto [added, is_first] = all.try_emplace(std::move(key));
    return is_first ? saving::read_new(in, item, added->second) : in.fail(item, "given twice");
}

template <class T>
bool read_elements(reader& in, const node& from, T& all) {
    const reader::in_new is_new(in);
    if constexpr (keyed_by_name<T>) {
        if (from.is == form::object) {
            for (const node& item : from) {
                if (!saving::read_named_element(in, item, all)) return false;
            }
            return true;
        }
        if (from.is != form::array) return in.wrong_type(from, "an object");
    } else if constexpr (reflection::map<T>) {
        if (from.is != form::array) return in.wrong_type(from, "[[key, value], ...]");
    }
    if (!in.expect_array(from)) return false;
    for (const node& item : from) {
        if (!saving::read_element(in, item, all)) return false;
    }
    if constexpr (requires { all.before_begin(); }) all.reverse();
    return true;
}

template <class T>
bool read_container(reader& in, const node& from, T& target) {
    if constexpr (kind_of<T> == kind::adaptor) {
        auto& items = reflection::inside_adaptor<T>::items(target);
        auto made = saving::empty_like(items);
        if (!saving::read_elements(in, from, made)) return false;
        if constexpr (requires { typename T::value_compare; }) {
            auto& order = reflection::inside_adaptor<T>::order(target);
            // `make_heap` might move equal items of what is a heap already.
            if (!std::is_heap(made.begin(), made.end(), order)) {
                std::make_heap(made.begin(), made.end(), order);
            }
        }
        return in.put(items, std::move(made));
    } else {
        T made = saving::empty_like(target);
        return saving::read_elements(in, from, made) && in.put(target, std::move(made));
    }
}

} // namespace medley::detail::saving
