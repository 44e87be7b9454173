// A description of a type and all that it holds, by which a game and a plugin check that they
// mean the same bytes. It is text, one line for each type, so that a mismatch can be named.
#pragma once

#include <medley/plugins/fields.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

namespace medley::detail::plugin {

template <class T>
const char* signature_naming() {
#if defined(_MSC_VER) && !defined(__clang__)
    return __FUNCSIG__;
#else
    return __PRETTY_FUNCTION__;
#endif
}

template <class T>
std::string_view spelling_of() {
    const std::string_view known = signature_naming<double>();
    const std::size_t start = known.rfind("double");
    const std::string_view signature = signature_naming<T>();
    return signature.substr(start, signature.size() - known.size() + sizeof "double" - 1);
}

/// The types that a type is written in terms of: `Item` for `std::vector<Item>` or `Item*`.
template <class T>
struct mentioned_by : bundle<> {};

template <template <class...> class Template, class... Arguments>
struct mentioned_by<Template<Arguments...>> : bundle<Arguments...> {};

template <class T>
struct mentioned_by<T*> : bundle<T> {};

template <class Result, class... Parameters>
struct mentioned_by<Result(Parameters...)> : bundle<Result, Parameters...> {};

template <class Result, class... Parameters>
struct mentioned_by<Result(Parameters...) const> : bundle<Result, Parameters...> {};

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

/// The same in every file. A compiler's own spelling is not: GCC shows a default template argument
/// or hides it by how the type was first written.
template <class T>
std::string name_of() {
    return []<class... Mentioned>(bundle<Mentioned...>) {
        if constexpr (sizeof...(Mentioned) == 0) {
            return abridged(spelling_of<T>(), 1);
        } else {
            const std::string list = ((", " + name_of<Mentioned>()) + ...);
            return abridged(spelling_of<T>(), 0) + '<' + list.substr(2) + '>';
        }
    }(mentioned_by<std::remove_cvref_t<T>>{});
}

template <class T>
concept has_size = std::is_object_v<T> && requires {
    sizeof(T);
};

class layout_writer {
public:
    /// A type's line comes after those of its parts: "Name\tsize/alignment part; part;\n".
    template <class Written>
    void add() {
        using T = std::remove_cvref_t<std::remove_all_extents_t<Written>>;
        if (!first_visit(signature_naming<T>())) return;

        std::string parts;
        add_each(mentioned_by<T>{});
        if constexpr (has_size<T>) {
            if constexpr (std::is_enum_v<T>) parts += add_each(bundle<std::underlying_type_t<T>>{});
            if constexpr (requires { typename T::medley_entries; }) {
                parts += add_each(typename T::medley_entries{});
            }
            if constexpr (requires { typename T::medley_hands_on; }) {
                parts += add_each(typename T::medley_hands_on{});
            }
            parts += add_each(fields_of<T>{});
            text_ += name_of<T>();
            text_ += '\t' + std::to_string(sizeof(T)) + '/' + std::to_string(alignof(T));
            text_ += parts + '\n';
        }
    }

    [[nodiscard]] const std::string& text() const { return text_; }

private:
    /// Gives their names.
    template <class... Parts>
    std::string add_each(bundle<Parts...>) {
        std::string names;
        ((add<Parts>(), names.append(" ").append(name_of<Parts>()).append(";")), ...);
        return names;
    }

    bool first_visit(const char* signature) {
        if (visited_.find(signature) != std::string::npos) return false;
        visited_ += signature;
        return true;
    }

    std::string visited_;
    std::string text_ = "\n";
};

template <class T>
const std::string& layout_of() {
    static const std::string text = [] {
        layout_writer writer;
        writer.add<T>();
        return writer.text();
    }();
    return text;
}

/// The innermost type that the two describe differently. It is no difference if they lack a part
/// altogether: it may be only declared there, and otherwise the line of its holder differs.
inline std::optional<std::string> first_difference(std::string_view ours, std::string_view theirs) {
    const auto they_have = [&](std::string_view text) {
        return theirs.find(text) != std::string_view::npos;
    };
    for (std::size_t end = 0; (end = ours.find('\n', 1)) != std::string_view::npos;) {
        const std::size_t tab = ours.find('\t');
        const bool is_whole = end + 1 == ours.size();
        if ((is_whole || they_have(ours.substr(0, tab + 1))) &&
            !they_have(ours.substr(0, end + 1))) {
            return std::string(ours.substr(1, tab - 1));
        }
        ours.remove_prefix(end);
    }
    return std::nullopt;
}

} // namespace medley::detail::plugin
