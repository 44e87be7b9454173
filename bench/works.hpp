// The works, each written once over a store. A store has those of these that its works use:
//
//     Handle spawn(Position, Velocity)    void update(float dt)
//     void destroy(Handle)                Checksum result()
//     const Position* find(Handle)        void spawn_kind(Components...)
#pragma once

#include "components.hpp"
#include "contender.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <optional>
#include <random>
#include <vector>

namespace bench {

template <class Store>
auto spawn_nth(Store& store, std::size_t i) {
    return store.spawn(position_of(i), velocity_of(i));
}

template <class Store>
using Handles = std::vector<decltype(spawn_nth(std::declval<Store&>(), 0))>;

template <class Store>
void spawn_all(Store& store, Handles<Store>& handles) {
    std::size_t i = 0;
    for (auto& handle : handles) handle = spawn_nth(store, i++);
}

/// `count` different numbers below `limit`, in random order.
inline std::vector<std::uint32_t> sample(std::size_t count, std::size_t limit, unsigned seed = 1) {
    std::mt19937 random{seed};
    std::vector<std::uint32_t> all(limit);
    std::iota(all.begin(), all.end(), 0U);
    for (std::size_t i = 0; i < count; ++i) std::swap(all[i], all[i + random() % (limit - i)]);
    return {all.data(), all.data() + count};
}

template <class Store>
class Updating : public Contender {
public:
    void frame() override { store_.update(dt_); }
    Checksum result() override { return store_.result(); }

protected:
    Store store_;
    float dt_ = step_seconds; // A variable, as in a game.
};

template <class Store>
struct Move : Updating<Store> {
    explicit Move(std::size_t size) {
        for (std::size_t i = 0; i < size; ++i) spawn_nth(this->store_, i);
    }
};

/// Moves what is left after a random half is destroyed.
template <class Store>
struct MoveAmongHoles : Updating<Store> {
    explicit MoveAmongHoles(std::size_t size) {
        Handles<Store> handles(size);
        spawn_all(this->store_, handles);
        const auto order = sample(size, size);
        for (std::size_t i = size / 2; i < size; ++i) this->store_.destroy(handles[order[i]]);
    }
};

/// Moves the same survivors, in a store that never held the others.
template <class Store>
struct MoveSurvivors : Updating<Store> {
    explicit MoveSurvivors(std::size_t size) {
        for (const std::size_t i : sample(size / 2, size)) spawn_nth(this->store_, i);
    }
};

/// Seven behaviours over five entity types, spawned in random order.
template <class Store>
class MixedFrame : public Updating<Store> {
public:
    explicit MixedFrame(std::size_t size) {
        using Kinds = Cast<Spawner>;
        constexpr std::array spawners{Kinds::Ship::spawn, Kinds::Rock::spawn, Kinds::Shell::spawn,
                                      Kinds::Spark::spawn, Kinds::Turret::spawn};
        std::mt19937 random{1};
        for (std::size_t i = 0; i < size; ++i) spawners[random() % 5](this->store_, i);
    }

private:
    template <class... Components>
    struct Spawner {
        static void spawn(Store& store, std::size_t i) {
            store.spawn_kind(initial<Components>(i)...);
        }
    };

    template <class Component>
    static Component initial(std::size_t i) {
        if constexpr (std::is_same_v<Component, Position>) return position_of(i);
        if constexpr (std::is_same_v<Component, Velocity>) return velocity_of(i);
        return {};
    }
};

/// Spawns one by one into a new store, which has to get its memory as it goes.
template <class Store>
class Spawn : public Contender {
public:
    explicit Spawn(std::size_t size) : handles_(size) {}
    bool needs_reset() const override { return true; }
    void reset() override { store_.emplace(); }
    void frame() override { spawn_all(*store_, handles_); }
    Checksum result() override { return store_->result(); }

private:
    std::optional<Store> store_;
    Handles<Store> handles_;
};

/// A store that is full at first, and the handles of its entities.
template <class Store>
class Populated : public Contender {
public:
    explicit Populated(std::size_t size) : handles_(size) { spawn_all(store_, handles_); }
    Checksum result() override { return store_.result(); }

protected:
    void destroy_all() {
        for (const auto handle : handles_) store_.destroy(handle);
    }

    Store store_;
    Handles<Store> handles_;
};

/// Spawns one by one into a store that has been as full before.
template <class Store>
struct Respawn : Populated<Store> {
    using Populated<Store>::Populated;
    bool needs_reset() const override { return true; }
    void reset() override { this->destroy_all(); }
    void frame() override { spawn_all(this->store_, this->handles_); }
};

/// Destroys one by one, oldest first. One more entity stays, to give a result.
template <class Store>
struct Destroy : Populated<Store> {
    explicit Destroy(std::size_t size) : Populated<Store>(size) {
        spawn_nth(this->store_, size);
        this->destroy_all();
    }
    bool needs_reset() const override { return true; }
    void reset() override { spawn_all(this->store_, this->handles_); }
    void frame() override { this->destroy_all(); }
};

/// A frame destroys a random tenth, spawns as many, and moves all.
template <class Store>
class Churn : public Populated<Store> {
public:
    explicit Churn(std::size_t size) : Populated<Store>(size) {
        for (unsigned seed = 0; seed < 16; ++seed) tenths_.push_back(sample(size / 10, size, seed));
    }

    void frame() override {
        const auto& tenth = tenths_[frames_++ % tenths_.size()];
        for (const std::size_t i : tenth) this->store_.destroy(this->handles_[i]);
        for (const std::size_t i : tenth) this->handles_[i] = spawn_nth(this->store_, i);
        this->store_.update(dt_);
    }

private:
    std::vector<std::vector<std::uint32_t>> tenths_;
    std::size_t frames_ = 0;
    float dt_ = step_seconds;
};

/// Reads each entity through its handle, in random order, checking that it is alive.
template <class Store>
class LookUp : public Populated<Store> {
public:
    explicit LookUp(std::size_t size) : Populated<Store>(size) {
        std::shuffle(this->handles_.begin(), this->handles_.end(), std::mt19937{1});
        this->store_.destroy(this->handles_.front());
    }

    void frame() override {
        Checksum sum = 0;
        for (const auto handle : this->handles_) {
            if (const Position* position = this->store_.find(handle)) sum += checksum(*position);
        }
        sum_ += sum;
    }

    Checksum result() override { return sum_; }

private:
    Checksum sum_ = 0;
};

} // namespace bench
