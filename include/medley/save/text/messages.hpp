// Says why a text is not JSON, to someone who may have typed it.
#pragma once

#include <medley/fields/spelling.hpp>
#include <medley/save/by_json.hpp>

#include <nlohmann/json.hpp>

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

/// Where the last letter before `position` is that is neither a space nor in a comment.
inline std::size_t last_mark_before(std::string_view text, std::size_t position) {
    std::size_t last = std::string_view::npos;
    for (std::size_t at = 0; at < position; ++at) {
        const std::string_view rest = text.substr(at);
        std::size_t end = at;
        if (rest.starts_with("//")) {
            end = text.find_first_of("\r\n", at);
        } else if (rest.starts_with("/*")) {
            end = text.find("*/", at + 2);
            end += std::size_t{end < position};
        } else if (rest[0] == '"') {
            for (++end; end < position && text[end] != '"';) end += text[end] == '\\' ? 2U : 1U;
            last = end;
        } else if (rest.substr(0, 1).find_first_of(" \t\r\n") != 0) {
            last = at;
        }
        at = end < position ? end : position;
    }
    return last;
}

/// What stands between two marks of JSON. `position` is in it, or just past it.
inline std::string_view word_around(std::string_view text, std::size_t position) {
    constexpr std::string_view marks = " \t\r\n,:[]{}";
    const std::size_t start = text.substr(0, position).find_last_of(marks) + 1;
    return text.substr(start, text.find_first_of(marks, start) - start);
}

/// For a number as C++ would have it, such as `0.5f` or `0xFF`. Otherwise null.
inline const char* fault_in_number(std::string_view word) {
    const std::string_view digits = word.substr(word.starts_with('-') ? 1 : 0);
    const auto has_digit_at = [&](std::size_t at) {
        return at < digits.size() && reflection::is_digit(digits[at]);
    };
    if (digits.starts_with('.') && has_digit_at(1))
        return "A number needs a digit before its point";
    if (digits.starts_with('+') && has_digit_at(1)) return "Leave out the +";
    if (!has_digit_at(0) || digits.find('"') != std::string_view::npos) return nullptr;
    if (digits.starts_with('0') && digits.substr(1, 1).find_first_of("xXbB") == 0)
        return "Write the number in decimal";
    if (digits.starts_with('0') && has_digit_at(1)) return "A number does not start with 0";
    if (const std::size_t point = digits.find('.');
        point < digits.size() && !has_digit_at(point + 1))
        return "A number needs a digit after its point";
    if (digits.find_first_not_of("0123456789.eE+-") == std::string_view::npos) return nullptr;
    if (digits.ends_with(';')) return "Put a comma between values, and no ;";
    return "A number is only its digits, as in 0.5 or 1000, with no suffix, separator or sum";
}

/// Such as `NaN`, `True` or a name without quotes.
inline std::string stray_word(std::string_view text, std::string_view word) {
    for (const char letter : word) {
        if ((letter & 0x80) != 0) return "a curly quote, or another character that is not ASCII";
    }
    const auto end = static_cast<std::size_t>(word.data() - text.data()) + word.size();
    const std::string_view rest = text.substr(end);
    const std::size_t next = rest.find_first_not_of(" \t");
    const char* advice = "";
    if (word.starts_with('\'')) {
        advice = ". Use double quotes";
    } else if (word.starts_with('#')) {
        advice = ". A comment starts with //";
    } else if (word.starts_with('=') || word.ends_with('=')) {
        advice = ". Put a colon after a name";
    } else if (rest.starts_with("::")) {
        advice = ". An enum's value is its name alone, in double quotes";
    } else if (next < rest.size() && (rest[next] == ':' || rest[next] == '=')) {
        advice = ". A name needs double quotes";
    } else if (word == "NaN" || word.ends_with("Infinity")) {
        advice = R"(. Write "nan", "inf" or "-inf")";
    } else if (word == "True" || word == "TRUE" || word == "False" || word == "FALSE") {
        advice = ". Write true or false";
    } else if (!word.empty() && reflection::is_in_word(word[0])) {
        advice = ". A word needs double quotes, unless it is true, false or null";
    }
    return excerpt(word).append(advice);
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
    const std::size_t previous = last_mark_before(text, position);
    if ((found == '}' || found == ']') && previous < position && text[previous] == ',') {
        return line_of(text, previous) + "not JSON: remove the comma before the " + found;
    }
    std::string_view cause = why.what();
    cause.remove_prefix(cause.find(" - ") + sizeof " - " - 1);
    cause = cause.substr(0, cause.find("; last read"));
    const std::string_view word = word_around(text, position);
    const char* const fault = cause.starts_with("invalid string") ? nullptr : fault_in_number(word);
    if (fault != nullptr) return line + "not JSON: found " + excerpt(word) + ". " + fault;
    if (cause == "invalid literal") return line + "not JSON: found " + stray_word(text, word);
    if (cause.starts_with("invalid string") && (found == '\n' || found == '\r'))
        return line + "not JSON: a closing quote is missing";
    if (cause == "unexpected string literal; expected '}'")
        return line + "not JSON: a comma is missing before a name";
    return line + "not JSON: " + excerpt(cause, 120);
}

} // namespace medley::detail::saving
