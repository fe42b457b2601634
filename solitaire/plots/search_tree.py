"""The positions that a search looked at, drawn as a tree."""

from collections.abc import Sequence

from matplotlib.figure import Figure

from ..game.position import Position
from ..text.words import counted
from .picture import Picture

# Each position in the order it was looked at, with the one it was reached from.
Trail = Sequence[tuple[Position | None, Position]]

_KINDS = {
    "new": {"color": "#24468c", "marker": "o", "s": 22},
    "seen before": {"color": "#e07b00", "marker": "s", "s": 14},
    "no move": {"color": "#c8252f", "marker": "X", "s": 45},
    "won": {"color": "#1e8a4c", "marker": "*", "s": 220},
}


class SearchTree:
    """Depth runs to the right, and each new branch gets a line of its own."""

    def __init__(self, trail: Trail) -> None:
        self.points: list[tuple[int, int]] = []
        self.parents: list[int] = []
        self.kinds: list[str] = []
        latest: dict[Position | None, int] = {}
        lines = 0
        for index, (parent, position) in enumerate(trail):
            above = latest.get(parent, index)
            depth = self.points[above][0] + 1 if above < index else 0
            lines += index > 0 and above != index - 1
            self.points.append((depth, lines))
            self.parents.append(above)
            self.kinds.append(_kind(position, position in latest))
            latest[position] = index

    def picture(self, count: int) -> Picture:
        """The tree as it stood after `count` positions."""
        figure = Figure(figsize=(6.9, 2.5), facecolor="white")
        ax = figure.add_axes((0.02, 0.19, 0.96, 0.67))
        xs: list[float] = []
        ys: list[float] = []
        for (x, y), above in zip(self.points[:count], self.parents, strict=False):
            from_x, from_y = self.points[above]
            xs += [from_x, from_x, x, float("nan")]
            ys += [from_y, y, y, float("nan")]
        ax.plot(xs, ys, color="#9aa3ad", linewidth=1, zorder=0)
        for kind, look in _KINDS.items():
            points = [p for p, k in zip(self.points[:count], self.kinds, strict=False) if k == kind]
            ax.scatter([x for x, _ in points], [y for _, y in points], label=kind, **look)  # type: ignore[arg-type]
        ax.scatter(*self.points[count - 1], s=260, facecolors="none", edgecolors="black")
        deepest, lines = (max(values) for values in zip(*self.points, strict=True))
        ax.set(
            xlim=(-1 - deepest / 50, 1 + deepest * 1.02),
            ylim=(lines * 1.08 + 0.6, -0.6 - lines / 12),
            yticks=[],
        )
        ax.set_xlabel("moves from the start", fontsize=9)
        ax.tick_params(labelsize=9)
        ax.locator_params(axis="x", integer=True)
        ax.spines[["left", "right", "top"]].set_visible(False)
        figure.legend(loc="upper center", ncols=len(_KINDS), frameon=False, fontsize=9)
        repeats = self.kinds[:count].count("seen before")
        return Picture(figure, f"A tree of {counted(count, 'position')}, {repeats:,} seen before.")


def _kind(position: Position, is_repeat: bool) -> str:
    if position.is_won:
        return "won"
    if not position.legal_moves():
        return "no move"
    return "seen before" if is_repeat else "new"
