// Working memory that is reused from call to call, so that a steady frame allocates nothing.
#pragma once

#include <medley/support/buffer.hpp>
#include <medley/support/config.hpp>

#include <utility>

namespace medley::detail {

/// An empty `buffer` for a local variable, whose memory is on loan from this thread's spares.
/// Any number may be alive at once, so a function that uses one may be re-entered.
template <class T>
class scratch : public buffer<T> {
public:
    scratch() : loan_(spares != nullptr ? std::exchange(spares, spares->next) : make_spare()) {
        items() = std::move(loan_->memory);
    }
    scratch(const scratch&) = delete;
    scratch& operator=(const scratch&) = delete;
    ~scratch() {
        items().clear();
        loan_->memory = std::move(items());
        loan_->next = std::exchange(spares, loan_);
    }

private:
    struct spare {
        buffer<T> memory;
        spare* next = nullptr;
    };

    // The list has no destructor of its own, so it is still usable from a static object's.
    struct spares_owner {
        ~spares_owner() {
            while (spares != nullptr) delete std::exchange(spares, spares->next);
        }
    };

    static spare* make_spare() {
        [[maybe_unused]] static thread_local const spares_owner until_the_thread_ends;
        return new spare;
    }

    buffer<T>& items() { return *this; }

    static inline thread_local spare* spares = nullptr;
    spare* loan_;
};

} // namespace medley::detail
