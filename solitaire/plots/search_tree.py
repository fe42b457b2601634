"""The positions that a search looked at, drawn as a tree."""

from collections.abc import Sequence

from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from ..game.position import Position
from ..wording.words import counted
from .chart_parts import SMALL, WIDTH
from .picture import Picture

# Each position in the order it was looked at, with the one it was reached from.
Trail = Sequence[tuple[Position | None, Position]]

# The color, marker and size of each kind of position.
_KINDS = {
    "new": ("#24468c", "o", 30),
    "seen before": ("#e07b00", "s", 22),
    "no move": ("#c8252f", "X", 65),
    "won": ("#1e8a4c", "*", 260),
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
        points = [point[::-1] if is_bushy else point for point in self.points[:count]]
        scale = min(1, max(0.2, 60 / max(deepest, lines, 1)))  # Crowded marks are drawn smaller.

        figure = Figure(figsize=(WIDTH, 3.4 if is_bushy else 2.7), facecolor="white")
        ax = figure.add_axes((0.12, 0.02, 0.87, 0.86) if is_bushy else (0.02, 0.19, 0.96, 0.67))
        edges = [(points[above], point) for point, above in zip(points, self.parents, strict=False)]
        ax.add_collection(LineCollection(edges, colors="#8a93a0", linewidths=scale**0.5, zorder=0))
        way = [points[index] for index in self.way_to(count - 1)]
        ax.plot(*zip(*way, strict=True), color="black", linewidth=1.3, zorder=0.5)
        for kind, (color, marker, size) in _KINDS.items():
            marked = [point for point, k in zip(points, self.kinds, strict=False) if k == kind]
            xs, ys = [x for x, _ in marked], [y for _, y in marked]
            area = size if kind == "won" else size * scale
            ax.scatter(xs, ys, area, color, marker=marker, linewidths=0, label=kind)
        ax.scatter(points[-1][0], points[-1][1], s=260, facecolors="none", edgecolors="black")

        width, height = (lines, deepest) if is_bushy else (deepest, lines)
        ax.set_xlim(-0.5 - width / 50, 1 + width * 1.02)
        ax.set_ylim(height * 1.06 + 0.5, -0.5 - height / 16)
        along, across = (ax.yaxis, ax.xaxis) if is_bushy else (ax.xaxis, ax.yaxis)
        along.set_label_text("moves from the start", fontsize=SMALL)
        along.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
        across.set_ticks([])
        ax.tick_params(labelsize=SMALL)
        ax.spines[["bottom" if is_bushy else "left", "right", "top"]].set_visible(False)
        figure.legend(
            loc="upper center",
            ncols=len(_KINDS),
            frameon=False,
            fontsize=SMALL,
            columnspacing=0.8,
            handletextpad=0.1,
        )
        repeats = self.kinds[:count].count("seen before")
        return Picture(figure, f"A tree of {counted(count, 'position')}, {repeats:,} seen before.")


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
