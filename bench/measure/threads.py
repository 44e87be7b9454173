"""Measures `parallel_each` by wall time. The targets are for two cores.

A thread that loses its core holds up the others for milliseconds, so the rounds are many and short,
and each contender's fastest counts.
"""

from __future__ import annotations

from dataclasses import dataclass

from .build import Build
from .contest import Effort, contenders_by_work, hold
from .figures import Column, Results, ratio


@dataclass(frozen=True)
class Contest:
    work: str
    title: str
    size: int
    layouts: tuple[str, ...]
    targets: dict[str, float | None]
    entities_per_round: int


CONTESTS = [
    Contest("threads swirl", "Trigonometry", 1_000, ("rows", "columns"),
            {"each": 0.7, "by hand": None, "flecs": None}, 30_000),
    Contest("threads swirl", "Trigonometry", 100_000, ("rows", "columns"),
            {"each": 0.6, "by hand": 1.1, "flecs": None}, 100_000),
    Contest("threads move", "Move", 1_000, ("columns",), {"each": None, "by hand": None}, 50_000),
    Contest("threads move", "Move", 1_000_000, ("columns",),
            {"each": None, "by hand": 1.1, "flecs": None}, 8_000_000),
]


def contender(layout: str, rival: str) -> str:
    return {"each": f"{layout} by each", "by hand": f"{layout} by hand"}.get(rival, rival)


def measure(build: Build, results: Results) -> None:
    works = contenders_by_work(build)
    if CONTESTS[0].work not in works:
        results.skip(f"threads with {build.compiler}", "it has no OpenMP")
        return
    for contest in CONTESTS:
        pairs = [(layout, rival) for layout in contest.layouts for rival in contest.targets
                 if contender(layout, rival) in works[contest.work]]
        names = dict.fromkeys([*contest.layouts, *(contender(*pair) for pair in pairs)])
        effort = Effort(rounds=60, entities_per_round=contest.entities_per_round,
                        clock="real_time")
        outcomes = dict(zip(names, hold(build, contest.work,
                                        [(name, contest.size) for name in names], effort)))
        for layout, rival in pairs:
            ours, theirs = outcomes[layout], outcomes[contender(layout, rival)]
            fastest = [min(each.nanoseconds) / contest.size for each in (ours, theirs)]
            figure = ratio(fastest[:1], fastest[1:], contest.targets[rival],
                           f"[fastest: {fastest[0]:.2f} ns; {fastest[1]:.2f} ns]")
            results.add("threads", f"{contest.title}, {contest.size:,}: {layout}", rival,
                        Column(build.compiler), figure)
