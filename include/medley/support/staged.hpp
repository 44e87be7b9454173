// An object that is built on its way to somewhere else.
#pragma once

#include <medley/support/inlining.hpp>

#include <cstddef>

namespace medley::detail {

template <std::size_t Size, std::size_t Alignment>
struct alignas(Alignment) room {
    unsigned char bytes[Size];
};

/// A browser gives a program 64 KB of stack.
inline constexpr std::size_t most_bytes_on_stack = 2048;

template <class Room, bool IsLarge = (sizeof(Room) > most_bytes_on_stack)>
struct local_room {
    void* address() { return &here; }
    Room here;
};
template <class Room>
struct local_room<Room, true> {
    local_room() = default;
    local_room(const local_room&) = delete;
    local_room& operator=(const local_room&) = delete;
    ~local_room() { delete on_heap; }

    void* address() { return on_heap; }
    Room* on_heap = new Room;
};

/// Room for a local `T`, on the heap if that is large. Build one at `address()`, and set `object`.
template <class T>
struct staged : local_room<room<sizeof(T), alignof(T)>> {
    staged() {} // NOLINT(modernize-use-equals-default): the bytes stay untouched.
    staged(const staged&) = delete;
    staged& operator=(const staged&) = delete;
    MEDLEY_DETAIL_INLINE ~staged() noexcept(noexcept(object->~T())) {
        if (object != nullptr) object->~T();
    }

    T* object = nullptr;
};

} // namespace medley::detail
