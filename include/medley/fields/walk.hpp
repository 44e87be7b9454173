// `for_each_field`.
#pragma once

#include <medley/fields/type_name.hpp>
#include <medley/world.hpp>

#include <cstddef>
#include <string_view>
#include <type_traits>

namespace medley {
namespace detail::reflection {

/// A part of a host, which like a field has an `of`. That gives null while the part is absent.
template <class Entry, class Part>
struct part {
    using entry = Entry;
    using type = Part;
    static constexpr bool is_held = !std::is_same_v<Entry, Part>;
    static constexpr bool has_rivals = length<parts_of<Entry>> > 1;

    template <class Host>
    static const_like<Host, Part>* of(Host& host) {
        auto& storage = detail::stored<Entry>(host);
        if constexpr (is_held) {
            return storage.template holds<Part>() ? storage.template find<Part>() : nullptr;
        } else {
            return __builtin_addressof(storage);
        }
    }
};

template <class Entry, class... Parts>
bundle<part<Entry, Parts>...> parts_in_entry(bundle<Parts...>);

template <class... Entries>
auto parts_in_list(bundle<Entries...>)
    -> joined<decltype(reflection::parts_in_entry<Entries>(parts_of<Entries>{}))...>;

template <class T>
struct parts_in_host : answer<bundle<>> {};
template <any_host Host>
struct parts_in_host<Host>
    : answer<decltype(reflection::parts_in_list(typename Host::medley_part_list{}))> {};

/// A bundle of `part`s, which is empty unless `T` is a host.
template <class T>
using parts_in = typename parts_in_host<std::remove_const_t<T>>::type;

template <class... Parts>
const name_list& part_names(bundle<Parts...> /*parts*/) {
    return reflection::names_of(bundle<typename Parts::type...>{});
}

template <class Part, class Host, class Function>
void visit_part(Host& host, std::string_view name, Function& function) {
    if constexpr (Part::is_held && !std::is_const_v<Host>) {
        if (Part::of(host) == nullptr) return;
        pin kept; // The function may detach it.
        kept.link(detail::stored<typename Part::entry>(host));
        kept.exceptions = exceptions_in_flight();
        function(name, *Part::of(host));
    } else if (auto* const present = Part::of(host)) {
        function(name, *present);
    }
}

/// Gives each part that is present to `function(name, part)`.
template <class T, class Function, class... Parts>
void each_part([[maybe_unused]] T& object, [[maybe_unused]] Function&& function,
               [[maybe_unused]] bundle<Parts...> parts) {
    if constexpr (sizeof...(Parts) != 0) {
        const name_list& names = reflection::part_names(parts);
        std::size_t index = 0;
        (reflection::visit_part<Parts>(object, names[index++], function), ...);
    }
}

template <class T, class Function, class... Fields>
void each_field([[maybe_unused]] T& object, [[maybe_unused]] Function&& function,
                bundle<Fields...> /*fields*/) {
    (static_cast<void>(function(std::string_view(Fields::name), Fields::of(object))), ...);
}

/// `for_each_field` for any object at all. It leaves out the fields unless `has_fields<T>`.
template <class T, class Function>
void walk(T& object, Function&& function) {
    reflection::each_part(object, function, parts_in<T>{});
    reflection::each_field(object, function, known_fields<T>{});
}

template <class Function, class T, class... Parts, class... Fields>
constexpr bool takes_all(bundle<Parts...> /*parts*/, bundle<Fields...> /*fields*/) {
    return (std::is_invocable_v<Function&, std::string_view,
                                const_like<T, typename Parts::type>&> &&
            ...) &&
           (std::is_invocable_v<Function&, std::string_view, type_of<Fields, T>&> && ...);
}

} // namespace detail::reflection

namespace kit {

/// Calls `function(name, value)` for each field, in order. An entity's components and a world's
/// systems come first, under their types' names, if they are present.
template <class T, class Function>
void for_each_field([[maybe_unused]] T&& object, [[maybe_unused]] Function&& function) {
    using namespace detail::reflection;
    using type = std::remove_reference_t<T>;
    if constexpr (detail::sound<mistake_in_fields<type>>) {
        constexpr bool fits = takes_all<Function, type>(parts_in<type>{}, known_fields<type>{});
        if constexpr (detail::sound<detail::unless<fits, bad_field_function<type>>>) {
            [[maybe_unused]] const detail::inside<type> inside(object);
            detail::reflection::walk(object, function);
        }
    }
}

} // namespace kit

// Unlike a plain declaration, this hides the functions from argument-dependent look-up.
using namespace kit;

} // namespace medley
