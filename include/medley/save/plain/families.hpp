// A world's families: `[parent, children...]` for each parent. They are loaded by adopting, so no
// text can make a cycle or a link with one end.
#pragma once

#include <medley/save/text/scalars.hpp>
#include <medley/save/text/writer.hpp>

namespace medley::detail::saving {

using reflection::described_entities;

inline void write_family(brackets& families, const described_entities& entities, id parent) {
    const family_tree tree(entities);
    buffer<id> children;
    tree.list_living_children(tree.find(parent), children);
    if (children.empty()) return;
    brackets members(families.next(), '[');
    write_id(members.next(), parent);
    for (const id child : children) write_id(members.next(), child);
    members.close();
}

inline bool read_families(reader& in, const node& from, const described_entities& entities) {
    const family_tree tree(entities);
    if (!in.expect_array(from)) return false;
    for (const node& members : from) {
        if (!in.expect_array(members)) return false;
        relative parent;
        for (const node& named : members) {
            id who;
            if (!read_id(in, named, who.medley_parts)) return false;
            const relative found = tree.find(who);
            if (!found) in.note({"a parent or a child was dropped from its family"});
            if (&named == &members[0]) {
                parent = found;
            } else if (parent && found && (tree.parent_of(found) || !tree.adopt(parent, found))) {
                return in.fail(named, "a child cannot have two parents, or be its own ancestor");
            }
        }
    }
    return true;
}

} // namespace medley::detail::saving
