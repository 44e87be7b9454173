// All that differs between operating systems.
#pragma once

#include <medley/plugins/image.hpp>

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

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
inline constexpr bool locks_open_libraries = true;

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

using library = void*;

inline constexpr const char* library_extension = ".so";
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

/// A missing function is an error now, and not a crash at its first call.
inline library open_library(const std::filesystem::path& file) {
    return dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL);
}
inline void close_library(library handle) { dlclose(handle); }
inline auto find_function(library handle, const char* name) {
    return reinterpret_cast<void (*)()>(dlsym(handle, name));
}
inline std::string library_failure() {
    const char* const failure = dlerror();
    return failure != nullptr ? failure : "no reason was given";
}

} // namespace medley::detail::plugin::os

#endif
