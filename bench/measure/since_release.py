"""Compiles the same programs with today's headers and with the release's, at -O0 -g."""

import shlex
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Optional

from lib import released

from .build import ROOT, Build, run
from .compile_time import Program, check_agreement, compile_in_turn
from .figures import Column, Failure, Results, exact, ratio, spread
from .game_source import Game

SECTION = "released"
RATIO = "today over released"
NO_HISTORY = f"git has no commit {released.COMMIT} here"


@cache
def release_in(folder: Path) -> Optional[Path]:
    release = folder / "released"
    return release if released.export(release, "include", "examples") else None


def sfml_flags() -> Optional[list[str]]:
    try:
        return shlex.split(run(["pkg-config", "--cflags", "sfml-graphics"]))
    except Failure:
        return None


def both_ways(build: Build, release: Path, name: str, text: str,
              flags: Sequence[str] = ()) -> list[Program]:
    """Today's, and then the release's."""
    source = release / f"{name}.cpp"
    source.write_text(text, encoding="utf-8")
    command = [word for word in build.compile_command("with_medley") if not word.startswith("-I")]
    return [Program(source, [*command, "-g", f"-I{root / 'include'}", *flags],
                    release / f"{name}_{age}.o")
            for age, root in [("today", ROOT), ("released", release)]]


def compare(build: Build, results: Results, work: str, programs: list[Program], rounds: int,
            target: float) -> None:
    today, then = programs
    compile_in_turn(programs, rounds)
    figure = ratio(today.seconds, then.seconds, target, f"[today {today}; released {then}]")
    results.add(SECTION, work, RATIO, Column(build.compiler), figure)


def measure_shooter(build: Build, results: Results) -> None:
    release, sfml = release_in(build.folder), sfml_flags()
    if not release or sfml is None:
        results.skip("the released shooter", "SFML is not installed" if release else NO_HISTORY)
        return
    column = Column(build.compiler)
    work = "Compile the shooter"
    today, then = programs = both_ways(
        build, release, "shooter", '#include "examples/shooter/main.cpp"\n', sfml)
    compare(build, results, work, programs, 5, 0.5)
    results.add(SECTION, work, "seconds today", column, spread(today.seconds))
    results.add(SECTION, work, "seconds released", column, spread(then.seconds))

    work = "The shooter's object file"
    size, size_then = (each.object.stat().st_size / 1e6 for each in programs)
    results.add(SECTION, work, RATIO, column, exact(size / size_then, 0.5))
    results.add(SECTION, work, "MB today", column, exact(size, None))

    programs = both_ways(build, release, "world", '#include "examples/shooter/world.hpp"\n', sfml)
    compare(build, results, "Include the shooter's `world.hpp`", programs, 5, 0.55)


def measure_include(build: Build, results: Results) -> None:
    if release := release_in(build.folder):
        programs = both_ways(build, release, "include", "#include <medley.hpp>\n")
        compare(build, results, "Include `<medley.hpp>`", programs, 11, 1.3)
    else:
        results.skip("the released <medley.hpp>", NO_HISTORY)


def compare_generated(build: Build, results: Results, work: str, text: str, rounds: int) -> None:
    if release := release_in(build.folder):
        programs = both_ways(build, release, "generated", text)
        compare(build, results, work, programs, rounds, 1)
        check_agreement(programs)
    else:
        results.skip("the generated games with the released headers", NO_HISTORY)


def measure_game(build: Build, results: Results) -> None:
    for suffix, ask in ("", "C0&"), (", all `auto& self`", "auto&"):
        compare_generated(build, results, "Compile 20 types" + suffix, Game(20).with_medley(ask), 5)


def measure_large_game(build: Build, results: Results) -> None:
    compare_generated(build, results, "Compile 200 types", Game(200).with_medley("C0&"), 2)


def check(build: Build) -> None:
    release = release_in(build.folder)
    if not release:
        print(f"skipped the released headers: {NO_HISTORY}")
        return
    programs = both_ways(build, release, "generated", Game(2).with_medley("C0&"))
    compile_in_turn(programs, rounds=1)
    check_agreement(programs)
    uses_release = ["/released/include/medley" in run([*each.command, "-M", each.source])
                    for each in programs]
    if uses_release != [False, True]:
        raise Failure("today's headers and the release's are mixed up")
    print("ok   compile: today's headers; the release's", flush=True)
