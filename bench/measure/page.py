"""Rewrites the measured parts of docs/performance.md."""

from __future__ import annotations

import os
import platform
import re
from pathlib import Path

from .build import PEERS, ROOT, Build
from .chart import chart
from .figures import Column, Failure, Figure, Line, Results

PAGE = ROOT / "docs" / "performance.md"
CHART = ROOT / "docs" / "performance.svg"
CHARTED = ("entities", "compiling")
HEADLINES = {
    ("Move: columns", "EnTT"),
    ("Move with 96 cold bytes: rows", "EnTT"),
    ("7 behaviours over 5 types: rows", "EnTT"),
    ("7 behaviours over 5 types: columns", "flecs"),
    ("Spawn into a new world: rows", "EnTT"),
    ("Destroy: rows", "EnTT"),
}
SECOND_HEADINGS = {"memory": "In", "profile": "Contender", "released": "Figure"}


def cell(figure: Figure | None) -> str:
    if figure is None:
        return ""
    return f"**{figure}**" if figure.missed else str(figure)


def target_cell(line: Line) -> str:
    by_size = {column.size: figure.target for column, figure in line.figures.items()}
    distinct = dict.fromkeys(by_size.values())
    if not any(target is not None for target in distinct):
        return ""
    return "; ".join("none" if target is None else f"{target:g}" for target in distinct)


def table(lines: list[Line], second_heading: str) -> str:
    columns: list[Column] = list(dict.fromkeys(key for line in lines for key in line.figures))
    rows = [["Work", second_heading, "Target", *map(str, columns)], ["---"] * (3 + len(columns))]
    for line in lines:
        figures = [cell(line.figures.get(column)) for column in columns]
        rows.append([line.work, line.against, target_cell(line), *figures])
    if not any(map(target_cell, lines)):
        rows = [[*row[:2], *row[3:]] for row in rows]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def peers(build: Build) -> str:
    found = [f"{name} {version}".removesuffix(" unknown") for name, version in build.peers.items()]
    skipped = [name for name in PEERS if name not in build.peers]
    return (f"Peers found: {', '.join(found) or 'none'}. "
            f"Skipped as not installed: {', '.join(skipped) or 'none'}.")


def machine() -> str:
    cpu_info = Path("/proc/cpuinfo")
    text = cpu_info.read_text(encoding="utf-8") if cpu_info.exists() else ""
    model = re.search(r"model name\s*: (.*)", text)
    kind = "virtual cores" if "hypervisor" in text else "cores"
    return (f"Measured on {os.cpu_count()} {kind} of {model[1] if model else 'an unnamed CPU'} "
            f"({platform.machine()}, {platform.system()}).")


def split_at_part(page: str, name: str) -> tuple[str, str, str]:
    """What comes before the part's text, that text, and what comes after."""
    before, opening, rest = page.partition(f"<!-- bench: {name} -->\n")
    text, closing, after = rest.partition("<!-- /bench -->")
    if not (opening and closing):
        raise Failure(f"{PAGE} has no part called {name}")
    return before + opening, text, closing + after


def replace_part(page: str, name: str, text: str) -> str:
    before, _, after = split_at_part(page, name)
    return f"{before}\n{text}\n\n{after}"


def filled_cells(text: str) -> set[str]:
    """Names each figure in a table by its row and its column."""
    rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in text.strip().splitlines()]
    return {f"{row[0]} / {row[1]} / {heading}" for row in rows[2:]
            for heading, figure in zip(rows[0][2:], row[2:]) if figure and heading != "Target"}


def with_headlines(sections: dict[str, list[Line]]) -> dict[str, list[Line]]:
    """Moves the few rows that open the page out of the long table."""
    if "entities" not in sections:
        return sections
    lines = sections["entities"]
    return {**sections,
            "headlines": [line for line in lines if (line.work, line.against) in HEADLINES],
            "entities": [line for line in lines if (line.work, line.against) not in HEADLINES]}


def with_tables(page: str, results: Results, is_filtered: bool) -> tuple[str, list[str]]:
    """The new page, and the parts that were rewritten. A filter never loses a table a figure."""
    written = []
    for name, lines in with_headlines(results.sections).items():
        text = table(lines, SECOND_HEADINGS.get(name, "Against"))
        lost = filled_cells(split_at_part(page, name)[1]) - filled_cells(text)
        if is_filtered and lost:
            print(f"Left the table '{name}' alone: {len(lost)} of its figures were not measured, "
                  f"such as {min(lost)}")
        else:
            page = replace_part(page, name, text)
            written.append(name)
    return page, written


def write(results: Results, build: Build, is_filtered: bool) -> None:
    page, written = with_tables(PAGE.read_text(encoding="utf-8"), results, is_filtered)
    if not written:
        raise Failure("no table was measured in full, so nothing is written")
    if not is_filtered:
        page = replace_part(page, "setup", "\n".join([machine(), peers(build), *results.skipped]))
    PAGE.write_text(page, encoding="utf-8")
    print(f"Wrote {', '.join(written)} in {PAGE}")

    if all(name in written for name in CHARTED):
        lines = [line for name in CHARTED for line in results.sections[name]]
        CHART.write_text(chart(lines, build.compiler), encoding="utf-8")
        print(f"Wrote {CHART}")
    elif any(name in written for name in CHARTED):
        print(f"Left {CHART} alone: it needs {' and '.join(CHARTED)} from one run")
