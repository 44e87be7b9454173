// A contender is one library's way to do one work. Each file enters its own.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string_view>
#include <vector>

namespace bench {

/// Is the same whatever the order of its terms, so contenders may visit entities in any order.
using Checksum = std::uint32_t;

inline Checksum checksum(float a, float b = 0) {
    return std::bit_cast<Checksum>(a) + 3 * std::bit_cast<Checksum>(b);
}

class Contender {
public:
    virtual ~Contender() = default;

    /// True for a work that uses up its input, and so needs `reset` before each frame, untimed.
    virtual bool needs_reset() const { return false; }
    virtual void reset() {}

    /// The part that is timed.
    virtual void frame() = 0;

    /// Must equal that of the work's other contenders after as many frames.
    virtual Checksum result() = 0;
};

struct Entry {
    std::string_view work, name;
    std::unique_ptr<Contender> (*make)(std::size_t size);
};

template <class T>
Entry entry(std::string_view work, std::string_view name) {
    return {work, name, [](std::size_t size) -> std::unique_ptr<Contender> {
                return std::make_unique<T>(size);
            }};
}

inline std::vector<Entry> all_entries;

/// Adds to `all_entries` as the program starts.
struct Entries {
    Entries(std::initializer_list<Entry> entries) {
        all_entries.insert(all_entries.end(), entries);
    }
};

} // namespace bench
