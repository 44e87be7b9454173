// A world's families: `[parent, children...]` for each parent. They are loaded by adopting, so no
// text can make a cycle or a link with one end.
#pragma once

#include <medley/game/family/family.hpp>
#include <medley/save/text/scalars.hpp>
#include <medley/save/text/writer.hpp>

namespace medley::detail {

/// Entities that are being loaded, and are not yet in a world.
struct loose_tables {
    const slot_table* tables;
    relative (*find)(const slot_table*, id);
};

template <>
inline relative family_tree<loose_tables>::find(id who) const {
    return world_.find(world_.tables, who);
}

} // namespace medley::detail

namespace medley::detail::saving {

template <class World>
using family_collections = filtered<collections_of<World>, may_hold<family>>;

template <class World>
concept has_families = length<family_collections<World>>
!= 0;

template <class World>
void write_family(brackets& families, const family_tree<World>& tree, id parent) {
    scratch<id> children;
    tree.list_living_children(tree.find(parent), children);
    if (children.empty()) return;
    writer& out = families.next();
    brackets members(out, '[');
    write_id(members.next(), parent);
    for (const id child : children) write_id(members.next(), child);
    members.close();
}

template <class Collection>
family* family_in(const slot_table* tables, id_parts who) {
    const slot_table& table = tables[Collection::type];
    if (who.type() != Collection::type ||
        !table.is_alive(Collection::shape, who.slot(), who.generation)) {
        return nullptr;
    }
    return detail::find_part<family>(
        Collection::at(table, table.place_of(Collection::shape, who.slot())));
}

template <class... Collections>
relative find_in_tables(const slot_table* tables, id who) {
    family* found = nullptr;
    static_cast<void>(((found = family_in<Collections>(tables, who.medley_parts)) || ...));
    return found != nullptr ? relative{who, &found->medley_links, true} : relative{};
}

template <class... Collections>
loose_tables with_families(const slot_table* tables, bundle<Collections...> /*those*/) {
    return {tables, find_in_tables<Collections...>};
}

inline bool read_families(reader& in, const node& from, const loose_tables& entities) {
    const family_tree tree(entities);
    if (!in.expect_array(from)) return false;
    for (const node& members : from) {
        if (!in.expect_array(members)) return false;
        relative parent;
        for (const node& named : members) {
            id who;
            if (!read_id(in, named, who.medley_parts)) return false;
            const relative found = tree.find(who);
            if (!found) in.note("a parent or a child was dropped from its family");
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
