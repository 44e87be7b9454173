"""Which of a game's files are watched."""

from __future__ import annotations

import os
import shutil
from contextlib import suppress
from pathlib import Path

SOURCES = (".cpp", ".cc", ".cxx", ".c", ".hpp", ".hh", ".hxx", ".h", ".inl", ".ipp", ".inc",
           "Makefile")
PICTURES = (".png", ".jpg", ".jpeg", ".bmp", ".gif")  # The game reloads these by itself.
SOUNDS = (".wav", ".ogg", ".flac", ".mp3")
EDITORS_OWN = ("~", "#", ".swp", ".tmp", ".bak")


def look_at_files() -> dict[str, tuple[int, int, int]]:
    """An editor that saves by renaming changes a file's inode."""
    found = {}
    for parent, folders, names in os.walk(".", followlinks=True):
        is_asset = Path(parent).parts[:1] == ("assets",)
        is_output = "CMakeCache.txt" in names and parent != "."
        folders[:] = [name for name in folders if not is_output and not name.startswith(".")
                      and (parent, name) != (".", "build")]
        for name in [] if is_output else names:
            is_watched = not name.lower().endswith(PICTURES) if is_asset else name.endswith(SOURCES)
            if is_watched and not name.startswith(".") and not name.endswith(EDITORS_OWN):
                with suppress(OSError):
                    status = os.stat(path := os.path.join(parent, name))
                    found[path[2:]] = (status.st_mtime_ns, status.st_size, status.st_ino)
    return found


def new_folder(path: Path) -> Path:
    shutil.rmtree(path, ignore_errors=True)
    path.mkdir(parents=True)
    return path
