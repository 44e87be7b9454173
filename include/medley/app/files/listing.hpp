// How a folder spells its files. Windows and macOS open a name in any letter case, so only a
// listing tells. Each is kept, or reading a folder's files would list it once for each.
#pragma once

#include <medley/app/files/game_wide.hpp>
#include <medley/app/files/name_index.hpp>
#include <medley/app/files/system.hpp>

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

namespace medley::app::detail {

inline bool same_but_for_case(std::string_view a, std::string_view b) {
    if (a.size() != b.size()) return false;
    for (std::size_t i = 0; i < a.size(); ++i) {
        if (in_lower_case(a[i]) != in_lower_case(b[i])) return false;
    }
    return true;
}

/// Use it under a `tables_lock`.
class listing {
public:
    /// It may be out of date.
    static listing& of(const std::string& folder) {
        static name_index& all = *new name_index;
        const auto is_it = [&](const listing& each) { return each.folder_ == folder; };
        if (listing* const known = all.find<listing>(folder, is_it)) return *known;
        auto* const made = new listing(folder);
        all.add(folder, made);
        return *made;
    }

    /// The name itself if it is listed, or else one that differs only in case, or else nothing.
    [[nodiscard]] std::string spelling_of(const std::string& name) const {
        const char* found =
            index_.find<const char>(name, [&](const char& each) { return name == &each; });
        if (found != nullptr) return name;
        found = index_.find<const char>(
            name, [&](const char& each) { return same_but_for_case(name, &each); });
        return found != nullptr ? found : "";
    }

    listing& refresh() {
        names_.clear();
        index_ = {};
        os::for_each_name(folder_, [&](const std::string& name) { names_.append(name) += '\0'; });
        for (std::size_t start = 0; start < names_.size(); start = names_.find('\0', start) + 1)
            index_.add(&names_[start], &names_[start]);
        return *this;
    }

private:
    explicit listing(std::string folder) : folder_(std::move(folder)) { refresh(); }

    std::string folder_;
    std::string names_; // Each ends with a zero.
    name_index index_;
};

} // namespace medley::app::detail
