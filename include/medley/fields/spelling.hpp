// How the compiler writes a type.
#pragma once

#include <medley/support/config.hpp>

#include <cstddef>
#include <string_view>

#if defined(_MSC_VER) && !defined(__clang__)
#define MEDLEY_DETAIL_SIGNATURE __FUNCSIG__
#else
#define MEDLEY_DETAIL_SIGNATURE __PRETTY_FUNCTION__
#endif

namespace medley::detail::reflection {

template <class T>
constexpr const char* signature_naming() {
    return MEDLEY_DETAIL_SIGNATURE;
}

template <class T>
constexpr std::string_view spelling_of() {
    const std::string_view known = signature_naming<double>();
    const std::size_t start = known.rfind("double");
    const std::string_view signature = signature_naming<T>();
    return signature.substr(start, signature.size() - known.size() + sizeof "double" - 1);
}

} // namespace medley::detail::reflection
