// What every handler of the property test does: random things to the world, and then a check that
// whatever it was handed has survived them.
#pragma once

#include "model.hpp"

#include <memory>
#include <vector>

namespace game {

struct World;

inline model::World expected;
/// How many handlers are running.
inline int handlers = 0;
inline int unfinished_spawns = 0;
/// Counts the operations from outside.
inline long turn = 0;

void do_random_things(World& world);

struct Counted {
    explicit Counted(int& counter) : count(counter) { ++count; }
    Counted(const Counted&) = delete;
    Counted& operator=(const Counted&) = delete;
    ~Counted() { --count; }
    int& count;
};

/// A number on the heap, so that its owner's end shows, with or without a sanitizer.
class Number {
public:
    Number(int value = 0) : value_{value} {}
    Number(const Number& other) : Number(*other) {}
    Number(Number&&) = default;
    Number& operator=(Number other) noexcept {
        value_.swap(other.value_);
        life_.swap(other.life_);
        return *this;
    }
    ~Number() {
        for (int& value : value_) value = -1;
    }
    int operator*() const { return value_.at(0); }

private:
    friend class Kept;
    std::vector<int> value_;
    std::shared_ptr<int> life_ = std::make_shared<int>();

public:
    using medley_fields = medley::fields<&Number::value_>;
};

/// Expects a number, if there is one, to stay where it is for as long as this lives.
class Kept {
public:
    explicit Kept(const Number* number) : number_(number) {
        if (number != nullptr) life_ = number->life_;
    }
    template <class Part>
    explicit Kept(const Part* part) : Kept(part != nullptr ? &part->number : nullptr) {}
    Kept(const Kept&) = delete;
    Kept& operator=(const Kept&) = delete;
    ~Kept() { check(); }

    void let_go() { number_ = nullptr; }

    void check() const {
        EXPECT(number_ == nullptr || (!life_.expired() && number_->life_ == life_.lock()));
    }

private:
    const Number* number_;
    std::weak_ptr<int> life_;
};

inline void handle(World& world, const Number& mine) {
    const Counted running(handlers);
    const Kept kept(&mine);
    do_random_things(world);
}

inline void handle(World& world, const Number& mine, model::Slot& slot) {
    const Counted running(slot.busy);
    handle(world, mine);
}

} // namespace game
