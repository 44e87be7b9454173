// The components that keep time, against those that a game would write itself.
#include "contender.hpp"

#include <medley.hpp>

namespace bench {
namespace {

MEDLEY_FANOUT(Entity, update);

// A power of two, so that floats count as exactly as timers and the results agree.
constexpr float dt = 1 / 64.f;

// A game's step is no constant to the compiler.
const volatile float unknown_dt = dt;

struct Tally {
    Checksum ended = 0;
};

template <class Component>
struct Kind : Entity<Kind<Component>, Component> {};

template <class Entry>
struct World : medley::world<World<Entry>, Tally, Entry> {};

struct Countdown {
    float left = 0;
    void update(auto& self, medley::any_world auto& world, float step) {
        if ((left -= step) <= 0) medley::destroy(world, self);
    }
};

/// One in a hundred dies within two seconds. The others outlast the contest, so that the time is
/// that of counting, and not that of dying.
template <class Life>
class Mortals : public Contender {
public:
    explicit Mortals(std::size_t size) {
        for (std::size_t i = 0; i < size; ++i) {
            const float seconds = i % 100 == 0 ? static_cast<float>(i / 100 % 128) * dt : 100'000;
            medley::spawn<Kind<Life>>(world_, Life{seconds});
        }
    }

    void frame() override { world_.update(float{unknown_dt}); }
    Checksum result() override { return static_cast<Checksum>(medley::count<Life>(world_)); }

private:
    World<medley::columns<Kind<Life>>> world_;
};

// Each sleeper wakes in its first update, and then every 10 to 20 seconds.

float wake(Tally& tally) { return 10 + static_cast<float>(tally.ended++ % 640) * dt; }

struct Timer {
    medley::timer timer{0};
    void update(Tally& tally, float step) {
        if (timer.tick(step)) timer.restart(wake(tally));
    }
};

medley::script doze(medley::live<Tally> tally) {
    for (;;) co_await medley::wait(wake(*tally));
}

template <class Sleeper, class Entry>
class Sleepers : public Contender {
public:
    explicit Sleepers(std::size_t size) {
        for (std::size_t i = 0; i < size; ++i) medley::spawn<Kind<Sleeper>>(world_);
        world_.update(float{unknown_dt});
    }

    void frame() override { world_.update(float{unknown_dt}); }
    Checksum result() override { return medley::get<Tally>(world_).ended; }

private:
    World<Entry> world_;
};

template <class Sleeper>
using InRows = Sleepers<Sleeper, Kind<Sleeper>>;

template <class Sleeper>
using InColumns = Sleepers<Sleeper, medley::columns<Kind<Sleeper>>>;

const Entries entries{
    entry<Mortals<medley::lifespan>>("lifespan", "lifespan"),
    entry<Mortals<Countdown>>("lifespan", "a float by hand"),
    entry<InRows<medley::scripted<doze>>>("waiting in rows", "scripts"),
    entry<InRows<Timer>>("waiting in rows", "timers"),
    entry<InColumns<medley::scripted<doze>>>("waiting in columns", "scripts"),
    entry<InColumns<Timer>>("waiting in columns", "timers"),
};

} // namespace
} // namespace bench
