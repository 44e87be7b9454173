#pragma once

#include <medley/app.hpp>

#include <cmath>
#include <vector>

inline std::vector<medley::app::drawn> pieces_of(medley::app::canvas& canvas) {
    std::vector<medley::app::drawn> pieces;
    canvas.flush([&](const medley::app::drawn& piece) { pieces.push_back(piece); });
    return pieces;
}

/// Whether the box around all that is queued is this one. It empties the canvas.
inline bool covers(medley::app::canvas& canvas, medley::box wanted, float slack = 0.01F) {
    float left = 1e9F, top = 1e9F, right = -1e9F, bottom = -1e9F;
    for (const medley::app::drawn& piece : pieces_of(canvas)) {
        left = std::fmin(left, piece.area.x), right = std::fmax(right, piece.area.x + piece.area.w);
        top = std::fmin(top, piece.area.y), bottom = std::fmax(bottom, piece.area.y + piece.area.h);
    }
    return std::abs(left - wanted.x) < slack && std::abs(right - wanted.x - wanted.w) < slack &&
           std::abs(top - wanted.y) < slack && std::abs(bottom - wanted.y - wanted.h) < slack;
}
