#!/usr/bin/env python3
"""Draws average guesses by length as SVG: bullcow bench -n 1-10 -s monitors,best --format csv | chart.py"""

import csv
import math
import sys
from collections import defaultdict
from xml.sax.saxutils import escape

WIDTH, HEIGHT = 640, 360
LEFT, RIGHT, TOP, BOTTOM = 50, 550, 40, 310
COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000"]


def label(x: float, y: float, text: str, anchor: str = "middle", colour: str = "#333") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}" fill="{colour}">{escape(text)}</text>'


def draw(rows: list[dict[str, str]]) -> list[str]:
    lengths = sorted({int(row["length"]) for row in rows})
    low = math.floor(min(float(row["average"]) for row in rows))
    high = math.floor(max(float(row["average"]) for row in rows)) + 1

    def x_of(length: int) -> float:
        return LEFT + (RIGHT - LEFT) * (length - lengths[0]) / max(1, lengths[-1] - lengths[0])

    def y_of(guesses: float) -> float:
        return BOTTOM - (BOTTOM - TOP) * (guesses - low) / (high - low)

    parts = [f'<rect width="{WIDTH}" height="{HEIGHT}" fill="white"/>',
             label(LEFT, 22, "Average guesses (hollow: a sample, with its 95% interval)", "start"),
             label((LEFT + RIGHT) / 2, HEIGHT - 10, "places")]
    parts += [label(x_of(length), BOTTOM + 20, str(length)) for length in lengths]
    for guesses in range(low, high + 1):
        parts.append(f'<path d="M{LEFT} {y_of(guesses):.1f}H{RIGHT}" stroke="#ddd"/>')
        parts.append(label(LEFT - 12, y_of(guesses) + 4, str(guesses), "end"))

    series = defaultdict(list)
    for row in rows:
        series[row["strategy"]].append(row)
    for (strategy, points), colour in zip(series.items(), COLOURS):
        spots = [(x_of(int(row["length"])), y_of(float(row["average"]))) for row in points]
        path = " ".join(f"{x:.1f},{y:.1f}" for x, y in spots)
        parts.append(f'<polyline points="{path}" fill="none" stroke="{colour}" stroke-width="2"/>')
        for row, (x, y) in zip(points, spots):
            reach = y_of(0) - y_of(float(row.get("ci95") or 0))
            fill = colour if row["exact"] == "true" else "white"
            parts.append(f'<path d="M{x:.1f} {y - reach:.1f}v{2 * reach:.1f}" stroke="{colour}"/>')
            parts.append(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="3.5" fill="{fill}" stroke="{colour}"/>')
        parts.append(label(spots[-1][0] + 12, spots[-1][1] + 4, strategy, "start", colour))
    return parts


def main() -> None:
    parts = draw(list(csv.DictReader(sys.stdin)))
    print(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" width="{WIDTH}" '
          'font-family="sans-serif" font-size="13">', *parts, "</svg>", sep="\n")


if __name__ == "__main__":
    main()
