// The rows that can be edited: numbers, `bool`s and enums.
#pragma once

#include <medley/app/inspector/sheet.hpp>
#include <medley/support/nan.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <string_view>
#include <type_traits>

namespace medley::app::detail::inspecting {

/// What one step of a drag adds: a power of ten that leaves the number two or three digits.
inline double step_for(double number, bool is_whole) {
    // What is smaller is mostly left over from a rounding, and has to be dragged as zero is.
    const bool has_size = medley::detail::is_finite(number) && std::abs(number) >= 1e-5;
    const double step =
        has_size ? std::pow(10, std::floor(std::log10(std::abs(number) / 20))) : 0.1;
    return is_whole ? std::fmax(step, 1) : step;
}

/// It stops at the ends of the type's range.
template <class Number>
Number moved(Number number, const edit& change) {
    using range = std::numeric_limits<Number>;
    if constexpr (std::is_floating_point_v<Number>) {
        const auto wide = static_cast<double>(number), most = static_cast<double>((range::max)());
        const double from = medley::detail::is_finite(wide) ? std::round(wide / change.step) : 0;
        return static_cast<Number>(
            std::fmin(std::fmax((from + change.steps) * change.step, -most), most));
    } else {
        // Modulo 2^64, which is right for every type and sign.
        const auto bits = [](Number each) { return static_cast<std::uint64_t>(+each); };
        const bool rises = change.steps > 0;
        const std::uint64_t room =
            rises ? bits((range::max)()) - bits(number) : bits(number) - bits((range::min)());
        const double wanted = std::abs(change.steps * change.step);
        const std::uint64_t by =
            wanted < static_cast<double>(room) ? static_cast<std::uint64_t>(wanted) : room;
        return static_cast<Number>(rises ? bits(number) + by : bits(number) - by);
    }
}

template <class Number>
void show_number(sheet& out, std::string_view name, Number& number) {
    if (const edit* change = out.edit_for(name)) number = inspecting::moved(number, *change);
    constexpr action drag = std::is_integral_v<Number> ? action::drag_whole : action::drag_real;
    out.add(name, {{}, medley::describe(number), drag, static_cast<double>(number)});
}

inline void show_bool(sheet& out, std::string_view name, bool& truth) {
    if (const edit* change = out.edit_for(name); change != nullptr && change->steps % 2 != 0)
        truth = !truth;
    out.add(name, {{}, truth ? "true" : "false", action::step});
}

/// The value that is `steps` names on, going round. One with no name goes on from where it lies.
inline std::int64_t stepped(const medley::detail::buffer<reflection::enumerator>& named,
                            std::int64_t value, int steps) {
    const auto count = static_cast<int>(named.size());
    int below = 0;
    bool has_name = false;
    for (const reflection::enumerator& each : named) {
        below += int{each.value < value};
        has_name = has_name || each.value == value;
    }
    const int index = below + steps - int{!has_name && steps > 0};
    return named[static_cast<std::size_t>((index % count + count) % count)].value;
}

template <class Enum>
void show_enum(sheet& out, std::string_view name, Enum& value) {
    using whole = std::underlying_type_t<Enum>;
    const auto& named = reflection::enumerators_of<Enum>();
    const whole number = reflection::number_in(value);
    const edit* const change = out.edit_for(name);
    // Any number is a value of an enum that has a fixed type, as std::byte does.
    if (named.empty() && !requires { Enum{whole{}}; }) {
        out.add_text(name, medley::describe(value));
    } else if (named.empty()) {
        if (change != nullptr) value = static_cast<Enum>(inspecting::moved(number, *change));
        out.add(name,
                {{}, medley::describe(value), action::drag_whole, static_cast<double>(number)});
    } else {
        if (change != nullptr)
            value =
                static_cast<Enum>(stepped(named, static_cast<std::int64_t>(number), change->steps));
        out.add(name, {{}, medley::describe(value), action::step});
    }
}

} // namespace medley::app::detail::inspecting
