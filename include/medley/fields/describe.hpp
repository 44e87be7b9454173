// `describe`.
#pragma once

#include <medley/fields/entity_names.hpp>
#include <medley/fields/summary.hpp>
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

inline std::string id_text(id who, type_mark entity, const entity_names* world) {
    if (!who) return "null";
    const auto parts = who.medley_parts;
    if (world != nullptr && world->fits(parts.type(), entity)) return world->name_of(who);
    return "id{type=" + std::to_string(parts.type()) + ", slot=" + std::to_string(parts.slot()) +
           ", life=" + std::to_string(life_of(parts.generation)) + '}';
}

inline std::string& separate(std::string& text) {
    return text.back() == '{' || text.back() == '[' ? text : text += ", ";
}

/// Without the name of its type, or the braces.
template <class T>
void describe_members(std::string& text, const T& object, const entity_names* world) {
    reflection::each_part(
        object,
        [&](std::string_view /*name*/, const auto& held) {
            reflection::describe_to(separate(text), held, world);
        },
        parts_in<T>{});
    reflection::each_field(
        object,
        [&](std::string_view name, const auto& value) {
            reflection::describe_to(separate(text).append(name).append("="), value, world);
        },
        known_fields<T>{});
    if constexpr (!has_fields<T>) separate(text) += '?';
}

template <class World>
void describe_world(std::string& text, const World& world) {
    const entity_names names = reflection::entity_names_in(world);
    reflection::describe_members(text += type_name<World>() + '{', world, &names);
    medley::each(world, [&](const auto& entity) {
        const id who = medley::id_of(world, entity);
        reflection::describe_members(separate(text) += names.name_of(who) + '{', entity, &names);
        text += '}';
    });
    text += '}';
}

template <class Range>
void describe_items(std::string& text, const Range& items, const entity_names* world) {
    text += '[';
    for (const auto& item : items) {
        separate(text);
        if constexpr (requires { requires std::is_same_v<typename Range::value_type, bool>; }) {
            reflection::describe_to(text, static_cast<bool>(item));
        } else {
            reflection::describe_to(text, item, world);
        }
    }
    text += ']';
}

template <class T>
void describe_to(std::string& text, const T& value, [[maybe_unused]] const entity_names* world) {
    constexpr kind is = kind_of<T>;
    if constexpr (has_summary<T>) {
        text += reflection::summary_of(value);
    } else if constexpr (is == kind::boolean) {
        text += value ? "true" : "false";
    } else if constexpr (std::is_floating_point_v<T>) {
        text += reflection::real_text(value);
    } else if constexpr (is == kind::number) {
        text += std::to_string(reflection::widened(value));
    } else if constexpr (is == kind::enumeration) {
        const std::string_view name = reflection::enum_name(value);
        name.empty() ? reflection::describe_to(text, number_in(value)) : void(text += name);
    } else if constexpr (is == kind::id) {
        text += id_text(value, entity_named<T>, world);
    } else if constexpr (std::is_same_v<std::remove_extent_t<T>, char>) {
        const std::string_view letters(value, sizeof value);
        quote_to(text, letters.substr(0, letters.find('\0')));
    } else if constexpr (is == kind::string || std::is_same_v<T, std::string_view>) {
        quote_to(text, {value.data(), value.size()});
    } else if constexpr (is == kind::array || is == kind::container) {
        reflection::describe_items(text, value, world);
    } else if constexpr (is == kind::adaptor) {
        reflection::describe_items(text, inside_adaptor<T>::items(value), world);
    } else if constexpr (is == kind::optional) {
        value ? reflection::describe_to(text, *value, world) : void(text += "none");
    } else if constexpr (is == kind::pair) {
        reflection::describe_to(text += '(', value.first, world);
        reflection::describe_to(text += ", ", value.second, world);
        text += ')';
    } else if constexpr (is == kind::derived) {
        reflection::describe_to(text += type_name<T>() + '{', static_cast<const base_of<T>&>(value),
                                world);
        text += '}';
    } else if constexpr (std::is_pointer_v<T>) {
        text += value == nullptr ? "null" : type_name<T>();
    } else if constexpr (any_world<T>) {
        reflection::describe_world(text, value);
    } else if constexpr (any_proxy<T>) {
        reflection::describe_members(text += type_name<entity_of<T>>() + '{', value, world);
        text += '}';
    } else {
        reflection::describe_members(text += type_name<T>() + '{', value, world);
        text += '}';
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
