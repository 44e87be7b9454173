// The page: a canvas that fills it, and messages over that. The JavaScript here and in
// the files beside it keeps what it shares in `Module.medley`. It does without destructuring, which
// the optimiser of Emscripten 3.1.6 breaks.
#pragma once

#include <medley/app/files/complain.hpp>
#include <medley/game/space/vec2.hpp>

#include <emscripten.h>

#include <string>

namespace medley::app::detail::page {

// clang-format off

/// Runs before `main`, so that a failure there is shown too. No words are ever read as HTML.
inline void prepare() {
    EM_ASM(({
        const page = Module.medley = {events: [], hasEnded: false};
        page.tell = words => {
            const note = document.createElement("div");
            note.setAttribute("role", "alert");
            note.textContent = words;
            note.style.cssText = "position:relative;z-index:1;padding:12px 16px;background:#321;" +
                "color:#fff;font:16px/1.4 monospace;white-space:pre-wrap;overflow-wrap:anywhere";
            document.body.prepend(note);
            return note;
        };
        page.end = words => {
            if (page.hasEnded) return;
            page.hasEnded = true;
            // A game in another page's frame has no reload button of its own.
            const again = document.createElement("button");
            again.textContent = "Play again";
            again.style.cssText = "position:relative;z-index:1;margin:12px 16px;padding:8px 16px;" +
                "font:16px monospace;cursor:pointer";
            again.onclick = () => location.reload();
            page.tell(words).after(again);
            if (page.veil) page.veil.remove();
            if (page.audio) page.audio.close();
        };
    }));
}

/// Stops the sound and the input, and leaves these words over the last frame.
inline void end_with(const std::string& words) {
    EM_ASM({ Module.medley.end(UTF8ToString($0)); }, words.c_str());
}

inline bool has_ended() { return EM_ASM_INT({ return Module.medley.hasEnded; }) != 0; }

inline void open(const std::string& title) {
    EM_ASM(({
        const canvas = Module.medley.canvas = document.createElement("canvas");
        document.title = UTF8ToString($0);
        document.body.style.cssText = "margin:0;overflow:hidden;background:#000";
        canvas.style.cssText = "position:fixed;left:0;top:0;width:100%;height:100%;" +
            "image-rendering:pixelated;touch-action:none;user-select:none;-webkit-user-select:none;" +
            "outline:none";
        canvas.tabIndex = 0;
        document.body.append(canvas);
    }), title.c_str());
}

/// A paused game is silent, and dimmed under words that say how to go on. Clicks pass through them.
inline void show_pause(bool is_paused) {
    EM_ASM(({
        const page = Module.medley;
        if (page.hasEnded || !!page.veil == !!$0) return;
        if (page.veil) page.veil.remove();
        page.veil = $0 ? document.createElement("div") : null;
        page.mindSound();
        if (!page.veil) return;
        page.veil.setAttribute("role", "status");
        page.veil.textContent = "Click to play";
        page.veil.style.cssText = "position:fixed;left:0;top:0;width:100%;height:100%;display:flex;" +
            "align-items:center;justify-content:center;pointer-events:none;background:#000a;" +
            "color:#fff;font:bold 24px monospace";
        document.body.append(page.veil);
    }), is_paused);
}

/// Gives the canvas one pixel for each of the screen's own, as far as the graphics card goes, and
/// tells how many that is.
inline vec2 fit_canvas() {
    vec2 size;
    EM_ASM(({
        const canvas = Module.medley.canvas, area = canvas.getBoundingClientRect();
        const density = Math.min(devicePixelRatio, Module.medley.longestSide / Math.max(area.width, area.height));
        const width = Math.max(1, Math.round(area.width * density));
        const height = Math.max(1, Math.round(area.height * density));
        if (canvas.width != width) canvas.width = width;
        if (canvas.height != height) canvas.height = height;
        HEAPF32.set([width, height], $0 >> 2);
    }), &size);
    return size;
}

inline void offer_screenshot(const std::string& name) {
    EM_ASM(({
        const link = document.createElement("a");
        link.download = UTF8ToString($0);
        link.href = Module.medley.canvas.toDataURL();
        link.click();
    }), name.c_str());
}

// clang-format on

} // namespace medley::app::detail::page
