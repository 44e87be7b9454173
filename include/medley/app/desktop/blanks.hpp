// For `make watch`: the default of each thing that a load makes, such as an entity, so that an edit
// to a default can be told from what play has changed.
#pragma once

#include <medley/save/calls.hpp>

#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

namespace medley::detail::saving {

/// Writes a member for each, named by where a save has them: `.entities.Coin.alive[]`.
class blanks {
public:
    explicit blanks(brackets& object) : object_(object) {}

    template <class T>
    void add_within([[maybe_unused]] const std::string& path) {
        constexpr kind is = has_own_form<T> || goes_by_json<T> ? kind::unknown : kind_of<T>;
        if constexpr (goes_as_base<T>) {
            add_within<reflection::base_of<T>>(path);
        } else if constexpr (is == kind::array) {
            if constexpr (std::is_class_v<element_of<T>> &&
                          std::is_default_constructible_v<element_of<T>>) {
                add<element_of<T>>(path + "[]");
            } else {
                add_within<element_of<T>>(path + "[]");
            }
        } else if constexpr (is == kind::optional) {
            add<typename T::value_type>(path);
        } else if constexpr (is == kind::container && reflection::map<T>) {
            if constexpr (keyed_by_name<T> && std::is_class_v<typename T::mapped_type>) {
                add<typename T::mapped_type>(path + "[]");
            } else if constexpr (keyed_by_name<T>) {
                object_.next(path + "[]").text += "null"; // It tells a map from a struct.
            }
        } else if constexpr (is == kind::container || is == kind::adaptor) {
            add<typename T::value_type>(path + "[]");
        } else if constexpr (any_world<T>) {
            add_members(path + ".systems.", reflection::parts_in<T>{},
                        reflection::known_fields<T>{}, answer<T>{});
            add_entities(path + ".entities.", collections_of<T>{});
        } else if constexpr (is == kind::host || is == kind::record) {
            add_members(path + '.', reflection::parts_in<T>{}, reflection::known_fields<T>{},
                        answer<T>{});
        }
    }

private:
    template <class T>
    void add([[maybe_unused]] const std::string& path) {
        if constexpr (std::is_class_v<T>) {
            static bool is_inside = false; // A tree holds a vector of itself.
            saving::write(object_.next(path), *fresh<T>());
            if (std::exchange(is_inside, true)) return;
            add_within<T>(path);
            is_inside = false;
        }
    }

    template <class Part>
    void add_part(const std::string& path) {
        if constexpr (Part::is_held) {
            add<typename Part::type>(path);
        } else {
            add_within<typename Part::type>(path);
        }
    }

    template <class T, class... Parts, class... Fields>
    void add_members([[maybe_unused]] const std::string& start,
                     [[maybe_unused]] bundle<Parts...> parts, bundle<Fields...> /*fields*/,
                     answer<T> /*owner*/) {
        if constexpr (sizeof...(Parts) != 0) {
            auto name = reflection::part_names(parts).begin();
            (add_part<Parts>(start + std::string(*name++)), ...);
        }
        (add_field<reflection::type_of<Fields, T>>(start, Fields::name), ...);
    }

    template <class T>
    void add_field(const std::string& start, std::string_view name) {
        add_within<T>(start + std::string(name));
    }

    template <class... Collections>
    void add_entities(const std::string& start, bundle<Collections...> all) {
        const name_list& names = reflection::entity_types_in(all)->names;
        (add<typename Collections::entity>(start + names[Collections::type] + ".alive[]"), ...);
    }

    brackets& object_;
};

} // namespace medley::detail::saving
