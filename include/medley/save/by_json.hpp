// Writes and reads a type that has its own `to_json` and `from_json`.
//
// Those deal in values that a JSON text cannot hold: a NaN, or a string that is not UTF-8. Each is
// written as a field of its kind would be, inside `{"medley_raw": ...}`. So is a whole that is
// null, which would otherwise mean that it is absent.
#pragma once

#include <medley/save/text/scalars.hpp>
#include <medley/save/text/writer.hpp>

#include <cstdint>
#include <exception>
#include <string>
#include <string_view>

namespace medley::detail::saving {

inline constexpr std::string_view raw_key = "medley_raw";

template <class Write>
void write_raw_if(bool is_raw, writer& out, Write write_value) {
    if (!is_raw) return write_value();
    brackets raw(out, '{');
    raw.next(raw_key);
    write_value();
    raw.close();
}

// These two are templates, so that only a game with a `to_json` compiles them.

template <class Json>
void write_json(writer& out, const Json& value) {
    if (value.is_structured()) {
        brackets all(out, value.is_array() ? '[' : '{');
        for (auto item = value.begin(); item != value.end(); ++item) {
            if (value.is_object() && !is_utf8(item.key())) {
                misuse("a to_json gave a name that is not UTF-8. Use an array of pairs.");
            }
            saving::write_json(value.is_array() ? all.next() : all.next(item.key()), *item);
        }
        all.close();
    } else if (const auto* const letters = value.template get_ptr<const std::string*>()) {
        saving::write_raw_if(!is_utf8(*letters), out, [&] { write_string(out, *letters); });
    } else if (const auto* const real = value.template get_ptr<const double*>()) {
        saving::write_raw_if(!is_finite(*real), out, [&] { saving::write_real(out.text, *real); });
    } else if (value.is_binary()) {
        misuse("a to_json gave a json::binary, which a text cannot hold. Use an array.");
    } else {
        out.text += value.dump();
    }
}

template <class Json>
bool read_json(reader& in, const node& from, Json& value) {
    const bool is_raw = from.is == form::object && from.size == 1 && in.name_of(from[0]) == raw_key;
    const node& given = is_raw ? from[0] : from;
    if (given.is == form::null) {
        value = nullptr;
    } else if (given.is == form::boolean) {
        value = given.whole != 0;
    } else if (given.is == form::whole) {
        value = given.whole;
    } else if (given.is == form::negative) {
        value = given.negative;
    } else if (given.is == form::real || (is_raw && given.is == form::string)) {
        value = 0.0;
        return saving::read_real(in, given, value.template get_ref<double&>());
    } else if (given.is == form::string || is_raw) {
        value = "";
        return read_string(in, given, value.template get_ref<std::string&>());
    } else {
        value = given.is == form::array ? Json::array() : Json::object();
        for (const node& item : given) {
            Json& made =
                value.is_array() ? value.emplace_back() : value[std::string(in.name_of(item))];
            if (!saving::read_json(in, item, made)) return false;
        }
    }
    return true;
}

template <class T, class Json = json>
void write_by_json(writer& out, const T& value) {
    Json tree;
    nlohmann::adl_serializer<T>::to_json(tree, value);
    saving::write_raw_if(tree.is_null(), out, [&] { saving::write_json(out, tree); });
}

template <class T, class Json = json>
bool read_by_json(reader& in, const node& from, T& target) {
    Json tree;
    if (!saving::read_json(in, from, tree)) return false;
#if MEDLEY_DETAIL_EXCEPTIONS
    try {
#endif
        return in.put(target, tree.template get<T>());
#if MEDLEY_DETAIL_EXCEPTIONS
    } catch (const std::exception& refusal) {
        return in.fail(from, excerpt(refusal.what(), 200));
    }
#endif
}

} // namespace medley::detail::saving
