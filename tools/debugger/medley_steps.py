"""Makes `step` pass through medley, and stop in the game's next function.

gdb's `skip` alone passes over a whole call, handlers and all. So for as long as a step lasts, each
of the game's functions has a hidden breakpoint, and the library runs at full speed between them.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache

import gdb  # type: ignore

from medley_frames import (MEDLEY_FILE, MEDLEY_FUNCTION, STANDARD_FUNCTION, is_game_file, is_games,
                           is_generated, is_handwritten, path_of)


# Where the game's functions start

def game_files() -> Iterator[str]:
    """Of the program and its plugins, which are the binaries that have some of medley in them."""
    for paragraph in gdb.execute("info sources", to_string=True).replace("\\", "/").split("\n\n"):
        paths = re.split(r",\s+", paragraph.strip())
        if any(map(MEDLEY_FILE.search, paths)):
            yield from filter(is_game_file, paths)


def game_symtabs() -> Iterator[gdb.Symtab]:
    """A header has one for each .cpp file that compiled some of it."""
    for path in dict.fromkeys(game_files()):
        if path.endswith((".h", ".hh", ".hpp", ".hxx")):
            continue
        try:
            units = [place.symtab for place in gdb.decode_line(f"'{path}':1")[1]]
        except gdb.error:
            continue  # It has no code.
        for unit in units:
            symtabs = {symbol.symtab.filename: symbol.symtab
                       for block in (unit.global_block(), unit.static_block())
                       for symbol in block if symbol.is_function}
            yield from (each for each in symtabs.values() if is_game_file(path_of(each)))


def function_at(address: int) -> gdb.Block | None:
    block = gdb.block_for_pc(address)
    while block is not None and block.function is None:
        block = block.superblock
    return block


@cache
def first_lines() -> list[int]:
    """Line tables are the one place where gdb lists every lambda."""
    lines: dict[int, set[int]] = {}
    for symtab in game_symtabs():
        for line in symtab.linetable():
            block = function_at(line.pc) if line.line else None
            if block is not None and is_handwritten(block.function):
                lines.setdefault(block.start, set()).add(line.pc)
    # A function's first line is its prologue, before which the arguments cannot be read.
    return [min(addresses - {start}, default=start) for start, addresses in lines.items()]


# One step

class Entry(gdb.Breakpoint):  # type: ignore
    """Stops the thread that steps, if a library has called this function."""

    def __init__(self, address: int) -> None:
        super().__init__(f"*{address:#x}", internal=True)
        self.silent = True
        self.stepper = gdb.selected_thread()
        self.has_stopped = False

    def stop(self) -> bool:
        caller = gdb.newest_frame().older()
        is_plain_call = caller is not None and is_games(caller)
        self.has_stopped = gdb.selected_thread() == self.stepper and not is_plain_call
        return self.has_stopped


class Step:
    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.began_in: gdb.Frame | None = None

    def begin(self, enters_calls: bool) -> None:
        self.end()
        thread = gdb.selected_thread()
        if thread is not None and thread.is_stopped():
            if is_games(gdb.newest_frame()):
                self.began_in = gdb.newest_frame()
            if enters_calls:
                self.watch_entries()

    def watch_entries(self) -> None:
        self.entries = self.entries or [Entry(address) for address in first_lines()]

    def leave_library(self) -> None:
        """Past a handler's end, goes on to the next one, or to the line that made the call."""
        if self.began_in is None or gdb.selected_thread() is None:
            return
        frame, outermost = gdb.newest_frame(), None
        if self.began_in.is_valid() and not is_generated(frame.function()):
            return  # The step went into something that `skip` allows.
        while frame is not None and not is_games(frame):
            frame, outermost = frame.older(), frame
        # A crash or a breakpoint in the library is where the user wants to be.
        if frame and outermost and "being stepped" in gdb.execute("info program", to_string=True):
            self.watch_entries()
            outermost.select()
            gdb.execute("finish")

    def end(self, event: gdb.Event | None = None) -> None:
        hit = getattr(event, "breakpoints", [])
        is_unannounced = hit and all(isinstance(each, Entry) and each.has_stopped for each in hit)
        for entry in self.entries:
            entry.delete()
        self.entries, self.began_in = [], None
        if is_unannounced:
            gdb.execute("frame")
            gdb.execute("display")


step = Step()
gdb.events.stop.connect(step.end)
gdb.events.exited.connect(step.end)
gdb.events.new_objfile.connect(lambda event: first_lines.cache_clear())

gdb.execute(f"skip -rfunction '{MEDLEY_FUNCTION}|{STANDARD_FUNCTION}'".replace("\\", "\\\\"),
            to_string=True)
# gdb runs hook-stop before it announces a stop, and announces none from which the hook goes on.
for command, action in [("step", "begin(True)"), ("next", "begin(False)"),
                        ("stop", "leave_library()")]:
    gdb.execute(f"define hook-{command}\npython import {__name__}; {__name__}.step.{action}\nend")
