"""Charts that look inside a survey, or at what a change of rule or a tip is worth."""

from collections import Counter
from math import ceil

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import FuncFormatter, MaxNLocator, NullLocator

from ..surveys.comparisons import Ranking, Sweep, the_deals
from ..surveys.intervals import Interval
from ..surveys.results import Difference, Survey, interruption
from ..wording.words import counted
from .chart_parts import (
    FAINT,
    GRID,
    INK,
    PERCENT,
    QUOTED,
    SMALL,
    add_caption,
    add_row_words,
    add_text,
    add_title,
    add_whisker,
    chart_axes,
    color_of,
    rate_of,
)
from .lettering import fitted
from .picture import Picture

_MOST_LABELS = 8  # More than this would run into each other.
_CLEAR = {"fc": "white", "lw": 0, "pad": 0.5, "alpha": 0.85}  # Behind words that cross a line.


def running_chart(survey: Survey, ax: Axes | None = None) -> Picture:
    figure, (ax,) = chart_axes(ax, [3.6])
    counts = np.unique(np.geomspace(min(10, survey.total), survey.total, 400).round().astype(int))
    rates, intervals = zip(*map(survey.running, counts), strict=True)
    lows, highs = zip(*intervals, strict=True)
    ax.fill_between(counts, lows, highs, color=color_of(survey), alpha=0.45, lw=0)
    ax.plot(counts, rates, color=INK, lw=1.3, marker="o", markevery=[-1], ms=4, clip_on=False)
    ax.set_xscale("log")
    ticks = [step * 10**power for power in range(8) for step in (1, 3)]
    ax.set_xticks([tick for tick in ticks if counts[0] <= tick <= counts[-1]] or counts[-1:])
    ax.xaxis.set_major_formatter("{x:,.0f}")
    ax.xaxis.set_minor_locator(NullLocator())
    ax.margins(x=0)
    ax.set_ylim(0, min(1, 1.05 * max(highs)))
    ax.yaxis.set_major_formatter(PERCENT)
    ax.grid(axis="y", color=GRID)
    ax.set_ylabel("won so far", color=FAINT)
    stages = sorted({count for count in (30, 300) if count < survey.total} | {survey.total})
    closing = "; ".join(
        f"after {counted(count, 'deal')}, {survey.running(count)[1]}" for count in stages
    )
    add_title(ax, f"{survey.label}: won {survey.won:,} of {survey.total:,}")
    band = f"The band is the 95% interval: {closing}.{interruption(survey)}"
    add_caption(ax, "deals so far, on a log scale", band)
    return Picture(figure, f"{survey!r} The interval closes: {closing}.")


def batches_chart(survey: Survey, size: int = 30, ax: Axes | None = None) -> Picture:
    wins = survey.batches(size)
    tally, fewest, most = Counter(wins), min(wins), max(wins)
    figure, (ax,) = chart_axes(ax, [3.6])
    bars = ax.bar(list(tally), list(tally.values()), width=0.8, color=color_of(survey))
    if most - fewest < 14:
        ax.bar_label(bars, fmt="{:,.0f}", padding=2, color=INK, fontsize=SMALL)
    ax.set_xlim(fewest - 0.9, most + 0.9)
    ax.margins(y=0.12)
    ax.xaxis.set_major_locator(MaxNLocator(6, integer=True, min_n_ticks=1))
    ax.xaxis.set_major_formatter(lambda won, _: f"{won:,.0f}\n{100 * won / size:.3g}%")
    ax.yaxis.set_major_locator(MaxNLocator(5, integer=True))
    ax.set_ylabel("batches", color=FAINT)
    batches = f"{len(wins):,} {'batch' if len(wins) == 1 else 'batches'}"
    heading = f"{survey.label}: {batches} of {counted(size, 'deal')}"
    spread = (
        f"The wins in a batch run from {fewest:,} to {most:,}"
        + (f", and {tally[0]:,} of the {batches} had none" if tally[0] else "")
        + f". All {counted(survey.total, 'deal')} together give {rate_of(survey)}."
        + (" Undecided deals are not counted as won." if survey.unknown else "")
        + interruption(survey)
    )
    add_title(ax, heading)
    add_caption(ax, "wins in a batch, and the rate that this batch alone suggests", spread)
    return Picture(figure, f"{heading}. {spread}")


def difference_chart(difference: Difference, ax: Axes | None = None) -> Picture:
    figure, (ax,) = chart_axes(ax, [2.1])
    low, high = (100 * end for end in difference.interval)
    reach = 1.15 * max(-low, high)
    ax.axvline(0, color=FAINT, lw=1, ls="--")
    add_whisker(ax, low, high, 0)
    ax.plot(100 * difference.gap, 0, "o", color=color_of(difference.first), mec=INK, ms=9, zorder=4)
    ax.set(xlim=(-reach, reach), ylim=(-0.7, 1.2), yticks=[])
    ax.spines["left"].set_visible(False)
    first, second = (fitted(name, 85, SMALL, lines=2) for name in difference.names)
    add_text(ax, f"← {second} wins more", (-0.02 * reach, 0.8), ha="right", color=FAINT)
    add_text(ax, f"{first} wins more →", (0.02 * reach, 0.8), color=FAINT)
    add_title(ax, f"{first} against {second}")
    add_caption(ax, "difference in percentage points", repr(difference))
    return Picture(figure, repr(difference))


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
            add_text(ax, rate_of(survey), (x, high), (0, 10), ha="center", bbox=_CLEAR)
    every = ceil(len(sweep) / _MOST_LABELS)
    room = max(34, min(130, 280 / len(xs[::every])))
    ticks = [fitted(label, room, 10, lines=2) for label in labels[::every]]
    ax.set_xticks(xs[::every], ticks, parse_math=False)
    ax.tick_params(axis="x", labelcolor=INK, labelsize=10)
    ax.set_ylim(0, 1.12 * max(highs))
    ax.margins(x=0.1)
    steps = MaxNLocator(6, steps=[1, 2, 5, 10]).tick_values(0, max(highs))
    ax.set_yticks([tick for tick in steps if tick <= min(1.001, 1.12 * max(highs))])
    ax.yaxis.set_major_formatter(PERCENT)
    ax.grid(axis="y", color=GRID)
    ax.set_ylabel("can be won", color=FAINT)
    add_title(ax, sweep.heading)
    add_caption(ax, sweep.field, _notes(surveys))
    return Picture(figure, repr(sweep))


def ranking_chart(ranking: Ranking, ax: Axes | None = None) -> Picture:
    figure, (ax,) = chart_axes(ax, [0.62 * len(ranking) + 1.1])
    for y, (words, code, survey, difference) in enumerate(ranking):
        gap, low, high = (100 * each for each in (difference.gap, *difference.interval))
        ax.barh(y, gap, 0.22, color=color_of(survey) if gap > 0 else QUOTED)
        ax.axhline(y + 0.24, color=FAINT, lw=0.5)  # So that each bar goes with the words over it.
        ax.plot([0, 0], [y - 0.15, y + 0.15], color=FAINT, lw=1)
        add_whisker(ax, low, high, y)
        add_row_words(ax, y - 0.58, words, rate_of(survey), weight="bold")
        undecided = f"{survey.unknown:,} undecided" if survey.unknown else ""
        add_row_words(ax, y - 0.29, code, undecided, color=FAINT)
    ax.set(ylim=(len(ranking) - 0.7, -0.85), yticks=[])
    ax.spines["left"].set_visible(False)
    ax.xaxis.set_major_formatter(lambda points, _: f"{points:+g}" if points else "0")
    ax.grid(axis="x", color=GRID)
    add_title(ax, f"{ranking.heading}\nAs it is, {rate_of(ranking.base)} can be won")
    surveys = (ranking.base, *(effect.survey for effect in ranking))
    add_caption(
        ax,
        "Bars: more or fewer deals won, in every 100. On the right: how many can be won.",
        _notes(surveys),
    )
    return Picture(figure, repr(ranking))


def _notes(surveys: tuple[Survey, ...]) -> str:
    widened = ", widened by undecided deals" if any(each.unknown for each in surveys) else ""
    return f"{the_deals(*surveys)} Black lines are 95% intervals{widened}."


def tip_chart(title: str, rows: list[tuple[str, float, Interval]], text: str) -> Picture:
    figure, (ax,) = chart_axes(None, [0.44 * len(rows) + 0.9])
    for y, (words, gain, interval) in enumerate(rows):
        ax.barh(y, gain, 0.36, color="#56b4e9" if interval.low > 0 else "#c3cad0")
        add_whisker(ax, *interval, y)
        add_text(ax, words, (0, y), (4, 15), size=10.5)
    ax.axvline(0, color=FAINT, lw=1)
    ax.set(yticks=[], ylim=(len(rows) - 0.6, -0.8))
    ax.spines["left"].set_visible(False)
    ax.xaxis.set_major_formatter(FuncFormatter(lambda gain, _: f"{round(100 * gain, 3):g}"))
    ax.grid(axis="x", color=GRID)
    add_title(ax, title)
    add_caption(ax, "More wins in 100 games, with 95% intervals.", "Gray: no clear gain.")
    return Picture(figure, text, dpi=140)
