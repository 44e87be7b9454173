// What the tests of saving say again and again.
#pragma once

#include <medley/save.hpp>

#include <doctest/doctest.h>

#include <fstream>
#include <iterator>
#include <string>
#include <string_view>

inline std::string read_file(const char* path) {
    std::ifstream file(path, std::ios::binary);
    REQUIRE(file);
    return {std::istreambuf_iterator<char>(file), {}};
}

inline bool has(std::string_view text, std::string_view words) {
    return text.find(words) != std::string_view::npos;
}

inline std::string replaced(std::string text, std::string_view old, std::string_view with) {
    REQUIRE_MESSAGE(has(text, old), std::string(old));
    return text.replace(text.find(old), old.size(), with);
}

/// What a file of version 1 is saved as today, if it has nothing that version 2 spells otherwise.
inline std::string as_version_2(const std::string& text) {
    return replaced(text, R"("medley": 1)", R"("medley": 2)");
}

/// Gives the notes, a line each.
template <class T>
std::string must_load(T& target, std::string_view text) {
    const medley::load_result result = medley::load(target, text);
    REQUIRE_MESSAGE(result, result.error);
    std::string notes;
    for (const std::string& note : result.notes) notes += note + '\n';
    return notes;
}

/// The error must have the words, and the target must be as it was.
template <class T>
void must_refuse(T& target, std::string_view text, std::string_view words) {
    const std::string before = medley::save(target);
    const medley::load_result result = medley::load(target, text);
    INFO(std::string(text.substr(0, 200)));
    CHECK(!result);
    CHECK_MESSAGE(has(result.error, words), result.error, " lacks ", std::string(words));
    CHECK(medley::save(target) == before);
}
