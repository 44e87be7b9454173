// The command line that every windowed example takes.
#pragma once

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <initializer_list>
#include <random>
#include <string>
#include <string_view>

namespace example {

struct Options {
    float self_play = 0;                    // game seconds for the bot; 0 when a person plays
    unsigned seed = std::random_device{}(); // the same seed gives the same game
    std::string screenshot;                 // where the last frame of self-play goes
    int steps_per_frame = 120;              // in self-play, which draws little so as to be quick
};

/// A flag of one example's own, which takes a whole number.
struct NumberFlag {
    std::string_view name;
    unsigned& value;
    unsigned least = 0, most = ~0U;
};

/// Exits with status 2, saying why, if the command line is wrong.
inline Options parse_options(int argc, char** argv, std::initializer_list<NumberFlag> extra = {}) {
    std::string usage = std::string("usage: ") + argv[0] +
                        " [--self-play SECONDS] [--seed N] [--screenshot FILE.png]";
    for (const NumberFlag& flag : extra) usage.append(" [").append(flag.name).append(" N]");

    const auto require = [&](bool holds, const std::string& complaint) {
        if (holds) return;
        static_cast<void>(std::fprintf(stderr, "%s\n%s\n", complaint.c_str(), usage.c_str()));
        std::exit(2);
    };

    Options options;
    for (int i = 1; i < argc; i += 2) {
        const std::string flag = argv[i];
        const std::string value = i + 1 < argc ? argv[i + 1] : "";
        char* rest = nullptr;
        const double number = std::strtod(value.c_str(), &rest);
        const bool is_number = !value.empty() && *rest == '\0';

        if (flag == "--help") {
            std::puts(usage.c_str());
            std::exit(0);
        } else if (flag == "--self-play") {
            require(is_number && number >= 0.5 && number <= 1e6,
                    "--self-play needs a number of seconds from 0.5 to 1000000");
            options.self_play = static_cast<float>(number);
        } else if (flag == "--screenshot") {
            require(value.ends_with(".png"), "--screenshot needs a file name that ends in .png");
            options.screenshot = value;
        } else {
            const NumberFlag seed{"--seed", options.seed};
            const NumberFlag* known = flag == seed.name ? &seed : nullptr;
            for (const NumberFlag& own : extra)
                if (own.name == flag) known = &own;
            require(known != nullptr, "unknown flag " + flag);
            require(is_number && number == std::floor(number) && number >= known->least &&
                        number <= known->most,
                    flag + " needs a whole number from " + std::to_string(known->least) + " to " +
                        std::to_string(known->most));
            known->value = static_cast<unsigned>(number);
        }
    }
    require(options.screenshot.empty() || options.self_play > 0, "--screenshot needs --self-play");
    return options;
}

/// For the end of self-play: says so if something that should have happened did not.
inline bool expect(bool happened, const char* what) {
    if (!happened) static_cast<void>(std::fprintf(stderr, "self-play failed: expected %s\n", what));
    return happened;
}

} // namespace example
