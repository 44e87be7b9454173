// Every compile error about time and scripts. support/mistake.hpp says how they are raised.
#pragma once

#include <medley/support/mistake.hpp>

namespace medley::detail::timing {

template <class T>
struct cannot_tween {
    static_assert(never<T>, "medley: a tween needs a number, a vec2, a colour, or a type with "
                            "a + (b - a) * float. Derive it from medley::vec2, or tween a float.");
};

template <class Fanout>
struct update_not_listed {
    static_assert(never<Fanout>,
                  "medley: after, every, lifespan, scripted and app::camera run on update(float "
                  "dt). List `update` in MEDLEY_FANOUT, and call it each step.");
};

template <class World>
struct lifespan_of_world {
    static_assert(never<World>, "medley: lifespan destroys its entity, so it cannot be a system. "
                                "List it in an entity, or give the world a medley::after<Event>.");
};

template <class Event>
struct not_an_event {
    static_assert(never<Event>, "medley: after and every keep their event by value. Name its type "
                                "with no const or &, and define it first.");
};

template <class Event>
struct needs_event {
    static_assert(never<Event>, "medley: this event has no default constructor. Give one after "
                                "the time, as in medley::after<Hit>{2, Hit{5}}.");
};

template <class Function>
struct not_a_script {
    static_assert(never<Function>, "medley: scripted takes a function that returns medley::script, "
                                   "and whose parameters have named types, not `auto`.");
};

template <class Parameter>
struct dangles_after_wait {
    static_assert(never<Parameter>,
                  "medley: a script's reference or pointer would dangle after a "
                  "wait. Take medley::live<T>, or medley::live<T*> for a pointer.");
};

template <class Parameter>
struct not_a_script_ask {
    static_assert(never<Parameter>,
                  "medley: scripted can only give a script medley::live<T>, or its entity's "
                  "medley::id. Keep a plain value in a component, or pass it from another script.");
};

template <class T>
struct not_for_live {
    static_assert(never<T>, "medley: live takes a component, system, entity or world, as live<T> "
                            "or live<T*>, with no &. Take a medley::id as it is.");
};

template <class T>
struct not_awaitable {
    static_assert(never<T>, "medley: a script can co_await medley::wait(seconds), "
                            "medley::next_step(), medley::until(predicate) or a call of a script.");
};

template <class T>
struct not_a_predicate {
    static_assert(never<T>, "medley: until takes a function to ask in each update, not its "
                            "answer: medley::until([&] { return alarm->ringing; }).");
};

template <class Lambda>
struct destroyed_twice {
    static_assert(never<Lambda>, "medley: this GCC destroys twice what a lambda in a co_await "
                                 "captures by value. Capture with [&], or name the lambda first.");
};

} // namespace medley::detail::timing
