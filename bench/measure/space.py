"""Measures the look-ups against loops by hand, and how maps and families grow."""

from . import targets
from .build import Build
from .contest import Effort, contenders_by_work, hold
from .figures import Column, Results, exact, ratio


def as_code(work: str) -> str:
    function, rest = work.split(" ", 1)
    return f"`{function}` {rest}"


def measure_look_ups(build: Build, results: Results) -> None:
    column, allocations = Column(build.compiler), 0.0
    for work, target in targets.LOOK_UPS.items():
        is_sort = work.startswith("each_sorted")
        *layouts, theirs = hold(
            build, work, [(name, targets.SHAPES) for name in ("rows", "columns", "by hand")],
            Effort(entities_per_round=(20 if is_sort else 300) * targets.SHAPES))
        for ours in layouts:
            figure = ratio(ours.nanoseconds, theirs.nanoseconds, target, f"[{ours}; {theirs}]")
            results.add("look-ups", f"{as_code(work)}: {ours.name}",
                        "`std::stable_sort`" if is_sort else "by hand", column, figure)
            allocations += ours.allocations
    results.add("look-ups", "Allocations in steady frames", "", column, exact(allocations, 0))


def measure_growth(build: Build, results: Results) -> None:
    def compare(work: str, few: int, many: int, unit: str, target: float, effort: Effort) -> None:
        large, small = hold(build, work, [("medley", many), ("medley", few)], effort)
        figure = ratio(large.nanoseconds, small.nanoseconds, target, f"[{large}; {small}]")
        results.add("maps and families", f"{as_code(work)}: {many:,} {unit}", f"{few:,}",
                    Column(build.compiler), figure)

    for work in contenders_by_work(build):
        if work.endswith(" on a map"):
            compare(work, *targets.MAP_TILES, "tiles", targets.MAP_GROWTH,
                    Effort(processes=2, rounds=40, entities_per_round=1))
        elif work.startswith("family "):
            many = 10 * targets.SHAPES
            compare(work, targets.SHAPES, many, "members", targets.FAMILY_GROWTH,
                    Effort(processes=2, entities_per_round=many))
