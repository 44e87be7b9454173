// Reads an object's members by name, in any order, and notes those that the game lacks.
#pragma once

#include <medley/save/text/reader.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

namespace medley::detail::saving {

/// How to read the member of an object that has this name.
struct member {
    std::string_view name;
    bool (*read)(reader& in, const node& from, void* object);
    /// The same for the parts of one `one_of`, of which only one can be loaded. Otherwise null.
    type_mark rivalry = nullptr;
};

struct member_list {
    const member* members;
    std::size_t count;
    /// A plain struct's name, for notes. A host has none, so that a part is named only once,
    /// however many types have lost it.
    const reflection::namer* owner = nullptr;
    /// A host's, in place of those in `members`, since they are known only when running.
    const name_list* names = nullptr;

    std::string_view name(std::size_t index) const {
        return names != nullptr ? (*names)[index] : members[index].name;
    }
};

/// What a stored entity's slot is called.
inline constexpr std::string_view slot_key = "#";

inline void note_dropped(reader& in, const node& item, const member_list& list) {
    const std::string_view name = in.name_of(item);
    const bool is_host = list.owner == nullptr;
    if (is_host && item.is == form::null) return; // A part that was absent.
    in.note((is_host ? "" : (*list.owner)(reflection::scopes::left_out) + '.') + excerpt(name) +
            " was dropped, since the game has no place for it");
}

inline bool note_now_present(reader& in, const node& part) {
    in.note(std::string(in.name_of(part)) + " was absent, but now always is there");
    return true;
}

inline void note_long_array(reader& in, std::size_t size) {
    in.note("the items past the first " + std::to_string(size) + " of " + excerpt(in.latest_name) +
            " were dropped, since the game has no place for them");
}

inline bool is_given_twice(const reader& in, const node& object, const node& item) {
    return in.find(object, in.name_of(item)) != &item;
}

/// Otherwise all of a world would be dropped, and the load would still succeed.
inline bool check_is_no_world(reader& in, const node& object) {
    const node* const entities = in.find(object, "entities");
    return entities == nullptr || entities->is != form::object ||
           in.fail(object, "wrong type: this is a saved world, so load it into one");
}

inline bool read_members(reader& in, const node& object, void* target, const member_list& list) {
    if (!in.expect_object(object)) return false;
    const std::size_t count = list.count;
    const std::string_view own_name = in.latest_name;
    buffer<type_mark> settled;
    std::size_t next = 0; // In a file that `save` wrote, the members come in order.
    bool has_version = false;
    for (const node& item : object) {
        const std::string_view name = in.name_of(item);
        if (name == slot_key && list.owner == nullptr) {
            if (is_given_twice(in, object, item)) return in.fail(item, "given twice");
            continue;
        }
        std::size_t index = next < count && list.name(next) == name ? next : 0;
        while (index < count && list.name(index) != name) ++index;
        if (index == count) {
            has_version = has_version || name == "medley";
            note_dropped(in, item, list);
            continue;
        }
        if (index < next && is_given_twice(in, object, item)) return in.fail(item, "given twice");
        if (index >= next) next = index + 1;

        const member& known = list.members[index];
        if (known.rivalry != nullptr && item.is != form::null) {
            if (std::find(settled.begin(), settled.end(), known.rivalry) != settled.end()) {
                in.note(std::string(name) + " was dropped, since its one_of holds another part");
                continue;
            }
            settled.push_back(known.rivalry);
        }
        in.outer_name = own_name;
        in.latest_name = name;
        if (!known.read(in, item, target)) return false;
    }
    in.latest_name = own_name;
    return !has_version || check_is_no_world(in, object);
}

} // namespace medley::detail::saving
