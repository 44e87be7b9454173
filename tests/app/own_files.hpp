// A fixture that keeps a test out of the user's own folders.
#pragma once

#include <medley/app.hpp>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <random>
#include <string>

namespace app = medley::app;

/// Assets and a data folder of its own, with a space and an accent in their path.
struct Files {
#if defined(__EMSCRIPTEN__)
    std::string folder = "/assets"; // A page's are always there, in memory.
#else
    std::string folder = "caf\xC3\xA9 " + std::to_string(std::random_device()());
#endif

    Files() {
        // Only the start of a PNG is read here: this one says that it is 64 by 32.
        write("sheet.png",
              std::string("\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\0\x40\0\0\0\x20IEND", 28));
        write("tone.wav", "never decoded");
        app::set_asset_folder(folder);
#if defined(_WIN32)
        _wputenv_s(L"APPDATA", path("data").c_str());
#else
        setenv("HOME", (folder + "/data").c_str(), 1);
        unsetenv("XDG_DATA_HOME");
#endif
    }
    Files(const Files&) = delete;
    Files& operator=(const Files&) = delete;
    ~Files() { std::filesystem::remove_all(path("")); }

    [[nodiscard]] std::filesystem::path path(const std::string& name) const {
        const std::string whole = folder + '/' + name;
        return std::u8string(whole.begin(), whole.end());
    }

    void write(const std::string& name, const std::string& bytes) const {
        std::filesystem::create_directories(path(name).parent_path());
        std::ofstream(path(name), std::ios::binary) << bytes;
    }
};
