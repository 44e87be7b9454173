// Lets any thread use textures, sounds, assets and stored text. <mutex> and <atomic> are slow to
// compile, and the second would take names like `pause` and `link` from the game.
#pragma once

#include <medley/support/config.hpp>
#include <medley/support/inlining.hpp>

#include <cstddef>

#if defined(_WIN32)
struct _RTL_SRWLOCK; // NOLINT(bugprone-reserved-identifier): as <windows.h> calls it.
#else
#include <pthread.h>
#endif
#if !defined(__GNUC__)
#include <atomic>
#endif

namespace medley::app::detail {

#if defined(_WIN32)
extern "C" __declspec(dllimport) void __stdcall AcquireSRWLockExclusive(_RTL_SRWLOCK*);
extern "C" __declspec(dllimport) void __stdcall ReleaseSRWLockExclusive(_RTL_SRWLOCK*);
#endif

/// What a `tables_lock` takes. A thread may enter it again.
class nesting_lock {
public:
    static void enter() {
        if (held_by_this_thread++ == 0) acquire();
    }
    static void leave() {
        if (--held_by_this_thread == 0) release();
    }

private:
#if defined(_WIN32)
    static void acquire() { AcquireSRWLockExclusive(reinterpret_cast<_RTL_SRWLOCK*>(&mutex)); }
    static void release() { ReleaseSRWLockExclusive(reinterpret_cast<_RTL_SRWLOCK*>(&mutex)); }
    static inline void* mutex = nullptr;
#else
    static void acquire() { ::pthread_mutex_lock(&mutex); }
    static void release() { ::pthread_mutex_unlock(&mutex); }
    static inline pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
#endif
    static inline thread_local int held_by_this_thread = 0;
};

/// A count that is read with no lock. Whoever reads it also sees all that was written before it.
class published_count {
public:
#if defined(__GNUC__)
    MEDLEY_DETAIL_ACCESSOR std::size_t read() const {
        return __atomic_load_n(&count_, __ATOMIC_ACQUIRE);
    }
    void publish(std::size_t count) { __atomic_store_n(&count_, count, __ATOMIC_RELEASE); }

private:
    std::size_t count_ = 0;
#else
    std::size_t read() const { return count_; }
    void publish(std::size_t count) { count_ = count; }

private:
    std::atomic<std::size_t> count_ = 0;
#endif
};

} // namespace medley::app::detail
