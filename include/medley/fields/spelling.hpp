// How the compiler writes a type or a value.
#pragma once

#include <medley/support/config.hpp>

#include <cstddef>
#include <string_view>

#if defined(_MSC_VER) && !defined(__clang__)
#define MEDLEY_DETAIL_SIGNATURE __FUNCSIG__
#else
#define MEDLEY_DETAIL_SIGNATURE __PRETTY_FUNCTION__
#endif

namespace medley::detail::reflection {

template <class T>
constexpr const char* signature_naming() {
    return MEDLEY_DETAIL_SIGNATURE;
}

constexpr std::string_view spelling_in(std::string_view signature) {
    constexpr std::string_view known = signature_naming<double>();
    constexpr std::size_t start = known.rfind("double");
    return signature.substr(start, signature.size() - known.size() + sizeof "double" - 1);
}

template <class T>
constexpr std::string_view spelling_of() {
    return spelling_in(signature_naming<T>());
}

template <auto... Values>
constexpr const char* signature_with() {
    return MEDLEY_DETAIL_SIGNATURE;
}

constexpr bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

constexpr bool is_in_word(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_' ||
           letter == '$' || is_digit(letter) || static_cast<unsigned char>(letter) >= 0x80;
}

/// "hp" in "&game::Health::hp]".
constexpr std::string_view last_word(std::string_view text) {
    std::size_t end = text.size();
    while (end != 0 && !is_in_word(text[end - 1])) --end;
    std::size_t start = end;
    while (start != 0 && is_in_word(text[start - 1])) --start;
    return text.substr(start, end - start);
}

/// The name in a signature with one pointer. Only GCC gives a function template's arguments.
constexpr std::string_view pointee_in(std::string_view signature) {
    signature.remove_suffix(sizeof "}]" - 1);
    for (int depth = 0; !signature.empty() && (depth != 0 || signature.back() == '>');) {
        depth += int{signature.back() == '>'} - int{signature.back() == '<'};
        signature.remove_suffix(1);
    }
    return last_word(signature);
}

template <std::size_t Size>
struct char_array {
    char text[Size];
};

template <std::size_t Size>
constexpr char_array<Size + 1> copy_of(std::string_view name) {
    char_array<Size + 1> all{};
    for (std::size_t at = 0; at < Size; ++at) all.text[at] = name[at];
    return all;
}

/// The name of the member or function that `Pointer` points to. It is a copy, so that the whole
/// signature stays out of the program.
template <auto Pointer>
class pointee_name {
    static constexpr std::size_t size = pointee_in(signature_with<Pointer>()).size();
    static constexpr char_array<size + 1> copy =
        copy_of<size>(pointee_in(signature_with<Pointer>()));

public:
    static constexpr std::string_view value{copy.text, size};
};

} // namespace medley::detail::reflection
