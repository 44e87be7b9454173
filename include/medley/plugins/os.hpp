// All that differs between operating systems.
#pragma once

#include <medley/plugins/image.hpp>

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

#if defined(_WIN32)

#include <share.h>

// Declared as <windows.h> declares them, which would bring `min`, `near` and the rest along.
struct HINSTANCE__;
extern "C" {
__declspec(dllimport) HINSTANCE__* __stdcall LoadLibraryW(const wchar_t*);
__declspec(dllimport) int __stdcall FreeLibrary(HINSTANCE__*);
__declspec(dllimport) std::intptr_t(__stdcall* __stdcall GetProcAddress(HINSTANCE__*,
                                                                        const char*))();
__declspec(dllimport) unsigned long __stdcall GetLastError();
}

#define MEDLEY_DETAIL_EXPORT extern "C" __declspec(dllexport)

namespace medley::detail::plugin::os {

using library = HINSTANCE__*;

inline constexpr const char* library_extension = ".dll";
inline constexpr const char* other_library_extension = ".dll";
inline constexpr bool locks_open_libraries = true;
inline constexpr bool loads_edited_files = true;

/// Fails while a linker has the file open.
inline std::FILE* open_to_read(const std::filesystem::path& file) {
    return _wfsopen(file.c_str(), L"rb", _SH_DENYWR);
}
inline std::FILE* open_to_write(const std::filesystem::path& file) {
    return _wfsopen(file.c_str(), L"wb", _SH_DENYWR);
}
inline bool failed_for_a_writer() {
    constexpr unsigned long sharing_violation = 32;
    return GetLastError() == sharing_violation;
}

inline image_state check_image(std::string_view image) { return pe::check(image); }
inline void hide_symbols(std::string&, std::string_view /*except*/) {}

inline library open_library(const std::filesystem::path& file) {
    return LoadLibraryW(file.c_str());
}
inline void close_library(library handle) { FreeLibrary(handle); }
inline auto find_function(library handle, const char* name) {
    return reinterpret_cast<void (*)()>(GetProcAddress(handle, name));
}
inline std::string library_failure() {
    return std::system_category().message(static_cast<int>(GetLastError()));
}

} // namespace medley::detail::plugin::os

#else

#include <dlfcn.h>

#define MEDLEY_DETAIL_EXPORT extern "C" __attribute__((visibility("default")))

namespace medley::detail::plugin::os {

struct library {
    void* handle = nullptr;
    std::FILE* file = nullptr; // open for as long as the library is, for a debugger's sake

    explicit operator bool() const { return handle != nullptr; }
};

// On a Mac, Meson names a module .dylib and CMake names it .so.
#if defined(__APPLE__)
inline constexpr const char* library_extension = ".dylib";
inline constexpr const char* other_library_extension = ".so";
inline constexpr bool loads_edited_files = false; // They are signed.
#else
inline constexpr const char* library_extension = ".so";
inline constexpr const char* other_library_extension = ".dylib";
inline constexpr bool loads_edited_files = true;
#endif
inline constexpr bool locks_open_libraries = false;

inline std::FILE* open_to_read(const std::filesystem::path& file) {
    return std::fopen(file.c_str(), "rb");
}
inline std::FILE* open_to_write(const std::filesystem::path& file) {
    return std::fopen(file.c_str(), "wb");
}
inline bool failed_for_a_writer() { return false; }

#if defined(__ELF__)
inline image_state check_image(std::string_view image) { return elf::check(image); }
using elf::hide_symbols;
#else
inline image_state check_image(std::string_view) { return image_state::whole; }
inline void hide_symbols(std::string&, std::string_view /*except*/) {}
#endif

/// The file is about to be deleted, but a debugger reads the symbols later, by the name that the
/// library was loaded under. On Linux an open file has a name that lasts as long as the process.
inline std::string lasting_name([[maybe_unused]] std::FILE* file) {
#if defined(__linux__)
    std::error_code failure;
    // The number, since to a debugger "self" is the debugger.
    const std::string process = std::filesystem::read_symlink("/proc/self", failure).string();
    if (file == nullptr || failure) return {};
    std::string name = "/proc/" + process + "/fd/" + std::to_string(fileno(file));
    // A refused library that would not unload still answers to the name that it had.
    void* const namesake = dlopen(name.c_str(), RTLD_NOW | RTLD_NOLOAD);
    if (namesake == nullptr) return name;
    dlclose(namesake);
#endif
    return {};
}

inline void close_library(library open) {
    if (open.handle != nullptr) dlclose(open.handle);
    if (open.file != nullptr) static_cast<void>(std::fclose(open.file));
}

inline library open_library(const std::filesystem::path& path) {
    std::FILE* const file = std::fopen(path.c_str(), "rbe"); // e: not for child processes
    const std::string name = lasting_name(file);
    // A missing function is an error now, and not a crash at its first call.
    void* const handle = dlopen(name.empty() ? path.c_str() : name.c_str(), RTLD_NOW | RTLD_LOCAL);
    if (handle != nullptr && !name.empty()) return {handle, file};
    close_library({nullptr, file});
    return {handle};
}
inline auto find_function(library open, const char* name) {
    return reinterpret_cast<void (*)()>(dlsym(open.handle, name));
}
inline std::string library_failure() {
    const char* const failure = dlerror();
    return failure != nullptr ? failure : "no reason was given";
}

} // namespace medley::detail::plugin::os

#endif
