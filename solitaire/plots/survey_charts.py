"""Charts that look inside a survey, or at the difference between two."""

from collections import Counter

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator, NullLocator

from ..surveys.results import Difference, Survey
from ..wording import words
from .chart_parts import (
    FAINT,
    GRID,
    INK,
    PERCENT,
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
        f"after {words.counted(count, 'deal')}, {survey.running(count)[1]}" for count in stages
    )
    add_title(ax, f"{survey.label}: won {survey.won:,} of {survey.total:,}")
    add_caption(ax, "deals so far, on a log scale", f"The band is the 95% interval: {closing}.")
    return Picture(figure, f"{survey!r} The interval closes: {closing}.")


def batches_chart(survey: Survey, size: int = 30, ax: Axes | None = None) -> Picture:
    wins = survey.batches(size)
    tally, fewest, most = Counter(wins), min(wins), max(wins)
    figure, (ax,) = chart_axes(ax, [3.6])
    bars = ax.bar(list(tally), list(tally.values()), width=0.8, color=color_of(survey))
    if most - fewest < 25:
        ax.bar_label(bars, fmt="{:,.0f}", padding=2, color=INK, fontsize=9)
    ax.set_xlim(fewest - 0.9, most + 0.9)
    ax.margins(y=0.12)
    ax.xaxis.set_major_locator(MaxNLocator(12, integer=True, min_n_ticks=1))
    ax.xaxis.set_major_formatter(lambda won, _: f"{won:,.0f}\n{100 * won / size:.3g}%")
    ax.yaxis.set_major_locator(MaxNLocator(5, integer=True))
    ax.set_ylabel("batches", color=FAINT)
    batches = f"{len(wins):,} {'batch' if len(wins) == 1 else 'batches'}"
    heading = f"{survey.label}: {batches} of {words.counted(size, 'deal')}"
    spread = (
        f"The wins in a batch run from {fewest:,} to {most:,}"
        + (f", and {tally[0]:,} of the {batches} had none" if tally[0] else "")
        + f". All {words.counted(survey.total, 'deal')} together give {rate_of(survey)}."
        + (" Undecided deals are not counted as won." if survey.unknown else "")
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
    first, second = (shortened(name, 32) for name in difference.names)
    add_text(ax, f"← {second} wins more", (-0.02 * reach, 0.8), ha="right", color=FAINT)
    add_text(ax, f"{first} wins more →", (0.02 * reach, 0.8), color=FAINT)
    add_title(ax, f"{first} against {second}")
    add_caption(ax, "difference in percentage points", repr(difference))
    return Picture(figure, repr(difference))
