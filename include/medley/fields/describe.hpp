// `describe`.
#pragma once

#include <medley/fields/walk.hpp>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>
#include <type_traits>

namespace medley {
namespace detail::reflection {

/// The fewest digits, from six on, that read back as the number. The point is one in any locale.
template <class Real>
std::string real_text(Real number) {
    char printed[64];
    for (int digits = 6; digits <= 17; ++digits) {
        static_cast<void>(
            std::snprintf(printed, sizeof printed, "%.*g", digits, static_cast<double>(number)));
        if (static_cast<Real>(std::strtod(printed, nullptr)) == number) break;
    }
    std::string text;
    for (const char letter : std::string_view(printed)) {
        const bool is_point =
            letter != '-' && letter != '+' && (!is_in_word(letter) || letter & 0x80);
        if (!is_point || !text.ends_with('.')) text += is_point ? '.' : letter;
    }
    return text;
}

/// A `char` counts from 0, whether or not this machine's has a sign.
template <class Whole>
auto widened(Whole number) {
    if constexpr (std::is_same_v<Whole, char>) {
        return std::uint64_t{static_cast<unsigned char>(number)};
    } else {
        return std::conditional_t<std::is_signed_v<Whole>, std::int64_t, std::uint64_t>{number};
    }
}

/// In quotes and on one line, escaped as in JSON.
inline void quote_to(std::string& text, std::string_view letters) {
    text += '"';
    for (const char letter : letters) {
        if (letter == '"' || letter == '\\' || letter == '\n') {
            text += {'\\', letter == '\n' ? 'n' : letter};
        } else if (static_cast<unsigned char>(letter) < ' ') {
            text += {'\\', 'u', '0', '0', "01"[letter / 16], "0123456789abcdef"[letter % 16]};
        } else {
            text += letter;
        }
    }
    text += '"';
}

/// Which of its slot's entities an id names, from 1.
constexpr std::uint32_t life_of(std::uint32_t generation) { return generation >> 2U; }

inline void describe_id(std::string& text, id who) {
    const auto parts = who.medley_parts;
    text += !who ? "null"
                 : "id{type=" + std::to_string(parts.type()) +
                       ", slot=" + std::to_string(parts.slot()) +
                       ", life=" + std::to_string(life_of(parts.generation)) + '}';
}

inline void separate(std::string& text) {
    if (text.back() != '{' && text.back() != '[') text += ", ";
}

template <class T>
void describe_members(std::string& text, const T& object) {
    const auto add = [&](const auto& value) {
        separate(text);
        reflection::describe_to(text, value);
    };
    if constexpr (any_proxy<T>) {
        text += type_name<entity_of<T>>() + '{';
    } else {
        text += type_name<T>() + '{';
    }
    reflection::each_part(
        object, [&](std::string_view /*name*/, const auto& held) { add(held); }, parts_in<T>{});
    reflection::each_field(
        object,
        [&](std::string_view name, const auto& value) {
            separate(text);
            reflection::describe_to(text.append(name).append("="), value);
        },
        known_fields<T>{});
    if constexpr (!has_fields<T>) {
        separate(text);
        text += '?';
    }
    if constexpr (any_world<T>) medley::each(object, add);
    text += '}';
}

template <class Range>
void describe_items(std::string& text, const Range& items) {
    text += '[';
    for (const auto& item : items) {
        separate(text);
        if constexpr (requires { requires std::is_same_v<typename Range::value_type, bool>; }) {
            reflection::describe_to(text, static_cast<bool>(item));
        } else {
            reflection::describe_to(text, item);
        }
    }
    text += ']';
}

template <class T>
void describe_to(std::string& text, const T& value) {
    constexpr kind is = kind_of<T>;
    if constexpr (is == kind::boolean) {
        text += value ? "true" : "false";
    } else if constexpr (std::is_floating_point_v<T>) {
        text += reflection::real_text(value);
    } else if constexpr (is == kind::number) {
        text += std::to_string(reflection::widened(value));
    } else if constexpr (is == kind::enumeration) {
        const std::string_view name = reflection::enum_name(value);
        name.empty() ? reflection::describe_to(text, number_in(value)) : void(text += name);
    } else if constexpr (is == kind::id) {
        describe_id(text, value);
    } else if constexpr (std::is_same_v<std::remove_extent_t<T>, char>) {
        const std::string_view letters(value, sizeof value);
        quote_to(text, letters.substr(0, letters.find('\0')));
    } else if constexpr (is == kind::string || std::is_same_v<T, std::string_view>) {
        quote_to(text, {value.data(), value.size()});
    } else if constexpr (is == kind::array || is == kind::container) {
        reflection::describe_items(text, value);
    } else if constexpr (is == kind::adaptor) {
        reflection::describe_items(text, inside_adaptor<T>::items(value));
    } else if constexpr (is == kind::optional) {
        value ? reflection::describe_to(text, *value) : void(text += "none");
    } else if constexpr (is == kind::pair) {
        reflection::describe_to(text += '(', value.first);
        reflection::describe_to(text += ", ", value.second);
        text += ')';
    } else if constexpr (is == kind::derived) {
        reflection::describe_to(text += type_name<T>() + '{',
                                static_cast<const base_of<T>&>(value));
        text += '}';
    } else if constexpr (std::is_pointer_v<T>) {
        text += value == nullptr ? "null" : type_name<T>();
    } else {
        reflection::describe_members(text, value);
    }
}

} // namespace detail::reflection

namespace kit {

/// One line, such as `Player{Position{x=1, y=2}, Health{hp=10}}`. What cannot be read is a `?`.
template <class T>
[[nodiscard]] std::string describe(const T& value) {
    std::string text;
    detail::reflection::describe_to(text, value);
    return text;
}

} // namespace kit
} // namespace medley
