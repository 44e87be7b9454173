// nlohmann/json, and the types that bring their own `to_json` and `from_json` for it.
#pragma once

#include <medley/support/config.hpp>

#if !__has_include(<nlohmann/json.hpp>)
#error                                                                                             \
    "medley: saving needs nlohmann/json. Install nlohmann-json3-dev, or put its json.hpp in a folder called nlohmann on the include path."
#include "(stopping here)" // An #error alone lets the compiler go on for pages.
#endif

#include <nlohmann/json.hpp>

namespace medley::detail::saving {

using json = nlohmann::json;

namespace exactly {

// These win over a function for a base class, which would leave the rest of the data out.
template <class Json, class T>
void to_json(Json&, const T&) = delete;
template <class Json, class T>
void from_json(const Json&, T&) = delete;

template <class T>
concept has_functions = requires(json& text, const json& given, T& value, const T& constant) {
    to_json(text, constant);
    from_json(given, value);
};

} // namespace exactly

/// Only the general `adl_serializer`, which passes on any type, takes this one.
struct stranger {
    friend void to_json(json& /*text*/, const stranger& /*value*/) {}
};

template <class T>
concept has_own_serializer = !requires(json & text) {
    nlohmann::adl_serializer<T>::to_json(text, stranger{});
}
&&requires(json& text, const json& given, T& value) {
    nlohmann::adl_serializer<T>::to_json(text, value);
    given.template get<T>();
};

template <class T>
concept is_path = requires(const T& path) {
    requires std::is_same_v<decltype(path.lexically_normal()), T>;
};

template <class T>
concept converts_itself = exactly::has_functions<T> || has_own_serializer<T> || is_path<T>;

} // namespace medley::detail::saving
