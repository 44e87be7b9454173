// The library's types that are not saved as their fields: a tilemap's grid, a script, and those
// that only name something.
#pragma once

#include <medley/game/solids/tilemap.hpp>
#include <medley/game/time/scripted.hpp>
#include <medley/save/containers.hpp>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <string>
#include <string_view>
#include <vector>

namespace medley::detail::saving {

/// A tile can be set to any number, and one that is no character is written as that number.
inline void write_tiles(writer& out, const char32_t* tiles, std::size_t count) {
    const std::u32string_view row(tiles, count);
    std::string text;
    for (const char32_t tile : row) {
        if (tile == 0 || tile > 0x10'FFFF || (tile >= 0xD800 && tile < 0xE000)) {
            return saving::write_items<char32_t>(out, row);
        }
        const unsigned more = tile < 0x80 ? 0 : tile < 0x800 ? 1 : tile < 0x1'0000 ? 2 : 3;
        text += static_cast<char>((more == 0 ? 0 : 0xFF80U >> more) | tile >> 6 * more);
        for (unsigned left = more; left-- != 0;) {
            text += static_cast<char>(0x80U | (tile >> 6 * left & 0x3FU));
        }
    }
    reflection::quote_to(out.text, text);
}

/// Adds to `tiles`.
inline bool read_tiles(reader& in, const node& from, buffer<char32_t>& tiles) {
    if (from.is == form::string) {
        const std::string_view text = in.text_of(from); // The parser has checked its UTF-8.
        if (text.find('\0') != std::string_view::npos) return in.fail(from, "a tile cannot be 0");
        for (utf8_reader rest = text; !rest.at_end();) tiles.push_back(rest.take());
        return true;
    }
    if (from.is != form::array) return in.wrong_type(from, "a string");
    for (const node& tile : from) {
        tiles.push_back(0);
        if (!read_whole(in, tile, tiles.back())) return false;
    }
    return true;
}

template <>
struct own_form<tile_grid> {
    static void write(writer& out, const tile_grid& grid) {
        brackets object(out, '{');
        saving::write_real(object.next("size").text, grid.size);
        write_tiles(object.next("solid"), grid.solid.data(), grid.solid.size());
        write_tiles(object.next("one_way"), grid.one_way.data(), grid.one_way.size());
        brackets rows(object.next("rows"), '[', laid_out::in_lines);
        for (std::size_t first = 0; first < grid.tiles.size(); first += grid.width) {
            write_tiles(rows.next(), &grid.tiles[first], grid.width);
        }
        rows.close();
        object.close();
    }

    static bool read(reader& in, const node& from, tile_grid& target) {
        static constexpr member members[] = {{"size", read_size},
                                             {"solid", read_kinds<&tile_grid::solid>},
                                             {"one_way", read_kinds<&tile_grid::one_way>},
                                             {"rows", read_rows}};
        return read_members(in, from, &target,
                            {members, std::size(members), &reflection::namer_of<tilemap>});
    }

private:
    static bool read_size(reader& in, const node& from, void* grid) {
        float size = 0;
        if (!is_number(from)) return in.wrong_type(from, "a number");
        if (!read_real(in, from, size)) return false;
        if (size <= 0 || size > 1e30F)
            return in.fail(from, "number out of range for a tile's size");
        return in.put(static_cast<tile_grid*>(grid)->size, size);
    }

    template <auto Kinds>
    static bool read_kinds(reader& in, const node& from, void* grid) {
        buffer<char32_t> kinds;
        return read_tiles(in, from, kinds) &&
               in.put(static_cast<tile_grid*>(grid)->*Kinds, std::move(kinds));
    }

    /// Short rows are not filled up, since a small text could then ask for the largest map.
    static bool read_rows(reader& in, const node& from, void* untyped) {
        if (!in.expect_array(from)) return false;
        buffer<char32_t> tiles;
        std::size_t width = 0;
        for (const node& row : from) {
            const std::size_t before = tiles.size();
            if (!read_tiles(in, row, tiles)) return false;
            if (before == 0) width = tiles.size();
            if (tiles.size() - before != width || width == 0) {
                return in.fail(row, "each row must be as long as the first, and not empty");
            }
            if (tiles.size() > tile_grid::most_tiles) return in.fail(from, "too many tiles");
        }
        auto& grid = *static_cast<tile_grid*>(untyped);
        return in.put(grid.tiles, std::move(tiles)) && in.put(grid.width, width);
    }
};

/// What a key names is never freed, and is found by a walk along all the others.
inline constexpr std::size_t most_keys_added = 4'096;

template <reflection::has_key T>
struct own_form<T> {
    static void write(writer& out, const T& value) { saving::write(out, value.medley_key()); }

    static bool read(reader& in, const node& from, T& target) {
        auto key = target.medley_key();
        if (const reader::in_new is_new(in); !saving::read_members(in, from, key)) return false;
        if (key == target.medley_key()) return true;

        decltype(T::medley_add(key))& named = target; // `T` may be derived from it.
        if (const auto known = T::medley_find(key)) return in.put(named, *known);
        if (const char* const fault = key.medley_fault()) return in.fail(from, fault);
        if (++in.keys_added > most_keys_added) {
            return in.fail(from, "too many textures and sounds that the game has not named");
        }
        return in.put(named, T::medley_add(key));
    }
};

#if defined(MEDLEY_DETAIL_COROUTINES)
template <>
struct own_form<timing::script_player> {
    static void write(writer& out, const timing::script_player& player) {
        reflection::quote_to(out.text, reflection::summary_of(player));
    }

    static bool read(reader& in, const node& from, timing::script_player& target) {
        const std::string_view state = from.is == form::string ? in.text_of(from) : "";
        timing::script_player player;
        if (state == "finished") {
            player.finish();
        } else if (state == "running") {
            in.note("the script of " + std::string(in.outer_name) +
                    " was running, and starts again");
        } else if (state != "ready") {
            return in.wrong_type(from, "\"ready\", \"running\" or \"finished\"");
        }
        return in.put(target, std::move(player));
    }
};
#endif

} // namespace medley::detail::saving
