// A game that uses a little of everything, to be built in each way that a user might build theirs.
// It exits with 0 if it played as it should.
#if defined(SYSTEM_HEADER)
#include SYSTEM_HEADER
#include <medley/plugins.hpp>
#endif

#include <medley.hpp>

MEDLEY_FANOUT(Entity, update, weight);

struct World;
struct Hit {
    int damage = 0;
};

struct Position {
    float x = 0, y = 0;
    [[nodiscard]] medley::circle bounds() const { return {x, y, 1}; }
};
struct Velocity {
    float vx = 0, vy = 0;
    void update(Position& at, float dt) const { at = {at.x + vx * dt, at.y + vy * dt}; }
};
struct Shield {
    [[nodiscard]] static int weight() { return 2; }
    static medley::flow on(const Hit&) { return medley::flow::stop; }
};
struct Health {
    int hp = 3;
    [[nodiscard]] int weight() const { return hp; }
    void on(auto& self, World& world, const Hit& hit) {
        if ((hp -= hit.damage) <= 0) medley::destroy(world, self);
    }
};
struct Asleep {};
struct Awake {};

struct Target
    : Entity<Target, Position, medley::maybe<Shield>, Health, medley::one_of<Asleep, Awake>> {};
struct Bullet : Entity<Bullet, medley::bundle<Position, Velocity>> {};

struct Obituary {
    int deaths = 0;
    void on(const medley::destroyed&) { ++deaths; }
};

struct World : medley::world<World, Target, medley::columns<Bullet>, Obituary> {};

int main() {
    World world;
    const auto shielded = medley::spawn<Target>(world, Position{10, 0});
    const auto bare = medley::spawn<Target>(world, Position{10, 10});
    medley::attach(world, shielded, Shield{});
    medley::become(world, bare, Awake{});
    medley::spawn<Bullet>(world, Position{0, 0}, Velocity{10, 0});
    medley::spawn<Bullet>(world, Position{0, 10}, Velocity{10, 0});
    const World at_start = world;

    medley::fixed_step step{0.25F, 8};
    step.advance(1.F, [&](float dt) { world.update(dt); });
    medley::overlaps<Bullet, Health>(world, [&](auto& bullet, auto& target) {
        medley::send(world, target, Hit{5});
        medley::destroy(world, bullet);
    });

    int hp_at_start = 0;
    medley::each(at_start, [&](const Health& health) { hp_at_start += health.hp; });
    Target* const survivor = medley::find(world, shielded);
    const bool as_expected = survivor != nullptr && survivor->weight(medley::sum) == 5 &&
                             !medley::alive(world, bare) && medley::count(world) == 1 &&
                             medley::get<Obituary>(world).deaths == 3 && hp_at_start == 6;
    return as_expected ? 0 : 1;
}
