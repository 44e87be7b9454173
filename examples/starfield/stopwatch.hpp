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

    /// In milliseconds, the time that this share of the frames beat: 0 for the fastest.
    double quantile(double share) const {
        if (milliseconds_.empty()) return 0;
        std::vector<double> sorted = milliseconds_;
        std::sort(sorted.begin(), sorted.end());
        return sorted[static_cast<std::size_t>(share * static_cast<double>(sorted.size() - 1))];
    }

    double median() const { return quantile(0.5); }

private:
    std::vector<double> milliseconds_;
};

struct FrameTimes {
    Stopwatch update, fill;
};

inline void print(const char* who, const FrameTimes& times) {
    std::printf("%s: update %.3f ms, fill %.3f ms\n", who, times.update.median(),
                times.fill.median());
}
