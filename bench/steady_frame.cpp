// A frame with a bit of everything, which must allocate nothing once the game has settled.
#include "components.hpp"
#include "contender.hpp"

#include <medley.hpp>

namespace bench {
namespace {

MEDLEY_FANOUT(Entity, update);

struct World;
struct Hit {};

struct Hitbox {
    medley::circle bounds(const Position& p) const { return {p.x, p.y, 1}; }
};

struct Lifetime {
    int frames = 8;
    void update(medley::id id, World& world, float) {
        if (--frames == 0) medley::destroy(world, id);
    }
};

struct Cannon {
    void update(const Position& p, World& world, float) const;
};

struct Stunned {};

struct Armour {
    void on(auto& self, World& world, const Hit&) const;
};

struct Score {
    Checksum deaths = 0;
    void on(const medley::destroyed&) { ++deaths; }
};

struct Tower : Entity<Tower, Position, Cannon> {};
struct Target : Entity<Target, Position, Hitbox, Armour, medley::maybe<Stunned>> {};
struct Bullet : Entity<Bullet, Position, Velocity, Hitbox, Lifetime> {};
struct Spark : Entity<Spark, Position, Velocity, Lifetime> {};
struct World : medley::world<World, Tower, Target, Bullet, medley::columns<Spark>, Score> {};

void Cannon::update(const Position& p, World& world, float) const {
    medley::spawn<Bullet>(world, p, Velocity{64, 0});
}

void Armour::on(auto& self, World& world, const Hit&) const {
    medley::attach(world, self, Stunned{});
    medley::spawn<Spark>(world, medley::get<Position>(self), Velocity{0, 64});
}

/// Towers fire at targets, which give off sparks. Each tower accounts for about 16 entities.
class SteadyFrame : public Contender {
public:
    explicit SteadyFrame(std::size_t size) {
        for (std::size_t i = 0; i <= size / 16; ++i) {
            const float y = 4 * static_cast<float>(i);
            medley::spawn<Tower>(world_, Position{0, y});
            medley::spawn<Target>(world_, Position{7, y});
        }
        for (int i = 0; i < frames_to_settle; ++i) play();
    }

    void frame() override { play(); }
    Checksum result() override { return medley::get<Score>(world_).deaths; }

private:
    static constexpr int frames_to_settle = 32;

    void play() {
        world_.update(step_seconds);
        medley::each<Stunned>(world_, [&](medley::id id) { medley::detach<Stunned>(world_, id); });
        medley::overlaps<Bullet, Target>(world_, [&](auto& bullet, auto& target) {
            medley::send(world_, target, Hit{});
            medley::destroy(world_, bullet);
        });
    }

    World world_;
};

const Entries entries{entry<SteadyFrame>("steady frame", "medley")};

} // namespace
} // namespace bench
