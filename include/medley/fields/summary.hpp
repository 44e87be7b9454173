// A few words for those of the library's types whose fields would tell a person nothing.
#pragma once

#include <medley/support/config.hpp>

#include <cstddef>
#include <string>
#include <type_traits>

namespace medley::detail {
struct tile_grid;
namespace timing {
class script_player;
} // namespace timing
} // namespace medley::detail

namespace medley::detail::reflection {

template <class T>
concept has_summary = std::is_same_v<T, tile_grid> || std::is_same_v<T, timing::script_player>;

template <has_summary T>
std::string summary_of(const T& value) {
    if constexpr (std::is_same_v<T, tile_grid>) {
        const std::size_t rows = value.width == 0 ? 0 : value.tiles.size() / value.width;
        return std::to_string(value.width) + " by " + std::to_string(rows) + " tiles";
    } else { // Saves have these words too.
        return value.is_finished() ? "finished" : value.is_running() ? "running" : "ready";
    }
}

} // namespace medley::detail::reflection
