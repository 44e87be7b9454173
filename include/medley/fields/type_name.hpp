// A type's name, the same from every compiler and standard library: `after<Boom>`.
#pragma once

#include <medley/fields/enum_names.hpp>
#include <medley/fields/kinds.hpp>
#include <medley/fields/mentions.hpp>

#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace medley::detail::reflection {

enum class scopes { left_out, shown };

/// Leaves out template arguments, and each scope that compilers disagree on: an unnamed namespace,
/// a function, or `std::__1`.
inline std::string bare_name(std::string_view spelling, scopes wanted) {
    std::string name, word;
    int depth = 0;
    for (std::size_t at = 0; at < spelling.size(); ++at) {
        const char letter = spelling[at];
        if (letter == '\'') { // A template's argument, such as '<'.
            at = spelling.find('\'', at + (spelling.substr(at, 2) == "'\\" ? 3 : 2));
            if (at == std::string_view::npos) break;
        } else if (letter == '<' || letter == '(' || letter == '{') {
            if (depth++ == 0 && letter == '(') name.clear(), word.clear();
        } else if (letter == '>' || letter == ')' || letter == '}') {
            --depth;
        } else if (depth == 0 && is_in_word(letter)) {
            word += letter;
        } else if (depth == 0 && letter == ':') {
            const bool is_shown = wanted == scopes::shown && !word.starts_with("__");
            if (is_shown && !word.empty() && word != "const") name += word + "::";
            word.clear();
        }
    }
    return word.empty() ? "unnamed" : name + word;
}

/// By its size, since `std::int64_t` is `long` on one system and `long long` on the next.
template <class Whole>
std::string whole_number_name() {
    if (sizeof(Whole) == 4) return std::is_signed_v<Whole> ? "int" : "unsigned";
    return (std::is_signed_v<Whole> ? "int" : "uint") + std::to_string(8 * sizeof(Whole));
}

struct entity_names;

/// `world` is the one that the value is inside, if that is being described.
template <class T>
void describe_to(std::string& text, const T& value, const entity_names* world = nullptr);

template <auto Value>
std::string value_name(value<Value> /*argument*/) {
    using type = std::remove_const_t<decltype(Value)>;
    if constexpr (std::is_pointer_v<type> || std::is_member_pointer_v<type>) {
        return std::string(pointee_name<Value>::value);
    } else if constexpr (kind_of<type> == kind::unknown && alignof(type) == 1) {
        // A string such as that of `Stat<"hp">`, in a class with a constructor.
        std::string name;
        reflection::describe_to(name, __builtin_bit_cast(char_array<sizeof Value>, Value).text);
        return name;
    } else {
        std::string name;
        reflection::describe_to(name, Value);
        return name;
    }
}

/// What a standard container has by default, and nobody writes.
inline bool goes_without_saying(std::string_view spelling) {
    const std::string name = bare_name(spelling, scopes::shown);
    for (const char* known : {"allocator", "less", "hash", "equal_to", "default_delete"}) {
        if (name == std::string("std::") + known) return true;
    }
    return false;
}

template <class T>
std::string type_name(scopes wanted = scopes::left_out);

template <class... Arguments>
std::string argument_names(bundle<Arguments...> /*arguments*/, [[maybe_unused]] scopes wanted) {
    std::string list;
    ((goes_without_saying(spelling_of<Arguments>())
          ? list
          : list.append(list.empty() ? "" : ", ").append(type_name<Arguments>(wanted))),
     ...);
    return list;
}

inline std::string name_in(const char* signature, scopes wanted) {
    return bare_name(spelling_in(signature), wanted);
}

/// As a constant, it leaves no function to compile.
template <class T>
inline constexpr const char* signature_of = signature_naming<T>();

template <class T>
std::string type_name(scopes wanted) {
    using plain = std::remove_cvref_t<T>;
    constexpr bool is_letter =
        contains<bundle<bool, char, wchar_t, char8_t, char16_t, char32_t>, plain>;
    if constexpr (is_value<plain>) {
        return reflection::value_name(plain{});
    } else if constexpr (std::is_integral_v<plain> && !is_letter) {
        return whole_number_name<plain>();
    } else if constexpr (std::is_fundamental_v<plain>) {
        return std::string(spelling_of<plain>());
    } else if constexpr (kind_by_template<plain> == kind::string) {
        return "string";
    } else if constexpr (std::is_pointer_v<plain>) {
        return type_name<std::remove_pointer_t<plain>>(wanted) + '*';
    } else if constexpr (std::is_array_v<plain>) {
        return type_name<std::remove_extent_t<plain>>(wanted) + "[]";
    } else if constexpr (std::is_function_v<plain>) {
        return '(' + reflection::argument_names(mentioned_by<plain>{}, wanted) + ')';
    } else if constexpr (std::is_base_of_v<bundle<>, mentioned_by<plain>>) {
        return name_in(signature_of<plain>, wanted);
    } else {
        const std::string arguments = reflection::argument_names(mentioned_by<plain>{}, wanted);
        const std::string name = name_in(signature_of<plain>, wanted);
        return arguments.empty() ? name : name + '<' + arguments + '>';
    }
}

/// Gives a type's name when it is wanted. Most types need no function of their own for that.
struct namer {
    const char* signature = nullptr;
    std::string (*function)(scopes) = nullptr;

    std::string operator()(scopes wanted) const {
        return function != nullptr ? function(wanted) : name_in(signature, wanted);
    }
};

template <class T>
concept has_a_plain_name =
    std::is_class_v<T> && !is_value<T> && std::is_base_of_v<bundle<>, mentioned_by<T>>;

template <class T>
inline constexpr namer namer_of{nullptr, type_name<T>};
template <has_a_plain_name T>
inline constexpr namer namer_of<T>{signature_of<T>};

using name_list = std::vector<std::string>;

/// Two that would have one name get their scopes, and if that is not enough, a number.
inline name_list distinct_names(std::initializer_list<namer> types) {
    const auto count = [](const name_list& names, const std::string& name) {
        int found = 0;
        for (const std::string& each : names) found += int{each == name};
        return found;
    };
    name_list brief, full, names;
    for (const namer& name : types) brief.push_back(name(scopes::left_out));
    for (const namer& name : types) {
        const std::string& own = brief[full.size()];
        full.push_back(count(brief, own) == 1 ? own : name(scopes::shown));
        const int number = count(full, full.back());
        names.push_back(number == 1 ? full.back() : full.back() + '#' + std::to_string(number));
    }
    return names;
}

/// The names by which the members of one list go.
template <class... Types>
const name_list& names_of(bundle<Types...> /*list*/) {
    static const name_list names = distinct_names({namer_of<Types>...});
    return names;
}

} // namespace medley::detail::reflection
