// Overlaps among moving boxes, in layouts that defeat one or another of the usual broad phases.
#include "components.hpp"
#include "contender.hpp"

#include <medley/game/space/overlaps.hpp>

#include <algorithm>
#include <cmath>
#include <random>
#include <vector>

namespace bench {
namespace {

using medley::box;

/// Each layout keeps its density, and so its pairs per box, whatever the number of boxes.
class Layouts {
public:
    explicit Layouts(std::size_t boxes)
        : length_(20 * static_cast<float>(boxes)),
          side_(30 * std::sqrt(static_cast<float>(boxes))) {}

    box scattered() { return {up_to(side_), up_to(side_), size(), size()}; }
    box row() { return {up_to(length_), 0, size(), size()}; }
    box column() { return {0, up_to(length_), size(), size()}; }
    box diagonal() {
        const float along = up_to(length_);
        return {along, along, size(), size()};
    }
    box mixed_sizes() {
        const float width = std::min(4 / std::sqrt(up_to(1)), side_);
        return {up_to(side_), up_to(side_), width, width};
    }
    box long_and_thin() {
        if (up_to(2) < 1) return {up_to(length_), up_to(length_), length_, size()};
        return {-up_to(length_), up_to(length_), size(), length_};
    }
    box far_clusters() {
        return {cluster() + up_to(side_ / 2), cluster() + up_to(side_ / 2), 9, 9};
    }

private:
    float up_to(float limit) { return std::uniform_real_distribution<float>{0, limit}(random_); }
    float size() { return 4 + up_to(12); }
    float cluster() { return up_to(2) < 1 ? 0 : 1e6f; }

    float length_, side_;
    std::mt19937 random_{1};
};

class Scene : public Contender {
public:
    Scene(std::size_t size, box (Layouts::*next_box)()) {
        Layouts layouts{size};
        for (std::size_t i = 0; i < size; ++i) boxes_.push_back((layouts.*next_box)());
    }

    Checksum result() override { return sum_; }

protected:
    /// To and fro, so that the layout lasts.
    void move() {
        const float dt = (frames_++ & 8) != 0 ? 0.125f : -0.125f;
        for (std::size_t i = 0; i < boxes_.size(); ++i) {
            const Velocity v = velocity_of(i);
            boxes_[i].x += v.vx * dt;
            boxes_[i].y += v.vy * dt;
        }
    }

    void note_pair(std::size_t i, std::size_t j) { sum_ += static_cast<Checksum>((i + 1) * j + i); }

    std::vector<box> boxes_;

private:
    unsigned frames_ = 0;
    Checksum sum_ = 0;
};

template <auto Layout>
struct Medley : Scene {
    explicit Medley(std::size_t size) : Scene(size, Layout) {}

    void frame() override {
        move();
        medley::overlaps(boxes_, [this](std::size_t i, std::size_t j) { note_pair(i, j); });
    }
};

/// Works out the edges once, and tests a pair with one branch that is almost never taken.
template <auto Layout>
class BruteForce : public Scene {
public:
    explicit BruteForce(std::size_t size) : Scene(size, Layout) {}

    void frame() override {
        move();
        edges_.clear();
        for (const box& b : boxes_) edges_.push_back({b.x, b.y, b.x + b.w, b.y + b.h});
        for (std::size_t i = 0; i < edges_.size(); ++i) {
            const Edges a = edges_[i];
            for (std::size_t j = i + 1; j < edges_.size(); ++j) {
                const Edges& b = edges_[j];
                const float width = std::min(a.right, b.right) - std::max(a.left, b.left);
                const float height = std::min(a.bottom, b.bottom) - std::max(a.top, b.top);
                if (std::min(width, height) > 0) note_pair(i, j);
            }
        }
    }

private:
    struct Edges {
        float left, top, right, bottom;
    };

    std::vector<Edges> edges_;
};

template <auto Layout>
Entries both(std::string_view work) {
    return {entry<Medley<Layout>>(work, "medley"), entry<BruteForce<Layout>>(work, "brute force")};
}

const Entries entries[] = {
    both<&Layouts::scattered>("overlaps scattered"),
    both<&Layouts::row>("overlaps in a row"),
    both<&Layouts::column>("overlaps in a column"),
    both<&Layouts::diagonal>("overlaps on a diagonal"),
    both<&Layouts::mixed_sizes>("overlaps of very mixed sizes"),
    both<&Layouts::long_and_thin>("overlaps long and thin"),
    both<&Layouts::far_clusters>("overlaps in far clusters"),
};

} // namespace
} // namespace bench
