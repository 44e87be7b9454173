// Finding a game's files, the same way on every platform.
#pragma once

#include <medley/app/files/complain.hpp>
#include <medley/app/files/system.hpp>

#include <cstddef>
#include <string>
#include <string_view>

namespace medley::app {
namespace detail {

/// The nearest `assets` beside or above the program, which may be in a build folder. Failing that,
/// the one in the working folder.
inline std::string look_for_assets() {
#if defined(__EMSCRIPTEN__)
    return "/assets";
#else
    const std::string program = os::program_path();
    std::string folder = program;
    for (int up = 0; up < 4 && folder.find('/') != std::string::npos; ++up) {
        folder.erase(folder.rfind('/'));
        if (os::is_folder(folder + "/assets")) return folder + "/assets";
    }
    return os::is_folder("assets") ? "assets"
                                   : program.substr(0, program.rfind('/') + 1) + "assets";
#endif
}

inline std::string& asset_folder() {
    static std::string& folder = *new std::string(look_for_assets());
    return folder;
}

inline bool same_but_for_case(const std::string& a, const std::string& b) {
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
    std::size_t same = 0;
    while (same < a.size() && same < b.size() && lower(a[same]) == lower(b[same])) ++same;
    return same == a.size() && same == b.size();
}

/// Goes by what the folders list, since Windows and macOS would open a name in any letter case.
inline std::string asset_path(std::string_view name) {
    std::string path = asset_folder();
    bool has_wrong_case = false;
    for (std::size_t start = 0, end = 0; start <= name.size(); start = end + 1) {
        end = start;
        while (end < name.size() && name[end] != '/' && name[end] != '\\') ++end;
        const std::string asked(name.substr(start, end - start));
        if (asked.empty() || asked == ".") continue;

        std::string found;
        os::for_each_name(path, [&](const std::string& listed) {
            if (found != asked && same_but_for_case(listed, asked)) found = listed;
        });
        has_wrong_case = has_wrong_case || (!found.empty() && found != asked);
        path += '/' + (found.empty() ? asked : found);
    }
    if (has_wrong_case)
        complain('"' + std::string(name) + "\" is in the wrong letter case. The file is " + path);
    return path;
}

/// Why a name from a save, which anyone may have written, is not to be opened. Null if it may be.
inline const char* fault_in_asset_name(std::string_view name) {
    if (name.size() > 1'024) return "too long: an asset's name has at most 1,024 bytes";
    std::size_t dots = 0, others = 0; // Since the last slash.
    for (const char letter : std::string(name) + '/') {
        if (static_cast<unsigned char>(letter) < ' ')
            return "an asset's name cannot have a control character";
        if (letter != '/' && letter != '\\') {
            ++(letter == '.' ? dots : others);
            continue;
        }
        if (dots > 1 && others == 0) return "an asset's name cannot lead out of assets/";
        dots = others = 0;
    }
    return nullptr;
}

/// A file under `assets`, read whole. It has said so if that failed.
struct asset {
    explicit asset(std::string_view name) : path(asset_path(name)) {
        is_there = os::read_file(path, bytes);
        if (!is_there) complain("cannot read " + path + ". Is it missing?");
    }

    /// False for what is empty, and for a PNG or a WAV that is cut short, which some decoders
    /// would take in silence.
    [[nodiscard]] bool is_whole() const {
        if (bytes.starts_with("\x89PNG")) return bytes.rfind("IEND") != std::string::npos;
        if (!bytes.starts_with("RIFF") || bytes.size() < 8) return !bytes.empty();
        std::size_t promised = 0;
        for (std::size_t i = 7; i >= 4; --i)
            promised = 256 * promised + static_cast<unsigned char>(bytes[i]);
        const bool was_streamed = promised >= 0x7FFF'0000; // Its writer did not know the length.
        return was_streamed || promised <= bytes.size();
    }

    void complain_of_contents(const char* kind) const {
        complain(path +
                 (bytes.empty() ? " is empty" : std::string(" is cut short, or is not ") + kind));
    }

    std::string path, bytes;
    bool is_there;
};

} // namespace detail

/// For assets that are not in an `assets` folder beside or above the program. Call it before any is
/// used. In a browser they are part of the page, so there it does nothing.
inline void set_asset_folder([[maybe_unused]] std::string_view path) {
#if !defined(__EMSCRIPTEN__)
    detail::asset_folder() = path;
#endif
}

/// The text of an asset, with no byte-order mark, and `\n` for each CRLF. A missing one is
/// reported, and is empty.
inline std::string read_text(std::string_view name) {
    const detail::asset file(name);
    const std::string& bytes = file.bytes;
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        detail::complain(file.path + " is in UTF-16. Save it as UTF-8");
        return {};
    }
    std::string text;
    for (std::size_t i = bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0; i < bytes.size(); ++i) {
        if (bytes[i] != '\r' || bytes[i + 1] != '\n') text += bytes[i];
    }
    return text;
}

} // namespace medley::app
