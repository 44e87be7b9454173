// What the program has taken through `operator new`, and from the system.
#pragma once

#include <cstddef>

namespace bench {

struct Heap {
    std::size_t allocations = 0;
    std::size_t bytes_in_use = 0;
    std::size_t most_in_use = 0; ///< Since `forget_peak`.
};

Heap heap();
void forget_peak();

/// The bytes of data that the program has written to, in whole pages of the system's.
std::size_t resident_bytes();

} // namespace bench
