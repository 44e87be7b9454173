"""Builds the release's examples, manual snippets and starter against today's headers.

Those that need no window are run too. One that breaks on purpose gets its step from UPGRADES.
"""

import argparse
import os
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

sys.dont_write_bytecode = True
ROOT = Path(__file__).resolve().parents[2]
sys.path += [str(ROOT / "tests/mistakes"), str(ROOT / "tools")]

from check import STRICT  # noqa: E402
from lib import boost, released  # noqa: E402

SKIPPED = 77  # Meson's code for it
WICK = "examples/platformer"


class Upgrade(NamedTuple):
    """What a reader of CHANGELOG.md would do to one released file."""

    words: str  # from its row there
    file: str
    old: str
    new: str


UPGRADES: list[Upgrade] = []

# These take a rewrite, under that heading of CHANGELOG.md. Today's example is the result.
REWRITTEN = dict.fromkeys(["examples/phases", "examples/ships", "examples/starfield"],
                          "From `medley::sfml` to `medley::app`")


class Program(NamedTuple):
    name: str
    sources: list[Path]
    has_window: bool


class Broken(Exception):
    """What a released program no longer does."""


def is_in_changelog(words: str) -> bool:
    return words in (ROOT / "CHANGELOG.md").read_text(encoding="utf-8")


def upgrade(release: Path) -> None:
    for step in UPGRADES:
        path = release / step.file
        code = path.read_text(encoding="utf-8")
        if not is_in_changelog(step.words):
            sys.exit(f"{step.file} is upgraded, but CHANGELOG.md does not say '{step.words}'")
        if step.old not in code:
            sys.exit(f"{step.file} has no '{step.old}' to upgrade")
        path.write_text(code.replace(step.old, step.new), encoding="utf-8")


def wick_in_one_file(folder: Path) -> Path:
    """All but its main. Each of these includes its world, which takes seconds each time."""
    # game.cpp asks for the inspector, which it must do before medley is included.
    names = ["game.cpp", *sorted({path.name for path in folder.glob("*.cpp")}
                                 - {"game.cpp", "main.cpp"})]
    whole = folder / "whole.cc"
    whole.write_text("".join(f'#include "{name}"\n' for name in names), encoding="utf-8")
    return whole


def programs_in(release: Path) -> list[Program]:
    """Each folder with a main.cpp is one, and so is each snippet."""
    programs = [Program(source.relative_to(release).as_posix(), [source], False)
                for source in release.glob("docs/snippets/*.cpp")]
    wick = wick_in_one_file(release / WICK)
    for folder in (main.parent for main in release.rglob("main.cpp")):
        name = folder.relative_to(release).as_posix()
        sources = sorted(folder.glob("*.cpp"))
        is_text = name.startswith("docs/") or (folder / "expected.txt").exists()
        if name.startswith(WICK):
            sources = [folder / "main.cpp", wick]
        programs.append(Program(name, sources, not is_text))
    return sorted(programs)


def execute(folder: Path, *command: str) -> str:
    try:
        result = subprocess.run(command, cwd=folder, capture_output=True, check=False, timeout=300,
                                encoding="utf-8", errors="replace")
    except subprocess.TimeoutExpired as late:
        raise Broken(f"{command[0]} did not end") from late
    if result.returncode != 0:
        output = (result.stdout + result.stderr).splitlines()[:60]
        raise Broken("\n".join([f"{command[0]} exited with {result.returncode}", *output]))
    return result.stdout


def check(program: Program, compiler: list[str]) -> str:
    """Gives what was done."""
    if heading := REWRITTEN.get(program.name):
        if not is_in_changelog(heading):
            raise Broken(f"it was broken on purpose, but CHANGELOG.md does not say '{heading}'")
        return "rewritten, as CHANGELOG.md says"

    folder = program.sources[0].parent
    built = program.sources[0].with_suffix(".run")
    build = [*compiler, *map(str, program.sources), "-pthread", "-ldl", "-o", str(built)]
    if program.has_window:
        sfml = subprocess.run(["pkg-config", "--cflags", "--libs", "sfml-all"],
                              capture_output=True, text=True, check=False)
        if sfml.returncode != 0:
            return "skipped, for want of SFML"
        # To GCC, Wick's files are now headers, in which it warns of a script's lambdas.
        quiet = ["-Wno-unknown-warning-option", "-Wno-subobject-linkage"]
        execute(folder, *build, *quiet, *shlex.split(sfml.stdout))
        return "built"

    execute(folder, *build)
    printed = execute(folder, str(built))
    expected = folder / "expected.txt"
    if expected.exists() and printed != expected.read_text(encoding="utf-8"):
        raise Broken(f"it no longer prints expected.txt, but:\n{printed}")
    return "ran"


def holds(program: Program, compiler: list[str]) -> bool:
    try:
        print(f"{program.name}: {check(program, compiler)}", flush=True)
    except Broken as broken:
        print(f"{program.name}: FAILED: {broken}", flush=True)
        return False
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", metavar="WORD",
                        help="check only the programs with one of these in their path")
    parser.add_argument("--compiler", default=os.environ.get("CXX", "c++"))
    parser.add_argument("--jobs", type=int, default=os.environ.get("MEDLEY_JOBS", os.cpu_count()))
    options = parser.parse_args()
    compiler = [*shlex.split(options.compiler), "-std=c++20", f"-I{ROOT}/include", *STRICT,
                *boost.flags()]

    with tempfile.TemporaryDirectory() as scratch:
        release = Path(scratch)
        if not released.export(release, "examples", "docs/snippets", "tools/starter"):
            print(f"skipped: git has no commit {released.COMMIT} here")
            return SKIPPED
        upgrade(release)
        programs = [program for program in programs_in(release)
                    if any(word in program.name for word in options.words or [""])]
        if not programs:
            parser.error("no released program has such a path")
        with ThreadPoolExecutor(options.jobs) as pool:
            broken = list(pool.map(lambda program: holds(program, compiler), programs)).count(False)
    print(f"{len(programs)} released programs, {broken} broken")
    return 1 if broken else 0


if __name__ == "__main__":
    sys.exit(main())
