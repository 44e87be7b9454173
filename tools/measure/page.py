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
SECOND_HEADINGS = {"memory": "In", "profile": "Contender"}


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


def replace_part(page: str, name: str, text: str) -> str:
    opening, closing = f"<!-- bench: {name} -->\n", "<!-- /bench -->"
    before, found, rest = page.partition(opening)
    _, closed, after = rest.partition(closing)
    if not (found and closed):
        raise Failure(f"{PAGE} has no part called {name}")
    return f"{before}{opening}\n{text}\n\n{closing}{after}"


def write(results: Results, build: Build) -> None:
    page = replace_part(PAGE.read_text(encoding="utf-8"), "setup", f"{machine()}\n{peers(build)}")
    for name, lines in results.sections.items():
        page = replace_part(page, name, table(lines, SECOND_HEADINGS.get(name, "Against")))
    PAGE.write_text(page, encoding="utf-8")
    lines = results.sections["entities"] + results.sections["compiling"]
    CHART.write_text(chart(lines, build.compiler), encoding="utf-8")
    print(f"Wrote {PAGE} and {CHART}")
