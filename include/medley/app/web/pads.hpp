// Gamepads. A browser lists those that it knows in one standard layout, and shows the page none
// until the player has pressed a button.
#pragma once

#include <medley/app/input/input.hpp>
#include <medley/app/input/stick.hpp>

#include <emscripten.h>

#include <cstddef>

namespace medley::app::detail::page {

// clang-format off

/// All of them together. `pad::a` to `pad::right` are in the order of the standard layout.
inline holding read_pads() {
    const int count = EM_ASM_INT(({
        const page = Module.medley;
        try {
            page.pads = Array.from(navigator.getGamepads()).filter(pad => pad && pad.connected);
        } catch (refusal) { // The page around the game may not allow it.
            page.pads = [];
        }
        return page.pads.length;
    }));

    holding all;
    for (int index = 0; index < count; ++index) {
        vec2 sticks[2];
        const int buttons = EM_ASM_INT(({
            const page = Module.medley, pad = page.pads[$0];
            // On a pad that the browser does not know, the next two may be triggers, at rest at -1.
            HEAPF32.set(pad.axes.slice(0, pad.mapping == "standard" ? 4 : 2), $1 >> 2);
            const bits = pad.buttons.slice(0, 16).reduce((sum, each, i) => sum | each.pressed << i, 0);
            if (bits && !page.audio) page.unlockSound();
            return bits;
        }), index, sticks);
        for (std::size_t place = 0; place < 16; ++place)
            all.down[first_of_pad + place] |= (buttons >> place & 1) != 0;
        for (std::size_t which = 0; which < 2; ++which)
            all.sticks[which] = longer_of(all.sticks[which], past_dead_zone(sticks[which]));
    }
    return all;
}

// clang-format on

} // namespace medley::app::detail::page
