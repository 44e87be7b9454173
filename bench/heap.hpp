// What the program has taken through `operator new`.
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

} // namespace bench
