// Sends `loaded` to each world in a value. That waits for the end of the load, since a world in an
// `optional` or a container is read in one place and then moved to another.
#pragma once

#include <medley/save/survey.hpp>

#include <string_view>

namespace medley::detail::saving {

template <class T>
void send_loaded(T& value, failures& failed);

template <class T>
void send_loaded_inside(T& value, failures& failed) {
    constexpr kind is = kind_of<T>;
    const auto send = [&](auto& held) { saving::send_loaded(held, failed); };
    if constexpr (goes_as_base<T>) {
        send(static_cast<reflection::base_of<T>&>(value));
    } else if constexpr (is == kind::array || is == kind::container) {
        for (auto& item : value) send(item);
    } else if constexpr (is == kind::adaptor) {
        send(reflection::inside_adaptor<T>::items(value));
    } else if constexpr (is == kind::optional) {
        if (value) send(*value);
    } else if constexpr (is == kind::pair) {
        send(value.first);
        send(value.second);
    } else {
        reflection::walk(value, [&](std::string_view /*name*/, auto& member) { send(member); });
        if constexpr (any_world<T>) medley::each(value, send);
    }
}

template <class T>
void send_loaded([[maybe_unused]] T& value, [[maybe_unused]] failures& failed) {
    if constexpr (!std::is_const_v<T>) {
        if constexpr (survey<T>::holds_worlds) saving::send_loaded_inside(value, failed);
        if constexpr (any_world<T>) {
            MEDLEY_DETAIL_ATTEMPT(failed, medley::send(value, loaded{}));
        }
    }
}

} // namespace medley::detail::saving
