// Roughly how far the beacon is from each place to stand, by walking and jumping.
#pragma once

#include "../world.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

class Route {
public:
    Route() = default;

    explicit Route(const tilemap& map) {
        for (const char floor : {'#', '-', '%', '=', '.'}) {
            map.each(floor, [&](box cell, int column, int row) {
                const char32_t tile = map.at(column, row - 1);
                if (tile == '#' || tile == '^' || tile == '~' || tile == 0) return;
                spots_.push_back({.at = {cell.x + cell.w / 2, cell.y},
                                  .highest_jump = tile == 'b' ? 120.F : 50.F,
                                  .left = tile == '*' ? 0 : far});
            });
        }
        // Dijkstra's search, backwards from the beacon.
        for (auto next = spots_.begin(); next != spots_.end(); ++next) {
            std::iter_swap(next, std::min_element(next, spots_.end(), [](auto& a, auto& b) {
                               return a.left < b.left;
                           }));
            for (auto from = next + 1; from != spots_.end(); ++from) {
                const float step = distance(from->at, next->at);
                const float left = next->left + step + step * step / 200; // short hops are surer
                if (left < from->left && can_jump(map, *from, next->at)) from->left = left;
            }
        }
    }

    float left_from(vec2 feet) const {
        float least = far;
        for (const Spot& spot : spots_) {
            if (std::abs(spot.at.y - feet.y) < 17 && std::abs(spot.at.x - feet.x) < 26 &&
                (spot.at.y > feet.y - 9 || least == far))
                least = std::min(least, spot.left + 1.5F * distance(spot.at, feet));
        }
        return least;
    }

private:
    static constexpr float far = 1e6F;

    struct Spot {
        vec2 at;
        float highest_jump, left;
    };

    static bool can_jump(const tilemap& map, const Spot& from, vec2 to) {
        if (from.at.y - to.y > from.highest_jump || std::abs(to.x - from.at.x) > 66) return false;
        const float top = std::min(from.at.y, to.y) - 8;
        return !medley::raycast(map, {from.at.x, from.at.y - 1}, {from.at.x, top}) &&
               !medley::raycast(map, {from.at.x, top}, {to.x, top}) &&
               !medley::raycast(map, {to.x, top}, {to.x, to.y - 1});
    }

    std::vector<Spot> spots_;
};
