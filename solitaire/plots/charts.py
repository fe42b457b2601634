"""Draws a Chart. Only the picture shows in a notebook, so it carries the figures too."""

from typing import Any

from matplotlib.axes import Axes
from matplotlib.axis import Axis as Ruler
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.ticker import NullLocator

from ..scene.drawing import FAINT, INK, ORANGE, Axis, Bars, Chart, Panel, Plot, Quote, Row, Series
from .chart_parts import (
    GRID,
    HEADING,
    SMALL,
    add_caption,
    add_text,
    add_title,
    chart_axes,
    make_room,
    points_across,
)
from .figures import draw_panel
from .lettering import fitted, width_of_words

_MARKERS = {"dot": "o", "square": "s", "cross": "X", "star": "*", "ring": "o"}
_CLEAR = {"fc": "white", "lw": 0, "pad": 0.5, "alpha": 0.85}  # Behind words that cross a line.


def draw_chart(chart: Chart, ax: Axes | None) -> Figure:
    figure, axes = chart_axes(ax, list(map(_inches, chart.panels)))
    for panel, each in zip(chart.panels, axes, strict=True):
        if isinstance(panel, Panel):
            draw_panel(each, panel)
            continue
        if isinstance(panel, Bars):
            _draw_bars(each, panel)
        else:
            _draw_plot(each, panel)
        # A figure of the caller's gets no heading, so the first panel takes the chart's title.
        above = chart.title if ax and each is axes[0] else ""
        add_title(each, f"{above}\n{panel.title}".strip())
        add_caption(each, panel.x.label, *panel.caption)
    if chart.title and not ax:
        heading = fitted(chart.title, 310, 13, lines=3, bold=True)
        figure.suptitle(heading, size=13, **HEADING)
        make_room(axes[0], 0.22 * heading.count("\n"))
    return figure


def _inches(panel: Plot | Bars | Panel) -> float:
    if isinstance(panel, Bars):
        rows = len(panel.rows) + 0.4 * len(panel.quotes)
        return (0.62 if _has_notes(panel) else 0.44) * rows + 0.6 + 0.3 * len(panel.caption)
    return panel.inches if isinstance(panel, Plot) else 4.6


def _set_ticks(ruler: Ruler, axis: Axis, room: float = 60) -> None:
    lines = [
        "\n".join(fitted(line, room, SMALL, lines=2) for line in words.split("\n"))
        for _, words in axis.ticks
    ]
    ruler.set_ticks([value for value, _ in axis.ticks], lines, parse_math=False)
    ruler.set_minor_locator(NullLocator())
    if axis.has_grid:
        ruler.grid(color=GRID)


def _draw_plot(ax: Axes, plot: Plot) -> None:
    for series in plot.series:
        _draw_series(ax, series)
    for x, y, words, color in plot.labels:
        add_text(ax, words, (x, y), (0, 11), ha="center", color=color, bbox=_CLEAR)
    ax.set_xscale("log" if plot.x.is_log else "linear")
    widest = max((len(words) for _, words in plot.x.ticks if words.isascii()), default=0)
    room = min(130, 280 / (len(plot.x.ticks) or 1))
    _set_ticks(ax.xaxis, plot.x, max(room, 60 if widest < 10 else 34))
    _set_ticks(ax.yaxis, plot.y)
    ax.set(xlim=(plot.x.low, plot.x.high), ylim=(plot.y.low, plot.y.high))
    ax.spines["bottom"].set_visible(bool(plot.x.ticks))
    ax.spines["left"].set_visible(bool(plot.y.ticks))
    ax.set_ylabel(plot.y.label, color=FAINT)
    if any(series.name for series in plot.series):
        look: dict[str, Any] = {"frameon": False, "columnspacing": 0.8, "handletextpad": 0.1}
        ax.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=4, fontsize=SMALL, **look)


def _draw_series(ax: Axes, series: Series) -> None:
    color, size, points = series.color, series.size, series.points
    columns: list[Any] = list(zip(*points, strict=True)) or [[], []]
    match series.kind:
        case "line":
            ax.plot(*columns, color=color, lw=size)
        case "strokes":
            strokes = [(point[:2], point[2:]) for point in points]
            ax.add_collection(LineCollection(strokes, colors=color, linewidths=size))
        case "band":
            ax.fill_between(*columns, color=color, alpha=0.4, lw=0)
        case "whiskers":
            for x, *ends in points:
                ax.plot([x, x], ends, "_-", color=color, lw=size, ms=7, mew=size, clip_on=False)
        case "bars":
            ax.bar(columns[0], columns[1], size, color=color)
        case kind:
            look: dict[str, Any] = {"mfc": "none"} if kind == "ring" else {"mew": 0}
            look |= {"color": color, "ms": size, "label": series.name, "clip_on": False}
            ax.plot(*columns, _MARKERS[kind], **look)


def _has_notes(bars: Bars) -> bool:
    return any(any(row.notes) for row in bars.rows)


def _draw_bars(ax: Axes, bars: Bars) -> None:
    """Words over and under a bar leave it the whole width."""
    step, thickness = (0.29, 0.24) if _has_notes(bars) else (0.42, 0.34)
    labels = []
    for y, row in enumerate(bars.rows):
        _draw_bar(ax, y, row, thickness)
        labels.append(_add_right(ax, y - step, row.label, row.figure, weight="bold"))
        left = _add_right(ax, y + step, *row.notes, color=FAINT)
        add_text(ax, left, (0, y + step), (3, 0), color=FAINT, xycoords=ax.get_yaxis_transform())
    if bars.x.low < 0:
        strokes = [((0, y - 0.17), (0, y + 0.17)) for y in range(len(labels))]
        ax.add_collection(LineCollection(strokes, colors=FAINT, linewidths=1))
        ax.spines["left"].set_visible(False)
    top = -step - 0.21
    for quote in bars.quotes:
        top = _draw_quote(ax, bars, quote, top)
    _set_ticks(ax.xaxis, bars.x)
    ax.set_yticks([y - step for y in range(len(labels))], labels, ha="left", **HEADING)
    ax.tick_params(axis="y", length=0, pad=-3, labelcolor=INK)
    ax.set(xlim=(bars.x.low, bars.x.high), ylim=(len(labels) - 0.5, top))


def _draw_bar(ax: Axes, y: int, row: Row, thickness: float) -> None:
    ax.barh(y, row.value, thickness, color=row.color)
    if row.undecided:
        look: dict[str, Any] = {"color": "white", "edgecolor": "#9aa5ad", "hatch": "////", "lw": 0}
        ax.barh(y, row.undecided, thickness, row.value, **look)
    ax.plot(row.interval, [y, y], "|-", color=INK, lw=1.4, ms=8, mew=1.4, clip_on=False, zorder=3)


def _add_right(ax: Axes, y: float, left: str, right: str, **style: Any) -> str:
    """Write the right end of a line. Gives the words for its left end, cut to the room left."""
    add_text(ax, right, (1, y), ha="right", xycoords=ax.get_yaxis_transform(), **style)
    is_bold = "weight" in style
    room = 1.15 * points_across(ax) - width_of_words(right, SMALL, is_bold) - 10
    return fitted(left, room, SMALL, bold=is_bold)


def _draw_quote(ax: Axes, bars: Bars, quote: Quote, top: float) -> float:
    """A quote for all rows has its words over them, and so gives a new top."""
    words, value, rows = quote
    if len(rows) == len(bars.rows):
        top -= 0.4
        at, spans = top + 0.2, [(top + 0.05, len(rows) - 0.5)]
    else:
        at, spans = rows[0], [(y - 0.2, y + 0.2) for y in rows]
    for span in spans:
        ax.plot([value] * 2, span, "--", color=ORANGE, lw=1.3)
    nudge, align = (-4, "right") if value > 0.7 * bars.x.high else (4, "left")
    words = f"{fitted(words, 110, SMALL)} {value:.1%}"
    add_text(ax, words, (value, at), (nudge, 0), ha=align, color=ORANGE)
    return top
