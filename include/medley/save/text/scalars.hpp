// Reads numbers, names, strings and ids into plain variables.
#pragma once

#include <medley/save/text/numbers.hpp>
#include <medley/save/text/reader.hpp>
#include <medley/world/storage/generations.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>

namespace medley::detail::saving {

inline bool is_number(const node& from) { return from.is >= form::whole && from.is <= form::real; }

/// Gives the number's bits. It may be written as `3.0` or `1e3`.
inline bool read_whole(reader& in, const node& from, std::int64_t least, std::uint64_t most,
                       std::uint64_t& bits) {
    if (!is_number(from)) return in.wrong_type(from, "a number");
    node exact = from;
    if (from.is == form::real) {
        if (std::trunc(from.real) != from.real) {
            return in.fail(from, "wrong type: expected a whole number, but found a fraction");
        }
        if (from.real >= 0 && from.real < 0x1p64) {
            exact = {form::whole, 0, {static_cast<std::uint64_t>(from.real)}};
        } else if (from.real < 0 && from.real > -0x1p63) {
            exact = {form::negative, 0, {.negative = static_cast<std::int64_t>(from.real)}};
        }
    }
    if (exact.is == form::whole && exact.whole <= most) {
        bits = exact.whole;
    } else if (exact.is == form::negative && exact.negative >= least) {
        bits = static_cast<std::uint64_t>(exact.negative);
    } else {
        return in.fail(from, "number out of range: it must be from " + std::to_string(least) +
                                 " to " + std::to_string(most));
    }
    return true;
}

template <class Whole>
bool read_whole(reader& in, const node& from, Whole& number,
                Whole most = (std::numeric_limits<Whole>::max)()) {
    constexpr bool is_char = std::is_same_v<Whole, char>; // Whose sign depends on the machine.
    std::uint64_t bits = 0;
    if (!read_whole(in, from, is_char ? -128 : (std::numeric_limits<Whole>::min)(),
                    is_char ? 255 : static_cast<std::uint64_t>(most), bits)) {
        return false;
    }
    number = static_cast<Whole>(bits);
    return true;
}

inline bool read_letter(reader& in, const node& from, char& letter) {
    if (from.is != form::string) return read_whole(in, from, letter);
    if (from.size != 1) return in.fail(from, "wrong type: a char is one ASCII character");
    letter = in.text_of(from)[0];
    return true;
}

template <class Real>
bool read_real(reader& in, const node& from, Real& number) {
    std::optional<Real> found;
    if (from.is == form::whole) {
        found = static_cast<Real>(from.whole);
    } else if (from.is == form::negative) {
        found = static_cast<Real>(from.negative);
    } else if (from.is == form::string) {
        found = real_from_word<Real>(in.text_of(from));
    } else if (from.is == form::real) {
        if constexpr (std::is_same_v<Real, float>) {
            found = to_float(from.real);
            if (!found) return in.fail(from, "number out of range: it does not fit in a float");
        } else {
            found = from.real;
        }
    }
    if (!found) return in.wrong_type(from, "a number");
    number = *found;
    return true;
}

inline bool read_enumerator(reader& in, const node& from, std::string_view name,
                            const buffer<reflection::enumerator>& all, std::int64_t& value) {
    for (const reflection::enumerator& each : all) {
        if (each.name != name) continue;
        value = each.value;
        return true;
    }
    std::string names;
    for (const reflection::enumerator& each : all) names.append(each.name) += ", ";
    return in.fail(from, "wrong name: expected " + excerpt(names, 300) +
                             (all.empty() ? "a number, " : "") + "but found \"" + excerpt(name) +
                             '"');
}

inline bool read_string(reader& in, const node& from, std::string& letters) {
    if (from.is == form::string) {
        letters = in.text_of(from);
        return true;
    }
    if (from.is != form::array) return in.wrong_type(from, "a string");
    for (const node& byte : from) {
        letters += ' ';
        if (!read_whole(in, byte, letters.back())) return false;
    }
    return true;
}

inline bool read_id(reader& in, const node& from, id_parts& parts, type_mark entity = nullptr) {
    parts = {};
    if (from.is == form::null) return true;
    if (from.is != form::array || from.size != 3) {
        return in.wrong_type(from, "an id, which is [type, slot, life] or null");
    }
    std::uint32_t type = 0, slot = 0, life = 0;
    if (!read_whole(in, from[1], slot, limits<void>::slots_per_type - 1) ||
        !read_whole(in, from[2], life, limits<void>::lives_per_slot)) {
        return false;
    }
    const entity_types* const types = types_for(entity, in.worlds);
    if (from[0].is != form::string) {
        if (!read_whole(in, from[0], type, std::uint32_t{most_world_entries - 1})) return false;
    } else if (types == nullptr) {
        return in.fail(from, "an id that names its type can be loaded only with its world");
    } else {
        const name_list& names = types->names;
        const auto named = std::find(names.begin(), names.end(), in.text_of(from[0]));
        if (named == names.end()) return true; // Its type was dropped.
        type = static_cast<std::uint32_t>(named - names.begin());
        if (!types->fits(type, entity)) {
            return in.fail(from, "wrong type: this handle cannot name a " + *named);
        }
    }
    parts = {type << id_parts::slot_bits | slot, life << 2U | living};
    return true;
}

} // namespace medley::detail::saving
