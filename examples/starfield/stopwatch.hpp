// Times the parts of a frame.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <vector>

class Stopwatch {
public:
    void time(auto work) {
        const auto start = std::chrono::steady_clock::now();
        work();
        const auto took = std::chrono::steady_clock::now() - start;
        milliseconds_.push_back(std::chrono::duration<double, std::milli>(took).count());
    }

    /// In milliseconds. Unlike the mean, it ignores the frames in which another program ran.
    double median() const {
        std::vector<double> sorted = milliseconds_;
        std::sort(sorted.begin(), sorted.end());
        return sorted.empty() ? 0 : sorted[sorted.size() / 2];
    }

private:
    std::vector<double> milliseconds_;
};

struct FrameTimes {
    Stopwatch update, fill, draw;
};

inline void print(const char* who, const FrameTimes& times) {
    std::printf("%s: update %.3f ms, fill %.3f ms, draw %.3f ms\n", who, times.update.median(),
                times.fill.median(), times.draw.median());
}
