// A name for each type that is the same in every file that one compiler builds. The compiler's own
// is not: GCC shows a default template argument or hides it by how the type was first written.
#pragma once

#include <medley/fields/mentions.hpp>
#include <medley/fields/spelling.hpp>

#include <cstddef>
#include <string>
#include <string_view>
#include <type_traits>

namespace medley::detail::plugin {

using reflection::is_value;
using reflection::mentioned_by;

/// Drops what is nested in more than `kept` angle brackets, and the file and line by which Clang
/// knows an unnamed type.
inline std::string abridged(std::string_view spelling, int kept) {
    std::string name;
    int depth = 0;
    for (const char letter : spelling) {
        depth += letter == '<' ? 1 : 0;
        if (depth <= kept) name += letter;
        depth -= letter == '>' ? 1 : 0;
    }
    return name.substr(0, name.find(" at "));
}

template <class T>
std::string name_of() {
    return []<class... Mentioned>(bundle<Mentioned...>) {
        const std::string_view spelling = reflection::spelling_of<T>();
        if constexpr (is_value<T>) {
            const std::size_t start = spelling.find('<') + 1;
            return abridged(spelling.substr(start, spelling.size() - start - 1), 0);
        } else if constexpr (sizeof...(Mentioned) == 0) {
            return abridged(spelling, 1);
        } else {
            std::string list;
            (list.append(", ").append(name_of<Mentioned>()), ...);
            return abridged(spelling, 0) + '<' + list.substr(2) + '>';
        }
    }(mentioned_by<std::remove_cvref_t<T>>{});
}

} // namespace medley::detail::plugin
