// Says why a text is not JSON, to someone who may have typed it.
#pragma once

#include <medley/fields/spelling.hpp>
#include <medley/save/text/json.hpp>

#include <cstddef>
#include <string>
#include <string_view>

namespace medley::detail::saving {

/// Someone else's text, cut to a length that suits a message, and on one line.
inline std::string excerpt(std::string_view text, std::size_t most = 60) {
    std::size_t size = text.size() > most ? most : text.size();
    while (size != 0 && size < text.size() && (text[size] & 0xC0) == 0x80) --size;
    std::string shown(text.substr(0, size));
    for (char& letter : shown) letter = static_cast<unsigned char>(letter) < ' ' ? '?' : letter;
    return size == text.size() ? shown : shown + "...";
}

/// "line 3: ", with any kind of line end.
inline std::string line_of(std::string_view text, std::size_t position) {
    std::size_t line = 1;
    for (std::size_t at = 0; at < position && at < text.size(); ++at) {
        if (text[at] == '\n' || (text[at] == '\r' && text.substr(at, 2) != "\r\n")) ++line;
    }
    return "line " + std::to_string(line) + ": ";
}

/// Such as `NaN`, `True` or a name without quotes. `position` is in it, or just past it.
inline std::string stray_word(std::string_view text, std::size_t position) {
    constexpr std::string_view marks = " \t\r\n,:[]{}";
    const std::size_t start = text.substr(0, position).find_last_of(marks) + 1;
    const std::string_view word = text.substr(start, text.find_first_of(marks, start) - start);
    for (const char letter : word) {
        if ((letter & 0x80) != 0) return "a curly quote, or another character that is not ASCII";
    }
    const std::size_t next = text.find_first_not_of(" \t", start + word.size());
    if (next < text.size() && text[next] == ':')
        return excerpt(word) + ". A name needs double quotes";
    if (word.starts_with('.')) return excerpt(word) + ". A number needs a digit before its point";
    if (word == "NaN" || word.ends_with("Infinity"))
        return excerpt(word) + R"(. Write "nan", "inf" or "-inf")";
    if (word.empty() || !reflection::is_in_word(word[0])) return excerpt(word);
    return excerpt(word) + ". A word needs double quotes, unless it is true, false or null";
}

/// The parser stopped at `position`.
inline std::string explain(std::string_view text, std::size_t position, const json::exception& why,
                           bool has_no_value) {
    constexpr int number_overflow = 406;
    const std::string line = line_of(text, position);
    if (why.id == number_overflow) return line + "number out of range";

    // A crash during a write can leave zeros in place of the rest.
    if (text.find_first_not_of('\0', position) == std::string_view::npos) {
        if (!has_no_value) return line + "cut short";
        return line + (position < text.size() ? "cut short: it has only zero bytes"
                                              : "cut short: the text is empty");
    }
    const char found = text[position];
    const std::size_t previous = text.substr(0, position).find_last_not_of(" \t\r\n");
    if ((found == '}' || found == ']') && previous < position && text[previous] == ',') {
        return line_of(text, previous) + "not JSON: remove the comma before the " + found;
    }
    std::string_view cause = why.what();
    cause.remove_prefix(cause.find(" - ") + sizeof " - " - 1);
    cause = cause.substr(0, cause.find("; last read"));
    if (cause == "invalid literal") return line + "not JSON: found " + stray_word(text, position);
    if (cause.starts_with("invalid string") && (found == '\n' || found == '\r'))
        return line + "not JSON: a closing quote is missing";
    if (cause == "unexpected string literal; expected '}'")
        return line + "not JSON: a comma is missing before a name";
    return line + "not JSON: " + excerpt(cause, 120);
}

} // namespace medley::detail::saving
