"""Surveys side by side, on the same deals."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ..core.errors import SolitaireError
from ..players.playout import Player, name_of
from ..text.words import counted, listed, quoted
from .intervals import Interval, paired
from .results import Row, Survey

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from ..plots.picture import Picture


@dataclass(frozen=True, repr=False)
class Difference:
    """One survey's rate minus another's. Get one from `Survey.versus`."""

    first: Survey
    second: Survey
    only_first: tuple[int, ...]  # The deals that the first wins and the second loses.
    only_second: tuple[int, ...]
    both: int
    neither: int
    unknown: int  # How many deals one side or both left undecided.
    interval: Interval

    @property
    def total(self) -> int:
        return len(self.only_first + self.only_second) + self.both + self.neither + self.unknown

    @property
    def gap(self) -> float:
        """The difference in rates that the decided deals prove."""
        return (len(self.only_first) - len(self.only_second)) / self.total

    @property
    def names(self) -> tuple[str, str]:
        """The shortest names that tell the two sides apart."""
        one, two = self.first, self.second
        if one.label == two.label:
            return "the first", "the second"
        if one.who == two.who:
            return one.rules.name, two.rules.name
        if one.rules.name == two.rules.name:
            return ("the solver" if one.peeks else one.who, "the solver" if two.peeks else two.who)
        return one.label, two.label

    @property
    def conclusion(self) -> str:
        """Who is ahead, by how much, and whether these deals are enough to tell."""
        (low, high), decimals = self.interval, self.interval.decimals
        while decimals < 4 and 0 in (round(100 * low, decimals), round(100 * high, decimals)):
            decimals += 1  # "+0.0" would hide which side of zero an end is on.
        gap, start, end = (f"{100 * each:+.{decimals}f}" for each in (self.gap, low, high))
        first, second = self.names
        if low <= 0 <= high:
            meaning = "These deals cannot tell which wins more."
        else:
            meaning = f"So {first if low > 0 else second} wins more."
        return (
            f"The difference is {gap} percentage points (95% interval {start} to {end}). {meaning}"
        )

    def chart(self, ax: Axes | None = None) -> Picture:
        """The difference with its interval."""
        from ..plots.survey_charts import difference_chart

        return difference_chart(self, ax)

    def __repr__(self) -> str:
        first, second = self.names
        undecided = f", with {self.unknown:,} undecided" if self.unknown else ""
        sentence = (
            f"Of the same {counted(self.total, 'deal')}, {first} alone wins "
            f"{len(self.only_first):,}, {second} alone wins {len(self.only_second):,}, "
            f"both win {self.both:,} and neither wins {self.neither:,}{undecided}. "
            f"{self.conclusion}"
        )
        if self.first.rules.layout != self.second.rules.layout:
            sentence += " The layouts differ, so a deal number gives each its own table."
        return sentence

    def _repr_mimebundle_(self, **_: object) -> object:
        return self.chart()._repr_mimebundle_()


def difference(first: Survey, second: Survey) -> Difference:
    if not isinstance(second, Survey):
        raise SolitaireError(f"versus needs another survey, not {quoted(second)}.")
    theirs = second.verdicts
    deals: dict[tuple[str, str], list[int]] = {}
    for number, verdict in first.verdicts.items():
        if number in theirs:
            deals.setdefault((verdict, theirs[number]), []).append(number)
    if not deals:
        raise SolitaireError("These surveys share no deals. Run both on the same deal numbers.")

    def count(mine: str, other: str) -> int:
        """How many deals have these two verdicts; each text may name several."""
        return sum(len(deals.get((a, b), ())) for a in mine.split() for b in other.split())

    # Each end of the interval lets every undecided deal fall the way that stretches it most.
    total = sum(map(len, deals.values()))
    worst = paired(count("won", "lost"), count("lost unknown", "won unknown"), total)
    best = paired(count("won unknown", "lost unknown"), count("lost", "won"), total)
    return Difference(
        first,
        second,
        only_first=tuple(deals.get(("won", "lost"), ())),
        only_second=tuple(deals.get(("lost", "won"), ())),
        both=count("won", "won"),
        neither=count("lost", "lost"),
        unknown=total - count("won lost", "won lost"),
        interval=Interval(worst.low, best.high),
    )


@dataclass(frozen=True, repr=False)
class Race:
    """Each player's survey of the same deals: `race["greedy"]`, `race[0]`, or `a, b = race`."""

    surveys: tuple[Survey, ...]

    def __iter__(self) -> Iterator[Survey]:
        return iter(self.surveys)

    def __len__(self) -> int:
        return len(self.surveys)

    def __getitem__(self, which: int | str | Player) -> Survey:
        if isinstance(which, int):
            return self.surveys[which]
        name = name_of(which) if callable(which) else which
        for survey in self.surveys:
            if survey.who == name:
                return survey
        names = listed(quoted(survey.who) for survey in self.surveys)
        raise SolitaireError(f"{quoted(name)} is not in this race. The players are {names}.")

    @property
    def lead(self) -> Difference | None:
        """The player with most wins against the next; None if there is only one player."""
        best, *others = sorted(self.surveys, key=lambda survey: -survey.won)
        return best.versus(others[0]) if others else None

    def rows(self) -> list[Row]:
        """A dict for each player and deal, ready for `pandas.DataFrame`."""
        return [row for survey in self.surveys for row in survey.rows()]

    def chart(self, ax: Axes | None = None) -> Picture:
        """Each player's rate, and whether the leader's edge is more than luck."""
        from ..plots.charts import race_chart

        return race_chart(self, ax)

    def __repr__(self) -> str:
        lead = self.lead
        return "\n".join(map(repr, (*self.surveys, lead) if lead else self.surveys))

    def _repr_mimebundle_(self, **_: object) -> object:
        return self.chart()._repr_mimebundle_()
