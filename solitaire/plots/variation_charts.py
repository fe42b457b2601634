"""Charts of what a change of rule does."""

from textwrap import fill

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from ..surveys.results import Survey
from ..surveys.variations import Ranking, Sweep, the_deals
from .chart_parts import (
    FAINT,
    GRID,
    INK,
    PERCENT,
    QUOTED,
    add_caption,
    add_text,
    add_title,
    add_whisker,
    chart_axes,
    color_of,
    rate_of,
    shortened,
)
from .picture import Picture

_MOST_LABELS = 13  # More than this would run into each other.


def sweep_chart(sweep: Sweep, ax: Axes | None = None) -> Picture:
    figure, (ax,) = chart_axes(ax, [3.9])
    numbers = [value for value in sweep.values if type(value) is int]
    is_curve = len(numbers) == len(sweep)  # Words have no order, so no line joins them.
    places = numbers if is_curve else range(len(sweep))
    points = sorted(zip(places, sweep.labels, sweep, strict=True), key=lambda point: point[0])
    xs, labels, surveys = zip(*points, strict=True)
    rates = [survey.rate for survey in surveys]
    lows, highs = zip(*(survey.interval for survey in surveys), strict=True)
    color = color_of(surveys[0])
    if is_curve:
        ax.fill_between(xs, lows, highs, color=color, alpha=0.3, lw=0)
        ax.plot(xs, rates, color=color, lw=2)
        ax.plot(xs, rates, "o", color=color, mec=INK, ms=5, zorder=4, clip_on=False)
    else:
        ax.bar(xs, rates, 0.55, color=color)
    for x, low, high, survey in zip(xs, lows, highs, surveys, strict=True):
        ax.plot([x, x], [low, high], "_-", color=INK, lw=1.2, ms=7, mew=1.2, clip_on=False)
        if len(sweep) <= _MOST_LABELS:
            add_text(ax, rate_of(survey), (x, high), (0, 9), ha="center", size=9)
    every = -(-len(sweep) // _MOST_LABELS)
    room = max(6, 80 // len(xs[::every]))
    ticks = [fill(shortened(label, 2 * room), room) for label in labels[::every]]
    ax.set_xticks(xs[::every], ticks, parse_math=False)
    ax.tick_params(axis="x", labelcolor=INK, labelsize=10)
    ax.set_ylim(0, 1.12 * max(highs))
    steps = MaxNLocator(6, steps=[1, 2, 5, 10]).tick_values(0, max(highs))
    ax.set_yticks([tick for tick in steps if tick <= min(1.001, 1.12 * max(highs))])
    ax.yaxis.set_major_formatter(PERCENT)
    ax.grid(axis="y", color=GRID)
    ax.set_ylabel("can be won", color=FAINT)
    add_title(ax, sweep.heading)
    add_caption(ax, sweep.field, _notes(surveys))
    return Picture(figure, repr(sweep))


def ranking_chart(ranking: Ranking, ax: Axes | None = None) -> Picture:
    figure, (ax,) = chart_axes(ax, [0.33 * len(ranking) + 1.3])
    beside = {"xycoords": ax.get_yaxis_transform(), "annotation_clip": False}
    for y, (words, code, survey, difference) in enumerate(ranking):
        gap, low, high = (100 * each for each in (difference.gap, *difference.interval))
        ax.barh(y, gap, 0.6, color=color_of(survey) if gap > 0 else QUOTED)
        add_whisker(ax, low, high, y)
        add_text(ax, words, (0, y), (-8, 4.5), ha="right", **beside)
        add_text(ax, code, (0, y), (-8, -5.5), ha="right", size=7.5, color=FAINT, **beside)
        undecided = f"  ({survey.unknown:,} undecided)" if survey.unknown else ""
        add_text(ax, rate_of(survey), (1, y), (52, 0), ha="right", **beside)
        add_text(ax, undecided, (1, y), (52, 0), size=8, color=FAINT, **beside)
    add_text(ax, "can be won", (1, -0.9), (52, 0), ha="right", size=8, color=FAINT, **beside)
    ax.axvline(0, color=FAINT, lw=1)
    ax.set(ylim=(len(ranking) - 0.4, -0.6), yticks=[])
    ax.spines["left"].set_visible(False)
    ax.xaxis.set_major_formatter(lambda points, _: f"{points:+g}" if points else "0")
    ax.grid(axis="x", color=GRID)
    add_title(ax, f"{ranking.heading}\nAs it is, {rate_of(ranking.base)} can be won")
    surveys = (ranking.base, *(effect.survey for effect in ranking))
    add_caption(ax, "more or fewer deals won, in every 100", _notes(surveys))
    return Picture(figure, repr(ranking))


def _notes(surveys: tuple[Survey, ...]) -> str:
    widened = ", widened by undecided deals" if any(each.unknown for each in surveys) else ""
    return f"{the_deals(surveys[0])} Black lines are 95% intervals{widened}."
