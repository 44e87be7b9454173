// The text of a save as it grows, and all of the writing that does not depend on the game's types.
#pragma once

#include <medley/fields/describe.hpp>
#include <medley/save/numbers.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace medley::detail::saving {

using reflection::name_list;

struct writer {
    std::string text;
    std::size_t indent = 0;
    /// Those of the world that is being written, by which its ids go.
    const name_list* entity_types = nullptr;
};

enum class laid_out : bool { in_line, in_lines };

/// An array or an object.
class brackets {
public:
    brackets(writer& out, char opening, laid_out how = laid_out::in_line)
        : out_(out), closing_(opening == '[' ? ']' : '}'), in_lines_(how == laid_out::in_lines) {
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

/// `[type, slot, life]`. Outside a world the type has no name, and is a number.
inline void write_id(writer& out, id who) {
    if (!who) {
        out.text += "null";
        return;
    }
    const std::uint32_t type = who.medley_parts.type();
    brackets list(out, '[');
    if (out.entity_types != nullptr && type < out.entity_types->size()) {
        reflection::quote_to(list.next().text, (*out.entity_types)[type]);
    } else {
        saving::write_whole(list.next().text, type);
    }
    saving::write_whole(list.next().text, who.medley_parts.slot());
    saving::write_whole(list.next().text, reflection::life_of(who.medley_parts.generation));
    list.close();
}

} // namespace medley::detail::saving
