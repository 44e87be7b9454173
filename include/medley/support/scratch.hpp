// Working memory that is reused from call to call, so that a steady frame allocates nothing.
#pragma once

#include <medley/support/buffer.hpp>
#include <medley/support/spares.hpp>

namespace medley::detail {

/// An empty `buffer` for a local variable, whose memory is on loan from this thread's spares.
/// Any number may be alive at once, so a function that uses one may be re-entered.
template <class T>
class scratch : public buffer<T> {
public:
    scratch() : loan_(spares<untyped_buffer>::take()) { this->swap(*loan_); }
    scratch(const scratch&) = delete;
    scratch& operator=(const scratch&) = delete;
    ~scratch() {
        this->clear();
        this->swap(*loan_);
        spares<untyped_buffer>::give_back(loan_);
    }

private:
    untyped_buffer* loan_;
};

} // namespace medley::detail
