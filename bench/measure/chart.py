"""Draws medley's time over each other library's as an SVG, on a logarithmic scale."""

from __future__ import annotations

import math
from html import escape

from .build import PEERS
from .figures import Figure, Line
from .targets import SIZES

WIDTH, LEFT, RIGHT, TOP, ROW = 860, 340, 835, 84, 21
LOWEST, HIGHEST = 1 / 64, 16
TICKS = {0.02: "1/50", 0.05: "1/20", 0.1: "1/10", 0.25: "1/4", 0.5: "1/2", 1: "same", 2: "2×",
         4: "4×", 10: "10×"}
INK, FAINT, LOSING = "#1f2328", "#d8dee4", "#fdf0ee"
COLOURS = {SIZES[0]: "#0969da", SIZES[1]: "#d4730a", None: "#57606a"}


def x_of(ratio: float) -> float:
    share = math.log(min(max(ratio, LOWEST), HIGHEST) / LOWEST, HIGHEST / LOWEST)
    return round(LEFT + share * (RIGHT - LEFT), 1)


def text(x: float, y: float, words: str, style: str = "") -> str:
    return f'<text x="{x}" y="{y}" {style}>{escape(words.replace("`", ""))}</text>'


def stroke(x1: float, y1: float, x2: float, y2: float, colour: str, width: float = 1) -> str:
    return f'<path d="M{x1} {y1}L{x2} {y2}" stroke="{colour}" stroke-width="{width}"/>'


def dot(x: float, y: float, size: int | None) -> str:
    return f'<circle cx="{x}" cy="{y}" r="4" fill="{COLOURS[size]}"/>'


def mark(figure: Figure, y: float, size: int | None) -> list[str]:
    y += {SIZES[0]: -3, SIZES[1]: 3}.get(size or 0, 0)
    return [stroke(x_of(figure.low), y, x_of(figure.high), y, COLOURS[size], 2),
            dot(x_of(figure.value), y, size)]


def rows(lines: list[Line], compiler: str) -> tuple[list[str], int]:
    """The shapes, and where they end."""
    shapes = []
    y = TOP - ROW // 2
    for peer in PEERS:
        against_peer = [line for line in lines if line.against == peer]
        if against_peer:
            y += ROW + 4
            shapes.append(text(16, y + 4, f"Against {peer}", 'font-weight="bold"'))
        for line in against_peer:
            y += ROW
            shapes += [text(28, y + 4, line.work), stroke(LEFT, y, RIGHT, y, FAINT, 0.5)]
            for column, figure in line.figures.items():
                if column.heading == compiler:
                    shapes += mark(figure, y, column.size)
    return shapes, y + ROW


def axis(bottom: int) -> list[str]:
    shapes = [f'<path d="M{x_of(1)} {TOP}H{RIGHT}V{bottom}H{x_of(1)}z" fill="{LOSING}"/>',
              text(x_of(1) - 8, TOP + 16, "medley is faster", 'text-anchor="end"'),
              text(x_of(1) + 8, TOP + 16, "medley is slower")]
    for ratio, label in TICKS.items():
        x = x_of(ratio)
        shapes.append(stroke(x, TOP if ratio == 1 else TOP + 24, x, bottom,
                             INK if ratio == 1 else FAINT))
        shapes += [text(x, y, label, 'text-anchor="middle"') for y in (TOP - 8, bottom + 16)]
    return shapes


def chart(lines: list[Line], compiler: str) -> str:
    marks, bottom = rows(lines, compiler)
    height = bottom + 30
    title = f"medley's time over theirs, {compiler}"
    legend = []
    for i, size in enumerate(SIZES):
        legend += [dot(20 + 130 * i, 48, size), text(30 + 130 * i, 52, f"{size:,} entities")]
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" '
        f'viewBox="0 0 {WIDTH} {height}" font-family="sans-serif" font-size="12" fill="{INK}">',
        f"<title>{escape(title)}</title>",
        f'<rect width="{WIDTH}" height="{height}" fill="white"/>',
        text(16, 28, title, 'font-size="16" font-weight="bold"'),
        *legend, *axis(bottom), *marks,
        "</svg>\n",
    ])
