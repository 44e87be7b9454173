// Every compile error about worlds. support/mistake.hpp says how they are raised.
#pragma once

#include <medley/entity/mistakes.hpp>

namespace medley::detail {

// The list

template <class World>
struct no_entity_types {
    static_assert(never<World>, "medley: a world needs at least one entity type. List one, and "
                                "define it before the world.");
};

template <class World>
struct too_many_entries {
    static_assert(never<World>, "medley: a world's list has at most 256 entity types and systems. "
                                "Merge similar types with maybe or one_of, or use two worlds.");
};

template <class Entity>
struct other_fanout {
    static_assert(never<Entity>, "medley: the entity types of a world must come from one "
                                 "MEDLEY_FANOUT. List all the methods in a single one.");
};

template <class World>
struct both_layouts {
    static_assert(never<World>, "medley: an entity type is listed both as E and as "
                                "medley::columns<E>. Keep one of the two.");
};

template <class Type>
struct component_and_system {
    static_assert(never<Type>,
                  "medley: a type is both a component and a system, so an ask for it "
                  "would be ambiguous. List it only in the world to share one among all entities, "
                  "which ask for it; or only in the entities, to give each its own.");
};

template <class Type>
struct columns_of_non_entity {
    static_assert(never<Type>, "medley: medley::columns takes an entity type that is defined "
                               "before the world. List a system as it is.");
};

template <class Entity>
struct own_members_in_columns {
    static_assert(never<Entity>,
                  "medley: an entity in columns cannot have its own data, `on_m`, `on` or "
                  "`bounds`. Move them to a component, or store the entity in rows.");
};

template <class Component>
struct immovable_in_columns {
    static_assert(never<Component>, "medley: a component in columns must move without throwing. "
                                    "Give it a noexcept move, or store the entity in rows.");
};

template <class Component>
struct ends_twice_in_columns {
    static_assert(
        never<Component>,
        "medley: a component in columns is moved, and its destructor, or a member's, then "
        "runs for each copy. Give it a move constructor that disarms the old one, hold "
        "what it frees in a std::unique_ptr, or store the entity in rows.");
};

template <class Entity>
struct own_destructor_in_columns {
    static_assert(never<Entity>,
                  "medley: the destructor of an entity in columns runs at its spawn, not at its "
                  "death. Listen for medley::destroyed in a component, or store it in rows. If it "
                  "is `= default`, remove it.");
};

template <class Component>
struct virtual_in_columns {
    static_assert(never<Component>,
                  "medley: in columns a component is kept apart from its entity, which could not "
                  "override its virtual functions. Make it a data member of a plain component, or "
                  "store the entity in rows.");
};

template <class Listener, class System>
struct listens_for_system {
    static_assert(never<Listener, System>,
                  "medley: `added` and `removed` announce components, so this is never called for "
                  "a system. Let that system send an event on medley::entered or exited.");
};

template <class System>
struct listens_in_vain {
    static_assert(never<System>,
                  "medley: `added` and `removed` name a component by its own type, and never by a "
                  "base, a bundle, a maybe, a with, const or &. Write added<Shield>.");
};

template <class System>
struct listens_for_entity {
    static_assert(never<System>,
                  "medley: `added` and `removed` announce components, not entity types. Listen for "
                  "medley::spawned or medley::destroyed, or give the type a tag component.");
};

// Functions

template <class Type>
struct not_a_world {
    static_assert(never<Type>, "medley: this function takes a world first, by reference. In a "
                               "component, `auto&` is the entity: ask for `World&`.");
};

template <class Entity>
struct not_in_world {
    static_assert(never<Entity>, "medley: this entity type is not in the world. Add it to the "
                                 "world's list.");
};

template <class Component>
struct component_as_entity {
    static_assert(never<Component>,
                  "medley: this takes an entity type, and is given a component or a system. Name "
                  "an entity type of the world, or reach components with medley::each.");
};

template <class Who>
struct not_an_entity {
    static_assert(never<Who>, "medley: name the entity by reference, by handle or by id, not by a "
                              "pointer or a component. In a handler, take `auto& self`.");
};

template <class World>
struct find_needs_type {
    static_assert(never<World>,
                  "medley: an id does not say what type its entity has. Name what you want, as in "
                  "medley::find<Player>(world, id), or use medley::visit.");
};

template <class Entity, class... Arguments>
struct cannot_spawn {
    static_assert(
        never<Entity, Arguments...>,
        "medley: spawn takes components to replace in a default entity, or arguments for one of "
        "its constructors, and last any set-up function. Pass one kind, or add the constructor.");
};

template <class Component>
struct cannot_replace {
    static_assert(
        never<Component>,
        "medley: spawn cannot replace this component, since it cannot be assigned. Remove "
        "its const or reference members, or give the entity a constructor that takes it.");
};

template <class Entity, class Component>
struct set_up_lacks {
    static_assert(never<Entity, Component>,
                  "medley: spawn's set-up function asks for a component that this entity type "
                  "lacks. Add it to the entity's list, or ask by pointer.");
};

template <class Entity>
struct no_id_yet {
    static_assert(never<Entity>, "medley: an entity has no id while it is set up. Use the handle "
                                 "that spawn gives, or listen for medley::spawned.");
};

template <class... Arguments>
struct none_to_spawn {
    static_assert(never<Arguments...>,
                  "medley: no entity type in the world can take what spawn_named is given. Pass "
                  "components, and last a set-up function that asks for components.");
};

template <class World>
struct tell_needs_world {
    static_assert(never<World>,
                  "medley: tell is given a world that is only declared here. Take it as "
                  "`medley::any_world auto&`, or define this function after the world.");
};

template <class Method, class Who>
struct nobody_to_tell {
    static_assert(never<Method, Who>,
                  "medley: no entity type that this could name has a handler for the method, so "
                  "tell would never do anything. Give a component the method.");
};

template <class Method>
struct tell_gives_no_value {
    static_assert(never<Method>,
                  "medley: tell gives only whether the call was made. For the handlers' result, "
                  "pass a combiner: medley::tell(world, who).m(medley::sum).");
};

template <class Method, class World>
struct combiner_on_world {
    static_assert(never<Method, World>, "medley: a combiner merges the results of one entity. For "
                                        "a whole world, add them up in medley::each.");
};

template <class World>
struct world_passed_to_itself {
    static_assert(never<World>,
                  "medley: world.m(args...) or tell gives handlers the world already. Leave "
                  "it out of the arguments.");
};

// Queries

template <class... Filters>
struct matches_nothing {
    static_assert(never<Filters...>,
                  "medley: no entity type in the world can match this query. Check its filters "
                  "and reference parameters, or add the missing type to the world's list.");
};

template <class Function>
struct unsafe_in_parallel {
    static_assert(never<Function>,
                  "medley: parallel_each shares its function among threads. It takes the entity's "
                  "components, its id and const systems by name, and not the world or the entity.");
};

template <class Function>
struct mutable_in_parallel {
    static_assert(never<Function>, "medley: parallel_each shares its function among threads, so it "
                                   "cannot be `mutable`. Keep what changes in a component.");
};

template <class Function>
struct result_in_parallel {
    static_assert(never<Function>, "medley: parallel_each cannot be stopped early, and has no use "
                                   "for a result. Return nothing.");
};

template <class Function>
struct bad_query_function {
    static_assert(
        never<Function>,
        "medley: a query's or set-up function takes the entity as `auto&`, or else typed asks "
        "alone, such as (medley::id, Position&, const Shield*). Write one or the other.");
};

} // namespace medley::detail
