"""Rewrites the measured parts of docs/performance.md."""

from __future__ import annotations

import os
import platform
import re
from pathlib import Path

from .build import PEERS, ROOT, Build
from .figures import Column, Failure, Line, Results, digits
from .shown import TABLES, Table, is_shown

PAGE = ROOT / "docs" / "performance.md"


def table(shown: Table, results: Results) -> str | None:
    """None if nothing in it was measured."""
    measured = {(line.work, line.against): line
                for lines in results.sections.values() for line in lines}
    lines = [Line(row.label or row.work, row.against, measured[row.work, row.against].figures)
             for row in shown.rows if (row.work, row.against) in measured]
    if not lines:
        return None
    found = list(dict.fromkeys(column for line in lines for column in line.figures))
    compilers = list(dict.fromkeys(column.heading for column in found))
    columns: list[Column] = sorted(
        (column for column in found if is_shown(column, compilers.index(column.heading) == 0)),
        key=lambda column: (compilers.index(column.heading), column.size or 0))
    rows = [["Work", shown.second_heading, *map(str, columns)], ["---"] * (2 + len(columns))]
    for line in lines:
        figures = [digits(line.figures[column].value) if column in line.figures else ""
                   for column in columns]
        rows.append([line.work, line.against, *figures])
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
            for heading, figure in zip(rows[0][2:], row[2:]) if figure}


def with_tables(page: str, tables: list[Table], results: Results,
                is_filtered: bool) -> tuple[str, list[str]]:
    """The new page, and the parts that were rewritten. A filter never loses a table a figure."""
    written = []
    for shown in tables:
        name, text = shown.name, table(shown, results)
        if text is None:
            continue
        lost = filled_cells(split_at_part(page, name)[1]) - filled_cells(text)
        if is_filtered and lost:
            print(f"Left the table '{name}' alone: {len(lost)} of its figures were not measured, "
                  f"such as {min(lost)}")
        else:
            page = replace_part(page, name, text)
            written.append(name)
    return page, written


def write(results: Results, build: Build, is_filtered: bool) -> None:
    page, written = with_tables(PAGE.read_text(encoding="utf-8"), TABLES, results, is_filtered)
    if not written:
        raise Failure("no table was measured in full, so nothing is written")
    if not is_filtered:
        page = replace_part(page, "setup", "\n".join([machine(), peers(build), *results.skipped]))
    PAGE.write_text(page, encoding="utf-8")
    print(f"Wrote {', '.join(written)} in {PAGE}")
