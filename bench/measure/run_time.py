"""Measures what happens while a game runs: times, memory and allocations."""

from . import targets
from .build import Build
from .contest import Effort, hold, contenders_by_work
from .figures import Column, Failure, Results, exact, ratio


def measure_work(work: targets.Work, build: Build, results: Results) -> None:
    built = contenders_by_work(build)[work.name]
    comparisons = [each for each in work.comparisons if each.theirs in built]
    names = list(dict.fromkeys(name for each in comparisons for name in (each.ours, each.theirs)))
    for size in work.sizes if names else ():
        outcomes = dict(zip(names, hold(build, work.name, [(name, size) for name in names],
                                        work.effort)))
        for comparison in comparisons:
            ours, theirs = outcomes[comparison.ours], outcomes[comparison.theirs]
            figure = ratio(ours.nanoseconds, theirs.nanoseconds, comparison.target,
                           f"[{ours}; {theirs}]")
            results.add("entities", f"{work.title}: {comparison.ours}", comparison.theirs,
                        Column(build.compiler, size), figure)


def measure_overlaps(build: Build, results: Results) -> None:
    few, many = targets.SHAPES, 10 * targets.SHAPES
    column = Column(build.compiler)
    ours, theirs = hold(build, "overlaps scattered", [("medley", few), ("brute force", few)],
                        Effort(processes=2, rounds=5, entities_per_round=few))
    figure = ratio(ours.nanoseconds, theirs.nanoseconds, targets.OVERLAPS_OF_BRUTE_FORCE,
                   f"[{ours}; {theirs}]")
    results.add("overlaps", f"{few:,} boxes, scattered", "brute force", column, figure)

    for work in contenders_by_work(build):
        if work.startswith("overlaps "):
            large, small = hold(build, work, [("medley", many), ("medley", few)],
                                Effort(processes=2, entities_per_round=many))
            figure = ratio(large.nanoseconds, small.nanoseconds, targets.OVERLAPS_GROWTH,
                           f"[{large}; {small}]")
            layout = work.removeprefix("overlaps ")
            results.add("overlaps", f"{many:,} boxes, {layout}", f"{few:,}", column, figure)


def measure_time(build: Build, results: Results) -> None:
    size, column = targets.TIMED_ENTITIES, Column(build.compiler)
    allocations = 0.0
    for work, (title, pair) in targets.TIMED.items():
        ours, theirs = hold(build, work, [(pair.ours, size), (pair.theirs, size)],
                            Effort(rounds=9))
        figure = ratio(ours.nanoseconds, theirs.nanoseconds, pair.target,
                       f"[{ours}; {theirs}]")
        results.add("time", title, pair.theirs, column, figure)
        allocations += ours.allocations if pair.ours == "scripts" else 0
    results.add("time", "Allocations while scripts wait and wake", "", column,
                exact(allocations, 0))


def steady_allocations(build: Build, size: int) -> float:
    effort = Effort(processes=1, rounds=1, entities_per_round=100 * size)
    return hold(build, "steady frame", [("medley", size)], effort)[0].allocations


def measure_memory(build: Build, results: Results) -> None:
    names = [name for name in targets.OVERHEAD if name in contenders_by_work(build)["move"]]
    for size in targets.SIZES[1:]:
        for name in names:  # Each has a process to itself, or it could reuse another's memory.
            outcome, = hold(build, "move", [(name, size)], Effort(1, 1, 1))
            figure = exact(outcome.resident / size - targets.MOVER_BYTES, targets.OVERHEAD[name])
            results.add("memory", "Resident bytes per entity beyond its data", name,
                        Column(build.compiler, size), figure)
    size = targets.SHAPES
    results.add("memory", "Allocations in 100 steady frames", "both layouts",
                Column(build.compiler, size), exact(steady_allocations(build, size), 0))


def check(build: Build, work: str) -> None:
    """Runs every contender briefly, at a size that fills no page or block evenly."""
    size = 2_345
    names = contenders_by_work(build)[work]
    hold(build, work, [(name, size) for name in names], Effort(1, 2, size))
    if work == "steady frame" and (allocations := steady_allocations(build, size // 10)):
        raise Failure(f"{work}: {allocations:.0f} allocations")
    print(f"ok   {work}: {'; '.join(names)}", flush=True)
