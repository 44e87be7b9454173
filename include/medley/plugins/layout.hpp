// A description of a type and all that it holds, by which a game and a plugin check that they
// mean the same bytes. It is text, one line for each type, so that a mismatch can be named.
#pragma once

#include <medley/fields/binding.hpp>
#include <medley/plugins/abi.hpp>
#include <medley/plugins/type_names.hpp>
#include <medley/world.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

namespace medley::detail::plugin {

template <class T>
concept has_size = std::is_object_v<T> && requires {
    sizeof(T);
};

/// The next component of an entity starts in a struct's tail padding only if that struct is more
/// than plain C, and a default value for one field is enough to make it so.
template <class T>
constexpr bool lends_its_padding() {
    if constexpr (std::is_class_v<T> && std::is_aggregate_v<T> && !std::is_final_v<T>) {
        struct followed : T {
            char next;
        };
        return sizeof(followed) == sizeof(T);
    } else {
        return false;
    }
}

template <class... Listeners, class... Components>
std::string name_interests(bundle<interest<Listeners, Components>...> /*interests*/) {
    std::string names;
    ((names += ' ' + name_of<typename Listeners::system>() + " hears " + name_of<Components>()),
     ...);
    return names;
}

/// The world keeps a bit for each entity, listener and component, numbered in this order.
template <class World, class... Entries>
std::string name_listeners(bundle<Entries...> /*entries*/) {
    std::string names;
    const auto add = [&]<class Entry>(answer<Entry>) {
        if constexpr (world_entry<Entry>::is_entity) {
            names += name_interests(interests_of<World, typename world_entry<Entry>::entity>{});
        }
    };
    (add(answer<Entries>{}), ...);
    return names;
}

class layout_writer {
public:
    /// A type's line comes after those of its parts: "Name\tsize/alignment part; part;\n".
    template <class Written>
    void add() {
        using T = std::remove_cvref_t<std::remove_all_extents_t<std::remove_reference_t<Written>>>;
        if (!first_visit(reflection::signature_naming<T>())) return;

        add_each(mentioned_by<T>{});
        if constexpr (has_size<T> && !is_value<T>) {
            const std::string parts = add_parts<T>();
            text_ += name_of<T>();
            text_ += '\t' + std::to_string(sizeof(T)) + '/' + std::to_string(alignof(T));
            text_ += (lends_its_padding<T>() ? "+" : "") + parts + '\n';
        }
    }

    [[nodiscard]] const std::string& text() const { return text_; }

private:
    // These give the names of what they add.

    template <class T>
    std::string add_parts() {
        std::string parts;
        if constexpr (std::is_enum_v<T>) parts += add_each(bundle<std::underlying_type_t<T>>{});
        if constexpr (requires { typename T::medley_entries; }) {
            parts += add_each(typename T::medley_entries{});
        }
        if constexpr (requires { typename T::medley_hands_on; }) {
            parts += add_each(typename T::medley_hands_on{});
        }
        if constexpr (requires {
                          requires any_world<T> && std::is_same_v<typename T::medley_self, T>;
                      }) {
            parts += name_listeners<T>(typename T::medley_entries{});
            // The number is on the world's own line too, which is all that release 0.1 compares.
            parts += describe_pages(collections_of<T>{}) + ' ' + abi_number;
        }
        return parts + add_each(reflection::field_types<T>{});
    }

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

/// How every layout starts.
inline const std::string& layout_of_internals() {
    static const std::string text = []<class... Types>(bundle<Types...>) {
        layout_writer writer;
        (writer.add<Types>(), ...);
        std::string sizes = writer.text(); // Compilers spell the names differently.
        std::erase_if(sizes, [](char c) { return (c < '0' || c > '9') && c != '/' && c != ';'; });
        return std::string("\nmedley\t") + abi_number + ' ' + internal_constants() + ' ' + sizes;
    }(internal_types{});
    return text;
}

template <class T>
const std::string& layout_of() {
    static const std::string text = [] {
        layout_writer writer;
        writer.add<T>();
        return layout_of_internals() + writer.text();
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
