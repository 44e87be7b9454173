// A ray's walk through a map, from one grid line to the next.
#pragma once

#include <medley/game/solids/ray.hpp>
#include <medley/game/solids/tile_grid.hpp>
#include <medley/support/config.hpp>

#include <cfloat>

namespace medley::detail {

/// Stops the ray where it has a solid tile on both sides. That is so inside a tile, along a seam,
/// and between two corners that touch, but not where it only grazes.
class tile_walk {
public:
    tile_walk(ray& cast, const tile_grid& grid)
        : ray_(cast), grid_(grid), x_(start_on(0, grid.columns())), y_(start_on(1, grid.rows())) {}

    void go() {
        if (!ray_.would_be_first(0)) return;
        if (is_solid(x_.at, y_.at) && is_solid(x_.beside, y_.beside) &&
            is_solid(x_.at, y_.beside) && is_solid(x_.beside, y_.at)) {
            return hit_first_tile();
        }
        skip_to_the_map();
        while (!x_.has_left() && !y_.has_left()) {
            const double x_time = next_time(x_), y_time = next_time(y_);
            if (!ray_.would_be_first(math::lesser(x_time, y_time))) return;
            const track* const stopped_on = x_time < y_time   ? across_a_line(x_, y_)
                                            : y_time < x_time ? across_a_line(y_, x_)
                                                              : through_a_corner();
            if (stopped_on != nullptr) return hit_line(*stopped_on, stopped_on->next_line());
            if (x_time <= y_time) x_.advance();
            if (y_time <= x_time) y_.advance();
        }
    }

private:
    /// The column or row that the ray is in. Along a grid line it is `beside` another too.
    struct track {
        int axis, count, step, at, beside;

        int next_line() const { return step > 0 ? at + 1 : at; }
        void advance() { beside = at += step; }
        bool has_left() const { return (step >= 0 && at >= count) || (step <= 0 && at < 0); }
    };

    track start_on(int axis, int count) const {
        const int step = int{ray_.by[axis] > 0} - int{ray_.by[axis] < 0};
        const int after = grid_.holding(ray_.from[axis], count);
        const int before = ray_.from[axis] == grid_.line(after) ? after - 1 : after;
        return {axis, count, step, step < 0 ? before : after, step > 0 ? after : before};
    }

    double next_time(const track& on) const {
        return on.step == 0 ? DBL_MAX : ray_.time_at(on.axis, grid_.line(on.next_line()));
    }

    /// While it is outside on one axis, the lines of the other do not matter.
    void skip_to_the_map() {
        const auto arrival = [this](const track& on) {
            return on.at < 0 || on.at >= on.count ? next_time(on) : 0;
        };
        const double x_time = arrival(x_), y_time = arrival(y_);
        const double time = math::lesser(math::greater(x_time, y_time), 1.0);
        track& other = x_time < y_time ? x_ : y_;
        const double there = ray_.from[other.axis] + ray_.by[other.axis] * time;
        const int almost = grid_.holding(there, other.count) - other.step;
        if ((almost - other.at) * other.step > 0) other.beside = other.at = almost;
    }

    bool is_solid(int column, int row) const { return grid_.is_solid(column, row); }

    const track* across_a_line(const track& on, const track& other) const {
        const auto is_walled = [&](int lane) {
            const int here = on.at, next = on.at + on.step;
            return on.axis == 0 ? is_solid(next, lane) || is_solid(here, lane)
                                : is_solid(lane, next) || is_solid(lane, here);
        };
        return is_walled(other.at) && is_walled(other.beside) ? &on : nullptr;
    }

    const track* through_a_corner() const {
        const int column = x_.at + x_.step, row = y_.at + y_.step;
        const bool wall = is_solid(column, y_.at), floor = is_solid(x_.at, row);
        if (!is_solid(column, row) && !(wall && floor)) return nullptr;
        return wall && !floor ? &x_ : &y_;
    }

    /// A ray that starts on the surface has a normal, unlike one that starts inside.
    void hit_first_tile() {
        const int x_line = x_.next_line() - x_.step, y_line = y_.next_line() - y_.step;
        if (ray_.from[1] == grid_.line(y_line) && !is_solid(x_.at, y_.at - y_.step)) {
            hit_line(y_, y_line);
        } else if (ray_.from[0] == grid_.line(x_line) && !is_solid(x_.at - x_.step, y_.at)) {
            hit_line(x_, x_line);
        } else {
            ray_.hit_at_start();
        }
    }

    void hit_line(const track& on, int number) {
        const float line = grid_.line(number);
        ray_.hit_side(ray_.time_at(on.axis, line), on.axis, line);
    }

    ray& ray_;
    const tile_grid& grid_;
    track x_, y_;
};

} // namespace medley::detail
