// A file that says when what it holds has changed.
#pragma once

#include <medley/plugins/error.hpp>
#include <medley/plugins/os.hpp>

#include <cerrno>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <system_error>
#include <utility>

namespace medley::detail::plugin {

struct file_closer {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using open_file = std::unique_ptr<std::FILE, file_closer>;

/// A file's bytes, or why there are none.
struct file_contents {
    std::string bytes;
    std::optional<refusal> failure;

    [[nodiscard]] std::size_t digest() const {
        return std::hash<std::string>{}(failure ? failure->reason : bytes);
    }
};

inline file_contents read_file(const std::filesystem::path& path) {
    const auto fail = [](plugin_fault fault, std::string reason) {
        return file_contents{{}, refusal{fault, std::move(reason)}};
    };
    const auto unreadable = [&] {
        return fail(plugin_fault::refused,
                    "it cannot be read: " + std::generic_category().message(errno));
    };

    std::error_code ignored;
    const std::filesystem::file_status status = std::filesystem::status(path, ignored);
    if (status.type() == std::filesystem::file_type::not_found) {
        return fail(plugin_fault::missing, "there is no such file or folder");
    }
    // Opening a pipe or a device could wait for ever.
    if (std::filesystem::is_other(status)) return fail(plugin_fault::foreign, "it is not a file");

    const open_file file{os::open_to_read(path)};
    if (!file && os::failed_for_a_writer()) {
        return fail(plugin_fault::half_written, "it is still being written");
    }
    if (!file) return unreadable();

    file_contents contents;
    char block[16384];
    while (const std::size_t size = std::fread(block, 1, sizeof block, file.get())) {
        contents.bytes.append(block, size);
    }
    if (std::ferror(file.get()) != 0) return unreadable();
    return contents;
}

class watched_file {
public:
    explicit watched_file(std::filesystem::path path) : path_(std::move(path)) {}

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// The contents, if they are not what they were the last time.
    std::optional<file_contents> changed() {
        const stamp now = current_stamp();
        if (now == settled_) return std::nullopt;
        const bool settled = is_old(now);
        file_contents contents = read_file(path_);
        settled_ = settled && !contents.failure ? std::optional{now} : std::nullopt;
        const std::size_t digest = contents.digest();
        if (std::exchange(digest_, digest) == digest) return std::nullopt;
        return contents;
    }

    /// Makes whatever the file holds next count as a change.
    void forget() {
        settled_.reset();
        digest_.reset();
    }

private:
    struct stamp {
        std::filesystem::file_time_type written;
        std::uintmax_t size;
        bool operator==(const stamp&) const = default;
    };

    [[nodiscard]] stamp current_stamp() const {
        std::error_code ignored;
        return {std::filesystem::last_write_time(path_, ignored),
                std::filesystem::file_size(path_, ignored)};
    }

    /// Some file systems date files to two seconds, so a younger one may change and keep its stamp.
    static bool is_old(const stamp& file) {
        constexpr std::chrono::seconds tick{2};
        const auto now = std::filesystem::file_time_type::clock::now();
        return file.written < now - tick || file.written > now + tick;
    }

    std::filesystem::path path_;
    std::optional<stamp> settled_;
    std::optional<std::size_t> digest_;
};

} // namespace medley::detail::plugin
