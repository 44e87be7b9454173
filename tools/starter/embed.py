"""usage: embed.py FOLDER OUT.js

Writes a script for em++'s --pre-js that puts the folder's files in the page, as /assets. Its own
--embed-file would do, but in Emscripten 3.1.6 that fails on a name with an accent.
"""

import base64
import json
import os
import sys
import unicodedata
from pathlib import Path

SCRIPT = """Module["preRun"] = [].concat(Module["preRun"] || [], () => {
    try {
        for (const file of %s) {
            const path = file[0], letters = atob(file[1]), bytes = new Uint8Array(letters.length);
            for (let i = 0; i < bytes.length; ++i) bytes[i] = letters.charCodeAt(i);
            FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
            FS.writeFile(path, bytes);
        }
    } catch (error) {
        abort("Its assets could not be unpacked: " + error.message);  // The page shows this.
    }
});
"""


def main(folder: Path, out: Path) -> None:
    files = []
    for parent, folders, names in os.walk(folder, followlinks=True):
        folders[:] = [name for name in folders if not name.startswith(".")]
        for file in (Path(parent, name) for name in names if not name.startswith(".")):
            # A Mac may list an accent apart from its letter, which is not how a game types it.
            path = unicodedata.normalize("NFC", f"/assets/{file.relative_to(folder).as_posix()}")
            files.append((path, base64.b64encode(file.read_bytes()).decode()))
    script = SCRIPT % json.dumps(sorted(files))
    # An unchanged file keeps its date, and the page is not linked again.
    if not out.exists() or out.read_text() != script:
        out.write_text(script)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
