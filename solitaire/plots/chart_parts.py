"""The colors, axes and lettering that all charts share."""

from itertools import pairwise
from math import ceil
from textwrap import fill, wrap
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter

from ..core.errors import SolitaireError
from ..surveys.results import Survey
from ..wording import words

WIDTH = 7.6  # Inches; it fits a notebook's column without shrinking.
INK, FAINT, GRID = "#1f2933", "#5b6670", "#e3e7ea"
# Blue, green and orange of the Okabe-Ito set, which color-blind readers can tell apart.
_PLAYER, _SOLVER, QUOTED = "#56b4e9", "#4cbb9b", "#c45500"
HEADING: dict[str, Any] = {"color": INK, "weight": "bold", "parse_math": False}
PERCENT = FuncFormatter(lambda value, _: f"{100 * value:g}%")


def chart_axes(
    ax: Axes | None, heights: list[float], extra: float = 0
) -> tuple[Figure, list[Axes]]:
    """One axes for each height in inches: in a new figure, or sharing the room of `ax`."""
    if ax is None:
        figure = Figure((WIDTH, sum(heights) + extra), facecolor="white", layout="constrained")
        figure.set_layout_engine("constrained", w_pad=0.12, h_pad=0.08)
        axes = list(figure.subplots(len(heights), squeeze=False, height_ratios=heights)[:, 0])
    elif not isinstance(ax, Axes):
        raise SolitaireError(f"ax must be one matplotlib Axes, not {words.quoted(ax)}.")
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
        each.tick_params(colors=FAINT, labelsize=9)
    return figure, axes


def add_whisker(ax: Axes, low: float, high: float, y: float) -> None:
    ax.plot([low, high], [y, y], "|-", color=INK, lw=1.4, ms=8, mew=1.4, clip_on=False, zorder=3)


def add_text(
    ax: Axes, text: str, at: tuple[float, float], nudge: tuple[float, float] = (0, 0), **style: Any
) -> None:
    style.setdefault("color", INK)
    style.setdefault("size", 9.5)
    ax.annotate(text, at, nudge, textcoords="offset points", va="center", parse_math=False, **style)


def add_title(ax: Axes, text: str) -> None:
    lines = "\n".join(fill(shortened(line, 130), 50) for line in text.splitlines()[:3])
    ax.set_title(lines, loc="left", size=11, **HEADING)


def add_caption(ax: Axes, *paragraphs: str) -> None:
    lines = []
    for paragraph in filter(None, paragraphs):
        # Lines of about equal length, with no word left alone on the last.
        count = ceil(len(paragraph) / 95)
        lines += wrap(paragraph, len(paragraph) // count + 8)
    text = "\n".join(lines)
    ax.set_xlabel(text, color=FAINT, size=9, labelpad=6, linespacing=1.4, parse_math=False)


def color_of(survey: Survey) -> str:
    return _SOLVER if survey.peeks else _PLAYER


def rate_of(survey: Survey) -> str:
    return ("≥ " if survey.unknown else "") + survey.interval.percent(survey.rate)


def shortened(text: str, limit: int = 40) -> str:
    text = " ".join(text.split())
    return text if len(text) <= limit else text[: limit - 1] + "…"


def lowered(sentence: str) -> str:
    return sentence[0].lower() + sentence[1:]
