// Text that is kept between runs, in the user's data folder or the browser's storage.
#pragma once

#include <medley/app/files/complain.hpp>
#include <medley/app/files/system.hpp>

#include <cerrno>
#include <cstddef>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>

namespace medley::app {
namespace detail {

/// Games share a data folder, and on itch.io a browser's storage, so each goes by its title.
struct storage_owner {
    std::string title = "medley";
    bool was_used = false;
};

inline storage_owner& owner() {
    static storage_owner& the_game = *new storage_owner;
    return the_game;
}

/// One file's name on any system, and a different one for each text. It never has a dot.
inline std::string as_file_name(std::string_view text) {
    std::string name = text.empty() ? "%" : "";
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        const bool is_plain = (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
                              (byte >= '0' && byte <= '9') || byte == '-' || byte == '_';
        if (is_plain)
            name += letter;
        else
            name += {'%', "0123456789ABCDEF"[byte / 16], "0123456789ABCDEF"[byte % 16]};
    }
    return name;
}

inline std::string storage_key(std::string_view name) {
    owner().was_used = true;
    return as_file_name(owner().title) + '/' + as_file_name(name) + ".txt";
}

#if defined(__EMSCRIPTEN__)

// Each byte is kept as one character, so that any text comes back as it was.
// clang-format off
inline void complain_of_storage() {
    const char* const cause = "the browser's storage is blocked or full, so nothing new is kept";
    if (!complain(cause)) return;
    EM_ASM(({
        if (!Module.medley) return;
        const note = Module.medley.tell("medley: " + UTF8ToString($0));
        note.style.pointerEvents = "none";
        setTimeout(() => note.remove(), 8000);
    }), cause);
}

inline bool put_in_storage(const std::string& key, std::string_view text) {
    const int kept = EM_ASM_INT(({
        let text = "";
        for (const byte of HEAPU8.subarray($1, $1 + $2)) text += String.fromCharCode(byte);
        try {
            localStorage.setItem(UTF8ToString($0), text);
            return 1;
        } catch (error) {
            return 0;
        }
    }), key.c_str(), text.data(), text.size());
    if (kept == 0) complain_of_storage();
    return kept != 0;
}

inline bool get_from_storage(const std::string& key, std::string& text) {
    constexpr int absent = -1, blocked = -2;
    const int size = EM_ASM_INT(({
        try {
            Module.medleyStored = localStorage.getItem(UTF8ToString($0));
            return Module.medleyStored === null ? $1 : Module.medleyStored.length;
        } catch (error) {
            return $2;
        }
    }), key.c_str(), absent, blocked);
    if (size == blocked) complain_of_storage();
    if (size < 0) return false;
    text.resize(static_cast<std::size_t>(size));
    EM_ASM(({
        for (let i = 0; i < $1; ++i) HEAPU8[$0 + i] = Module.medleyStored.charCodeAt(i);
    }), text.data(), size);
    return true;
}
// clang-format on

#else

inline bool put_in_storage(const std::string& key, std::string_view text) {
    const std::string folder = os::data_folder(), path = folder + '/' + key;
    if (folder.empty()) {
        complain("cannot store " + key + ", since the user has no data folder. Is HOME set?");
        return false;
    }
    for (std::size_t end = 1; end < path.size(); ++end) {
        if (path[end] == '/') os::make_folder(path.substr(0, end));
    }
    // Written beside the old text, which then goes in one step or not at all.
    if (os::write_file(path + ".new", text) && os::replace(path, path + ".new")) return true;
    const char* const cause = std::strerror(errno);
    complain("cannot store " + path + ": " + cause);
    return false;
}

inline bool get_from_storage(const std::string& key, std::string& text) {
    const std::string path = os::data_folder() + '/' + key;
    if (os::read_file(path, text)) return true;
    const int error = errno;
    if (error != ENOENT) complain("cannot read " + path + ": " + std::strerror(error));
    return false;
}

#endif

} // namespace detail

/// Keeps text for this and later runs of the game with this title. If it cannot, it says why and
/// gives false, and the old text stays.
inline bool store(std::string_view name, std::string_view text) {
    return detail::put_in_storage(detail::storage_key(name), text);
}

/// What was last stored under that name, if anything.
[[nodiscard]] inline std::optional<std::string> stored(std::string_view name) {
    std::string text;
    if (!detail::get_from_storage(detail::storage_key(name), text)) return std::nullopt;
    return text;
}

} // namespace medley::app
