// Objects that are lent again and again, so that a steady frame allocates nothing.
#pragma once

#include <medley/support/config.hpp>

namespace medley::detail {

/// Each thread keeps the `T` that were given back, until it ends.
template <class T>
class spares {
public:
    static T* take() {
        spare* const taken = first;
        if (taken == nullptr) return new spare;
        first = taken->next;
        return taken;
    }

    static void give_back(T* taken) noexcept {
        [[maybe_unused]] static thread_local const owner until_the_thread_ends;
        auto* const given = static_cast<spare*>(taken);
        given->next = first;
        first = given;
    }

private:
    struct spare : T {
        spare* next;
    };

    // The list has no destructor of its own, so that a global world can still use it at exit.
    struct owner {
        ~owner() {
            while (first != nullptr) delete static_cast<spare*>(take());
        }
    };

    static inline thread_local spare* first = nullptr;
};

} // namespace medley::detail
