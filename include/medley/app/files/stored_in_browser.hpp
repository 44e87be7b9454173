// Stored text in a browser. It is in localStorage, with one character for each byte, so that any
// text comes back as it was.
//
// A browser writes localStorage to the disk seconds or minutes later, and a page cannot wait for
// that. So each store also goes to a journal in IndexedDB, which is written at once. Both note its
// time, and the next start copies back whatever localStorage has missed.
#pragma once

#include <medley/app/files/complain.hpp>
#include <medley/app/files/storage_owner.hpp>

#include <emscripten.h>

#include <cstddef>
#include <string>
#include <string_view>

namespace medley::app::detail::storing {

inline std::string key_of(const owner& game, std::string_view name) {
    return escaped(game.name) + '/' + escaped(name) + ".txt";
}

inline void complain_of_storage() {
    complain_to_player("the browser's storage is blocked or full, so nothing new is kept");
}

// clang-format off

inline void open_journal() {
    if (the_owner().is_nameless()) return;
    EM_ASM(({
        const page = Module.medley, game = UTF8ToString($0), timeKey = game + "/~time";
        const giveUp = () => page.isRecovering = false;
        const attempt = action => () => {
            try {
                action();
            } catch (error) {
                giveUp(); // Storage is blocked or full, which a store will say.
            }
        };

        const recover = records => {
            // With no time, localStorage is new or was cleared, and then the journal is void too.
            const written = Number(localStorage.getItem(timeKey) || Date.now());
            const missed = records.filter(record => record.time > written);
            for (const record of missed) localStorage.setItem(record.key, record.text);
            localStorage.setItem(timeKey, missed.reduce((last, each) => Math.max(last, each.time), written));
        };

        const useJournal = journal => {
            journal.onversionchange = () => journal.close();
            page.addToJournal = (key, text) => attempt(() => {
                const time = Math.max(Date.now(), Number(localStorage.getItem(timeKey)) + 1);
                localStorage.setItem(timeKey, time);
                const change = journal.transaction("stored", "readwrite", {durability: "strict"});
                change.objectStore("stored").put({key: key, text: text, time: time});
                change.commit();
            })();
            const ownKeys = IDBKeyRange.bound(game + "/", game + "/~");
            const reading = journal.transaction("stored").objectStore("stored").getAll(ownKeys);
            reading.onerror = giveUp;
            reading.onsuccess = attempt(() => {
                if (page.isRecovering) recover(reading.result);
                page.isRecovering = false;
            });
        };

        page.addToJournal = () => attempt(() => localStorage.setItem(timeKey, Date.now()))();
        page.isRecovering = true;
        setTimeout(giveUp, 5000); // Some browsers never answer.
        attempt(() => {
            const opening = indexedDB.open("medley");
            opening.onupgradeneeded = () => opening.result.createObjectStore("stored", {keyPath: "key"});
            opening.onerror = giveUp;
            opening.onsuccess = attempt(() => useJournal(opening.result));
        })();
    }), escaped(the_owner().name).c_str());
}

inline bool is_recovering() { return EM_ASM_INT({ return Module.medley.isRecovering; }) != 0; }

inline bool put(const owner& game, std::string_view name, std::string_view text) {
    const int kept = EM_ASM_INT(({
        const key = UTF8ToString($0);
        let text = "";
        for (const byte of HEAPU8.subarray($1, $1 + $2)) text += String.fromCharCode(byte);
        try {
            localStorage.setItem(key, text);
        } catch (error) {
            return 0;
        }
        if (Module.medley && Module.medley.addToJournal) Module.medley.addToJournal(key, text);
        return 1;
    }), key_of(game, name).c_str(), text.data(), text.size());
    if (kept == 0) complain_of_storage();
    return kept != 0;
}

inline bool get(const owner& game, std::string_view name, std::string& text) {
    constexpr int absent = -1, blocked = -2;
    const int size = EM_ASM_INT(({
        try {
            Module.medleyStored = localStorage.getItem(UTF8ToString($0));
            return Module.medleyStored === null ? $1 : Module.medleyStored.length;
        } catch (error) {
            return $2;
        }
    }), key_of(game, name).c_str(), absent, blocked);
    if (size == blocked) complain_of_storage();
    if (size < 0) return false;
    text.resize(static_cast<std::size_t>(size));
    EM_ASM(({
        for (let i = 0; i < $1; ++i) HEAPU8[$0 + i] = Module.medleyStored.charCodeAt(i);
    }), text.data(), size);
    return true;
}

// clang-format on

} // namespace medley::app::detail::storing
