// The text of a save as it grows, and all of the writing that does not depend on the game's types.
#pragma once

#include <medley/fields/describe.hpp>
#include <medley/save/text/numbers.hpp>
#include <medley/save/text/worlds_in_reach.hpp>
#include <medley/support/misuse.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace medley::detail::saving {

/// A text that `load` would refuse is a misuse, so that it never takes the place of a good one.
struct writer {
    worlds_in_reach worlds;
    std::string text{};
    std::size_t indent = 0, levels = 0;
    /// At least what a load will `spend`.
    std::uint64_t object_bytes = 0;

    void go_deeper() {
        if (++levels <= most_levels) return;
        misuse("save was given more than 128 levels of arrays and objects, which load refuses. "
               "Keep a deep tree in one vector, with indices for links.");
    }

    std::string finish() {
        text += '\n';
        if (text.size() > most_text_bytes) {
            misuse("save made more than 256 MB of text, which load refuses. Leave out what the "
                   "game can rebuild.");
        }
        if (object_bytes > most_object_bytes(text.size())) {
            misuse("save was given objects that take over 256 MB more than 256 times their text, "
                   "which load refuses. Keep large data that is left out behind a pointer.");
        }
        return std::move(text);
    }
};

enum class laid_out : bool { in_line, in_lines };

/// An array or an object.
class brackets {
public:
    brackets(writer& out, char opening, laid_out how = laid_out::in_line)
        : out_(out), closing_(opening == '[' ? ']' : '}'), in_lines_(how == laid_out::in_lines) {
        out.go_deeper();
        out.text += opening;
        if (in_lines_) out.indent += 2;
    }

    /// Before each item of an array.
    writer& next() {
        if (!is_empty_) out_.text += ',';
        if (in_lines_) new_line();
        if (!in_lines_ && !is_empty_) out_.text += ' ';
        is_empty_ = false;
        return out_;
    }

    /// Before each member of an object.
    writer& next(std::string_view name) {
        reflection::quote_to(next().text, name);
        out_.text += ": ";
        return out_;
    }

    void close() {
        if (in_lines_) out_.indent -= 2;
        if (in_lines_ && !is_empty_) new_line();
        out_.text += closing_;
        --out_.levels;
    }

private:
    void new_line() { out_.text.append(1, '\n').append(out_.indent, ' '); }

    writer& out_;
    char closing_;
    bool in_lines_;
    bool is_empty_ = true;
};

inline bool is_utf8(std::string_view letters) {
    for (const char letter : letters) {
        if ((letter & 0x80) == 0) continue;
        std::string quoted;
        reflection::quote_to(quoted, letters);
        return document().parse(quoted).empty();
    }
    return true;
}

inline void write_bytes(writer& out, std::string_view bytes) {
    brackets list(out, '[');
    for (const char byte : bytes) saving::write_whole(list.next().text, reflection::widened(byte));
    list.close();
}

/// A JSON string can hold nothing but UTF-8.
inline void write_string(writer& out, std::string_view letters) {
    is_utf8(letters) ? reflection::quote_to(out.text, letters) : write_bytes(out, letters);
}

/// A string that is loaded into an array must leave room for the zero that ends it.
inline void write_letters(writer& out, std::string_view array) {
    const std::string_view used = array.substr(0, array.find_last_not_of('\0') + 1);
    used.size() < array.size() ? write_string(out, used) : write_bytes(out, array);
}

/// `[type, slot, life]`. With no world to name it, the type is a number.
inline void write_id(writer& out, id who, type_mark entity = nullptr) {
    if (!who) {
        out.text += "null";
        return;
    }
    const std::uint32_t type = who.medley_parts.type();
    brackets list(out, '[');
    const entity_types* const types = types_for(entity, out.worlds);
    if (types != nullptr && types->fits(type, entity)) {
        reflection::quote_to(list.next().text, types->names[type]);
    } else {
        saving::write_whole(list.next().text, type);
    }
    saving::write_whole(list.next().text, who.medley_parts.slot());
    saving::write_whole(list.next().text, reflection::life_of(who.medley_parts.generation));
    list.close();
}

} // namespace medley::detail::saving
