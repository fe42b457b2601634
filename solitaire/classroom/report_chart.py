"""The charts of a class's report."""

from collections import Counter
from collections.abc import Sequence

from ..scene.drawing import (
    BLUE,
    GREEN,
    Axis,
    Bars,
    Plot,
    Row,
    Series,
    count_ticks,
    percent_axis,
)
from ..surveys.intervals import wilson
from .work import WinRate


def first_tries(title: str, counts: Sequence[tuple[str, int, int]]) -> Bars:
    """A row for each task: its words, the students who solved it at once, and all who tried."""
    rows = [
        Row(words, f"{right} of {tried}", right / tried, (right / tried,) * 2, BLUE)
        for words, right, tried in counts
    ]
    return Bars(f"{title}: right at the first try", percent_axis(1), rows)


def win_rates(rates: Sequence[WinRate]) -> Bars:
    rows = [
        Row(
            each.game,
            f"{each.rate:.1%}",
            each.rate,
            each.interval,
            BLUE,
            (f"{each.won:,} of {each.total:,}", str(each.interval)),
        )
        for each in rates
    ]
    axis = percent_axis(min(1, 1.06 * max(each.interval.high for each in rates)))
    return Bars("The class's win rate", axis, rows, caption=["Black lines are 95% intervals."])


def samples(title: str, results: Sequence[tuple[int, int]]) -> Plot:
    """A dot for each student, over the count that they got."""
    hits, total = (sum(each) for each in zip(*results, strict=True))
    stacked: Counter[int] = Counter()
    dots: list[tuple[float, ...]] = []
    for count, _ in results:
        stacked[count] += 1
        dots.append((count, stacked[count]))
    low, high, top = max(-0.5, min(stacked) - 2), max(stacked) + 2, max(stacked.values()) + 1
    caption = (
        f"Each dot is a student. Together: {hits:,} of {total:,}, which is {hits / total:.1%} "
        f"(95% interval {wilson(hits, total)})."
    )
    return Plot(
        title,
        Axis(low, high, count_ticks(low, high), "a student's count"),
        Axis(0, top, count_ticks(0, top), "students"),
        [Series("dot", dots, GREEN, 8)],
        caption=[caption],
        inches=2.6,
    )
