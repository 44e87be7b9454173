// The best score and who made it, which outlast the game.
#pragma once

#include "art.hpp"

#include <charconv>
#include <string>

struct Record {
    int best = 0;
    std::string holder;
    bool is_stored = false; // The bot's is not.

    /// The text is the score, a space and the name.
    static Record stored() {
        const std::string text = app::stored("record").value_or("");
        Record record{.holder = text.substr(text.find(' ') + 1), .is_stored = true};
        std::from_chars(text.data(), text.data() + text.size(), record.best);
        return record;
    }

    void set(int score, const std::string& name) {
        best = score;
        holder = name;
        if (is_stored) app::store("record", std::to_string(best) + ' ' + holder);
    }

    std::string line() const { return "Best " + std::to_string(best) + "  " + holder; }
};
