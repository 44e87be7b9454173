// Maps and families, each of which is compared with itself at another size.
#include "contender.hpp"

#include <medley.hpp>

#include <cmath>
#include <string>

namespace bench {
namespace {

using medley::vec2;

/// A square map of `size` tiles, whose middle looks the same at every size.
class OnAMap : public Contender {
public:
    explicit OnAMap(std::size_t size) {
        const auto side = static_cast<int>(std::sqrt(static_cast<double>(size)));
        std::string text;
        for (int row = 0; row < side; ++row) {
            for (int column = 0; column < side; ++column)
                text += medley::rng{(row - side / 2) * 9973 + column - side / 2}.pick("#.........");
            text += '\n';
        }
        map_ = medley::tilemap{text};
        const int half = side / 2;
        middle_ = vec2{16, 16} * half;
    }

    Checksum result() override { return sum_; }

protected:
    static constexpr int calls_per_frame = 1000;

    vec2 any_way(int most) {
        return {static_cast<float>(dice_.between(-most, most)),
                static_cast<float>(dice_.between(-most, most))};
    }

    medley::tilemap map_;
    vec2 middle_;
    Checksum sum_ = 0;

private:
    medley::rng dice_{1};
};

struct Slides : OnAMap {
    using OnAMap::OnAMap;

    void frame() override {
        for (int i = 0; i < calls_per_frame; ++i) {
            const vec2 at = middle_ + any_way(300);
            sum_ += medley::slide(map_, {at.x, at.y, 12, 14}, any_way(20)).floor ? 1U : 0U;
        }
    }
};

struct Rays : OnAMap {
    using OnAMap::OnAMap;

    void frame() override {
        for (int i = 0; i < calls_per_frame; ++i) {
            const vec2 from = middle_ + any_way(300);
            sum_ += medley::raycast(map_, from, from + any_way(300)) ? 1U : 0U;
        }
    }
};

MEDLEY_FANOUT(Entity, update);

struct Depth {
    Checksum depth = 0;
};
struct Member : Entity<Member, medley::family, Depth> {};
struct World : medley::world<World, Member> {};

enum class Shape { deep, deep_from_below, wide };

/// Builds a family, has each member follow its parent, and destroys the root.
template <Shape shape>
class Family : public Contender {
public:
    explicit Family(std::size_t size) : size_(size) {}

    void frame() override {
        medley::id root = medley::spawn<Member>(world_), last = root;
        for (std::size_t i = 1; i < size_; ++i) {
            const medley::id next = medley::spawn<Member>(world_);
            if constexpr (shape == Shape::deep_from_below) {
                medley::adopt(world_, next, root);
                root = next;
            } else {
                medley::adopt(world_, shape == Shape::wide ? root : last, next);
                last = next;
            }
        }
        medley::each_top_down(world_, [&](medley::id self, Depth& own) {
            own.depth = medley::find<Depth>(world_, medley::parent_of(world_, self))->depth + 1;
        });
        medley::each_child(world_, root, [&](const Depth& child) { sum_ += child.depth; });
        medley::destroy(world_, root);
    }

    Checksum result() override { return medley::count(world_) == 0 ? sum_ : 0; }

private:
    std::size_t size_;
    World world_;
    Checksum sum_ = 0;
};

const Entries entries{
    entry<Slides>("slide on a map", "medley"),
    entry<Rays>("raycast on a map", "medley"),
    entry<Family<Shape::deep>>("family deep", "medley"),
    entry<Family<Shape::deep_from_below>>("family deep, built from below", "medley"),
    entry<Family<Shape::wide>>("family wide", "medley"),
};

} // namespace
} // namespace bench
