// Looks over a shared library's bytes before the system does, since dlopen crashes on a file that
// is cut short. The few fields needed are spelt out, to keep <elf.h>'s macros out of the game.
#pragma once

#include <medley/support/config.hpp>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace medley::detail::plugin {

enum class image_state { whole, half_written, foreign };

inline bool holds(std::string_view image, std::uint64_t offset, std::uint64_t size) {
    return offset <= image.size() && size <= image.size() - offset;
}

template <class Record>
std::optional<Record> record_at(std::string_view image, std::uint64_t offset) {
    if (!holds(image, offset, sizeof(Record))) return std::nullopt;
    Record record;
    std::memcpy(&record, image.data() + offset, sizeof record);
    return record;
}

inline bool all_zero(std::string_view bytes) {
    return bytes.find_first_not_of('\0') == std::string_view::npos;
}

/// A linker may write the header last, leaving zeros there until then.
inline image_state check_magic(std::string_view image, std::string_view magic) {
    const std::string_view start = image.substr(0, magic.size());
    if (start == magic) return image_state::whole;
    if (magic.starts_with(start) || all_zero(start)) return image_state::half_written;
    return image_state::foreign;
}

namespace elf {

using word = std::uintptr_t;

struct header {
    unsigned char identity[16];
    std::uint16_t type, machine;
    std::uint32_t version;
    word entry, segments_at, sections_at;
    std::uint32_t flags;
    std::uint16_t size, segment_size, segment_count, section_size, section_count, names_index;
};

enum class section_type : std::uint32_t {
    strings = 3,
    note = 7,
    no_bits = 8,
    dynamic_symbols = 11
};

struct section {
    std::uint32_t name;
    section_type type;
    word flags, address, offset, size;
    std::uint32_t link, info;
    word alignment, entry_size;
};

/// None, unless the table of sections and all that it lists have been written.
inline std::vector<section> sections_of(std::string_view image) {
    const auto head = record_at<header>(image, 0);
    if (!head || head->names_index >= head->section_count) return {};
    std::vector<section> sections;
    for (std::uint64_t index = 0; index < head->section_count; ++index) {
        const auto next = record_at<section>(image, head->sections_at + index * sizeof(section));
        if (!next) return {};
        if (next->type == section_type::no_bits || holds(image, next->offset, next->size)) {
            sections.push_back(*next);
        } else {
            return {};
        }
    }
    if (sections[head->names_index].type != section_type::strings) return {};
    return sections;
}

/// Some linkers make the file at its full size and then fill it in. The build id goes in last.
inline bool awaits_build_id(std::string_view image, const section& part) {
    constexpr std::size_t type_at = 8, id_at = 16;
    constexpr std::uint32_t build_id = 3;
    if (part.type != section_type::note || part.size <= id_at) return false;
    const std::string_view note = image.substr(part.offset, part.size);
    const std::uint32_t type = record_at<std::uint32_t>(note, type_at).value_or(0);
    return (type == build_id || type == 0) && all_zero(note.substr(id_at));
}

inline image_state check(std::string_view image) {
    const char* const magic = sizeof(word) == 8 ? "\177ELF\2" : "\177ELF\1";
    if (const auto state = check_magic(image, magic); state != image_state::whole) return state;
    const std::vector<section> sections = sections_of(image);
    for (const section& part : sections) {
        if (awaits_build_id(image, part)) return image_state::half_written;
    }
    return sections.empty() ? image_state::half_written : image_state::whole;
}

/// Makes the library use its own definitions, as `-fvisibility=hidden` would have. Otherwise GCC's
/// inline variables are one per process: a reloaded plugin would see its old constants, and two
/// plugins each other's. Type information stays shared, so that exceptions can be caught.
inline void hide_symbols(std::string& image, std::string_view except) {
    constexpr bool wide = sizeof(word) == 8;
    constexpr word symbol_size = wide ? 24 : 16, info_at = wide ? 4 : 12, section_at = info_at + 2;
    constexpr char all_but_binding = 0x0f; // and a binding of zero is local

    const std::vector<section> sections = sections_of(image);
    for (const section& table : sections) {
        if (table.type != section_type::dynamic_symbols || table.link >= sections.size()) continue;
        for (word index = 0; index < table.size / symbol_size; ++index) {
            const word symbol = table.offset + index * symbol_size;
            const word name_at =
                sections[table.link].offset + *record_at<std::uint32_t>(image, symbol);
            const bool is_defined = record_at<std::uint16_t>(image, symbol + section_at) != 0;
            if (!is_defined || name_at >= image.size()) continue;
            const std::string_view name = image.c_str() + name_at;
            if (name == except || name.starts_with("_ZTI") || name.starts_with("_ZTS")) continue;
            image[symbol + info_at] &= all_but_binding;
        }
    }
}

} // namespace elf

namespace pe {

struct header {
    char signature[4];
    std::uint16_t machine, section_count;
    std::uint32_t time, symbols_at, symbol_count;
    std::uint16_t optional_header_size, flags;
};

struct section {
    char name[8];
    std::uint32_t memory_size, address, size, offset, others[4];
};

inline image_state check(std::string_view image) {
    if (const auto state = check_magic(image, "MZ"); state != image_state::whole) return state;
    constexpr std::size_t header_pointer_at = 0x3c;
    const auto header_at = record_at<std::uint32_t>(image, header_pointer_at);
    const auto head = header_at ? record_at<header>(image, *header_at) : std::nullopt;
    if (!head) return image_state::half_written;
    if (std::memcmp(head->signature, "PE\0", 4) != 0) return image_state::foreign;

    const std::uint64_t sections_at = *header_at + sizeof(header) + head->optional_header_size;
    for (std::uint64_t index = 0; index < head->section_count; ++index) {
        const auto part = record_at<section>(image, sections_at + index * sizeof(section));
        if (!part || !holds(image, part->offset, part->size)) return image_state::half_written;
    }
    return image_state::whole;
}

} // namespace pe
} // namespace medley::detail::plugin
