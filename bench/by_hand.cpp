// What a programmer would write without a library.
#include "works.hpp"

#include <memory>
#include <utility>
#include <vector>

namespace bench {
namespace {

template <class... Extra>
struct Body : Extra... {
    Body(Position p, Velocity v) : position(p), velocity(v) {}
    void update(float dt) { velocity.update(position, dt); }

    Position position;
    Velocity velocity;
};

template <class... Extra>
class Structs {
public:
    void spawn(Position p, Velocity v) { bodies_.emplace_back(p, v); }
    void update(float dt) {
        BENCH_UNROLL
        for (auto& body : bodies_) body.update(dt);
    }
    Checksum result() const {
        Checksum sum = 0;
        for (const auto& body : bodies_) sum += checksum(body.position);
        return sum;
    }

private:
    std::vector<Body<Extra...>> bodies_;
};

/// One array per component. Cold data would sit in an array that moving never reads.
class Arrays {
public:
    void spawn(Position p, Velocity v) {
        positions_.push_back(p);
        velocities_.push_back(v);
    }
    void update(float dt) { move(positions_.data(), velocities_.data(), positions_.size(), dt); }
    Checksum result() const {
        Checksum sum = 0;
        for (const Position& position : positions_) sum += checksum(position);
        return sum;
    }

private:
    // At -O2, GCC 12 vectorises only a loop with a constant count and no aliasing.
    [[gnu::noinline]] static void move(Position* __restrict p, const Velocity* __restrict v,
                                       std::size_t count, float dt) {
        constexpr std::size_t block = 64;
        for (; count >= block; count -= block, p += block, v += block) {
            BENCH_UNROLL
            for (std::size_t i = 0; i < block; ++i) v[i].update(p[i], dt);
        }
        for (std::size_t i = 0; i < count; ++i) v[i].update(p[i], dt);
    }

    std::vector<Position> positions_;
    std::vector<Velocity> velocities_;
};

struct SlotHandle {
    std::uint32_t slot = 0, generation = 0;
};

/// A slot map that keeps each body in its slot: the quicker kind to look up and to change.
class SparseSlotMap {
public:
    SlotHandle spawn(Position p, Velocity v) {
        if (free_.empty()) {
            slots_.push_back({{p, v}, 1});
            return {static_cast<std::uint32_t>(slots_.size() - 1), 1};
        }
        const std::uint32_t slot = free_.back();
        free_.pop_back();
        slots_[slot].body = {p, v};
        return {slot, ++slots_[slot].generation};
    }
    void destroy(SlotHandle handle) {
        if (find(handle) == nullptr) return;
        ++slots_[handle.slot].generation;
        free_.push_back(handle.slot);
    }
    const Position* find(SlotHandle handle) const {
        if (handle.slot >= slots_.size()) return nullptr;
        const Slot& slot = slots_[handle.slot];
        return slot.generation == handle.generation ? &slot.body.position : nullptr;
    }
    void update(float dt) {
        BENCH_UNROLL
        for (Slot& slot : slots_) {
            if (slot.live()) slot.body.update(dt);
        }
    }
    Checksum result() const {
        Checksum sum = 0;
        for (const Slot& slot : slots_) sum += slot.live() ? checksum(slot.body.position) : 0;
        return sum;
    }

private:
    struct Slot {
        Body<> body;
        std::uint32_t generation;
        bool live() const { return generation % 2 == 1; }
    };

    std::vector<Slot> slots_;
    std::vector<std::uint32_t> free_;
};

/// A slot map that keeps its bodies packed: the usual kind, and the quicker to loop over.
class PackedSlotMap {
public:
    SlotHandle spawn(Position p, Velocity v) {
        if (first_free_ == slots_.size()) slots_.push_back({first_free_ + 1, 0});
        const std::uint32_t slot = first_free_;
        first_free_ = std::exchange(slots_[slot].index, static_cast<std::uint32_t>(bodies_.size()));
        bodies_.emplace_back(p, v);
        owners_.push_back(slot);
        return {slot, slots_[slot].generation};
    }
    void destroy(SlotHandle handle) {
        if (find(handle) == nullptr) return;
        Slot& slot = slots_[handle.slot];
        bodies_[slot.index] = bodies_.back();
        owners_[slot.index] = owners_.back();
        slots_[owners_.back()].index = slot.index;
        bodies_.pop_back();
        owners_.pop_back();
        slot = {std::exchange(first_free_, handle.slot), slot.generation + 1};
    }
    const Position* find(SlotHandle handle) const {
        if (handle.slot >= slots_.size()) return nullptr;
        const Slot slot = slots_[handle.slot];
        return slot.generation == handle.generation ? &bodies_[slot.index].position : nullptr;
    }
    void update(float dt) {
        BENCH_UNROLL
        for (auto& body : bodies_) body.update(dt);
    }
    Checksum result() const {
        Checksum sum = 0;
        for (const auto& body : bodies_) sum += checksum(body.position);
        return sum;
    }

private:
    struct Slot {
        std::uint32_t index; // Of the body, or else of the next free slot.
        std::uint32_t generation;
    };

    std::vector<Slot> slots_;
    std::vector<Body<>> bodies_;
    std::vector<std::uint32_t> owners_;
    std::uint32_t first_free_ = 0;
};

struct GameObject {
    virtual ~GameObject() = default;
    virtual void update(float dt) = 0;
    virtual Position position() const = 0;
};

/// The program uses two of these. With one, GCC would guess the override and make no call.
template <class... Extra>
class MovingObject : public GameObject {
public:
    MovingObject(Position p, Velocity v) : body_(p, v) {}
    void update(float dt) override { body_.update(dt); }
    Position position() const override { return body_.position; }

private:
    Body<Extra...> body_;
};

template <class... Extra>
class VirtualCalls {
public:
    void spawn(Position p, Velocity v) {
        objects_.push_back(std::make_unique<MovingObject<Extra...>>(p, v));
    }
    void update(float dt) {
        for (const auto& object : objects_) object->update(dt);
    }
    Checksum result() const {
        Checksum sum = 0;
        for (const auto& object : objects_) sum += checksum(object->position());
        return sum;
    }

private:
    std::vector<std::unique_ptr<GameObject>> objects_;
};

const Entries entries{
    entry<Move<Arrays>>("move", "arrays"),
    entry<Move<Structs<>>>("move", "structs"),
    entry<Move<VirtualCalls<>>>("move", "virtual calls"),
    entry<Move<Arrays>>("move cold", "arrays"),
    entry<Move<Structs<Cold>>>("move cold", "structs"),
    entry<Move<VirtualCalls<Cold>>>("move cold", "virtual calls"),
    entry<Churn<SparseSlotMap>>("churn", "slot map, sparse"),
    entry<Churn<PackedSlotMap>>("churn", "slot map, packed"),
    entry<LookUp<SparseSlotMap>>("look-up", "slot map, sparse"),
    entry<LookUp<PackedSlotMap>>("look-up", "slot map, packed"),
};

} // namespace
} // namespace bench
