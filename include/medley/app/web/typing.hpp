// A browser joins a dead key to its letter, and brings up a phone's keyboard, only for a field of
// text. So an unseen one has the focus while the game reads what is typed.
#pragma once

#include <medley/app/web/page.hpp>

#include <emscripten.h>

namespace medley::app::detail::page {

// clang-format off

inline void listen_for_text() {
    EM_ASM(({
        const page = Module.medley, field = page.field = document.createElement("input");
        field.hidden = true;
        for (const help of ["autocomplete", "autocorrect", "autocapitalize"]) field.setAttribute(help, "off");
        field.spellcheck = false;
        field.setAttribute("aria-label", "Text for the game");
        // Under 16 pixels, an iPhone would zoom in on it.
        field.style.cssText = "position:fixed;left:0;top:0;width:1px;opacity:0;font-size:16px;" +
            "pointer-events:none";
        document.body.append(field);

        const takeText = event => {
            if (event.isComposing) return;
            page.type(field.value);
            field.value = "";
        };
        field.addEventListener("input", takeText);
        field.addEventListener("compositionend", takeText);

        // A press would give the canvas the focus. A phone shows its keyboard only for a focus that
        // comes in a tap.
        page.canvas.addEventListener("mousedown", event => page.wantsText && event.preventDefault());
        page.canvas.addEventListener("touchend", () => {
            if (!page.wantsText) return;
            field.blur();
            field.focus({preventScroll: true});
        });
    }));
}

/// It moves the focus only within the game, so that a page around it keeps its own.
inline void ask_for_text(bool is_wanted) {
    EM_ASM(({
        const page = Module.medley, wantsText = !!$0;
        if (wantsText == !!page.wantsText) return;
        page.wantsText = wantsText;
        const hadFocus = document.hasFocus();
        page.field.hidden = false;
        if (hadFocus) (wantsText ? page.field : page.canvas).focus({preventScroll: true});
        page.field.hidden = !wantsText;
        page.canvas.tabIndex = wantsText ? -1 : 0; // Tab stops at the game once.
    }), is_wanted);
}

// clang-format on

} // namespace medley::app::detail::page
