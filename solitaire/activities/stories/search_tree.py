"""The positions that a search looked at, drawn as a tree."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ...game.position import Position
from ...scene.drawing import Axis, Chart, Plot, Series, count_ticks
from ...scene.picture import Picture
from ...wording.words import counted

# Each position in the order it was looked at, with the one it was reached from.
Trail = Sequence[tuple[Position | None, Position]]

# The color, marker and size of each kind of position.
_KINDS: dict[str, Any] = {
    "new": ("#24468c", "dot", 5.5),
    "seen before": ("#e07b00", "square", 4.7),
    "no move": ("#c8252f", "cross", 8),
    "won": ("#1e8a4c", "star", 16),
}


class SearchTree:
    """Places each position of a trail. No branches cross, in whatever order they were searched."""

    def __init__(self, trail: Trail) -> None:
        self.parents: list[int] = []  # A root is its own parent.
        self.kinds: list[str] = []
        depths: list[int] = []
        # A search with no memory meets equal positions many times, so a parent is looked up by
        # identity. If the trail holds a copy of the parent, the latest equal position is taken.
        same: dict[int, int] = {}
        equal: dict[Position | None, int] = {}
        for index, (parent, position) in enumerate(trail):
            above = same.get(id(parent), equal.get(parent, index))
            depths.append(depths[above] + 1 if above < index else 0)
            self.parents.append(above)
            self.kinds.append(_kind(position, position in equal))
            same[id(position)] = equal[position] = index
        self.points = list(zip(depths, _lines(self.parents), strict=True))

    def way_to(self, index: int) -> list[int]:
        """A position and its ancestors, back to the start."""
        way = [index]
        while self.parents[way[-1]] != way[-1]:
            way.append(self.parents[way[-1]])
        return way

    def picture(self, count: int) -> Picture:
        """The tree as it stood after `count` positions, with the way to the last one in black."""
        deepest, lines = (max(values) for values in zip(*self.points, strict=True))
        # A bushy tree grows downward, so that its many branches get the picture's long side.
        is_bushy = lines > max(deepest, 20)
        points: list[tuple[float, ...]]
        points = [point[::-1] if is_bushy else point for point in self.points[:count]]
        # Crowded marks are drawn smaller.
        scale = min(1, max(0.2, 60 / max(deepest, lines, 1))) ** 0.5

        edges = [(*points[above], *at) for at, above in zip(points, self.parents, strict=False)]
        series = [
            Series("strokes", edges, "#8a93a0", scale),
            Series("line", [points[index] for index in self.way_to(count - 1)]),
        ]
        for kind, (color, marker, size) in _KINDS.items():
            marked = [point for point, k in zip(points, self.kinds, strict=False) if k == kind]
            series.append(Series(marker, marked, color, size * (kind == "won" or scale), kind))
        series.append(Series("ring", points[-1:], size=16))

        width, height = (lines, deepest) if is_bushy else (deepest, lines)
        x, y = (
            Axis(-0.5 - width / 50, 1 + width * 1.02),
            Axis(height * 1.06 + 0.5, -0.5 - height / 16),
        )
        along = y if is_bushy else x
        along = replace(along, ticks=count_ticks(0, deepest), label="moves from the start")
        x, y = (x, along) if is_bushy else (along, y)
        repeats = self.kinds[:count].count("seen before")
        return Picture(
            Chart([Plot("", x, y, series, inches=3.4 if is_bushy else 2.7)]),
            f"A tree of {counted(count, 'position')}, {repeats:,} seen before.",
        )


def _lines(parents: list[int]) -> list[float]:
    """Each leaf gets a line, and each parent the middle of its leaves', so no branches cross."""
    leaves = [0] * len(parents)
    for index in reversed(range(len(parents))):  # A child comes after its parent.
        leaves[index] = leaves[index] or 1
        if parents[index] != index:
            leaves[parents[index]] += leaves[index]
    next_free: dict[int | None, int] = {None: 0}  # The next line under each parent.
    lines = []
    for index, parent in enumerate(parents):
        above = parent if parent != index else None
        first = next_free[index] = next_free[above]
        next_free[above] += leaves[index]
        lines.append(first + (leaves[index] - 1) / 2)
    return lines


def _kind(position: Position, is_repeat: bool) -> str:
    if position.is_won:
        return "won"
    if not position.legal_moves():
        return "no move"
    return "seen before" if is_repeat else "new"
