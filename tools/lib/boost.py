"""Finds Boost's headers. As a script, prints the flag that a compiler needs for them, if any."""

from __future__ import annotations

import os
from pathlib import Path

HOMEBREW = ["/opt/homebrew", "/home/linuxbrew/.linuxbrew"]


def find_boost() -> Path | None:
    """The folder that holds boost/hana. BOOST_ROOT is an unpacked download, or a prefix."""
    folders = []
    if root := os.environ.get("BOOST_ROOT"):
        folders += [Path(root), Path(root, "include")]
    prefixes = ["/usr", "/usr/local", os.environ.get("HOMEBREW_PREFIX"), *HOMEBREW]
    folders += [Path(prefix, "include") for prefix in prefixes if prefix]
    return next((folder for folder in folders if (folder / "boost/hana").is_dir()), None)


def flags() -> list[str]:
    """One or none. To name the system's own folder would upset the compiler's order of search."""
    folder = find_boost()
    if not folder or folder.resolve() == Path("/usr/include").resolve():
        return []
    return [f"-isystem{folder.resolve()}"]


if __name__ == "__main__":
    print(*flags())
