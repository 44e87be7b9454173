// medley, in both layouts.
#include "works.hpp"

#include <medley.hpp>

namespace bench {
namespace {

MEDLEY_FANOUT(Entity, update);

template <class... Components>
struct Kind : Entity<Kind<Components...>, Components...> {};

template <class E>
using InRows = E;

template <class E>
using InColumns = medley::columns<E>;

template <class... Entries>
struct World : medley::world<World<Entries...>, Entries...> {};

template <class... Components>
Checksum checksum_of(const auto& world) {
    Checksum sum = 0;
    (medley::each(world, [&](const Components& component) { sum += checksum(component); }), ...);
    return sum;
}

template <template <class> class Layout, class... Extra>
class Movers {
public:
    using Mover = Kind<Position, Velocity, Extra...>;
    using Handle = medley::handle<Mover>;

    Handle spawn(Position p, Velocity v) { return medley::spawn<Mover>(world_, p, v); }
    void destroy(Handle handle) { medley::destroy(world_, handle); }
    const Position* find(Handle handle) const { return medley::find<Position>(world_, handle); }
    void update(float dt) { world_.update(dt); }
    Checksum result() const { return checksum_of<Position>(world_); }

protected:
    World<Layout<Mover>> world_;
};

template <class... Extra>
using Rows = Movers<InRows, Extra...>;

template <class... Extra>
using Columns = Movers<InColumns, Extra...>;

struct ColumnsByQuery : Columns<> {
    void update(float dt) {
        medley::each(world_, [dt](Position& p, const Velocity& v) { v.update(p, dt); });
    }
};

template <template <class> class Layout>
class Mixed {
public:
    template <class... Components>
    void spawn_kind(Components... components) {
        medley::spawn<Kind<Components...>>(world_, components...);
    }
    void update(float dt) { world_.update(dt); }
    Checksum result() const { return checksum_of<Position, Spin, Health, Gun>(world_); }

private:
    using Kinds = Cast<Kind>;
    World<Layout<Kinds::Ship>, Layout<Kinds::Rock>, Layout<Kinds::Shell>, Layout<Kinds::Spark>,
          Layout<Kinds::Turret>>
        world_;
};

const Entries entries{
    entry<Move<Rows<>>>("move", "rows"),
    entry<Move<Columns<>>>("move", "columns"),
    entry<Move<ColumnsByQuery>>("move", "columns by each"),
    entry<Move<Rows<Cold>>>("move cold", "rows"),
    entry<Move<Columns<Cold>>>("move cold", "columns"),
    entry<MoveAmongHoles<Rows<>>>("move half", "rows"),
    entry<MoveSurvivors<Rows<>>>("move half", "full rows"),
    entry<MixedFrame<Mixed<InRows>>>("mixed frame", "rows"),
    entry<MixedFrame<Mixed<InColumns>>>("mixed frame", "columns"),
    entry<Spawn<Rows<>>>("spawn", "rows"),
    entry<Spawn<Columns<>>>("spawn", "columns"),
    entry<Respawn<Rows<>>>("respawn", "rows"),
    entry<Respawn<Columns<>>>("respawn", "columns"),
    entry<Destroy<Rows<>>>("destroy", "rows"),
    entry<Destroy<Columns<>>>("destroy", "columns"),
    entry<Churn<Rows<>>>("churn", "rows"),
    entry<Churn<Columns<>>>("churn", "columns"),
    entry<LookUp<Rows<>>>("look-up", "rows"),
};

} // namespace
} // namespace bench
