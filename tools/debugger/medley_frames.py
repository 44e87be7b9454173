"""Tells the game's functions from the libraries', and keeps medley's out of a backtrace."""

from __future__ import annotations

import linecache
import re
from collections.abc import Iterator

import gdb  # type: ignore

# These two are for gdb's `skip` as well, so they keep to what POSIX and Python share.
MEDLEY_FUNCTION = "|".join([
    r"^medley::",
    # What medley's macros declare stands in the game's own file and namespace.
    r"^([A-Za-z0-9_]+::|\(anonymous namespace\)::)*"
    r"medley_[A-Za-z0-9_]+(<|::medley_|::[A-Za-z0-9_]+_method::)",
    # An entity's inherited constructor.
    r">::medley_(entity|with_values)(<|\(|$)",
    # The same three, in a name that gdb fails to demangle.
    r"^_ZZ?NK?6medley|^_ZN.*(14medley_methodsI|ECI[12])",
])
STANDARD_FUNCTION = r"^(std|__gnu_cxx|boost|sf)::"

MEDLEY_FILE = re.compile(r"(^|/)(medley\.hpp$|include/medley/)")
SYSTEM_FILE = re.compile(r"^/usr/(local/)?(include|lib)|/include/(c\+\+|boost|SFML)/")


def path_of(symtab: gdb.Symtab) -> str:
    return str(symtab.fullname()).replace("\\", "/")


def is_game_file(path: str) -> bool:
    return not MEDLEY_FILE.search(path) and not SYSTEM_FILE.search(path)


def is_generated(function: gdb.Symbol | None) -> bool:
    """A constructor or the like that the compiler wrote stands on the first line of its class."""
    if function is None:
        return False
    line = linecache.getline(path_of(function.symtab), function.line)
    return bool(re.match(r"\s*(struct|class|MEDLEY_FANOUT)\b", line) and
                re.search(r"\b(\w+)(<.*>)?::(~?\1\b|operator=|medley_)", function.name))


def is_handwritten(function: gdb.Symbol) -> bool:
    """For a function in one of the game's files."""
    return not re.search(MEDLEY_FUNCTION, function.name) and not is_generated(function)


def file_of(frame: gdb.Frame) -> str | None:
    """The file of its line. GCC gives a lambda no file, and no more of a name than `operator()`."""
    symtab = frame.find_sal().symtab
    return path_of(symtab) if symtab is not None and frame.function() is not None else None


def is_medleys(frame: gdb.Frame) -> bool:
    path = file_of(frame)
    return bool(path and (MEDLEY_FILE.search(path) or re.search(MEDLEY_FUNCTION, frame.name())))


def is_games(frame: gdb.Frame) -> bool:
    path = file_of(frame)
    return path is not None and is_game_file(path) and is_handwritten(frame.function())


def is_folded(frame: gdb.Frame) -> bool:
    """medley's frames are, and the standard ones that it calls. Where the program stands is not."""
    if frame.newer() is None:
        return False
    while frame is not None and re.search(STANDARD_FUNCTION, frame.name() or ""):
        frame = frame.older()
    return frame is not None and is_medleys(frame)


class Fold:
    """Drops the frames, since `backtrace` still prints those that a filter merely elides."""

    name = "medley"
    priority = 100
    enabled = True

    def filter(self, frames: Iterator[gdb.FrameDecorator]) -> Iterator[gdb.FrameDecorator]:
        return (each for each in frames if not is_folded(each.inferior_frame()))


gdb.frame_filters[Fold.name] = Fold()
