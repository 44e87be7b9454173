// What `save` and `load` do, and what `make watch` needs beside those.
#pragma once

#include <medley/save/calls.hpp>
#include <medley/save/plain/loaded.hpp>
#include <medley/save/plain/read.hpp>
#include <medley/save/plain/read_world.hpp>
#include <medley/save/plain/tokens.hpp>
#include <medley/save/plain/write_world.hpp>

#include <cstdint>
#include <new>
#include <string>
#include <string_view>
#include <utility>

namespace medley::detail::saving {

MEDLEY_DETAIL_PLAIN std::string save_text(const subject& value) {
    writer out(value);
    write(out, *value.type, value.object);
    return out.finish();
}

/// Otherwise it would be dropped whole, and leave the game empty.
inline bool check_is_this_games(reader& in, const description& type) {
    if (type.is == kind::entity && in.parts.are_all_unknown())
        return in.fail(in.root(), "not a save of this entity: it has none of its parts");
    // Two games may well both have a type called Bullet.
    const bool is_foreign = in.entity_types.are_all_unknown() || in.parts.are_all_unknown() ||
                            (in.living.are_all_unknown() && !in.has_own_system);
    return !in.has_worlds() || !is_foreign ||
           in.fail(in.root(), "not a save of this game, which has no place for its entities");
}

MEDLEY_DETAIL_PLAIN load_result load_text(const subject& target, std::string_view text) {
    reader in(target);
#if MEDLEY_DETAIL_EXCEPTIONS
    try {
#endif
        if (!in.open(text) || !read(in, in.root(), *target.type, target.object) ||
            !check_is_this_games(in, *target.type)) {
            return {std::move(in.error), {}};
        }
#if MEDLEY_DETAIL_EXCEPTIONS
    } catch (const std::bad_alloc&) {
        return {"out of memory", {}}; // Short enough to need none.
    }
#endif
    in.is = walk::changing;
    read(in, in.root(), *target.type, target.object);
    if (const description* const world = in.world_for(nullptr))
        in.operations_for(*world)->world->send_to_each(in, target);
    in.thrown.rethrow();
    return {{}, std::move(in.notes)};
}

// For `make watch`. Each takes a subject that can be loaded.

/// Each member of the text that does not fit, as `[{"path": ["a", 0], "cause": "..."}]`. It changes
/// nothing. A text that is not JSON has none, and is left for `load_text` to explain.
inline std::string misfits_in(const subject& target, std::string_view text) {
    std::string all;
    reader in(target);
    in.misfits = &all;
    if (in.open(text)) read(in, in.root(), *target.type, target.object);
    return '[' + all + ']';
}

/// The text of `T{}`, for the item of an optional or the part of a `maybe` or `one_of`.
inline std::string default_text(const subject& game, const description& held) {
    writer out(game);
    made_value made(*out.operations_for(held));
    write(out, *held.item, made.build());
    return out.finish();
}

/// The text of `E{}`, for one of a world's entity types.
inline std::string default_entity_text(const subject& game, const description& world,
                                       std::uint32_t type) {
    writer out(game);
    const type_tables::inside_world inside(out, world);
    made_value made(*out.operations_for(world));
    slot_table& table = made.how.world->tables_in(made.build())[type];
    table.prepare_spawn(made.how.world->most_slots, 0);
    spawn_default(*made.how.world, type, table, false);
    const reflection::collection_description& collection = world.world->collections[type];
    write(out, *collection.entity, reflection::entity_in_slot(collection, table, 0).address);
    return out.finish();
}

} // namespace medley::detail::saving
