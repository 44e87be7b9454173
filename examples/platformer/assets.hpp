// The files under assets/, by name. make_assets.py makes the pictures and the sounds.
#pragma once

#define MEDLEY_WITH_APP
#include "medley.hpp"

#include <iterator>

namespace app = medley::app;

namespace sheet {
inline const app::texture wick{"wick.png", {16, 24}};
inline const app::texture things{"things.png", {16, 32}};
inline const app::texture tiles{"tiles.png", {16, 16}};           // a row for each theme
inline const app::texture backdrops{"backdrops.png", {384, 216}}; // the same
inline const app::texture glow{"glow.png", app::filter::smooth};
} // namespace sheet

/// Each is the first frame, how many there are, and the seconds for each.
namespace pose {
inline constexpr app::animation standing{0, 4, 0.16F}, running{4, 4, 0.08F};
inline constexpr app::animation rising{8, 2}, falling{10, 2};

inline constexpr app::animation snail{0, 2, 0.3F}, hedgehog{2, 2, 0.12F};
inline constexpr app::animation frog{4}, frog_crouching{5}, frog_leaping{6};
inline constexpr app::animation moth{7, 2, 0.14F}, moth_excited{7, 2, 0.05F};
inline constexpr app::animation gargoyle{9}, gargoyle_awake{10}, raindrop{11};
inline constexpr app::animation coin{12, 4, 0.13F}, mushroom{16}, lift{17}, loose_stone{18};
inline constexpr app::animation lantern{19}, lantern_lit{20, 4}, beacon{24}, beacon_lit{25, 4};
} // namespace pose

namespace sfx {
inline const app::sound jump{"jump.wav"}, land{"land.wav"}, snuff{"snuff.wav"};
inline const app::sound coin{"coin.wav"}, lantern{"lantern.wav"}, beacon{"beacon.wav"};
inline const app::sound stomp{"stomp.wav"}, spit{"spit.wav"};
inline const app::sound spring{"spring.wav"}, crumble{"crumble.wav"}, none;
} // namespace sfx

namespace ink {
inline constexpr app::color night{26, 20, 40}, wax{255, 244, 220}, gold{255, 224, 102};
inline constexpr app::color flame{255, 154, 60}, smoke{185, 182, 212}, water{154, 220, 255};
inline constexpr app::color moss{143, 220, 106}, lilac{200, 164, 244};
} // namespace ink

/// What covers what. Entities are at 0.
namespace layer {
inline constexpr int sky = -2, plants = -1, ground = 1, light = 2, hud = 3;
}

struct Level {
    const char* name;
    const char* file;
    int theme;
    app::sound music;
    medley::vec2 onward{1, 0}; // of two lanterns, the later is further this way
};

inline const Level levels[] = {
    {"The Garden", "level1.txt", 0, app::sound{"waltz.wav"}},
    {"The Cellars", "level2.txt", 1, app::sound{"drips.wav"}},
    {"The Lighthouse", "level3.txt", 2, app::sound{"waltz.wav"}, {0, -1}},
};
inline constexpr int level_count = static_cast<int>(std::size(levels));

/// The inspector can drag the number past either end.
inline const Level& level_at(int number) {
    return levels[number < 0 ? 0 : number < level_count ? number : level_count - 1];
}
