// The page: a canvas that fills it, the player's input, and messages. The JavaScript here and in
// the files beside it keeps what it shares in `Module.medley`. It does without destructuring, which
// the optimiser of Emscripten 3.1.6 breaks.
#pragma once

#include <medley/app/frame_loop.hpp>

#include <emscripten.h>

#include <cstddef>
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
            page.tell(words);
            if (page.audio) page.audio.close();
        };
        // For what C++ cannot catch, such as a failed assert or a bad pointer.
        addEventListener("error", event => page.end("The game has crashed. " + event.message));
    }));
}

/// Stops the sound and the input, and leaves these words over the last frame.
inline void end(const std::string& words) {
    EM_ASM({ Module.medley.end(UTF8ToString($0)); }, words.c_str());
}

inline bool has_ended() { return EM_ASM_INT({ return Module.medley.hasEnded; }) != 0; }

inline void open(const std::string& title) {
    EM_ASM(({
        const canvas = Module.medley.canvas = document.createElement("canvas");
        document.title = UTF8ToString($0);
        document.body.style.cssText = "margin:0;overflow:hidden;background:#000";
        canvas.style.cssText = "position:fixed;left:0;top:0;width:100%;height:100%;" +
            "image-rendering:pixelated;touch-action:none;user-select:none;-webkit-user-select:none";
        document.body.append(canvas);
    }), title.c_str());
}

enum event_kind { none, control_changed, pointer_moved, focus_changed, came_into_sight, wheel_turned };

inline void listen() {
    EM_ASM(({
        const page = Module.medley, canvas = page.canvas;
        const controlChanged = $0, pointerMoved = $1, focusChanged = $2, cameIntoSight = $3;
        const wheelTurned = $4;
        const post = (kind, x, y) => page.hasEnded || page.events.push([kind, x, y]);
        const each = (prefix, endings) => Array.from(endings, ending => prefix + ending);
        const keys = [].concat(
            each("Key", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
            each("Digit", "0123456789"),
            each("Numpad", "0123456789"),
            each("F", [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]),
            each("Arrow", ["Left", "Right", "Up", "Down"]),
            "Space", "Enter", "Escape", "Tab", "Backspace",
            "Insert", "Delete", "Home", "End", "PageUp", "PageDown",
            "ShiftLeft", "ShiftRight", "ControlLeft", "ControlRight", "AltLeft", "AltRight",
            "Minus", "Equal", "BracketLeft", "BracketRight", "Backslash", "Semicolon", "Comma",
            "Period", "Slash", "Quote", "Backquote");

        const onKey = event => {
            const isDown = event.type == "keydown";
            // macOS sends no release for a key that came up while Command was down.
            if (event.key == "Meta" && !isDown) keys.forEach((_, i) => post(controlChanged, i, 0));
            const number = keys.indexOf(event.code == "NumpadEnter" ? "Enter" : event.code);
            if (number < 0 || page.hasEnded) return;
            const scrolls = event.code == "Space" || event.code.startsWith("Arrow");
            const isShortcut = event.ctrlKey || event.metaKey || ["F5", "F11", "F12"].includes(event.code);
            if (scrolls || !isShortcut) event.preventDefault();
            if (isDown) post(focusChanged, 1, 0);
            post(controlChanged, number, isDown);
        };
        addEventListener("keydown", onKey);
        addEventListener("keyup", onKey);

        // A second button that goes down while one is held comes as a move.
        const onPointer = event => {
            if (!event.isPrimary) return;
            if (event.type == "pointerdown") {
                window.focus();
                post(focusChanged, 1, 0);
                if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
            }
            if (event.type != "pointercancel") {
                const area = canvas.getBoundingClientRect();
                post(pointerMoved, (event.clientX - area.left) * canvas.width / area.width,
                     (event.clientY - area.top) * canvas.height / area.height);
            }
            for (const i of [0, 1, 2]) post(controlChanged, keys.length + i, event.buttons >> i & 1);
        };
        for (const type of each("pointer", ["down", "move", "up", "cancel"]))
            canvas.addEventListener(type, onPointer);
        // A notch is about 100 pixels, 3 lines or a third of a page.
        canvas.addEventListener("wheel", event => {
            if (page.keepsWheel) event.preventDefault();
            post(wheelTurned, 0, event.deltaY / [100, 3, 1 / 3][event.deltaMode]);
        });
        canvas.addEventListener("contextmenu", event => event.preventDefault());

        addEventListener("blur", () => post(focusChanged, 0, 0));
        addEventListener("focus", () => post(focusChanged, 1, 0));
        document.addEventListener("visibilitychange", () => post(cameIntoSight, 0, 0));
        window.focus();
    }), int{control_changed}, int{pointer_moved}, int{focus_changed}, int{came_into_sight},
        int{wheel_turned});
}

/// Otherwise the wheel scrolls whatever page the game is in.
inline void keep_wheel(bool keeps) { EM_ASM({ Module.medley.keepsWheel = $0; }, keeps); }

/// Gives the canvas one pixel for each of the screen's own, and tells how many that is.
inline vec2 fit_canvas() {
    vec2 size;
    EM_ASM(({
        const canvas = Module.medley.canvas, area = canvas.getBoundingClientRect();
        const width = Math.max(1, Math.round(area.width * devicePixelRatio));
        const height = Math.max(1, Math.round(area.height * devicePixelRatio));
        if (canvas.width != width) canvas.width = width;
        if (canvas.height != height) canvas.height = height;
        HEAPF32.set([width, height], $0 >> 2);
    }), &size);
    return size;
}

inline event_kind next_event(vec2& details) {
    return static_cast<event_kind>(EM_ASM_INT(({
        const event = Module.medley.events.shift();
        if (!event) return 0;
        HEAPF32.set(event.slice(1), $0 >> 2);
        return event[0];
    }), &details));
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
