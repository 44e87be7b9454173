// Lets a test see how much stack lies between it and the game's code that the library runs.
#pragma once

#include <cstddef>
#include <cstdint>

namespace support {

inline std::uintptr_t lowest_frame = 0;

inline void note_frame() {
    const auto frame = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
    if (frame < lowest_frame) lowest_frame = frame;
}

/// The bytes from here to the deepest `note_frame` in `action`.
inline std::size_t stack_taken_by(void (*action)()) {
    const auto here = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
    lowest_frame = here;
    void (*const volatile never_inlined)() = action;
    never_inlined();
    return here - lowest_frame;
}

/// A megabyte that notes the frame whenever it is made, assigned or ended.
struct Megabyte {
    Megabyte() { note_frame(); }
    Megabyte(const Megabyte& other) noexcept : mark(other.mark) { note_frame(); }
    Megabyte& operator=(const Megabyte& other) noexcept {
        note_frame();
        if (this != &other) mark = other.mark;
        return *this;
    }
    ~Megabyte() { note_frame(); }

    unsigned char bytes[1U << 20U];
    int mark = 0;
};

} // namespace support
