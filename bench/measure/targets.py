"""What is compared with what at run time, and the most that each ratio should be."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Optional

from .contest import Effort

SIZES = (10_000, 1_000_000)
Targets = tuple[Optional[float], Optional[float]]


@dataclass(frozen=True)
class Comparison:
    """`theirs` stands for the quickest of the contenders whose names start with it."""

    ours: str
    theirs: str
    targets: Targets = (None, None)


@dataclass(frozen=True)
class Work:
    name: str
    title: str
    comparisons: list[Comparison]
    effort: Effort = Effort()
    optimization: int = 2


def both_layouts(theirs: str, target: float | None = None) -> list[Comparison]:
    return [Comparison(ours, theirs, (target, target)) for ours in ("rows", "columns")]


MOVING_COLUMNS = [
    Comparison("columns", "arrays", (1.15, 1.15)),
    Comparison("columns", "EnTT", (0.45, 0.75)),
    Comparison("columns", "flecs"),
    Comparison("columns by each", "arrays", (1.15, 1.15)),
    Comparison("columns by each", "EnTT", (0.45, 0.75)),
]

LONG_FRAMES = Effort(processes=2, rounds=4, entities_per_round=200_000)

WORKS = [
    Work("move", "Move", [
        *MOVING_COLUMNS,
        Comparison("rows", "structs", (1.15, 1.15)),
        Comparison("rows", "virtual calls", (0.33, None)),
        Comparison("rows", "EnTT"),
    ]),
    Work("move cold", "Move with 96 cold bytes", [
        *MOVING_COLUMNS,
        Comparison("rows", "structs"),
        Comparison("rows", "virtual calls"),
        Comparison("rows", "EnTT"),
    ]),
    Work("move half", "Move with a random half destroyed", [
        Comparison("rows", "full rows", (2.0, 2.0)),
    ]),
    Work("mixed frame", "7 behaviours over 5 types", [
        *both_layouts("EnTT", 0.5),
        *both_layouts("flecs"),
    ], Effort(entities_per_round=500_000)),
    Work("spawn", "Spawn into a new world", [
        *both_layouts("EnTT", 0.25),
        *both_layouts("EnTT registry.emplace"),
        Comparison("columns", "flecs"),
    ], LONG_FRAMES),
    Work("respawn", "Spawn into an emptied world", both_layouts("EnTT", 0.25), LONG_FRAMES),
    Work("destroy", "Destroy", [
        *both_layouts("EnTT", 0.25),
        Comparison("columns", "flecs"),
    ], LONG_FRAMES),
    Work("churn", "Replace a random tenth and move", [
        Comparison("rows", "slot map", (1.2, 1.2)),
        Comparison("columns", "slot map", (1.5, 1.5)),
        *both_layouts("slot map, packed"),
    ], Effort(processes=2, entities_per_round=1_000_000)),
    Work("look-up", "Random look-up by handle", [
        Comparison("rows", "slot map", (1.3, 1.3)),
        Comparison("rows", "EnTT"),
        Comparison("rows", "flecs"),
    ], Effort(processes=2, rounds=5, entities_per_round=500_000)),
    Work("move", "Move at -O0", both_layouts("EnTT", 0.1),
         Effort(processes=1, rounds=5, entities_per_round=50_000), optimization=0),
]

# The works that miss a target, and whose instructions and cache misses are counted.
PROFILED = {
    "move cold": ["columns", "arrays"],
    "move half": ["rows", "full rows"],
    "churn": ["rows", "columns", "slot map, sparse", "slot map, packed"],
    "look-up": ["rows", "slot map, sparse"],
}

# Bytes per entity beyond its data, which in the work "move" is 16 bytes.
MOVER_BYTES = 16
OVERHEAD = {"rows": 5.0, "columns": 13.0, "EnTT view": None}

SHAPES = 10_000
OVERLAPS_OF_BRUTE_FORCE = 0.02
OVERLAPS_GROWTH = 15.0

LOOK_UPS = {
    **{f"{work} {shapes}": 1.3
       for work in ("nearest of", "raycast at", "each_within of")
       for shapes in ("circles", "boxes")},
    "each_sorted by a float": 1.0,
}
MAP_TILES = (10_000, 16_000_000)
MAP_GROWTH = 1.1  # It should be 1, and this leaves room for noise.
FAMILY_GROWTH = 15.0

TIMED_ENTITIES = 10_000
TIMED = {
    "lifespan": ("`lifespan` in columns", Comparison("lifespan", "a float by hand", (1.5, None))),
    "waiting in rows": ("Waiting scripts in rows", Comparison("scripts", "timers", (2.0, None))),
    "waiting in columns": ("Waiting scripts in columns",
                           Comparison("scripts", "timers", (2.0, None))),
}
