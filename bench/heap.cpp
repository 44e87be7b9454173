#include "heap.hpp"

#include <cstdlib>
#include <fstream>
#include <new>
#include <string>

#include <malloc.h>

namespace {

bench::Heap totals;

void* take(std::size_t size, std::size_t alignment = alignof(std::max_align_t)) {
    void* memory = nullptr;
    if (alignment < sizeof memory) alignment = sizeof memory;
    if (posix_memalign(&memory, alignment, size != 0 ? size : 1) != 0) throw std::bad_alloc{};
    ++totals.allocations;
    totals.bytes_in_use += malloc_usable_size(memory);
    if (totals.bytes_in_use > totals.most_in_use) totals.most_in_use = totals.bytes_in_use;
    return memory;
}

void give_back(void* memory) {
    totals.bytes_in_use -= malloc_usable_size(memory);
    std::free(memory);
}

} // namespace

bench::Heap bench::heap() { return totals; }
void bench::forget_peak() { totals.most_in_use = totals.bytes_in_use; }

std::size_t bench::resident_bytes() {
    std::ifstream totals_of_pages("/proc/self/smaps_rollup");
    std::string word;
    while (totals_of_pages >> word && word != "Anonymous:") continue;
    std::size_t kilobytes = 0;
    totals_of_pages >> kilobytes;
    return kilobytes * 1024;
}

// The array and nothrow forms call these.
void* operator new(std::size_t size) { return take(size); }
void* operator new(std::size_t size, std::align_val_t alignment) {
    return take(size, static_cast<std::size_t>(alignment));
}
void operator delete(void* memory) noexcept { give_back(memory); }
void operator delete(void* memory, std::size_t) noexcept { give_back(memory); }
void operator delete(void* memory, std::align_val_t) noexcept { give_back(memory); }
void operator delete(void* memory, std::size_t, std::align_val_t) noexcept { give_back(memory); }
