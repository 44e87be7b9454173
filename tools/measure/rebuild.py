"""Measures what an edit to one enemy of the platformer costs, at -O0 -g."""

import os
import shutil
import sys

from .build import ROOT, Build, run
from .compile_time import Program
from .figures import Column, Failure, Results, ratio, spread
from .since_release import sfml_flags

SECTION = "rebuilding"
AGAINST = "`<SFML/Graphics.hpp>`"
ROUNDS = 5


def cpu_seconds_of_children() -> float:
    times = os.times()
    return times.children_user + times.children_system


def measure(build: Build, results: Results) -> None:
    if (sfml := sfml_flags()) is None:
        results.skip("rebuilding the platformer", "SFML is not installed")
        return
    # The platformer in a new game's folder, as docs/examples.md has a user copy it.
    game, platformer = build.folder / "platformer", ROOT / "examples" / "platformer"
    shutil.rmtree(game, ignore_errors=True)
    shutil.copytree(ROOT / "tools" / "starter", game)
    shutil.copytree(platformer, game, dirs_exist_ok=True)
    run([sys.executable, ROOT / "tools" / "single-header", game / "medley.hpp"])
    command = [*build.compile_command("with_medley"), "-g", *sfml]
    make = ["make", "-C", str(game), f"CXX={command[0]}"]
    run(make)

    (game / "alone.cc").write_text("#include <SFML/Graphics.hpp>\n", encoding="utf-8")
    alone = Program(game / "alone.cc", command, game / "alone.o")
    plain = Program(platformer / "enemies.cpp", command, game / "plain.o")
    source = plain.source.read_text(encoding="utf-8")
    rebuilds = []
    for number in range(ROUNDS):
        before = (game / "game").read_bytes()
        (game / "enemies.cpp").write_text(source.replace("launch(270", f"launch({271 + number}"),
                                          encoding="utf-8")
        start = cpu_seconds_of_children()
        run(make)
        rebuilds.append(cpu_seconds_of_children() - start)
        if (game / "game").read_bytes() == before:
            raise Failure("the edit to the frog's leap did not change the platformer")
        alone.compile()
        plain.compile()

    column = Column(build.compiler)
    for work, seconds in (("`make` after an edit to one enemy", rebuilds),
                          ("Compile `enemies.cpp` with no precompiled header", plain.seconds)):
        results.add(SECTION, work, AGAINST, column, ratio(seconds, alone.seconds, 3, f"[{alone}]"))
        results.add(SECTION, work, "seconds", column, spread(seconds))
