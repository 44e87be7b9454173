"""What a measurement gives: lines of figures, each with its spread and its target."""

from __future__ import annotations

import statistics
from dataclasses import dataclass, field


class Failure(Exception):
    """Something did not build or run, or gave a wrong result."""


def digits(value: float) -> str:
    if value == 0 or value >= 100:
        return f"{value:.0f}"
    return f"{value:.1f}" if value >= 9.995 else f"{value:.3f}" if value < 0.1 else f"{value:.2f}"


@dataclass(frozen=True)
class Figure:
    """A median, and the quartiles around it."""

    value: float
    low: float
    high: float
    target: float | None
    detail: str = ""

    @property
    def missed(self) -> bool:
        return self.target is not None and self.value > self.target

    def __str__(self) -> str:
        if self.low == self.high:
            return digits(self.value)
        return f"{digits(self.value)} ({digits(self.low)}–{digits(self.high)})"


def exact(value: float, target: float | None) -> Figure:
    return Figure(value, value, value, target)


def spread(values: list[float], target: float | None = None, detail: str = "") -> Figure:
    if len(values) == 1:
        return Figure(values[0], values[0], values[0], target, detail)
    low, median, high = statistics.quantiles(values, n=4, method="inclusive")
    return Figure(median, low, high, target, detail)


def ratio(ours: list[float], theirs: list[float], target: float | None, detail: str) -> Figure:
    """Divides round by round, so that noise that hit both in one round cancels."""
    assert len(ours) == len(theirs)
    return spread([a / b for a, b in zip(ours, theirs)], target, detail)


@dataclass(frozen=True)
class Column:
    """Headed by a compiler, or by what is counted."""

    heading: str
    size: int | None = None

    def __str__(self) -> str:
        return self.heading if self.size is None else f"{self.heading}, {self.size:,}"


@dataclass
class Line:
    work: str
    against: str
    figures: dict[Column, Figure] = field(default_factory=dict)


@dataclass
class Results:
    """Lines by section, in the order measured."""

    sections: dict[str, list[Line]] = field(default_factory=dict)
    skipped: list[str] = field(default_factory=list)

    def skip(self, what: str, why: str) -> None:
        sentence = f"Skipped {what}: {why}."
        if sentence not in self.skipped:
            self.skipped.append(sentence)
            print(sentence, flush=True)

    def with_targets(self, heading: str) -> list[Figure]:
        return [figure for lines in self.sections.values() for line in lines
                for column, figure in line.figures.items()
                if column.heading == heading and figure.target is not None]

    def add(self, section: str, work: str, against: str, column: Column, figure: Figure) -> None:
        lines = self.sections.setdefault(section, [])
        line = next((old for old in lines if (old.work, old.against) == (work, against)), None)
        if line is None:
            line = Line(work, against)
            lines.append(line)
        line.figures[column] = figure

        target = "" if figure.target is None else f"of {figure.target:g}"
        print(f"{'MISS' if figure.missed else '':4} {str(column):19} {str(figure):22} {target:8}"
              f" {work} / {against}  {figure.detail}".rstrip(), flush=True)
