// Frees a body that starts inside a solid.
#pragma once

#include <medley/game/solids/body.hpp>
#include <medley/support/config.hpp>
#include <medley/support/scratch.hpp>

#include <cfloat>
#include <initializer_list>

namespace medley::detail {

/// `Solids` is `obstacles`. As a template, it costs less to compile for a game that never slides.
template <class Solids>
class push_out {
public:
    static bool is_needed(const sliding_body& body, const Solids& solids) {
        bool is_inside = false;
        solids.each_near(body, [&](const obstacle& other) { is_inside |= body.is_in(other); });
        return is_inside;
    }

    push_out(sliding_body& body, const Solids& solids) : body_(body), solids_(solids) {
        solids.each_near(body, [this](const obstacle& other) {
            if (body_.is_in(other)) around_.push_back(other);
        });
    }

    /// False if there is no way out.
    bool go() {
        // Each way out ends against a face on x, on y, or in a corner on both.
        try_with_x({});
        const obstacle* previous = nullptr;
        for (const obstacle& other : around_) {
            for (const bool forwards : {true, false}) {
                if (previous == nullptr || previous->face(0, forwards) != other.face(0, forwards))
                    try_with_x(out_of(other, 0, forwards));
            }
            previous = &other;
        }
        if (!has_way() && is_buried()) dig_out();
        take(best_[0], 0);
        take(best_[1], 1);
        return has_way();
    }

private:
    /// A move on one axis, which ends with the body facing a solid forwards or backwards.
    struct push {
        double shift = 0;
        obstacle from{};
        bool forwards = false;
    };

    push out_of(const obstacle& other, int axis, bool forwards) const {
        const double gap = body_.gap_to(other, axis, forwards);
        return {forwards ? gap : -gap, other, forwards};
    }

    void keep_longer(push& longest, const obstacle& other, int axis, bool forwards) const {
        const push needed = out_of(other, axis, forwards);
        if (math::abs(needed.shift) > math::abs(longest.shift)) longest = needed;
    }

    void try_with_x(const push& x) {
        if (!is_shorter(x, {})) return;
        for (const bool forwards : {true, false}) {
            push y;
            for (const obstacle& other : around_) {
                if (body_.overlaps_on(other, 0, x.shift)) keep_longer(y, other, 1, forwards);
            }
            if (is_shorter(x, y) && is_clear(x.shift, y.shift)) choose(x, y);
        }
    }

    /// Whether a move neither ends in a solid nor jumps over another.
    bool is_clear(double x, double y) const {
        bool clear = true;
        solids_.each_near(body_.joined(body_.moved(x, y)), [&](const obstacle& other) {
            if (other.is_one_way || body_.is_in(other)) return;
            if (body_.is_in(other, x, y) || meets(other, 0, x, y) || meets(other, 1, y, x))
                clear = false;
        });
        return clear;
    }

    /// Whether the move on one axis runs into `other`, if it comes after the move `aside`.
    bool meets(const obstacle& other, int axis, double shift, double aside) const {
        const bool forwards = shift > 0;
        return shift != 0 && body_.overlaps_on(other, 1 - axis, aside) &&
               !body_.is_past(other, axis, forwards) && body_.is_past(other, axis, forwards, shift);
    }

    /// With its middle in a tile it is not being squeezed, but was put into the ground.
    bool is_buried() const {
        const double x = body_.low[0] + body_.size(0) / 2, y = body_.low[1] + body_.size(1) / 2;
        for (const obstacle& other : around_) {
            const bool holds_middle =
                other.low[0] <= x && x <= other.high[0] && other.low[1] <= y && y <= other.high[1];
            if (holds_middle && !other.entity) return true;
        }
        return false;
    }

    void dig_out() {
        for (const int axis : {1, 0}) {
            for (const bool forwards : {true, false}) dig(axis, forwards);
        }
    }

    void dig(int axis, bool forwards) {
        constexpr int most_layers = 8;
        push way[2];
        for (int layer = 0; layer <= most_layers && is_shorter(way[0], way[1]); ++layer) {
            const double x = way[0].shift, y = way[1].shift;
            solids_.each_near(body_.moved(x, y), [&](const obstacle& other) {
                if (body_.is_in(other, x, y)) keep_longer(way[axis], other, axis, forwards);
            });
            if (way[0].shift == x && way[1].shift == y) return choose(way[0], way[1]);
        }
    }

    static double square_of(const push& x, const push& y) {
        return x.shift * x.shift + y.shift * y.shift;
    }
    bool is_shorter(const push& x, const push& y) const { return square_of(x, y) < best_square_; }
    bool has_way() const { return best_square_ != DBL_MAX; }

    void choose(const push& x, const push& y) {
        best_[0] = x;
        best_[1] = y;
        best_square_ = square_of(x, y);
    }

    void take(const push& chosen, int axis) {
        if (chosen.shift == 0) return;
        if (body_.is_truly_past(chosen.from, axis, chosen.forwards))
            body_.report(chosen.from, axis, chosen.forwards);
        body_.put_against(chosen.from, axis, chosen.forwards);
    }

    sliding_body& body_;
    const Solids& solids_;
    scratch<obstacle> around_; // Those that it starts in.
    push best_[2];
    double best_square_ = DBL_MAX;
};

} // namespace medley::detail
