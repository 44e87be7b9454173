// The player's keys, pointer, fingers and focus, as a queue of events that each frame empties.
#pragma once

#include <medley/app/web/page.hpp>

#include <emscripten.h>

namespace medley::app::detail::page {

// clang-format off

enum event_kind {
    control_changed, pointer_moved, finger_landed, finger_moved, finger_lifted, wheel_turned,
    byte_typed, focus_changed, came_into_sight
};

struct event {
    event_kind kind;
    int number; // Of the control, the finger or the byte.
    vec2 at;
};

inline void listen() {
    EM_ASM(({
        const page = Module.medley, canvas = page.canvas;
        const controlChanged = $0, pointerMoved = $1, fingerLanded = $2, fingerMoved = $3;
        const fingerLifted = $4, wheelTurned = $5, byteTyped = $6, focusChanged = $7, cameIntoSight = $8;
        const post = (kind, number, x, y) => page.hasEnded || page.events.push([kind, number, x, y]);
        page.type = text => new TextEncoder().encode(text).forEach(byte => post(byteTyped, byte));
        const takeFocus = () => {
            window.focus();
            (page.wantsText ? page.field : canvas).focus({preventScroll: true});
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
            // Keys that pick among an input method's words are not the game's.
            if (page.hasEnded || (isDown && event.isComposing)) return;
            // Windows reports AltGr as Control and Alt.
            const isCommand = event.metaKey || (event.ctrlKey && !event.altKey);
            const isLetter = Array.from(event.key || "").length == 1 && !isCommand;
            const isInField = event.target == page.field;
            if (isDown && isLetter && !isInField) page.type(event.key);

            // A phone's keyboard has no places, but names its Enter and its Backspace.
            const number = keys.indexOf(event.code == "NumpadEnter" ? "Enter" : event.code || event.key);
            if (number < 0) return;
            // Shift and Tab always leave the game, so that a keyboard is never trapped in it.
            if (event.code == "Tab" && isDown && (event.shiftKey || !page.keepsTab)) return;
            const scrolls = event.code == "Space" || event.code.startsWith("Arrow");
            const isShortcut = event.ctrlKey || event.metaKey || ["F5", "F11", "F12"].includes(event.code);
            const isForField = isInField && (isLetter || ["Dead", "Process"].includes(event.key));
            if ((scrolls || !isShortcut) && !isForField) event.preventDefault();
            if (isDown) post(focusChanged, 1);
            post(controlChanged, number, isDown);
        };
        addEventListener("keydown", onKey);
        addEventListener("keyup", onKey);

        const onPointer = event => {
            const area = canvas.getBoundingClientRect();
            const x = (event.clientX - area.left) * canvas.width / area.width;
            const y = (event.clientY - area.top) * canvas.height / area.height;
            if (event.type == "pointerdown") {
                takeFocus();
                post(focusChanged, 1);
                if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
            }
            if (event.pointerType == "touch") {
                const kind = {pointerdown: fingerLanded, pointermove: fingerMoved}[event.type];
                post(kind || fingerLifted, event.pointerId, x, y);
                return;
            }
            if (event.type != "pointercancel") post(pointerMoved, 0, x, y);
            // A second button that goes down while one is held comes as a move.
            for (const i of [0, 1, 2]) post(controlChanged, keys.length + i, event.buttons >> i & 1);
        };
        for (const type of each("pointer", ["down", "move", "up", "cancel"]))
            canvas.addEventListener(type, onPointer);
        // A notch is about 100 pixels, 3 lines or a third of a page.
        canvas.addEventListener("wheel", event => {
            if (page.keepsWheel) event.preventDefault();
            post(wheelTurned, 0, 0, event.deltaY / [100, 3, 1 / 3][event.deltaMode]);
        });
        canvas.addEventListener("contextmenu", event => event.preventDefault());

        addEventListener("blur", () => post(focusChanged, 0));
        addEventListener("focus", () => post(focusChanged, 1));
        document.addEventListener("visibilitychange", () => post(cameIntoSight));

        // Inside another page, whose reader may be typing, the game waits to be given the keyboard.
        if (window.top == window || document.hasFocus())
            takeFocus();
        else
            post(focusChanged, 0);
    }), int{control_changed}, int{pointer_moved}, int{finger_landed}, int{finger_moved},
        int{finger_lifted}, int{wheel_turned}, int{byte_typed}, int{focus_changed},
        int{came_into_sight});
}

/// Otherwise the wheel scrolls whatever page the game is in, and Tab moves the focus on.
inline void keep_from_browser(bool wheel, bool tab) {
    EM_ASM(({ Object.assign(Module.medley, {keepsWheel: $0, keepsTab: $1}); }), wheel, tab);
}

inline bool next_event(event& next) {
    return EM_ASM_INT(({
        const event = Module.medley.events.shift();
        if (!event) return 0;
        HEAP32.set(event.slice(0, 2), $0 >> 2);
        HEAPF32.set(event.slice(2), $1 >> 2);
        return 1;
    }), &next, &next.at) != 0;
}

// clang-format on

} // namespace medley::app::detail::page
