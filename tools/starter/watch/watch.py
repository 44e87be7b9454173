"""usage: watch.py PROGRAM COMMAND...

On each saved edit in this folder, runs the command that builds the program, and hands the running
game over to the new build. The game's side is app/desktop/hand_over.hpp, in medley.hpp, which
lists the files that the two talk through. They are all beside the program.
"""

from __future__ import annotations

import fcntl
import itertools
import json
import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from merge import Defaults, Merge, left_to_chance
from refusals import drop_refused

SOURCES = (".cpp", ".cc", ".cxx", ".c", ".hpp", ".hh", ".hxx", ".h", ".inl", ".ipp", ".inc",
           "Makefile")
PICTURES = (".png", ".jpg", ".jpeg", ".bmp", ".gif")  # The game reloads these by itself.
SOUNDS = (".wav", ".ogg", ".flac", ".mp3")
EDITORS_OWN = ("~", "#", ".swp", ".tmp", ".bak")
PATIENCE = 3  # seconds


class Edited(Exception):
    """What is being built or tried is out of date."""


class Failed(Exception):
    """Why the new build is not played."""


def say(words: str) -> None:
    print(f"watch: {words}", flush=True)


def cause_of(status: int) -> str:
    return f"crashed ({signal.strsignal(-status)})" if status < 0 else f"ended with status {status}"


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


@dataclass
class Build:
    program: Path  # A copy, which the next build leaves alone.
    files: dict[str, tuple[int, int, int]]
    defaults: Defaults | None = None  # None if the game does not use medley::app::run.
    made_at: float = 0
    starts_to_compare: int = 3


class Watch:
    def __init__(self, program: Path, command: list[str]) -> None:
        self.program, self.command = program, command
        self.folder = new_folder(program.parent / "hand-over")
        self.played = self.folder / "played"
        self.files = look_at_files()
        self.build: Build | None = None
        self.game: subprocess.Popen[bytes] | None = None
        self.saved: dict[str, Any] = {}  # The latest "game" and "setting", which fit self.build.
        self.by_chance: set[str] = set()
        self.out_of_step: set[str] = set()  # As in Merge, for the game that is being played.
        self.scripts_named: set[str] = set()  # They start again each time, so once is enough.

    def run(self) -> None:
        say("Save a file, and the game goes on with the edit. F8 in the game starts afresh.")
        while True:
            try:
                try:
                    self.hand_over(self.make())
                except Failed as failure:
                    say(f"{failure} " + ("The old game goes on." if self.game else "Save a fix."))
                while True:
                    self.look_around(0.1)
                    self.compare_starts()
            except Edited:
                while self.files != (now := look_at_files()):  # An editor may be half-way through.
                    self.files = now
                    time.sleep(0.05)

    def look_around(self, after_seconds: float) -> None:
        time.sleep(after_seconds)
        if self.game and (status := self.game.poll()) is not None:
            self.game_ended(status)
        if look_at_files() != self.files:
            raise Edited

    def finish(self, command: list[str], is_slow: str = "", **options: Any) -> int:
        """Gives its status. Whatever cuts the wait short also ends it, and all that it started."""
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL, start_new_session=True,
                                   **options)
        try:
            start = time.monotonic()
            while process.poll() is None:
                waited = time.monotonic() - start
                self.look_around(min(0.005 + waited / 10, 0.05))
                if is_slow and waited > PATIENCE:
                    say(is_slow)
                    is_slow = ""
            return process.returncode
        finally:
            # On the first signal, make deletes what is half written.
            for ending in signal.SIGTERM, signal.SIGKILL:
                with suppress(OSError, subprocess.TimeoutExpired):
                    os.killpg(process.pid, ending)
                    process.wait(PATIENCE)

    # The new build

    def make(self) -> Build:
        say("Building.")
        (stamp := self.folder / "started").touch()
        start = stamp.stat().st_mtime_ns - 1
        try:
            status = self.finish(self.command)
            self.look_around(0)
        except Edited:
            # What was compiled from the old text must not pass for newer than the edit.
            for path in self.program.parent.rglob("*"):
                with suppress(OSError):
                    if not path.is_symlink() and path.stat().st_mtime_ns > start:
                        os.utime(path, ns=(start, start))
            raise
        if status != 0:
            raise Failed("The build failed.")

        copy = self.program.with_name("running-1")
        if self.build and self.build.program == copy:
            copy = self.program.with_name("running-2")
        copy.unlink(missing_ok=True)
        build = Build(shutil.copy(self.program, copy), self.files)
        if b"MEDLEY_WATCH_TRY" in copy.read_bytes():
            build.defaults, build.made_at = Defaults(**json.loads(self.ask(build))), time.time()
        else:
            say("The game does not use medley::app::run, so it starts afresh each time.")
        return build

    def ask(self, build: Build, game: Any = None) -> str:
        """Starts it with no window, for its defaults or else for what it makes of a save."""
        folder = new_folder(self.folder / "tried")
        if game is not None:
            (folder / "game.json").write_text(json.dumps(game), encoding="utf-8")
        with open(folder / "output", "wb") as output:
            status = self.finish([str(build.program)], "The new build is slow to start, or hangs.",
                                 env={**os.environ, "MEDLEY_WATCH_TRY": str(folder)},
                                 stdout=output, stderr=output)
        if not (folder / "answer").exists():
            print((folder / "output").read_text(encoding="utf-8", errors="replace"), end="")
            when = "starting" if game is None else "loading the save"
            raise Failed(f"The new build {cause_of(status)} while {when}.")
        return (folder / "answer").read_text(encoding="utf-8")

    def compare_starts(self) -> None:
        """A random level is no edit. A second goes by first, since the seed may be the time."""
        build = self.build
        if not build or not build.defaults or not build.starts_to_compare:
            return
        if time.time() > build.made_at + 1 and not self.assets_edited_since(build):
            build.starts_to_compare -= 1
            with suppress(Failed):
                again = Defaults(**json.loads(self.ask(build)))
                self.look_around(0)
                self.by_chance.update(left_to_chance(build.defaults, again))

    def assets_edited_since(self, build: Build) -> list[str]:
        return sorted({name for name, _ in self.files.items() ^ build.files.items()
                       if name.startswith("assets/")})

    # From one build to the next

    def hand_over(self, build: Build) -> None:
        saved, remarks, out_of_step = {}, [], set(self.out_of_step)
        if self.build and self.build.defaults and build.defaults:
            self.compare_starts()
            self.ask_for_save()
            merge = Merge(self.build.defaults, build.defaults, self.by_chance, out_of_step)
            merges = {"game": merge.game, "setting": merge.setting}
            saved = {name: merges[name](value) for name, value in self.saved.items()}
            remarks = list(merge.remarks()) or [
                f"What the game has already made of {name} stays. F8 starts afresh"
                for name in self.assets_edited_since(self.build) if not name.endswith(SOUNDS)]
            if "game" in saved and merge.is_another_game():
                del saved["game"]
                remarks = ["The game has none of its old fields, so it starts afresh", self.keep()]
            elif "game" in saved:
                remarks += self.fit(saved, build)
        self.stop()
        self.build, self.out_of_step = build, out_of_step
        self.start(saved)
        for remark in dict.fromkeys(remarks):
            if remark not in self.scripts_named:
                say(f"  {remark}")
        self.scripts_named.update(each for each in remarks if each.startswith("the script of"))
        if any(" was dropped" in remark or ", but stays " in remark for remark in remarks):
            say("  If the game cannot do without that, F8 starts afresh")
        say("The game goes on." if "game" in saved else "The game starts.")

    def fit(self, saved: dict[str, Any], build: Build) -> list[str]:
        """Takes out of the save what the build refuses, and gives all that there is to say."""
        assert build.defaults
        remarks = []
        while True:
            error, *notes = self.ask(build, saved["game"]).splitlines()
            if not error:
                break
            if not (remark := drop_refused(saved["game"], error, build.defaults.blanks)):
                del saved["game"]
                remarks.append(f"The save does not load: {error}")
                break
            remarks.append(remark)
        return notes + remarks + ([self.keep()] if remarks else [])

    def keep(self) -> str:
        names = (self.program.with_name(f"refused-{n}.json") for n in itertools.count(1))
        kept = next(name for name in names if not name.exists())
        kept.write_text(json.dumps(self.saved["game"], indent=1), encoding="utf-8")
        return f"The whole save is kept in {os.path.relpath(kept)}"

    # The running game

    def start(self, saved: dict[str, Any]) -> None:
        assert self.build
        self.saved = saved
        if "game" not in saved:
            self.out_of_step = set()
        new_folder(self.played)
        for name, value in saved.items():
            (self.played / f"{name}.json").write_text(json.dumps(value), encoding="utf-8")
        self.game = subprocess.Popen([self.build.program],
                                     env={**os.environ, "MEDLEY_WATCH_PLAY": str(self.played)})

    def read_save(self) -> None:
        with suppress(FileNotFoundError):
            text = json.loads((self.played / "save.json").read_text(encoding="utf-8"))
            self.saved = {"game": text["game"], "setting": text["setting"]}

    def ask_for_save(self) -> None:
        request, answer = self.played / "save-now", self.played / "saved"
        answer.unlink(missing_ok=True)
        request.touch()
        start = time.monotonic()
        while self.game and not answer.exists():
            # Once the request is gone, the game is saving.
            if time.monotonic() > start + PATIENCE * (1 if request.exists() else 20):
                say("The old game does not answer, so its last save is used.")
                self.stop(patience=0)
            self.look_around(0.005)
        self.read_save()

    def stop(self, patience: float = PATIENCE) -> None:
        if not self.game:
            return
        if patience and self.build and self.build.defaults:
            (self.played / "stop").touch()
            with suppress(subprocess.TimeoutExpired):
                self.game.wait(patience)
        self.game.kill()
        self.game.wait()
        self.game = None

    def game_ended(self, status: int) -> None:
        self.game = None
        self.read_save()
        if (self.played / "afresh").exists():
            setting = self.saved["setting"]
            self.start({"setting": {name: setting[name] for name in setting
                                    if name.startswith("window")}})
            say("The game starts afresh.")
        elif status == 0:
            say("The game was closed, so the watch ends.")
            sys.exit(0)
        else:
            say(f"The game {cause_of(status)}. Save a fix, and it goes on from its last save. "
                "To start afresh, press Ctrl-C and watch again.")


def main(program: Path, command: list[str]) -> None:
    program.parent.mkdir(parents=True, exist_ok=True)
    lock = open(program.with_name("watch.lock"), "wb")
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        sys.exit("watch: this game is being watched already, in another terminal")

    endings = signal.SIGINT, signal.SIGTERM, signal.SIGHUP

    def end(*_: object) -> None:
        for each in endings:  # A second one would cut the tidying short.
            signal.signal(each, signal.SIG_IGN)
        sys.exit(0)

    for ending in endings:
        signal.signal(ending, end)
    watch = Watch(program, command)
    try:
        watch.run()
    finally:
        watch.stop(patience=0)


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(Path(sys.argv[1]).absolute(), sys.argv[2:])
