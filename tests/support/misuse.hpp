// Lets a test observe a misuse, which otherwise aborts.
#pragma once

#include <medley/support/misuse.hpp>

#include <string>

namespace support {

struct Misuse {
    std::string cause;
};

/// While it lives, a misuse throws `Misuse`.
class ThrowOnMisuse {
public:
    ThrowOnMisuse() = default;
    ThrowOnMisuse(const ThrowOnMisuse&) = delete;
    ThrowOnMisuse& operator=(const ThrowOnMisuse&) = delete;
    ~ThrowOnMisuse() { medley::set_misuse_handler(previous_); }

private:
    medley::misuse_handler previous_ =
        medley::set_misuse_handler([](const char* cause) { throw Misuse{cause}; });
};

/// True if `action` is a misuse whose cause contains `words`.
template <class Action>
bool is_misuse(const char* words, Action action) {
    const ThrowOnMisuse throwing;
    try {
        action();
    } catch (const Misuse& misuse) {
        return misuse.cause.find(words) != std::string::npos;
    }
    return false;
}

} // namespace support
