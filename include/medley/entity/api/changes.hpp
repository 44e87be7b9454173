// `attach`, `detach` and `become`.
#pragma once

#include <medley/entity/api/send.hpp>

namespace medley {

/// Sent to the new part of a `maybe` or `one_of`, after a change.
struct entered {};

/// Sent to the old part of a `maybe` or `one_of`, before a change.
struct exited {};

namespace detail {

/// Sends an event to one part alone.
template <class Entry, class Part, class Site, class Event>
void tell_part([[maybe_unused]] const Site& at, [[maybe_unused]] const Event& event) {
    if constexpr (has_name<on_method, Part>) {
        using on = handler_for<on_method, Entry, Part, Site, false, const Event&>;
        if constexpr (sound<unless<!is_value<typename on::result>, flow_and_value<on_method>>>) {
            static_cast<void>(on::call(at, event));
        }
    }
}

template <class Entry, class Site, class Event, class... Parts>
auto results_of_telling(bundle<Parts...>)
    -> bundle<typename handler_for<on_method, Entry, Parts, Site, false, const Event&>::result...>;

/// Makes a change that `slot::request` has stored. The slot is still in use, so a change that one
/// of these handlers asks for waits in turn.
template <class Entry, class New, class Site>
struct changer {
    using self_type = typename Site::self_type;
    using slot_type = storage_of<Entry>;
    // Raises any mistake here, where the compiler's account of how it got there is short.
    using on_exit = decltype(detail::results_of_telling<Entry, Site, exited>(
        decltype(detail::parts_with_name<on_method>(parts_of<Entry>{})){}));

    static anchor anchor_of(self_type& self) {
        if constexpr (any_proxy<self_type>) {
            return self.medley_anchor();
        } else {
            return {detail::address_of(self)};
        }
    }

    static void apply(slot_type& slot, typename slot_type::change& change, failures& failed) {
        auto* const world = static_cast<typename Site::world_type*>(change.world);
        if constexpr (any_proxy<self_type>) {
            self_type row(change.host);
            apply_at({row, world}, slot, change, failed);
        } else {
            apply_at({*static_cast<self_type*>(change.host.address), world}, slot, change, failed);
        }
    }

    static void apply_at(const Site& at, slot_type& slot, typename slot_type::change& change,
                         failures& failed) {
        bool announced = false;
        if constexpr (Site::has_world) announced = at.world->medley_houses(at.self);
        if (!announced) slot.template refuse_if_watched<New>();

        slot.template replace<New>(change, [&] {
            slot.visit([&]<class Old>([[maybe_unused]] Old& old) {
                failed.attempt([&] { detail::tell_part<Entry, Old>(at, exited{}); });
                if constexpr (Site::has_world) {
                    if (announced) at.world->medley_part_leaves(at.self, old, failed);
                }
            });
        });
        if constexpr (!std::is_same_v<New, nothing>) {
            failed.attempt([&] { detail::tell_part<Entry, New>(at, entered{}); });
        }
        if constexpr (Site::has_world) {
            if (announced) at.world->template medley_slot_changed<Entry>(at.self, failed);
        }
    }
};

enum class verb { attach, detach, become };

template <class Part, bool Optional, class Entry>
inline constexpr bool is_slot_for =
    entry_traits<Entry>::is_slot&& entry_traits<Entry>::may_be_empty ==
    Optional&& contains<parts_of<Entry>, Part>;

template <verb Verb, class Part, class... Entries>
auto slots_for(bundle<Entries...>)
    -> list_of<decltype((run<>{} + ... +
                         keep_if<is_slot_for<Part, Verb != verb::become, Entries>, Entries>{}))>;

/// The entry that `Verb` changes when it is given a `Part`: a bundle of one, or of none.
template <verb Verb, class Part, class Host>
using slot_for = decltype(detail::slots_for<Verb, Part>(typename Host::medley_part_list{}));

template <verb Verb, class Part, class Host>
inline constexpr bool can_change = length<slot_for<Verb, Part, Host>> != 0;

template <verb Verb, class Part>
using no_such_slot =
    std::conditional_t<Verb == verb::become, not_an_alternative<Part>, not_a_maybe<Part>>;

/// `value` is the new part, or `nothing`. If the site has a world, the caller is inside it.
template <verb Verb, class Part, class Site, class Value>
void change([[maybe_unused]] const Site& at, [[maybe_unused]] Value&& value) {
    using self = typename Site::self_type;
    using mistake =
        first_mistake<unless<can_change<Verb, Part, self>, no_such_slot<Verb, Part>>,
                      unless<!std::is_const_v<self>, const_target<self>>, mistake_in_value<Value>>;
    if constexpr (sound<mistake>) {
        using entry = first_of<slot_for<Verb, Part, self>>;
        using how = changer<entry, std::remove_cvref_t<Value>, Site>;
        void* world = nullptr;
        if constexpr (Site::has_world) world = at.world;
        detail::stored<entry>(at.self).request(static_cast<Value&&>(value), how::apply,
                                               how::anchor_of(at.self), world);
    }
}

template <verb Verb, class Part, class Target, class Value>
void change_target([[maybe_unused]] Target& target, [[maybe_unused]] Value&& value) {
    if constexpr (is_sound_target<Target>()) {
        using world = std::conditional_t<any_world<Target>, Target, const no_world>;
        site<Target, world> at{target};
        if constexpr (any_world<Target>) at.world = &target;
        const inside<Target> guard(target);
        detail::change<Verb, Part>(at, static_cast<Value&&>(value));
    }
}

} // namespace detail

/// Puts `part` in the `maybe` of an entity or a world, in place of any that is there.
template <class Target, class Part>
void attach(Target& target, Part&& part) {
    detail::change_target<detail::verb::attach, std::remove_cvref_t<Part>>(
        target, static_cast<Part&&>(part));
}

/// Empties the `maybe<Part>` of an entity or a world. It may be empty already.
template <class Part, class Target>
void detach(Target& target) {
    detail::change_target<detail::verb::detach, Part>(target, detail::nothing{});
}

/// Makes `part` the one that a `one_of` holds, even if it holds one of that type.
template <class Target, class Part>
void become(Target& target, Part&& part) {
    detail::change_target<detail::verb::become, std::remove_cvref_t<Part>>(
        target, static_cast<Part&&>(part));
}

} // namespace medley
