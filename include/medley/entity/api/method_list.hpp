// Checks the names given to MEDLEY_FANOUT, before they can cause errors of their own.
#pragma once

#include <medley/support/config.hpp>

#include <cstddef>

namespace medley::detail {

inline constexpr std::size_t most_methods = 64;

/// The macro's arguments as text: "Entity, update, jump".
class method_list {
public:
    constexpr explicit method_list(const char* text) {
        for (; *text != '\0'; ++text) {
            if (*text != ',') continue;
            if (size_ < most_methods) names_[size_] = text + (text[1] == ' ' ? 2 : 1);
            ++size_;
        }
    }

    constexpr bool is_too_long() const { return size_ > most_methods; }

    /// True for `on`, for a name given twice, and for `on_m` beside `m`.
    constexpr bool has_clash() const {
        const std::size_t size = is_too_long() ? most_methods : size_;
        for (std::size_t i = 0; i < size; ++i) {
            if (same(names_[i], "on")) return true;
            const bool starts_on =
                names_[i][0] == 'o' && names_[i][1] == 'n' && names_[i][2] == '_';
            for (std::size_t j = 0; j < size; ++j) {
                if (j != i && same(names_[i], names_[j])) return true;
                if (starts_on && same(names_[i] + 3, names_[j])) return true;
            }
        }
        return false;
    }

private:
    static constexpr bool ends(char c) { return c == '\0' || c == ',' || c == ' '; }

    static constexpr bool same(const char* a, const char* b) {
        for (; !ends(*a) && *a == *b; ++a) ++b;
        return ends(*a) && ends(*b);
    }

    const char* names_[most_methods] = {};
    std::size_t size_ = 0;
};

} // namespace medley::detail
