// Finding one of thousands of things by its name. <unordered_map> would add a fifth to the time
// that each of a game's files takes to include the kit.
#pragma once

#include <medley/support/buffer.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace medley::app::detail {

inline char in_lower_case(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

enum class letter_case : bool { ignored, counts };

/// FNV-1a. The names of stored files depend on it.
inline std::uint64_t hash_of(std::string_view text, letter_case how) {
    std::uint64_t hash = 0xCBF2'9CE4'8422'2325;
    for (const char letter : text) {
        hash ^=
            static_cast<unsigned char>(how == letter_case::counts ? letter : in_lower_case(letter));
        hash *= 0x100'0000'01B3;
    }
    return hash;
}

/// Points to things that it does not own. Several may have one name.
class name_index {
public:
    void add(std::string_view name, void* thing) {
        if (2 * ++count_ > slots_.size()) grow();
        place({hash_of(name, letter_case::ignored), thing});
    }

    /// The first `T` that passes the test, of those that may have this name in any letter case.
    template <class T, class Test>
    [[nodiscard]] T* find(std::string_view name, Test test) const {
        if (slots_.empty()) return nullptr;
        const std::uint64_t hash = hash_of(name, letter_case::ignored);
        for (std::size_t at = home_of(hash); slots_[at].thing != nullptr; at = after(at)) {
            T* const thing = static_cast<T*>(slots_[at].thing);
            if (slots_[at].hash == hash && test(*thing)) return thing;
        }
        return nullptr;
    }

private:
    struct slot {
        std::uint64_t hash;
        void* thing;
    };

    [[nodiscard]] std::size_t home_of(std::uint64_t hash) const {
        return static_cast<std::size_t>(hash % slots_.size());
    }
    [[nodiscard]] std::size_t after(std::size_t at) const { return (at + 1) % slots_.size(); }

    void place(slot filled) {
        std::size_t at = home_of(filled.hash);
        while (slots_[at].thing != nullptr) at = after(at);
        slots_[at] = filled;
    }

    void grow() {
        medley::detail::buffer<slot> old;
        old.swap(slots_);
        slots_.resize(2 * old.size() + 15);
        for (const slot& each : old) {
            if (each.thing != nullptr) place(each);
        }
    }

    medley::detail::buffer<slot> slots_;
    std::size_t count_ = 0;
};

} // namespace medley::app::detail
