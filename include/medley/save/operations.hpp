// What only a save or a load does to a type, beside its description. Most types need none of it:
// a load writes into their fields. The others it makes anew, fills, and puts in place of the old.
#pragma once

#include <medley/save/survey.hpp>
#include <medley/support/staged.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <new>
#include <type_traits>
#include <utility>

namespace medley::detail::saving {

using reflection::description;
using reflection::visitor;

struct node;
struct subject;
struct writer;
class reader;

// Only the tables below name these, so that a file compiles those that its types need.
MEDLEY_DETAIL_PLAIN void write_world(writer& out, const description& type, void* world);
MEDLEY_DETAIL_PLAIN bool read_world(reader& in, const node& from, const description& type,
                                    void* world);
MEDLEY_DETAIL_PLAIN void send_loaded_in(reader& in, const subject& target);
MEDLEY_DETAIL_PLAIN void write_grid(writer& out, const description& type, void* value);
MEDLEY_DETAIL_PLAIN bool read_grid(reader& in, const node& from, const description& type,
                                   void* target);
MEDLEY_DETAIL_PLAIN void write_tokens(writer& out, const description& type, void* value);
MEDLEY_DETAIL_PLAIN bool read_tokens(reader& in, const node& from, const description& type,
                                     void* target);

/// Builds a value in `room`. `model` is the one that it will replace, and `count` a list's length.
using builder = void(void* room, const void* model, std::size_t count);

/// One of these is null.
struct spawner {
    builder* build_row = nullptr;
    void (*add_to_columns)(slot_table& table) = nullptr;
};

/// What is made for a world is its entities' tables.
struct world_operations {
    std::uint32_t most_slots, most_lives;
    bool holds_worlds;
    const spawner* spawners; ///< By the type's number.
    slot_table* (*tables_in)(void* made);
    /// Does all the allocating for `replace`.
    void (*prepare)(slot_table* tables);
    void (*replace)(void* world, void* made, const visitor& change_systems);
    void (*send_loaded)(void* world);
    decltype(&send_loaded_in) send_to_each = send_loaded_in;
};

struct operations {
    const description* type;

    // These are null unless it is a world or a tilemap's grid, or has a `to_json`.
    decltype(&write_world) write = nullptr;
    decltype(&read_world) read = nullptr;

    // What is made: the item of an optional, say, or the key of a texture.
    const description* made_type = nullptr;
    std::size_t size = 0, alignment = 1;
    builder* build = nullptr;
    void (*end)(void* made) = nullptr; ///< Null if there is nothing to do.

    /// With a null, it empties an optional or a `maybe`.
    void (*put)(void* target, void* made) = nullptr;
    /// Gives what is wrong with it, or null.
    const char* (*check)(const void* made, std::size_t& keys_added) = nullptr;
    /// Has a key read, and in a map then its value. Gives false if the key was there already.
    bool (*insert)(void* made, const visitor& read) = nullptr;

    void (*write_json)(token_writer& out, const void* value) = nullptr;
    bool (*read_json)(token_reader& in, void* room) = nullptr;

    const world_operations* world = nullptr;
};

template <class T>
void build_default(void* room, const void* /*model*/, std::size_t /*count*/) {
    ::new (room) T();
}

template <class T>
void build_copy(void* room, const void* model, std::size_t /*count*/) {
    ::new (room) T(*static_cast<const T*>(model));
}

template <class T>
void end_value(void* made) {
    static_cast<T*>(made)->T::~T();
}

template <class T>
void assign(void* target, void* made) {
    *static_cast<T*>(target) = static_cast<T&&>(*static_cast<T*>(made));
}

template <class T, class Made>
constexpr operations making(builder* build, void (*put)(void*, void*)) {
    operations made{.type = &reflection::described<T>::table,
                    .size = sizeof(Made),
                    .alignment = alignof(Made),
                    .build = build};
    if constexpr (kind_of<T> != kind::world) made.made_type = &reflection::described<Made>::table;
    if constexpr (!std::is_trivially_destructible_v<Made>) made.end = end_value<Made>;
    made.put = put;
    return made;
}

// Optionals and parts

template <class T>
void put_optional(void* target, void* made) {
    using item = typename T::value_type;
    T& optional = *static_cast<T*>(target);
    made == nullptr ? optional.reset()
                    : void(optional.emplace(static_cast<item&&>(*static_cast<item*>(made))));
}

template <class Entry, class Part>
void put_part(void* target, void* made) {
    auto& holder = *static_cast<storage_of<Entry>*>(target);
    change silent{}; // As by assigning the holder, of which this is the half that a load needs.
    silent.is_assignment = true;
    if (made != nullptr) {
        holder.template request<Part>(static_cast<Part&&>(*static_cast<Part*>(made)), silent);
    } else if constexpr (entry_traits<Entry>::may_be_empty) {
        if (holder.number != 0 || holder.waiting() != nullptr)
            holder.template request<nothing>(nothing{}, silent);
    }
}

template <class Proxy, class... Entries>
void put_parts([[maybe_unused]] Proxy& target, [[maybe_unused]] entity_of<Proxy>& made,
               bundle<Entries...> /*entries*/) {
    ((detail::stored<Entries>(target) = std::move(detail::stored<Entries>(made))), ...);
}

template <class Proxy>
void put_in_columns(void* target, void* made) {
    saving::put_parts(*static_cast<Proxy*>(target), *static_cast<entity_of<Proxy>*>(made),
                      typename Proxy::medley_part_list{});
}

// Containers

template <class T>
struct items_of : answer<T> {
    static T& in(const void* all) { return *static_cast<T*>(const_cast<void*>(all)); }
};
template <reflection::adaptor T>
struct items_of<T> : answer<typename T::container_type> {
    static typename T::container_type& in(const void* all) {
        return static_cast<T*>(const_cast<void*>(all))->*reflection::inside_adaptor<T>::items;
    }
};

/// With the same order or hash, which may have state, or no default.
template <class T>
void build_container(void* room, const void* model, [[maybe_unused]] std::size_t count) {
    using made = typename items_of<T>::type;
    const made& old = items_of<T>::in(model);
    if constexpr (requires { old.key_comp(); }) {
        ::new (room) made(old.key_comp(), old.get_allocator());
    } else if constexpr (requires { old.hash_function(); }) {
        ::new (room) made(0, old.hash_function(), old.key_eq(), old.get_allocator());
    } else if constexpr (requires { old.c_str(); }) {
        ::new (room) made(count, typename made::value_type(), old.get_allocator());
    } else {
        ::new (room) made(count, old.get_allocator());
    }
}

template <class T>
void put_container(void* target, void* made) {
    auto& items = *static_cast<typename items_of<T>::type*>(made);
    if constexpr (reflection::adaptor<T> && requires { typename T::value_compare; }) {
        auto& order = reflection::inside_adaptor<T>::order(*static_cast<T*>(target));
        // `make_heap` might move equal items of what is a heap already.
        if (!std::is_heap(items.begin(), items.end(), order))
            std::make_heap(items.begin(), items.end(), order);
    }
    if constexpr (reflection::keyed<T>) {
        items_of<T>::in(target) = std::move(items);
    } else {
        items_of<T>::in(target).swap(items); // It is less to compile.
    }
}

/// A default `T`, which is on the heap if it is large.
template <class T>
struct fresh : staged<T> {
    fresh() { this->object = ::new (this->address()) T(); }
};

template <class T>
bool insert_keyed(void* made, const visitor& read) {
    T& all = *static_cast<T*>(made);
    const std::size_t before = all.size();
    const fresh<typename T::key_type> key;
    read.call(read.function, key.object);
    if constexpr (reflection::map<T>) {
        const fresh<typename T::mapped_type> value;
        read.call(read.function, value.object);
        all.emplace_hint(all.end(), std::move(*key.object), std::move(*value.object));
    } else {
        all.emplace_hint(all.end(), std::move(*key.object));
    }
    return all.size() != before;
}

// The library's types with rules of their own

template <class T>
const char* check_fields(const void* made, std::size_t& /*keys_added*/) {
    return static_cast<const T*>(made)->medley_fault();
}

/// What a key names is never freed, and is found by a walk along all the others.
inline constexpr std::size_t most_keys_added = 4'096;

template <class T, class Key = reflection::key_of<T>>
struct by_key {
    static void build(void* room, const void* model, std::size_t /*count*/) {
        ::new (room) Key(static_cast<const T*>(model)->medley_key());
    }

    static const char* check(const void* made, std::size_t& keys_added) {
        const Key& key = *static_cast<const Key*>(made);
        if (T::medley_find(key)) return nullptr;
        if (const char* const fault = key.medley_fault()) return fault;
        if (++keys_added > most_keys_added)
            return "too many textures and sounds that the game has not named";
        static_cast<void>(T::medley_add(key));
        return nullptr;
    }

    static void put(void* target, void* made) {
        reflection::keyed_base<T>& named = *static_cast<T*>(target);
        if (const auto known = T::medley_find(*static_cast<const Key*>(made))) named = *known;
    }
};

// Worlds

template <class Collection>
void add_to_columns(slot_table& table) {
    const fresh<typename Collection::entity> made;
    std::uint32_t born = 0;
    Collection::add(table, *made.object, born);
}

template <class Collection>
constexpr spawner spawner_for() {
    if constexpr (Collection::is_in_rows) {
        return {build_default<typename Collection::entity>, nullptr};
    } else {
        return {nullptr, add_to_columns<Collection>};
    }
}

template <class World>
struct is_listened_to {
    template <class Collection>
    static constexpr bool value = has_listeners<World, Collection>;
};

template <class World, class All = collections_of<World>,
          class Heard = filtered<All, is_listened_to<World>>>
struct world_loader;

template <class World, class... Collections, class... Heard>
struct world_loader<World, bundle<Collections...>, bundle<Heard...>> {
    using entities = typename World::medley_collections;

    static slot_table* tables_in(void* made) { return static_cast<entities*>(made)->tables; }

    static void prepare([[maybe_unused]] slot_table* tables) {
        (announcer<World, Heard>::make_room(tables[Heard::type]), ...);
    }

    template <class Collection>
    static void resume_listening(World& world) {
        slot_table& stored = detail::table_in(world, Collection::type);
        for (cursor at(stored, stored.loop_end()); at.next();)
            announcer<World, Collection>::assume_told(world, stored, at.place);
    }

    /// The new entities come even if the destructor of an old one throws.
    static void replace(void* target, void* made, const visitor& change_systems) {
        World& world = *static_cast<World*>(target);
        const auto change = [&] { change_systems.call(change_systems.function, target); };
        failures failed;
        MEDLEY_DETAIL_ATTEMPT(failed,
                              world.medley_state.replace(*static_cast<entities*>(made), change));
        (resume_listening<Heard>(world), ...);
        failed.rethrow();
    }

    static void send_loaded(void* world) { medley::send(*static_cast<World*>(world), loaded{}); }

    static constexpr spawner spawners[] = {spawner_for<Collections>()..., {}};
    static constexpr world_operations table{limits_of<World>::slots_per_type,
                                            limits_of<World>::lives_per_slot,
                                            length<typename survey<World>::each_world> != 1,
                                            spawners,
                                            tables_in,
                                            prepare,
                                            replace,
                                            send_loaded};
};

// The tables

template <class T>
constexpr operations operations_to_load() {
    constexpr kind is = kind_of<T>;
    operations made{};
    if constexpr (is == kind::held) {
        using part = typename T::type;
        made = making<T, part>(build_default<part>, put_part<typename T::entry, part>);
    } else if constexpr (is == kind::optional) {
        using item = typename T::value_type;
        made = making<T, item>(build_default<item>, put_optional<T>);
    } else if constexpr (is == kind::container || is == kind::string) {
        made = making<T, typename items_of<T>::type>(build_container<T>, put_container<T>);
        if constexpr (reflection::keyed<T>) made.insert = insert_keyed<T>;
    } else if constexpr (is == kind::world) {
        using entities = typename T::medley_collections;
        made = making<T, entities>(build_default<entities>, nullptr);
        made.write = write_world;
        made.read = read_world;
        made.world = &world_loader<T>::table;
    } else if constexpr (is == kind::tiles) {
        made = {&reflection::described<T>::table, write_grid, read_grid};
    } else if constexpr (any_proxy<T>) {
        made = making<T, entity_of<T>>(build_default<entity_of<T>>, put_in_columns<T>);
    } else if constexpr (is == kind::entity) {
        made = making<T, T>(build_default<T>, assign<T>);
    } else if constexpr (goes_by_json<T>) {
        made = making<T, T>(nullptr, assign<T>);
        made.write = write_tokens;
        made.read = read_tokens;
        made.write_json = write_by_json<T>;
        made.read_json = read_by_json<T>;
    } else if constexpr (reflection::has_key<T>) {
        made = making<T, reflection::key_of<T>>(by_key<T>::build, by_key<T>::put);
        made.check = by_key<T>::check;
    } else {
        made = making<T, T>(build_copy<T>, assign<T>);
        made.check = check_fields<T>;
    }
    return made;
}

template <class T>
inline constexpr operations loading = saving::operations_to_load<T>();

template <class T>
inline constexpr operations saving_only{&reflection::described<T>::table,
                                        any_world<T> ? write_world : write_grid};
template <goes_by_json T>
inline constexpr operations saving_only<T>{.type = &reflection::described<T>::table,
                                           .write = write_tokens,
                                           .write_json = write_by_json<T>};

template <class Finding, bool Loads>
inline constexpr const operations* operations_from = nullptr;
template <class T>
inline constexpr const operations* operations_from<needs_operations<T>, true> = &loading<T>;
template <class T>
requires goes_by_json<T> || std::is_same_v<T, tile_grid>
inline constexpr const operations* operations_from<needs_operations<T>, false> = &saving_only<T>;
template <class World>
inline constexpr const operations* operations_from<a_world<World>, true> = &loading<World>;
template <class World>
inline constexpr const operations* operations_from<a_world<World>, false> = &saving_only<World>;

/// A value to save or load.
struct subject {
    void* object;
    const description* type;
    /// For all the types that it may hold. Some are null, and some are there twice.
    const operations* const* table;
    std::size_t count;
};

template <class Findings, bool Loads>
struct operations_table;
template <class... Findings, bool Loads>
struct operations_table<bundle<Findings...>, Loads> {
    static constexpr const operations* all[] = {operations_from<Findings, Loads>..., nullptr};
};

template <bool Loads, class T>
subject subject_of(const T& value) {
    using findings = typename survey<T>::all;
    return {const_cast<void*>(static_cast<const void*>(__builtin_addressof(value))),
            &reflection::described<T>::table, operations_table<findings, Loads>::all,
            length<findings>};
}

/// It can be saved too.
template <class T>
subject subject_to_load(T& value) {
    return saving::subject_of<true>(value);
}

} // namespace medley::detail::saving
