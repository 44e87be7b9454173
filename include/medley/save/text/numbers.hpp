// Floating-point numbers as text and back, to the bit and in any locale.
#pragma once

#include <medley/save/text/document.hpp>

#include <cfloat>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

namespace medley::detail::saving {

/// Reading bits holds under -ffast-math, which `std::isnan` does not.
template <class Real>
struct real_bits {
    using whole = std::conditional_t<sizeof(Real) == 4, std::uint32_t, std::uint64_t>;
    static constexpr whole sign = whole{1} << (8 * sizeof(Real) - 1);
    static constexpr whole fraction = (whole{1} << (std::numeric_limits<Real>::digits - 1)) - 1;
    static constexpr whole exponent = ~(sign | fraction);
    static constexpr whole usual_nan = fraction / 2 + 1;
};

template <class Real>
bool is_finite(const Real& number) {
    using layout = real_bits<Real>;
    return (~__builtin_bit_cast(typename layout::whole, number) & layout::exponent) != 0;
}

template <class Whole>
void write_whole(std::string& text, Whole number, int base = 10) {
    char digits[24];
    text.append(digits, std::to_chars(digits, digits + sizeof digits, number, base).ptr);
}

/// JSON has no number for these: "inf", "-inf", "nan", and any other NaN, such as "-nan(7ff)".
template <class Real>
void write_real(std::string& text, const Real& number) {
    if (saving::is_finite(number)) {
        char digits[64];
        // What `dump` uses, but for a float it gives a float's digits: 0.1, not 0.10000000149.
        text.append(digits, nlohmann::detail::to_chars(digits, digits + sizeof digits, number));
        return;
    }
    using layout = real_bits<Real>;
    const auto bits = __builtin_bit_cast(typename layout::whole, number);
    const auto fraction = bits & layout::fraction;
    text.append((bits & layout::sign) != 0 ? "\"-" : "\"").append(fraction == 0 ? "inf" : "nan");
    if (fraction != 0 && fraction != layout::usual_nan) {
        saving::write_whole(text += '(', fraction, 16);
        text += ')';
    }
    text += '"';
}

/// One that is no double is written in hexadecimal, with no point: "0xccccccccccccccdp-63".
inline void write_real(std::string& text, const long double& number) {
    if (!std::isfinite(number) ||
        (std::fabs(number) <= DBL_MAX && static_cast<double>(number) == number)) {
        return saving::write_real(text, static_cast<double>(number));
    }
    int exponent = 0;
    text += number < 0 ? "\"-0x" : "\"0x";
    for (long double rest = std::frexp(std::fabs(number), &exponent); rest != 0; exponent -= 4) {
        long double digit = 0;
        rest = std::modf(rest * 16, &digit);
        saving::write_whole(text, static_cast<int>(digit), 16);
    }
    text += 'p' + std::to_string(exponent) + '"';
}

/// Reads what `write_real` puts in quotes.
template <class Real>
std::optional<Real> real_from_word(std::string_view word) {
    if constexpr (std::is_same_v<Real, long double>) {
        if (const auto plain = real_from_word<double>(word)) return *plain;
        const std::string digits(word);
        char* end = nullptr;
        const long double number = std::strtold(digits.c_str(), &end);
        const bool is_whole = digits.find('p') != std::string::npos && *end == '\0';
        return is_whole ? std::optional{number} : std::nullopt;
    } else {
        using layout = real_bits<Real>;
        const typename layout::whole sign = word.starts_with('-') ? layout::sign : 0;
        word.remove_prefix(sign != 0 ? 1 : 0);
        typename layout::whole fraction = word == "nan" ? layout::usual_nan : 0;
        if (word.starts_with("nan(") && word.ends_with(')')) {
            const char* const end = &word.back();
            if (std::from_chars(&word[4], end, fraction, 16).ptr != end) return std::nullopt;
        }
        if ((fraction == 0 && word != "inf") || fraction > layout::fraction) return std::nullopt;
        return __builtin_bit_cast(Real, sign | layout::exponent | fraction);
    }
}

/// The float whose digits were parsed as this double, or none if it is too large.
inline std::optional<float> to_float(double number) {
    if (std::fabs(number) >= 0x1.ffffffp127) return std::nullopt;
    if (std::fabs(number) >= FLT_MAX) return number < 0 ? -FLT_MAX : FLT_MAX;
    const auto nearest = static_cast<float>(number);
    // The digits 7.038531e-26 are nearer one float, but round to a double halfway to the next.
    const double mirrored = 2 * number - nearest;
    const auto other = static_cast<float>(mirrored);
    if (other == nearest || other != mirrored) return nearest;
    std::string digits;
    saving::write_real(digits, other);
    document parsed;
    parsed.parse(digits);
    return parsed.root().real == number ? other : nearest;
}

} // namespace medley::detail::saving
