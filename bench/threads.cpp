// parallel_each, against each and against OpenMP by hand. flecs' threads are in flecs.cpp.
#include "works.hpp"

#include <medley.hpp>

namespace bench {
namespace {

MEDLEY_FANOUT(Entity);

struct Mover : Entity<Mover, Position, Velocity> {};
using Rows = Mover;
using Columns = medley::columns<Mover>;

template <class Layout>
struct World : medley::world<World<Layout>, Layout> {};

template <class Layout, class Function>
struct ByEach {
    auto spawn(Position p, Velocity v) { return medley::spawn<Mover>(world, p, v); }
    void update(float dt) { medley::each(world, Function{dt}); }
    Checksum result() const {
        Checksum sum = 0;
        medley::each(world, [&](const Position& p) { sum += checksum(p); });
        return sum;
    }

    World<Layout> world;
};

template <class Layout, class Function>
struct InParallel : ByEach<Layout, Function> {
    void update(float dt) { medley::parallel_each(this->world, Function{dt}); }
};

template <class Function>
class Structs {
public:
    void spawn(Position p, Velocity v) { movers_.push_back({p, v}); }
    void update(float dt) {
        Plain* const movers = movers_.data();
        const std::size_t count = movers_.size();
#pragma omp parallel for firstprivate(dt, movers)
        for (std::size_t i = 0; i < count; ++i) Function{dt}(movers[i].p, movers[i].v);
    }
    Checksum result() const {
        Checksum sum = 0;
        for (const Plain& mover : movers_) sum += checksum(mover.p);
        return sum;
    }

private:
    struct Plain {
        Position p;
        Velocity v;
    };

    std::vector<Plain> movers_;
};

template <class Function>
class Arrays {
public:
    void spawn(Position p, Velocity v) {
        positions_.push_back(p);
        velocities_.push_back(v);
    }
    void update(float dt) {
        const std::size_t count = positions_.size(), whole = count / block * block;
#pragma omp parallel for firstprivate(dt)
        for (std::size_t i = 0; i < whole; i += block)
            update_block(Function{dt}, &positions_[i], &velocities_[i]);
        for (std::size_t i = whole; i < count; ++i) Function{dt}(positions_[i], velocities_[i]);
    }
    Checksum result() const {
        Checksum sum = 0;
        for (const Position& p : positions_) sum += checksum(p);
        return sum;
    }

private:
    static constexpr std::size_t block = 64;

    // Quicker than `omp simd`, which GCC does not unroll.
    static void update_block(Function f, Position* __restrict p, const Velocity* __restrict v) {
        BENCH_UNROLL
        for (std::size_t i = 0; i < block; ++i) f(p[i], v[i]);
    }

    std::vector<Position> positions_;
    std::vector<Velocity> velocities_;
};

const Entries entries{
    entry<Move<InParallel<Rows, Swirl>>>("threads swirl", "rows"),
    entry<Move<InParallel<Columns, Swirl>>>("threads swirl", "columns"),
    entry<Move<ByEach<Rows, Swirl>>>("threads swirl", "rows by each"),
    entry<Move<ByEach<Columns, Swirl>>>("threads swirl", "columns by each"),
    entry<Move<Structs<Swirl>>>("threads swirl", "rows by hand"),
    entry<Move<Arrays<Swirl>>>("threads swirl", "columns by hand"),
    entry<Move<InParallel<Columns, Glide>>>("threads move", "columns"),
    entry<Move<ByEach<Columns, Glide>>>("threads move", "columns by each"),
    entry<Move<Arrays<Glide>>>("threads move", "columns by hand"),
};

} // namespace
} // namespace bench
