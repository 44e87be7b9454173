"""Measures what an edit to one enemy of the platformer costs, and what the opt-in parts add."""

import os
import shutil
import sys
from pathlib import Path

from .build import ROOT, Build, run
from .compile_time import Program
from .figures import Column, Failure, Results, ratio, spread
from .since_release import sfml_flags

SECTION = "rebuilding"
AGAINST = "`<SFML/Graphics.hpp>`"
ROUNDS = 5
PLATFORMER = ROOT / "examples" / "platformer"

SAVING_ADDS = 0.5
SAVING_ROUNDS = 3
WHOLE_WORLD = """
#include "world.hpp"
std::string save_all(const World& world) { return medley::save(world); }
bool load_all(World& world, const std::string& text) { return bool(medley::load(world, text)); }
"""


def cpu_seconds_of_children() -> float:
    times = os.times()
    return times.children_user + times.children_system


def cpu_seconds_of(command: list[str]) -> float:
    start = cpu_seconds_of_children()
    run(command)
    return cpu_seconds_of_children() - start


def new_platformer(build: Build) -> tuple[Path, list[str]]:
    """Its folder, made as docs/examples.md tells a user to, and the command that builds it."""
    game = build.folder / "platformer"
    shutil.rmtree(game, ignore_errors=True)
    shutil.copytree(ROOT / "tools" / "starter", game)
    shutil.copytree(PLATFORMER, game, dirs_exist_ok=True)
    run([sys.executable, ROOT / "tools" / "single-header", game / "medley.hpp"])
    return game, ["make", "-C", str(game), f"CXX={build.compile_command('with_medley')[0]}"]


def measure_saving(build: Build, results: Results) -> None:
    if sfml_flags() is None:
        results.skip("what saving adds to the platformer", "SFML is not installed")
        return
    game, make = new_platformer(build)
    others = [f"build/play/{path.stem}.o" for path in game.glob("*.cpp") if path.stem != "saves"]
    (game / "whole.cpp").write_text((game / "saves.cpp").read_text(encoding="utf-8") + WHOLE_WORLD,
                                    encoding="utf-8")
    rest, saves, whole = [], [], []
    for _ in range(SAVING_ROUNDS):
        run([*make, "clean"])
        rest.append(cpu_seconds_of([*make, *others]))
        saves.append(cpu_seconds_of([*make, "build/play/saves.o"]))
        whole.append(cpu_seconds_of([*make, "build/play/whole.o"]))
    paying = sorted(path.stem for path in game.glob("build/play/*.o")
                    if b"nlohmann" in path.read_bytes())
    if paying != ["saves", "whole"]:
        raise Failure(f"nlohmann/json should be only in the files that save, but is in: {paying}")

    column, against = Column(build.compiler), "the rest of the platformer"
    for work, seconds, target in (("Compile `saves.cpp`", saves, SAVING_ADDS),
                                  ("The same, saving the whole `World` too", whole, None)):
        results.add("saving-adds", work, against, column, ratio(seconds, rest, target, ""))
        results.add("saving-adds", work, "seconds", column, spread(seconds))


def measure_inspector(build: Build, results: Results) -> None:
    if sfml_flags() is None:
        results.skip("what the inspector adds to the platformer", "SFML is not installed")
        return
    game, make = new_platformer(build)
    make.append("build/play/game.o")
    run(make)
    header = game / "world.hpp"
    source = header.read_text(encoding="utf-8")
    seconds: dict[str, list[float]] = {"app::inspector": [], "medley::bundle<>": []}
    for _ in range(SAVING_ROUNDS):
        for last, taken in seconds.items():
            header.write_text(source.replace("app::inspector", last), encoding="utf-8")
            taken.append(cpu_seconds_of(make))
    listed, unlisted = seconds.values()
    column, work = Column(build.compiler), "Compile the platformer's `game.cpp`"
    results.add("inspector-adds", work, "without it", column, ratio(listed, unlisted, None, ""))
    results.add("inspector-adds", work, "seconds", column, spread(listed))


def measure(build: Build, results: Results) -> None:
    if (sfml := sfml_flags()) is None:
        results.skip("rebuilding the platformer", "SFML is not installed")
        return
    game, make = new_platformer(build)
    command = [*build.compile_command("with_medley"), "-g", *sfml]
    run(make)

    (game / "alone.cc").write_text("#include <SFML/Graphics.hpp>\n", encoding="utf-8")
    alone = Program(game / "alone.cc", command, game / "alone.o")
    plain = Program(PLATFORMER / "enemies.cpp", command, game / "plain.o")
    source = plain.source.read_text(encoding="utf-8")
    rebuilds = []
    for number in range(ROUNDS):
        before = (game / "game").read_bytes()
        (game / "enemies.cpp").write_text(source.replace("launch(270", f"launch({271 + number}"),
                                          encoding="utf-8")
        rebuilds.append(cpu_seconds_of(make))
        if (game / "game").read_bytes() == before:
            raise Failure("the edit to the frog's leap did not change the platformer")
        alone.compile()
        plain.compile()

    column = Column(build.compiler)
    for work, seconds in (("`make` after an edit to one enemy", rebuilds),
                          ("Compile `enemies.cpp` with no precompiled header", plain.seconds)):
        results.add(SECTION, work, AGAINST, column, ratio(seconds, alone.seconds, 3, f"[{alone}]"))
        results.add(SECTION, work, "seconds", column, spread(seconds))
