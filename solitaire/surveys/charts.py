"""Charts that look inside a survey, or at what a change of rule is worth."""

from __future__ import annotations

from collections import Counter
from math import ceil
from typing import TYPE_CHECKING

from ..scene.drawing import (
    ORANGE,
    Axis,
    Bars,
    Chart,
    Label,
    Plot,
    Row,
    Series,
    count_ticks,
    percent_axis,
    points_axis,
    ticks,
)
from ..scene.picture import Picture
from ..wording.words import counted
from .rate_chart import color_of, rate_of

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from .comparisons import Ranking, Sweep
    from .results import Difference, Survey

_MOST_LABELS = 8  # More than this would run into each other.
_STEPS = 200


def running_chart(survey: Survey, stopped: str, ax: Axes | None) -> Picture:
    first, last = min(10, survey.total), survey.total
    counts = {round(first * (last / first) ** (step / _STEPS)) for step in range(_STEPS + 1)}
    found = {count: survey.running(count) for count in sorted(counts)}
    rates: list[tuple[float, ...]] = [(count, rate) for count, (rate, _) in found.items()]
    band: list[tuple[float, ...]] = [(count, *ends) for count, (_, ends) in found.items()]
    marks = [n for power in range(8) for n in (10**power, 3 * 10**power) if first <= n <= last]
    marks = marks[:: ceil(len(marks) / 6)] if marks else [last]
    across = Axis(
        first if first < last else last / 2,
        last,
        [(count, f"{count:,}") for count in marks],
        "deals so far, on a log scale",
        is_log=True,
    )
    stages = sorted({count for count in (30, 300) if count < last} | {last})
    closing = "; ".join(f"after {counted(n, 'deal')}, {survey.running(n)[1]}" for n in stages)
    plot = Plot(
        f"{survey.label}: won {survey.won:,} of {last:,}",
        across,
        percent_axis(min(1, 1.05 * max(point[2] for point in band)), "won so far"),
        [
            Series("band", band, color_of(survey)),
            Series("line", rates),
            Series("dot", rates[-1:], size=5),
        ],
        caption=[f"The band is the 95% interval: {closing}.{stopped}"],
    )
    return Picture(Chart([plot]), f"{survey!r} The interval closes: {closing}.", ax)


def batches_chart(survey: Survey, size: int, stopped: str, ax: Axes | None) -> Picture:
    wins = survey.batches(size)
    tally, fewest, most = Counter(wins), min(wins), max(wins)
    batches = f"{len(wins):,} {'batch' if len(wins) == 1 else 'batches'}"
    heading = f"{survey.label}: {batches} of {counted(size, 'deal')}"
    spread = (
        f"The wins in a batch run from {fewest:,} to {most:,}"
        + (f", and {tally[0]:,} of the {batches} had none" if tally[0] else "")
        + f". All {counted(survey.total, 'deal')} together give {rate_of(survey)}."
        + (" Undecided deals are not counted as won." if survey.unknown else "")
        + stopped
    )
    marks = ticks(fewest, most, lambda won: f"{won:,.0f}\n{100 * won / size:.3g}%", least_step=1)
    about = "wins in a batch, and the rate that this batch alone suggests"
    top = 1.15 * max(tally.values())
    plot = Plot(
        heading,
        Axis(fewest - 0.9, most + 0.9, marks, about),
        Axis(0, top, count_ticks(0, top), "batches"),
        [Series("bars", list(tally.items()), color_of(survey), 0.8)],
        [Label(won, count, f"{count:,}") for won, count in tally.items() if most - fewest < 14],
        [spread],
    )
    return Picture(Chart([plot]), f"{heading}. {spread}", ax)


def difference_chart(difference: Difference, ax: Axes | None) -> Picture:
    gap, low, high = _in_points(difference)
    reach = 1.1 * max(-low, high)
    first, second = difference.names
    row = Row("The difference", f"{gap:+.1f}", gap, (low, high), color_of(difference.first))
    caption = [f"Percentage points. Right of 0, {first} wins more.", repr(difference)]
    bars = Bars(f"{first} against {second}", points_axis(-reach, reach), [row], caption=caption)
    return Picture(Chart([bars]), repr(difference), ax)


def sweep_chart(sweep: Sweep, deals: str, ax: Axes | None) -> Picture:
    numbers = [value for value in sweep.values if type(value) is int]
    is_curve = len(numbers) == len(sweep)  # Words have no order, so no line joins them.
    places = numbers if is_curve else range(len(sweep))
    points = sorted(zip(places, sweep.labels, sweep, strict=True), key=lambda point: point[0])
    rates: list[tuple[float, ...]] = [(x, survey.rate) for x, _, survey in points]
    ends: list[tuple[float, ...]] = [(x, *survey.interval) for x, _, survey in points]
    color, left, right = color_of(sweep.surveys[0]), points[0][0], points[-1][0]
    series = [Series("bars", rates, color, 0.55)]
    if is_curve:
        series = [Series("band", ends, color), Series("line", rates, color, 2)]
        series.append(Series("dot", rates, size=5))
    margin = max(0.1 * (right - left), 0.6)
    marks: list[tuple[float, str]] = [(x, label) for x, label, _ in points]
    labels = [Label(x, survey.interval.high, rate_of(survey)) for x, _, survey in points]
    plot = Plot(
        sweep.heading,
        Axis(left - margin, right + margin, marks[:: ceil(len(sweep) / _MOST_LABELS)], sweep.field),
        percent_axis(1.12 * max(point[2] for point in ends), "can be won"),
        [*series, Series("whiskers", ends)],
        labels if len(sweep) <= _MOST_LABELS else [],
        [_notes(deals, sweep.surveys)],
        inches=3.9,
    )
    return Picture(Chart([plot]), repr(sweep), ax)


def ranking_chart(ranking: Ranking, deals: str, ax: Axes | None) -> Picture:
    rows = []
    for words, code, survey, difference in ranking:
        gap, low, high = _in_points(difference)
        notes = code, f"{survey.unknown:,} undecided" if survey.unknown else ""
        color = color_of(survey) if gap > 0 else ORANGE
        rows.append(Row(words, rate_of(survey), gap, (low, high), color, notes))
    ends = [end for row in rows for end in row.interval]
    bars = Bars(
        f"{ranking.heading}\nAs it is, {rate_of(ranking.base)} can be won",
        points_axis(min(ends), max(ends)),
        rows,
        caption=[
            "Bars: more or fewer deals won, in every 100. On the right: how many can be won.",
            _notes(deals, (ranking.base, *(effect.survey for effect in ranking))),
        ],
    )
    return Picture(Chart([bars]), repr(ranking), ax)


def _in_points(difference: Difference) -> list[float]:
    return [100 * each for each in (difference.gap, *difference.interval)]


def _notes(deals: str, surveys: tuple[Survey, ...]) -> str:
    widened = ", widened by undecided deals" if any(each.unknown for each in surveys) else ""
    return f"{deals} Black lines are 95% intervals{widened}."
