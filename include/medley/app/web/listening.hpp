// The player's keys, pointer and focus, as a queue of events that each frame empties.
#pragma once

#include <medley/app/web/page.hpp>

#include <emscripten.h>

namespace medley::app::detail::page {

// clang-format off

enum event_kind { none, control_changed, pointer_moved, focus_changed, came_into_sight, wheel_turned };

inline void listen() {
    EM_ASM(({
        const page = Module.medley, canvas = page.canvas;
        const controlChanged = $0, pointerMoved = $1, focusChanged = $2, cameIntoSight = $3;
        const wheelTurned = $4;
        const post = (kind, x, y) => page.hasEnded || page.events.push([kind, x, y]);
        const takeFocus = () => {
            window.focus();
            canvas.focus({preventScroll: true});
        };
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
            // Shift and Tab always leave the game, so that a keyboard is never trapped in it.
            if (event.code == "Tab" && isDown && (event.shiftKey || !page.keepsTab)) return;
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
                takeFocus();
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

        // Inside another page, whose reader may be typing, the game waits to be given the keyboard.
        if (window.top == window || document.hasFocus())
            takeFocus();
        else
            post(focusChanged, 0, 0);
    }), int{control_changed}, int{pointer_moved}, int{focus_changed}, int{came_into_sight},
        int{wheel_turned});
}

/// Otherwise the wheel scrolls whatever page the game is in, and Tab moves the focus on.
inline void keep_from_browser(bool wheel, bool tab) {
    EM_ASM(({ Object.assign(Module.medley, {keepsWheel: $0, keepsTab: $1}); }), wheel, tab);
}

inline event_kind next_event(vec2& details) {
    return static_cast<event_kind>(EM_ASM_INT(({
        const event = Module.medley.events.shift();
        if (!event) return 0;
        HEAPF32.set(event.slice(1), $0 >> 2);
        return event[0];
    }), &details));
}

// clang-format on

} // namespace medley::app::detail::page
