// Finishing a job although a handler throws.
#pragma once

#include <medley/support/config.hpp>

#include <exception>

namespace medley::detail {

/// Some sequences must run to their end: a system that was told `added` holds a dangling pointer
/// unless it is told `removed`. Each step is attempted, and the first exception is thrown last.
class failures {
public:
#if MEDLEY_DETAIL_EXCEPTIONS
    template <class Step>
    void attempt(Step step) {
        try {
            step();
        } catch (...) {
            if (!first_) first_ = std::current_exception();
        }
    }

    void rethrow() const {
        if (first_) std::rethrow_exception(first_);
    }

    /// For destructors. An exception that is already on its way came first.
    void rethrow_unless_unwinding() const {
        if (first_ && std::uncaught_exceptions() == 0) std::rethrow_exception(first_);
    }

private:
    std::exception_ptr first_;
#else
    template <class Step>
    void attempt(Step step) {
        step();
    }
    void rethrow() const {}
    void rethrow_unless_unwinding() const {}
#endif
};

} // namespace medley::detail
