// A call by id, against finding the entity and calling it by hand.
#include "contender.hpp"

#include <medley.hpp>

#include <utility>
#include <vector>

namespace bench {
namespace {

MEDLEY_FANOUT(Entity, take_damage);

struct Health {
    int hp = 1'000'000'000;
    void take_damage(int amount) { hp -= amount; }
};
template <int Kind>
struct Armour {
    unsigned dents = 0;
    void take_damage(int amount) { dents += static_cast<unsigned>(amount * (Kind + 1)); }
};
template <int Kind>
struct Foe : Entity<Foe<Kind>, Armour<Kind>, Health> {};

constexpr int kinds = 20;

template <class Kinds>
struct WorldOf;
template <int... Kind>
struct WorldOf<std::integer_sequence<int, Kind...>>
    : medley::world<WorldOf<std::integer_sequence<int, Kind...>>, Foe<Kind>...> {
    medley::id spawn_kind(int kind) {
        medley::id born;
        ((kind == Kind ? void(born = medley::spawn<Foe<Kind>>(*this)) : void()), ...);
        return born;
    }
};
using World = WorldOf<std::make_integer_sequence<int, kinds>>;

/// Without the world the call is quicker, but a handler could not destroy an entity.
template <bool WithWorld, int Kind>
void find_and_call(World& world, medley::handle<Foe<Kind>> who, int amount) {
    Foe<Kind>* const foe = medley::find(world, who);
    if (foe == nullptr) return;
    WithWorld ? foe->take_damage(world, amount) : foe->take_damage(amount);
}

template <class Who>
void by_telling(World& world, Who who, int amount) {
    medley::tell(world, who).take_damage(amount);
}

// clang-format off
template <bool WithWorld>
void by_switch(World& world, medley::id who, int amount) {
    switch (who.medley_parts.type()) {
#define KIND(n) case n: return find_and_call<WithWorld>(world, medley::handle<Foe<(n)>>(who.medley_parts), amount);
    KIND(0) KIND(1) KIND(2) KIND(3) KIND(4) KIND(5) KIND(6) KIND(7) KIND(8) KIND(9)
    KIND(10) KIND(11) KIND(12) KIND(13) KIND(14) KIND(15) KIND(16) KIND(17) KIND(18) KIND(19)
    default: return;
    }
}
// clang-format on

/// Hurts each entity once in a frame, in a random order. A tenth of the targets are dead.
template <class Who, auto Hurt>
class Attacks : public Contender {
public:
    explicit Attacks(std::size_t size) {
        medley::rng dice{1};
        for (std::size_t i = 0; i < size; ++i) {
            const int kind = std::is_same_v<Who, medley::id> ? dice.between(0, kinds - 1) : 0;
            targets_.emplace_back(world_.spawn_kind(kind).medley_parts);
            std::swap(targets_.back(), targets_[dice.between(std::size_t{0}, i)]);
        }
        for (const Who target : targets_) {
            if (dice.chance(0.1F)) medley::destroy(world_, target);
        }
    }

    void frame() override {
        const int amount = unknown_amount_;
        for (const Who target : targets_) Hurt(world_, target, amount);
    }
    Checksum result() override {
        Checksum left = 0;
        medley::each(world_,
                     [&](const Health& health) { left += static_cast<Checksum>(health.hp); });
        return left;
    }

private:
    World world_;
    std::vector<Who> targets_;
    volatile int unknown_amount_ = 1;
};

using Handle = medley::handle<Foe<0>>;

const Entries entries{
    entry<Attacks<Handle, by_telling<Handle>>>("call by handle", "tell"),
    entry<Attacks<Handle, find_and_call<true, 0>>>("call by handle", "by hand"),
    entry<Attacks<Handle, find_and_call<false, 0>>>("call by handle", "by hand, with no world"),
    entry<Attacks<medley::id, by_telling<medley::id>>>("call by id", "tell"),
    entry<Attacks<medley::id, by_switch<true>>>("call by id", "by hand"),
    entry<Attacks<medley::id, by_switch<false>>>("call by id", "by hand, with no world"),
};

} // namespace
} // namespace bench
