"""The family as a tree. Each branch says what a game changes in its parent."""

import textwrap

from matplotlib.figure import Figure
from matplotlib.patches import Patch

from ..game.catalog import RUSSIAN, as_rules
from ..game.kinship import SHELVES, Branch, branches, shelf_of
from ..game.rules import Rules
from .painter import COLORS
from .picture import Picture

# In inches.
_WIDTH, _MARGIN, _INDENT, _ROW, _LINE, _LEGEND = 7.8, 0.2, 0.3, 0.26, 0.15, 0.5
_LETTERS_AN_INCH = 14.5
_FILLS = dict(
    zip(SHELVES, ("#ffd75e", "#cdebd6", "#cfe3fa", "#f8d5cf", "#e3d7f5", "#ffffff"), strict=True)
)


def family_tree(start: Rules | str = RUSSIAN) -> Picture:
    """All the known games, or those that descend from one: `family_tree("scorpion")`."""
    tree = list(branches(as_rules(start)))
    figure = Figure(facecolor="#fbfaf5")
    ax = figure.add_axes((0, 0, 1, 1), frameon=False, xticks=(), yticks=())
    y, rows = _MARGIN + _LEGEND, {}  # The latest row at each depth: the parent of the next deeper.
    for game, depth, changes in tree:
        x, rows[depth] = _MARGIN + depth * _INDENT, y
        box = {
            "boxstyle": "round,pad=0.25",
            "fc": _FILLS[shelf_of(game)],
            "ec": "#77827c",
            "lw": 0.6,
        }
        name = ax.text(
            x, y, game.name, size=9, weight="bold", va="center", bbox=box, parse_math=False,
            color=COLORS["ink"],
        )  # fmt: skip
        if depth:
            trunk = x - _INDENT + 0.1
            ax.plot((trunk, trunk, x), (rows[depth - 1], y, y), color="#77827c", lw=1, zorder=0)
        end = x + name.get_window_extent().width / figure.dpi + 0.14
        lines = textwrap.wrap(changes, max(20, int((_WIDTH - _MARGIN - end) * _LETTERS_AN_INCH)))
        for count, line in enumerate(lines):
            ax.text(end, y + count * _LINE, line, size=9, va="center", color="#39423d")
        y += _ROW + _LINE * len(lines[1:])
    ax.set(xlim=(0, _WIDTH), ylim=(y, 0))
    figure.set_size_inches(_WIDTH, y)
    shown = {shelf_of(branch.game) for branch in tree}
    keys = [Patch(fc=_FILLS[s], ec="#77827c", lw=0.6, label=s) for s in SHELVES if s in shown]
    ax.legend(
        handles=keys, loc="upper center", ncols=5, frameon=False, fontsize=8.5, columnspacing=1.2,
        title="Each game is the one that it hangs from, with these changes", title_fontsize=10,
    )  # fmt: skip
    return Picture(figure, "\n".join(map(_as_text, tree)))


def _as_text(branch: Branch) -> str:
    return f"{'  ' * branch.depth}{branch.game.name}: {branch.changes}".removesuffix(": ")
