"""Measures saving and loading."""

from .build import Build
from .contest import Effort, contenders_by_work, hold
from .figures import Column, Results, exact, ratio

ENTITIES = 10_000
OF_BY_HAND = 1.5
GROWTH = 15.0


def measure(build: Build, results: Results) -> None:
    few, many = ENTITIES, 10 * ENTITIES
    column = Column(build.compiler)
    for work in ("save", "load"):
        if work not in contenders_by_work(build):  # nlohmann/json is not installed.
            continue
        entrants = [("medley", few), ("by hand", few), ("medley", many)]
        ours, theirs, large = hold(build, work, entrants,
                                   Effort(processes=2, rounds=4, entities_per_round=many))
        title = work.capitalize()
        results.add("saves", f"{title} {few:,} entities", "nlohmann/json by hand", column,
                    ratio(ours.nanoseconds, theirs.nanoseconds, OF_BY_HAND, f"[{ours}; {theirs}]"))
        results.add("saves", f"{title} {many:,}", f"{few:,}", column,
                    ratio(large.nanoseconds, ours.nanoseconds, GROWTH, f"[{large}; {ours}]"))
        results.add("saves", f"{title} {many:,}: peak memory", f"{few:,}", column,
                    exact(large.peak / ours.peak, GROWTH))
