// The look-ups, against loops over a vector that know their one shape and allow for no NaN.
#include "contender.hpp"

#include <medley.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

namespace bench {
namespace {

using medley::box;
using medley::circle;
using medley::vec2;

MEDLEY_FANOUT(Entity, update);

struct Position : vec2 {};
struct Round {
    float r = 0;
    circle bounds(const Position& p) const { return {p.x, p.y, r}; }
};
struct Square {
    float w = 0, h = 0;
    box bounds(const Position& p) const { return {p.x, p.y, w, h}; }
};

template <class Outline>
struct Thing : Entity<Thing<Outline>, Position, Outline> {};

template <class Entry>
struct World : medley::world<World<Entry>, Entry> {};

template <class Outline>
struct Plain : Position, Outline {};

/// Shapes that cover a tenth of a square, and another question about them in each frame.
template <class Outline>
class Scene : public Contender {
public:
    Checksum result() override { return sum_; }

protected:
    explicit Scene(std::size_t size) : side_(30 * std::sqrt(static_cast<float>(size))) {
        for (std::size_t i = 0; i < size; ++i) things_.push_back({{point()}, outline()});
        for (vec2& each : points_) each = point();
    }

    vec2 next_point() { return points_[asked_++ % std::size(points_)]; }
    void note(const Position* found) {
        sum_ = 3 * sum_ + (found ? checksum(found->x, found->y) : 1);
    }

    /// About one in a hundred is this close.
    float reach() const { return side_ / 18; }

    std::vector<Plain<Outline>> things_;

private:
    vec2 point() { return {dice_.between(0.f, side_), dice_.between(0.f, side_)}; }
    Outline outline() {
        if constexpr (std::is_same_v<Outline, Round>) {
            return {dice_.between(2.f, 8.f)};
        } else {
            return {dice_.between(4.f, 16.f), dice_.between(4.f, 16.f)};
        }
    }

    float side_;
    medley::rng dice_{1};
    vec2 points_[61];
    std::size_t asked_ = 0;
    Checksum sum_ = 0;
};

enum class Work { nearest, raycast, each_within, each_sorted };

template <Work work, class Outline, class Entry>
class WithMedley : public Scene<Outline> {
public:
    explicit WithMedley(std::size_t size) : Scene<Outline>(size) {
        for (const auto& thing : this->things_)
            medley::spawn<Thing<Outline>>(world_, Position{thing}, Outline{thing});
    }

    void frame() override {
        const vec2 at = this->next_point();
        const auto note = [this](const Position& p) { this->note(&p); };
        if constexpr (work == Work::nearest) {
            this->note(medley::find<Position>(world_, medley::nearest(world_, at)));
        } else if constexpr (work == Work::raycast) {
            const medley::hit hit = medley::raycast(world_, at, this->next_point());
            this->note(medley::find<Position>(world_, hit.entity));
        } else if constexpr (work == Work::each_sorted) {
            medley::each_sorted(
                world_, [](const Position& p) { return p.y; }, note);
        } else if constexpr (std::is_same_v<Outline, Round>) {
            medley::each_within(world_, circle{at.x, at.y, this->reach()}, note);
        } else {
            medley::each_within(world_, box{at.x, at.y, 2 * this->reach(), 2 * this->reach()},
                                note);
        }
    }

private:
    World<Entry> world_;
};

const Position* nearest_of(const std::vector<Plain<Round>>& things, vec2 at) {
    const Position* found = nullptr;
    float least = 1e9f;
    for (const auto& thing : things) {
        const float x = thing.x - at.x, y = thing.y - at.y, reach = least + thing.r;
        if (x * x + y * y >= reach * reach) continue;
        const float distance = std::max(std::sqrt(x * x + y * y) - thing.r, 0.f);
        if (distance < least) found = &thing;
        least = distance;
    }
    return found;
}

const Position* nearest_of(const std::vector<Plain<Square>>& things, vec2 at) {
    const Position* found = nullptr;
    float least = 1e18f;
    for (const auto& thing : things) {
        const float x = std::min(std::max(at.x, thing.x), thing.x + thing.w) - at.x;
        const float y = std::min(std::max(at.y, thing.y), thing.y + thing.h) - at.y;
        if (x * x + y * y >= least) continue;
        found = &thing;
        least = x * x + y * y;
    }
    return found;
}

const Position* first_hit(const std::vector<Plain<Round>>& things, vec2 from, vec2 to) {
    const Position* found = nullptr;
    const vec2 along = normalized(to - from);
    float least = distance(from, to);
    for (const auto& thing : things) {
        const float x = thing.x - from.x, y = thing.y - from.y, aside = x * along.y - y * along.x;
        if (std::abs(aside) >= thing.r) continue;
        const float ahead = x * along.x + y * along.y;
        const float half_chord = std::sqrt(thing.r * thing.r - aside * aside);
        const float enter = std::max(ahead - half_chord, 0.f);
        if (ahead + half_chord <= 0 || enter >= least) continue;
        found = &thing;
        least = enter;
    }
    return found;
}

const Position* first_hit(const std::vector<Plain<Square>>& things, vec2 from, vec2 to) {
    const Position* found = nullptr;
    const vec2 inverse{1 / (to.x - from.x), 1 / (to.y - from.y)};
    float least = 1;
    for (const auto& thing : things) {
        const float x0 = (thing.x - from.x) * inverse.x, x1 = x0 + thing.w * inverse.x;
        const float y0 = (thing.y - from.y) * inverse.y, y1 = y0 + thing.h * inverse.y;
        const float enter = std::max(std::min(x0, x1), std::min(y0, y1));
        const float leave = std::min(std::max(x0, x1), std::max(y0, y1));
        if (enter >= leave || leave <= 0 || std::max(enter, 0.f) >= least) continue;
        found = &thing;
        least = std::max(enter, 0.f);
    }
    return found;
}

bool is_within(const Plain<Round>& thing, vec2 at, float reach) {
    const float x = thing.x - at.x, y = thing.y - at.y;
    return x * x + y * y < (reach + thing.r) * (reach + thing.r);
}

/// With one branch, since the usual four are often mispredicted.
bool is_within(const Plain<Square>& thing, vec2 at, float reach) {
    const float width = std::min(thing.x + thing.w, at.x + 2 * reach) - std::max(thing.x, at.x);
    const float height = std::min(thing.y + thing.h, at.y + 2 * reach) - std::max(thing.y, at.y);
    return std::min(width, height) > 0;
}

template <Work work, class Outline>
class ByHand : public Scene<Outline> {
public:
    explicit ByHand(std::size_t size) : Scene<Outline>(size) {}

    void frame() override {
        const auto& things = this->things_;
        const vec2 at = this->next_point();
        if constexpr (work == Work::nearest) {
            this->note(nearest_of(things, at));
        } else if constexpr (work == Work::raycast) {
            this->note(first_hit(things, at, this->next_point()));
        } else if constexpr (work == Work::each_sorted) {
            order_.clear();
            for (std::uint32_t i = 0; i < things.size(); ++i) order_.push_back({things[i].y, i});
            std::stable_sort(order_.begin(), order_.end(),
                             [](Keyed a, Keyed b) { return a.key < b.key; });
            for (const Keyed& next : order_) this->note(&things[next.index]);
        } else {
            const float reach = this->reach();
            for (const auto& thing : things) {
                if (is_within(thing, at, reach)) this->note(&thing);
            }
        }
    }

private:
    struct Keyed {
        float key;
        std::uint32_t index;
    };

    std::vector<Keyed> order_;
};

template <Work work, class Outline>
Entries all_three(std::string_view name) {
    return {entry<WithMedley<work, Outline, Thing<Outline>>>(name, "rows"),
            entry<WithMedley<work, Outline, medley::columns<Thing<Outline>>>>(name, "columns"),
            entry<ByHand<work, Outline>>(name, "by hand")};
}

const Entries entries[] = {
    all_three<Work::nearest, Round>("nearest of circles"),
    all_three<Work::nearest, Square>("nearest of boxes"),
    all_three<Work::raycast, Round>("raycast at circles"),
    all_three<Work::raycast, Square>("raycast at boxes"),
    all_three<Work::each_within, Round>("each_within of circles"),
    all_three<Work::each_within, Square>("each_within of boxes"),
    all_three<Work::each_sorted, Round>("each_sorted by a float"),
};

} // namespace
} // namespace bench
