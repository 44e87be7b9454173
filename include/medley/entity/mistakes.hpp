// Every compile error about entities and calls. support/mistake.hpp says how they are raised.
#pragma once

#include <medley/support/mistake.hpp>

namespace medley::detail {

// Handlers

template <class Method, class Part>
struct wrong_parameters {
    static_assert(never<Method, Part>,
                  "medley: a component or system has this method but cannot take the call. Make "
                  "its last parameters match the call's arguments, and see that it is public.");
};

template <class Method, class Part>
struct temporary_argument {
    static_assert(never<Method, Part>,
                  "medley: a handler takes an argument by non-const reference, and is given a "
                  "temporary or a const one. Pass a variable, or take it by const reference.");
};

template <class Method>
struct braced_argument {
    static_assert(never<Method>, "medley: an argument in braces has no type to hand on to the "
                                 "handlers. Name it: e.hurt(Damage{2}).");
};

template <class Method, class Part>
struct data_member {
    static_assert(never<Method, Part>,
                  "medley: a data member has the name of a method that fans out. Rename it.");
};

template <class Method, class Part>
struct handler_not_const {
    static_assert(never<Method, Part>,
                  "medley: the entity or world is const but this handler is not. Mark it const.");
};

template <class Method, class Part>
struct fits_two_ways {
    static_assert(never<Method, Part>, "medley: this call fits a component in two ways, through "
                                       "overloads with different asks. Merge them, or rename one.");
};

template <class Method, class Part>
struct too_many_asks {
    static_assert(never<Method, Part>,
                  "medley: a handler may have at most twelve asks. Take `auto& self` instead.");
};

template <class Method, class Part>
struct argument_taken_early {
    static_assert(never<Method, Part>,
                  "medley: only the last handler of a call on one entity may take a move-only "
                  "argument. Take it by const reference here, or list this component last.");
};

template <class Method, class Host>
struct unclear_owner {
    static_assert(never<Method, Host>,
                  "medley: a component has a private, overloaded or template `on_m`, which cannot "
                  "be told from the entity's own. Rename it: a component's handler is plain `m`.");
};

template <class Method, class Part>
struct own_handler_in_part {
    static_assert(never<Method, Part>,
                  "medley: a component's or system's `on_m` is never called, since only an entity "
                  "or a world has that name. Rename it: `on_update` to `update`.");
};

// Asks

template <class Asked>
struct missing_sibling {
    static_assert(never<Asked>,
                  "medley: a handler asks for a sibling or system that is missing. Add it to the "
                  "list, ask by pointer, or pass what the call lacks (the world or an argument).");
};

template <class Asked>
struct missing_world {
    static_assert(never<Asked>, "medley: a handler asks for the world or an id, but was not given "
                                "the world. Pass it first: e.m(world, ...), send(world, e, ...).");
};

template <class Asked>
struct asked_by_value {
    static_assert(never<Asked>, "medley: a component, system, entity or world is asked for by "
                                "value, which would copy it. Ask by reference: add `&`.");
};

template <class Asked>
struct may_be_absent {
    static_assert(never<Asked>, "medley: a part of a maybe or one_of may be absent. Ask for it by "
                                "pointer, or use medley::find.");
};

template <class Asked>
struct asked_through_const {
    static_assert(never<Asked>, "medley: the entity or world is const, but is asked for something "
                                "that is not. Add `const` to the ask.");
};

template <class Asked>
struct shared_base {
    static_assert(never<Asked>, "medley: several components have this base, so it names none of "
                                "them. Name the component itself.");
};

template <class Asked>
struct other_host {
    static_assert(
        never<Asked>,
        "medley: a handler can ask only for its own entity and world, and by reference. Reach "
        "other entities with medley::each or a handle, or pass one as an argument.");
};

template <class Asked>
struct no_whole_entity {
    static_assert(never<Asked>, "medley: an entity in columns is not stored whole. Take `auto& "
                                "self` or its components, or store it in rows.");
};

template <class Method, class Part>
struct generic_ask {
    static_assert(never<Method, Part>,
                  "medley: `auto&` asks for the entity, in first place only. Name this "
                  "parameter's type, or write `medley::any_world auto&` for the world.");
};

template <class Argument>
struct world_only_declared {
    static_assert(
        never<Argument>,
        "medley: a call is passed a world that is only declared here. Make the function a template "
        "(take the entity or the world as `auto&`), or define it after the world.");
};

// Events

template <class Part>
struct event_not_last {
    static_assert(never<Part>, "medley: `on` must take the event last. Put the asks before it.");
};

template <class Part>
struct event_cannot_bind {
    static_assert(never<Part>,
                  "medley: `on` cannot take the event this way. Take it by const reference.");
};

template <class Part, class Event>
struct on_for_rvalues {
    static_assert(never<Part, Event>,
                  "medley: an `on` that is qualified with && is never called. Remove the &&.");
};

// Results

template <class Method>
struct flow_and_value {
    static_assert(never<Method>,
                  "medley: an event, or a call in which a handler returns medley::flow, has no "
                  "use for other results. Return void or medley::flow from every handler.");
};

template <class Function>
struct false_stops_nothing {
    static_assert(never<Function>,
                  "medley: nobody reads this bool, so `return false` would stop nothing. Return "
                  "medley::flow::stop and medley::flow::next, or nothing.");
};

template <class Method, class Entry>
struct needs_combiner {
    static_assert(never<Method, Entry>,
                  "medley: the last handler may be absent, or its result's type may vary. Pass a "
                  "combiner, as in e.m(medley::sum), or give every alternative the same result.");
};

template <class Method, class Host>
struct cannot_combine {
    static_assert(never<Method, Host>,
                  "medley: the combiner cannot merge these results. Return a value that suits it, "
                  "not void or medley::flow, from every handler.");
};

template <class Method, class Host>
struct fold_truncates {
    static_assert(never<Method, Host>, "medley: this fold starts from an integer and would drop "
                                       "its fractions. Start from a float: fold(0.f, op).");
};

// Lists

template <class Part>
struct not_a_struct {
    static_assert(never<Part>, "medley: a component or system is a plain struct, defined before "
                               "the list that names it, with no const, & or nested maybe.");
};

template <class Type>
struct final_type {
    static_assert(never<Type>, "medley: a `final` type cannot be checked for mistakes. Remove "
                               "`final` from this component, system, entity or world.");
};

template <class Part>
struct entity_as_component {
    static_assert(never<Part>, "medley: an entity or world cannot be a component. Share "
                               "components through a medley::bundle, or make it a data member.");
};

template <class Part>
struct related_parts {
    static_assert(never<Part>, "medley: this type is in the list both itself and as a base or "
                               "alternative of another entry. List only one of the two. To start a "
                               "maybe<C> with its part, write maybe<with<C, ...>>.");
};

template <class Entry>
struct too_many_alternatives {
    static_assert(never<Entry>, "medley: a one_of has at most 64 alternatives. Split it in two.");
};

template <class Part, class... Values>
struct cannot_start {
    static_assert(never<Part, Values...>,
                  "medley: with<C, values...> starts C as C{values...}, and C cannot take these. "
                  "Give them in the order of its fields, and no fraction for a whole number.");
};

template <class Type>
struct with_of_non_part {
    static_assert(
        never<Type>,
        "medley: `with` takes one component or system, not an entity, a bundle or a "
        "maybe. Put it on the part itself, as in bundle<with<C, 1>> or maybe<with<C, 1>>.");
};

template <class Part>
struct with_on_later_alternative {
    static_assert(never<Part>, "medley: a one_of starts as its first alternative, so only that may "
                               "be a `with`. Give the others their values in medley::become.");
};

template <class Self, class Base>
struct wrong_self {
    static_assert(never<Self, Base>,
                  "medley: the first template argument must be the deriving type, as in `struct E "
                  ": Entity<E, ...>`. To share a base between entities, use a medley::bundle.");
};

template <class Self>
struct private_base {
    static_assert(never<Self>,
                  "medley: an entity or world must inherit publicly. Write `struct`, not `class`.");
};

template <class Method, class Host>
struct hidden_fanout {
    static_assert(
        never<Method, Host>,
        "medley: an entity or world defines a listed method, which hides the fan-out. Rename it "
        "`on_m` (`update` becomes `on_update`), or move it to a component or system.");
};

// Construction, access and changes

template <class Argument>
struct not_in_list {
    static_assert(never<Argument>,
                  "medley: this type is not in the entity's or world's list. Add it there.");
};

template <class Entity>
struct entity_is_no_part {
    static_assert(never<Entity>,
                  "medley: get gives a component or a system, and this is an entity type. Reach "
                  "entities with medley::first, medley::each, or medley::find and a handle.");
};

template <class Word>
struct names_no_part {
    static_assert(never<Word>, "medley: with, maybe, one_of and bundle belong in a list or a "
                               "filter. Here, name the component or system itself.");
};

template <class Entry>
struct given_twice {
    static_assert(never<Entry>, "medley: one entry of the list is given two values. Give one.");
};

template <class Part>
struct needs_value {
    static_assert(never<Part>, "medley: this component or system has no default constructor. "
                               "Give it a value when you construct or spawn its owner.");
};

template <class Part>
struct cannot_move {
    static_assert(never<Part>, "medley: this value cannot be copied or moved into place. Pass a "
                               "temporary, or keep what cannot move behind a unique_ptr.");
};

template <class Type>
struct not_a_host {
    static_assert(never<Type>, "medley: this function takes an entity or a world, not a pointer "
                               "or a component. With a handle or an id, pass the world first.");
};

template <class Host>
struct never_defined {
    static_assert(never<Host>,
                  "medley: this world or entity is only declared. Define it before the end of this "
                  "file; in a precompiled header, before the end of that. Or take it as "
                  "`medley::any_world auto&` or `auto& self`.");
};

template <class Part>
struct not_a_maybe {
    static_assert(never<Part>, "medley: attach and detach need medley::maybe<C> in the target's "
                               "list. Add it there; a one_of is changed by medley::become.");
};

template <class Part>
struct not_an_alternative {
    static_assert(never<Part>, "medley: become needs a medley::one_of with this type in the "
                               "target's list. Add it there; a maybe is changed by attach.");
};

template <class Target>
struct const_target {
    static_assert(never<Target>, "medley: a const entity or world cannot be changed. Take it by "
                                 "non-const reference.");
};

} // namespace medley::detail
