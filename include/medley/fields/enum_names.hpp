// The names of an enum's values, read from how the compiler writes a few hundred of them.
#pragma once

#include <medley/fields/spelling.hpp>
#include <medley/support/buffer.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <string_view>
#include <type_traits>
#include <utility>

namespace medley::detail::reflection {

struct enumerator {
    std::int64_t value;
    std::string_view name;
};

/// The values that are tried, in rising order: -128 to 255, and each power of two, for flags.
struct enum_candidates {
    std::int64_t values[128 + 256 + 55]{};
    std::size_t count = 0;

    constexpr enum_candidates(std::int64_t least, std::uint64_t most) {
        for (std::int64_t value = least < -128 ? -128 : least; value < 256; ++value) {
            if (value < 0 || static_cast<std::uint64_t>(value) <= most) values[count++] = value;
        }
        for (unsigned bit = 8; bit < 63 && std::uint64_t{1} << bit <= most; ++bit) {
            values[count++] = std::int64_t{1} << bit;
        }
    }
};

template <class Number>
inline constexpr enum_candidates candidates_for{
    (std::numeric_limits<Number>::min)(),
    static_cast<std::uint64_t>((std::numeric_limits<Number>::max)())};

/// A value is written as `game::Mood::calm` if it has a name, and else as `(game::Mood)7` or `7`.
inline buffer<enumerator> read_enumerators(std::string_view list, const enum_candidates& tried) {
    list.remove_prefix(list.find("= ") + sizeof "= {" - 1);
    buffer<enumerator> named;
    int depth = 0;
    for (std::size_t at = 0, index = 0; at < list.size() && index < tried.count; ++at) {
        const char letter = list[at];
        depth += int{letter == '<' || letter == '(' || letter == '{'};
        depth -= int{letter == '>' || letter == ')' || letter == '}'};
        if (depth >= 0 && (depth != 0 || letter != ',')) continue;
        const std::string_view name = last_word(list.substr(0, at));
        if (!name.empty() && !is_digit(name[0])) named.push_back({tried.values[index], name});
        ++index;
    }
    return named;
}

// Clang 16 to 19 take a value past an enum's range for a constant, and then complain of it.
#if defined(__clang__)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wunknown-warning-option"
#pragma clang diagnostic ignored "-Wenum-constexpr-conversion"
#endif

/// To newer Clangs, a value past the range of an enum that has no fixed type is no constant.
template <class Enum, auto Number>
constexpr auto if_in_range() {
    if constexpr (requires { signature_with<__builtin_bit_cast(Enum, Number)>(); }) {
        return __builtin_bit_cast(Enum, Number);
    } else {
        return 0;
    }
}

template <class Enum, class Number, Number... Values>
const char* spell_values() {
    if constexpr (requires { signature_with<__builtin_bit_cast(Enum, Values)...>(); }) {
        return signature_with<__builtin_bit_cast(Enum, Values)...>();
    } else {
        return signature_with<if_in_range<Enum, Values>()...>();
    }
}

#if defined(__clang__)
#pragma clang diagnostic pop
#endif

template <class Enum, class Number, std::size_t... Index>
const char* spell_candidates(std::index_sequence<Index...> /*indices*/) {
    return spell_values<Enum, Number,
                        static_cast<Number>(candidates_for<Number>.values[Index])...>();
}

/// In rising order of value.
template <class Enum>
const buffer<enumerator>& enumerators_of() {
    using number = std::underlying_type_t<Enum>;
    // Clang knows no names of a template's `enum class` until something is looked up in it.
    static_assert(!requires { Enum::medley_no_such_name; });
    static const buffer<enumerator> named = read_enumerators(
        spell_candidates<Enum, number>(std::make_index_sequence<candidates_for<number>.count>{}),
        candidates_for<number>);
    return named;
}

template <class Enum>
std::underlying_type_t<Enum> number_in(const Enum& value) {
    return __builtin_bit_cast(std::underlying_type_t<Enum>, value);
}

/// Empty if it has none.
template <class Enum>
std::string_view enum_name(const Enum& value) {
    // NOLINTNEXTLINE(bugprone-signed-char-misuse): it is a number, whose sign counts.
    const auto number = static_cast<std::int64_t>(reflection::number_in(value));
    for (const enumerator& each : enumerators_of<Enum>()) {
        if (each.value == number) return each.name;
    }
    return {};
}

} // namespace medley::detail::reflection
