// What the kit has one of for the whole game, such as its sounds. A plugin has its own copy of
// every global, so a sound that it noted in a plain one would never be played.
#pragma once

#include <medley/app/files/lock.hpp>
#include <medley/support/config.hpp>

#include <cstddef>

namespace medley::app::detail {

enum class game_thing {
    screen,
    requests,
    reads_tab,
    desk,
    recordings,
    picture_loader,
    picture_list,
    pictures,
    fonts,
    asset_folder,
    storage_owner,
    doorway,
    count
};

struct game_table {
    void (*lock)();
    void (*unlock)();
    void* things[static_cast<std::size_t>(game_thing::count)];
};

inline game_table own_table{nesting_lock::enter, nesting_lock::leave, {}};

/// The game finds `mark` in a plugin's file, and writes its table's address after it in the copy
/// that it loads. A call would come too late for the plugin's global textures and sounds.
struct link_to_game {
    char mark[32];
    game_table* volatile table;
};

inline link_to_game game_link{"medley: the game's table is at", nullptr};

inline game_table& table_of_game() {
    game_table* const linked = game_link.table;
    return linked != nullptr ? *linked : own_table;
}

/// Whoever asks first makes it. It is never freed, since a global's destructor may still use it.
template <class T, class... Args>
T& game_wide(game_thing which, const Args&... args) {
    void*& thing = table_of_game().things[static_cast<std::size_t>(which)];
    if (thing == nullptr) thing = new T{args...};
    return *static_cast<T*>(thing);
}

/// While it lives, no other thread has one. A thread may have several.
class tables_lock {
public:
    tables_lock() { table_of_game().lock(); }
    tables_lock(const tables_lock&) = delete;
    tables_lock& operator=(const tables_lock&) = delete;
    ~tables_lock() { table_of_game().unlock(); }
};

} // namespace medley::app::detail
