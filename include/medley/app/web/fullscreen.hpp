// A browser fills the screen only soon after a key or a click, so a request may have to wait for
// one.
#pragma once

#include <medley/app/web/page.hpp>

#include <emscripten.h>

namespace medley::app::detail::page {

// clang-format off

inline void prepare_to_fill_screen() {
    EM_ASM(({
        const page = Module.medley;
        page.tryToFillScreen = () => {
            const isAllowed = !navigator.userActivation || navigator.userActivation.isActive;
            if (!page.waitsToFillScreen || page.isFillingScreen || !isAllowed || page.hasEnded) return;
            page.isFillingScreen = true;
            // The whole page, so that its messages show too.
            document.documentElement.requestFullscreen()
                .then(() => {
                    if (!page.waitsToFillScreen) return document.exitFullscreen(); // It was called off.
                    page.waitsToFillScreen = false;
                })
                .catch(() => {})
                .then(() => page.isFillingScreen = false);
        };
        for (const type of ["keydown", "pointerup"]) addEventListener(type, page.tryToFillScreen);
    }));
}

inline void fill_screen(bool is_wanted) {
    const int is_refused = EM_ASM_INT(({
        const page = Module.medley;
        if (!document.fullscreenEnabled) return $0;
        page.waitsToFillScreen = $0 && (page.isFillingScreen || page.isLeavingScreen || !document.fullscreenElement);
        if (!$0 && document.fullscreenElement) {
            // That takes a frame or more, in which the game must not be told that it is still there.
            page.isLeavingScreen = true;
            document.exitFullscreen().catch(() => {}).then(() => page.isLeavingScreen = false);
        }
        page.tryToFillScreen();
        return 0;
    }), is_wanted);
    if (is_refused != 0)
        complain_to_player("this browser, or the page around the game, allows no full screen");
}

inline bool fills_screen() {
    return EM_ASM_INT(({
        const page = Module.medley;
        return page.isFillingScreen ? page.waitsToFillScreen : !!document.fullscreenElement && !page.isLeavingScreen;
    })) != 0;
}

// clang-format on

} // namespace medley::app::detail::page
