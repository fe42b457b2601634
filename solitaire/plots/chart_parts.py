"""The axes and lettering that all charts share."""

from itertools import pairwise
from math import ceil
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ..scene.drawing import FAINT, INK
from .lettering import fitted, width_of_words

# Inches. On a phone a point is then about a pixel, so no lettering is smaller than SMALL.
WIDTH, SMALL = 4.8, 10
POINTS = 70  # In an inch of a line. There are 72, but a screen rounds each letter to pixels.
GRID, PAPER = "#e3e7ea", "#fbfaf5"
HEADING: dict[str, Any] = {"color": INK, "weight": "bold", "parse_math": False}


class _OwnFigure(Figure):
    """A figure that holds one chart and nothing else."""


def chart_axes(ax: Axes | None, heights: list[float]) -> tuple[Figure, list[Axes]]:
    """One axes for each height in inches: in a new figure, or sharing the room of `ax`."""
    if ax is None:
        figure: Figure = _OwnFigure((WIDTH, sum(heights)), facecolor="white")
        figure.set_layout_engine("constrained", w_pad=0.12, h_pad=0.08)
        axes = list(figure.subplots(len(heights), squeeze=False, height_ratios=heights)[:, 0])
    else:
        figure, axes = ax.get_figure(root=True), [ax]  # type: ignore[assignment]
        if len(heights) > 1:
            ax.set_axis_off()
            tops = 1 - np.cumsum([0, *heights]) / sum(heights)
            gap = 0.55 / sum(heights)
            boxes = [(0, low, 1, high - low - gap) for high, low in pairwise(tops)]
            axes = [ax.inset_axes(box) for box in boxes]
    for each in axes:
        each.set(facecolor="white", axisbelow=True)
        each.spines[["top", "right"]].set_visible(False)
        each.spines[["left", "bottom"]].set_color(FAINT)
        each.tick_params(colors=FAINT, labelsize=SMALL)
    return figure, axes


def add_text(
    ax: Axes, text: str, at: tuple[float, float], nudge: tuple[float, float] = (0, 0), **style: Any
) -> None:
    style.setdefault("color", INK)
    style.setdefault("size", SMALL)
    ax.annotate(text, at, nudge, textcoords="offset points", va="center", parse_math=False, **style)


def add_title(ax: Axes, text: str) -> None:
    width = 1.03 * points_across(ax)
    title = "\n".join(fitted(line, width, 11, 3, bold=True) for line in text.splitlines()[:3])
    ax.set_title(title, loc="left", size=11, **HEADING)
    make_room(ax, 0.19 * title.count("\n"))


def add_caption(ax: Axes, *paragraphs: str) -> None:
    width = 1.05 * points_across(ax)
    lines: list[str] = []
    for paragraph in filter(None, paragraphs):
        # Lines of about equal length, with no word left alone on the last.
        length = width_of_words(paragraph, SMALL)
        even = min(width, length / ceil(length / width) + 40)
        lines += fitted(paragraph, even, SMALL, lines=20).splitlines()
    text = "\n".join(lines)
    ax.set_xlabel(text, color=FAINT, size=SMALL, labelpad=6, linespacing=1.4, parse_math=False)
    make_room(ax, 0.2 * len(lines[2:]))


def make_room(ax: Axes, inches: float) -> None:
    """Make a chart taller for more lines of words. A figure of the caller's keeps its size."""
    if isinstance(figure := ax.get_figure(root=True), _OwnFigure):
        figure.set_figheight(figure.get_figheight() + inches)


def points_across(ax: Axes) -> float:
    return 72 * ax.bbox.width / ax.figure.dpi
