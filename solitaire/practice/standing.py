"""What the record says about a learner, apart from their games: the streak, and the themes."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from ..surveys.intervals import wilson
from .record import Attempt
from .schedule import Schedule
from .task_bank import BANKED, entries

FEWEST_TASKS = 5  # Of a theme, before it is called strong or weak.


class Streak(NamedTuple):
    days: int  # In a row, up to today or yesterday.
    longest: int
    has_today: bool


def streak_of(attempts: Iterable[Attempt], today: date) -> Streak:
    """A day counts if a task was tried or a game played, by the clock where that was."""
    days = {moment.date() for each in attempts if (moment := each.moment)}
    lengths: dict[int, int] = {}
    for day in sorted(day.toordinal() for day in days):
        lengths[day] = lengths.get(day - 1, 0) + 1
    now = lengths.get(today.toordinal()) or lengths.get((today - timedelta(1)).toordinal(), 0)
    return Streak(now, max(lengths.values(), default=0), today in days)


class Theme(NamedTuple):
    title: str
    right: int  # At the first try.
    tried: int
    verdict: str  # "strong", "weak" or neither.

    @property
    def rate(self) -> float:
        return self.right / self.tried


def themes_of(attempts: Sequence[Attempt]) -> list[Theme]:
    """The best first. A theme is strong or weak if its interval misses the rate on the others."""
    right, tried = Counter[str](), Counter[str]()
    for game in BANKED:
        for task, was_right in Schedule(game, attempts).first_tries.items():
            tried[title := entries(game)[task].theme] += 1
            right[title] += was_right
    themes = []
    for title in tried:
        verdict, others = "", tried.total() - tried[title]
        if min(tried[title], others) >= FEWEST_TASKS:
            low, high = wilson(right[title], tried[title])
            usual = (right.total() - right[title]) / others
            verdict = "strong" if low > usual else "weak" if high < usual else ""
        themes.append(Theme(title, right[title], tried[title], verdict))
    return sorted(themes, key=lambda theme: (-theme.rate, -theme.tried))
