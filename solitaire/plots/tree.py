"""Draws a Tree, with a line for each game."""

from matplotlib.figure import Figure
from matplotlib.patches import Patch

from ..scene.drawing import Tree
from .card_art import COLORS
from .chart_parts import PAPER, POINTS, SMALL, WIDTH
from .lettering import fitted, width_of_words, wrapped


def draw_tree(tree: Tree) -> Figure:
    width, margin, indent, row, leading, legend = WIDTH, 0.14, 0.16, 0.28, 0.18, 1.1  # In inches.
    figure = Figure(facecolor=PAPER)
    ax = figure.add_axes((0, 0, 1, 1), frameon=False, xticks=(), yticks=())
    y, rows = margin + legend, {}  # `rows` has the y of the latest game at each depth.
    for name, depth, changes, color in tree.twigs:
        x, rows[depth] = margin + depth * indent, y
        box = {
            "boxstyle": "round,pad=0.25",
            "fc": color,
            "ec": "#77827c",
            "lw": 0.6,
        }
        name = fitted(name, 0.6 * POINTS * width, SMALL, bold=True)
        ax.text(
            x, y, name, size=SMALL, weight="bold", va="center", bbox=box, parse_math=False,
            color=COLORS["ink"],
        )  # fmt: skip
        if depth:
            trunk = x - indent + 0.04
            ax.plot((trunk, trunk, x), (rows[depth - 1], y, y), color="#77827c", lw=1, zorder=0)
        left = x + width_of_words(name, SMALL, bold=True) / POINTS + 0.14
        if left + width_of_words(changes, SMALL) / POINTS > width - margin:
            left, y = x + indent, y + leading + 0.05  # Many changes go under the name.
        for line in wrapped(changes, (width - margin - left) * POINTS, SMALL) if changes else [""]:
            ax.text(left, y, line, size=SMALL, va="center", color="#39423d")
            y += leading
        y += row - leading
    ax.set(xlim=(0, width), ylim=(y, 0))
    figure.set_size_inches(width, y)
    keys = [Patch(fc=color, ec="#77827c", lw=0.6, label=words) for color, words in tree.legend]
    ax.legend(
        handles=keys, loc="upper center", ncols=2, frameon=False, fontsize=SMALL, columnspacing=1.2,
        title=tree.title, title_fontsize=SMALL,
    )  # fmt: skip
    return figure
