"""Measures how long programs take to compile at -O0."""

from __future__ import annotations

import os
import statistics
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

from .build import ROOT, Build, run
from .figures import Column, Failure, Results, ratio
from .game_source import Game


@dataclass
class Program:
    source: Path
    command: list[str]
    object: Path
    seconds: list[float] = field(default_factory=list)

    def compile(self) -> None:
        """Notes the CPU time of the compiler and the assembler."""
        with subprocess.Popen([*self.command, "-c", self.source, "-o", self.object]) as compiler:
            _, status, usage = os.wait4(compiler.pid, 0)
        if status != 0:
            raise Failure(f"{self.source} did not compile")
        self.seconds.append(usage.ru_utime + usage.ru_stime)

    def output(self) -> str:
        executable = self.object.with_suffix("")
        run([*self.command, self.object, "-o", executable])
        return run([executable])

    def __str__(self) -> str:
        return f"{self.source.stem} {statistics.median(self.seconds):.2f} s"


def program(build: Build, library: str, name: str, text: str | None = None) -> Program:
    """Of `text`, or else of the file called `name` in bench/small."""
    folder = build.folder / "programs"
    folder.mkdir(exist_ok=True)
    source = (ROOT / "bench" / "small" if text is None else folder) / f"{name}.cpp"
    if text is not None:
        source.write_text(text, encoding="utf-8")
    return Program(source, build.compile_command(f"with_{library}"), folder / f"{name}.o")


def small_programs(build: Build) -> list[Program]:
    libraries = ["medley", "entt"] if "EnTT" in build.peers else ["medley"]
    return [program(build, library, f"with_{library}") for library in libraries]


def game_programs(build: Build, types: int) -> list[Program]:
    game = Game(types)
    programs = [program(build, "medley", f"typed_{types}", game.with_medley("C0&")),
                program(build, "medley", f"auto_{types}", game.with_medley("auto&"))]
    if "EnTT" in build.peers:
        programs.append(program(build, "entt", f"entt_{types}", game.with_entt()))
    return programs


def compile_in_turn(programs: list[Program], rounds: int) -> None:
    for _ in range(rounds):
        for each in programs:
            each.compile()


def check_agreement(programs: list[Program]) -> None:
    outputs = {each.object.name: each.output() for each in programs}
    if len(set(outputs.values())) != 1 or not all(outputs.values()):
        raise Failure(f"these should print the same: {outputs}")


def compare(build: Build, results: Results, work: str, against: str, ours: Program,
            theirs: Program, target: float) -> None:
    figure = ratio(ours.seconds, theirs.seconds, target, f"[{ours}; {theirs}]")
    results.add("compiling", work, against, Column(build.compiler), figure)


def measure_small(build: Build, results: Results) -> None:
    if "EnTT" not in build.peers:
        return
    ours, theirs = programs = small_programs(build)
    compile_in_turn(programs, rounds=5)
    check_agreement(programs)
    compare(build, results, "Compile 30 lines with a world", "EnTT", ours, theirs, 0.25)


def measure_game(build: Build, results: Results) -> None:
    if "EnTT" not in build.peers:
        return
    typed, generic, theirs = programs = game_programs(build, 20)
    compile_in_turn(programs, rounds=3)
    check_agreement(programs)
    compare(build, results, "Compile 20 types", "EnTT", typed, theirs, 0.20)
    compare(build, results, "Compile 20 types, all `auto& self`", "EnTT", generic, theirs, 0.30)


def measure_growth(build: Build, results: Results) -> None:
    large, small = (game_programs(build, types)[0] for types in (200, 20))
    compile_in_turn([small, small, large, small, small], rounds=2)
    # Each large compile is set against the four small ones around it.
    small.seconds = [statistics.mean(small.seconds[i:i + 4]) for i in (0, 4)]
    compare(build, results, "Compile 200 types", "20 types", large, small, 10)


def check(build: Build) -> None:
    for programs in (small_programs(build), game_programs(build, 2)):
        compile_in_turn(programs, rounds=1)
        check_agreement(programs)
        print(f"ok   compile: {'; '.join(each.source.stem for each in programs)}", flush=True)
