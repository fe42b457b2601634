"""What a survey found, and how two surveys differ."""

from __future__ import annotations

from array import array
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from os import PathLike
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from ..core.errors import SolitaireError
from ..game.history import Game
from ..game.position import deal
from ..game.rules import Rules
from ..notation.csv_text import write_csv
from ..notation.move_text import read_deal_number
from ..notation.values import whole_number
from ..scene.picture import Picture
from ..solver.verdicts import Verdict
from ..wording.words import choose, counted, quoted
from .charts import batches_chart, difference_chart, running_chart
from .intervals import Interval, paired, wilson
from .rate_chart import rate_chart
from .trials import LOST, UNDECIDED, VERDICTS, WON, Outcome, SolverTrial, Trial

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Row = dict[str, float | str]


@dataclass(frozen=True, repr=False)
class Survey:
    """The result of `sol.winnability` or `sol.win_rate`. In a notebook it shows as a chart."""

    _trial: Trial
    numbers: Sequence[int]  # The deals that were done, in the order given.
    _outcomes: array[int] = field(hash=False)  # The outcomes of all the deals, end to end.
    asked: int  # How many deals were asked for.

    @property
    def rules(self) -> Rules:
        return self._trial.rules

    @property
    def who(self) -> str:
        """The player's name, or "all cards seen"."""
        return self._trial.who

    @property
    def label(self) -> str:
        return f"{self.rules.name}, {self.who}"

    @property
    def peeks(self) -> bool:
        """Did the solver, which sees every card, decide these deals?"""
        return isinstance(self._trial, SolverTrial)

    @property
    def total(self) -> int:
        return len(self.numbers)

    @property
    def interrupted(self) -> bool:
        return self.total < self.asked

    @property
    def won(self) -> int:
        return self._codes.count(WON)

    @property
    def lost(self) -> int:
        return self._codes.count(LOST)

    @property
    def unknown(self) -> int:
        return self._codes.count(UNDECIDED)

    @property
    def rate(self) -> float:
        """The share of deals won. Undecided deals are not counted as won."""
        return self.won / self.total

    @property
    def interval(self) -> Interval:
        """The 95% interval for the rate over all deals, widened by the undecided."""
        return wilson(self.won, self.total, self.unknown)

    @property
    def verdicts(self) -> Mapping[int, Verdict]:
        """For each deal number, "won", "lost" or "unknown"."""
        return MappingProxyType(self._verdicts)

    def deals(self, verdict: str) -> list[int]:
        """The numbers of the deals that were "won", "lost" or "unknown"."""
        word = choose(verdict, VERDICTS, "a verdict", {"undecided": "unknown"})
        wanted = VERDICTS.index(Verdict(word))
        return [n for n, code in zip(self.numbers, self._codes, strict=True) if code == wanted]

    def batches(self, size: int = 30) -> list[int]:
        """The wins in each `size` deals in a row. A last, short batch is left out."""
        size = whole_number(size, "The size of a batch", 1, self.asked, SolitaireError)
        if size > self.total:
            raise SolitaireError(
                f"This survey was interrupted after {counted(self.total, 'deal')}, too few for "
                f"a batch of {size:,}. Run it again, or take smaller batches."
            )
        starts = range(0, self.total - size + 1, size)
        return [self._codes.count(WON, start, start + size) for start in starts]

    def running(self, count: int) -> tuple[float, Interval]:
        """The rate and the interval as they stood after the first `count` deals."""
        count = whole_number(count, "The number of deals", 1, self.total, SolitaireError)
        won, unknown = (self._codes.count(code, 0, count) for code in (WON, UNDECIDED))
        return won / count, wilson(won, count, unknown)

    def game(self, number: int | str) -> Game:
        """One deal played again, for `sol.play`: the player's game, or the solver's win."""
        number = read_deal_number(number)
        if number not in self.numbers:
            raise SolitaireError(f"Deal {number} is not in this survey.")
        return self._trial.replay(number, self._outcome(self.numbers.index(number)))

    def versus(self, other: Survey) -> Difference:
        """This rate minus another, on the deals that the two surveys share."""
        return _difference(self, other)

    def plays_as(self, other: Survey) -> bool:
        """Did two players make the very same moves, in every deal?"""
        return not self.peeks and self._outcomes == other._outcomes

    def rows(self) -> list[Row]:
        """A dict for each deal, ready for `pandas.DataFrame`."""
        return list(self._rows())

    def to_csv(self, path: str | PathLike[str]) -> None:
        """Write `rows` to a file that a spreadsheet opens."""
        write_csv(path, next(self._rows()), self._rows())

    def chart(self, ax: Axes | None = None) -> Picture:
        """The rate with its interval."""
        return Picture(*rate_chart([self]), ax)

    def running_chart(self, ax: Axes | None = None) -> Picture:
        """The interval closing as the deals add up."""
        return running_chart(self, interruption(self), ax)

    def batches_chart(self, size: int = 30, ax: Axes | None = None) -> Picture:
        """How much the wins vary from one batch of `size` deals to the next."""
        return batches_chart(self, size, interruption(self), ax)

    def __repr__(self) -> str:
        interval, deals = self.interval, counted(self.total, "deal")
        if self.peeks:
            counts = (
                f"{self.won:,} of {deals} can be won, {self.lost:,} cannot, "
                f"{self.unknown:,} undecided"
            )
        else:
            counts = f"won {self.won:,} of {deals}"
        rate = ("at least " if self.unknown else "") + interval.percent(self.rate)
        stopped = interruption(self)
        return f"{self.label}: {counts}. That is {rate} (95% interval {interval}).{stopped}"

    def _repr_mimebundle_(self, **options: Any) -> object:
        return self.chart()._repr_mimebundle_(**options)

    @cached_property
    def _codes(self) -> bytes:
        return bytes(iter(self._outcomes[:: self._trial.width]))

    @cached_property
    def _verdicts(self) -> dict[int, Verdict]:
        return {n: VERDICTS[code] for n, code in zip(self.numbers, self._codes, strict=True)}

    def _outcome(self, index: int) -> Outcome:
        width = self._trial.width
        return tuple(self._outcomes[index * width : (index + 1) * width])

    def _rows(self) -> Iterator[Row]:
        for index, number in enumerate(self.numbers):
            outcome = self._outcome(index)
            yield {
                "game": self.rules.name,
                "player": self.who,
                "deal": number,
                "verdict": VERDICTS[outcome[0]].value,
                **self._trial.details(outcome),
            }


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
        """The difference in rates. A deal that either side left undecided adds nothing to it."""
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
        return difference_chart(self, ax)

    def __repr__(self) -> str:
        first, second = self.names
        undecided = f", with {self.unknown:,} undecided" if self.unknown else ""
        sentence = (
            f"Of {shared_deals(self.total, self.first, self.second)}, {first} alone wins "
            f"{len(self.only_first):,}, {second} alone wins {len(self.only_second):,}, "
            f"both win {self.both:,} and neither wins {self.neither:,}{undecided}. "
            f"{self.conclusion}"
        )
        if not _deal_alike(self.first, self.second):
            what = "layouts" if self.first.rules.layout != self.second.rules.layout else "cards"
            sentence += f" The {what} differ, so a deal number gives each its own table."
        return sentence + interruption(self.first, self.second)

    def _repr_mimebundle_(self, **options: Any) -> object:
        return self.chart()._repr_mimebundle_(**options)


def _difference(first: Survey, second: Survey) -> Difference:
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
        """Counts the deals with these verdicts. "lost unknown" stands for either of the two."""
        return sum(len(deals.get((a, b), ())) for a in mine.split() for b in other.split())

    # Each end of the interval assumes the most extreme result for the undecided deals.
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


def interruption(*surveys: Survey) -> str:
    """A sentence to add, with a space before it, if any of these surveys was cut short."""
    asked = [survey.asked for survey in surveys if survey.interrupted]
    return f" Interrupted: {max(asked):,} were asked for." if asked else ""


def shared_deals(count: int, *surveys: Survey) -> str:
    """Says "the same deals" only if a deal number puts the same cards in the same places."""
    same = _deal_alike(*surveys)
    return f"the same {counted(count, 'deal')}" if same else counted(count, "deal number")


def _deal_alike(*surveys: Survey) -> bool:
    tables = (deal(survey.rules, 1) for survey in surveys)
    return len({(t.stock, *(down + up for down, up in t.columns)) for t in tables}) == 1
