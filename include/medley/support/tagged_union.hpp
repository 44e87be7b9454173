// Room for one of several types. <variant> is slow to compile, and has no empty state to offer.
#pragma once

#include <medley/support/lists.hpp>

#include <new>

namespace medley::detail {

/// `&object`, even if its class overloads `&`.
template <class T>
constexpr T* address_of(T& object) {
    return __builtin_addressof(object);
}

template <class... Parts>
class cell {
public:
    cell() {} // NOLINT(*-member-init, modernize-use-equals-default): the bytes stay untouched.
    cell(const cell&) = delete;
    cell& operator=(const cell&) = delete;
    ~cell() { reset(); }

    /// Counts from 1; 0 is the empty cell.
    template <class Part>
    static constexpr auto number_of = static_cast<unsigned char>(
        1 + detail::position_of<Part>(static_cast<positions_of<Parts...>*>(nullptr)));

    unsigned char number() const { return number_; }

    template <class Part>
    Part& get() {
        return *std::launder(static_cast<Part*>(static_cast<void*>(bytes_)));
    }
    template <class Part>
    const Part& get() const {
        return *std::launder(static_cast<const Part*>(static_cast<const void*>(bytes_)));
    }

    /// The cell must be empty, and stays so if the constructor throws.
    template <class Part, class... Args>
    void emplace(Args&&... args) {
        ::new (static_cast<void*>(bytes_)) Part(static_cast<Args&&>(args)...);
        number_ = number_of<Part>;
    }

    void reset() {
        const unsigned char held = number_;
        number_ = 0;
        ((held == number_of<Parts> ? get<Parts>().~Parts() : void()), ...);
    }

private:
    static constexpr std::size_t largest() {
        std::size_t size = 0;
        ((size = sizeof(Parts) > size ? sizeof(Parts) : size), ...);
        return size;
    }

    alignas(Parts...) unsigned char bytes_[largest()];
    unsigned char number_ = 0;
};

} // namespace medley::detail
