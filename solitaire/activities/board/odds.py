"""The workshop's odds: how often a game can be won, beside its parent on the same deals."""

from array import array
from collections.abc import Iterator
from time import monotonic

from ...game.rules import Rules
from ...solver.budget import slowness
from ...surveys.rate_chart import rate_of
from ...surveys.results import Survey, shared_deals
from ...surveys.trials import SolverTrial
from ...wording.grid import Bar, Grid

MOST_DEALS = 5_000
POSITIONS = 40_000  # For one deal. The general search is slower, and gets fewer.
_EFFORT = 10_000_000  # For all the deals of both games. That is some seconds.
_STEP_SECONDS = 0.1  # A flip of a switch waits for the step that is under way.
_CAPTION, _HEADING = "How often it can be won", ("Game", "Can be won", "95% interval")


class Odds:
    def __init__(self) -> None:
        self._outcomes: dict[Rules, array[int]] = {}  # Kept, so a parent is searched only once.

    def sheets(self, rules: Rules, parent: Rules) -> Iterator[Grid]:
        """An empty sheet, and then one after each step. The last is the same on every machine."""
        games = list(dict.fromkeys((rules, parent)))
        self._outcomes = {game: self._outcomes.get(game, array("q")) for game in games}
        names = [
            "Your game" if games[1:] and rules.name == parent.name else rules.name,
            parent.name,
        ]
        rows = tuple((name, "…", "…") for name in names[: len(games)])
        yield Grid(_HEADING, rows, _CAPTION, "The solver is starting.", (Bar(0),) * len(rows))
        deals, effort, is_done = 0, 0, False
        while not is_done:
            # The steps start small, so that the interval is seen to narrow.
            began, enough = monotonic(), 1.25 * deals + 5
            while not is_done and deals < enough and monotonic() - began < _STEP_SECONDS:
                deals += 1
                effort += sum(self._search(game, deals) for game in games)
                is_done = deals == MOST_DEALS or effort >= _EFFORT
            surveys = [self._survey(game, deals) for game in games]
            yield _sheet(names, surveys, is_done)

    def _search(self, game: Rules, number: int) -> int:
        """Gives what it cost, in positions of the kernel."""
        outcomes = self._outcomes[game]
        if len(outcomes) < 2 * number:
            outcomes.extend(_trial(game)(number))
        return outcomes[2 * number - 1] * slowness(game)

    def _survey(self, game: Rules, deals: int) -> Survey:
        return Survey(_trial(game), range(1, deals + 1), self._outcomes[game][: 2 * deals], deals)


def _trial(game: Rules) -> SolverTrial:
    return SolverTrial(game, POSITIONS if slowness(game) == 1 else POSITIONS // 20)


def _sheet(names: list[str], surveys: list[Survey], is_done: bool) -> Grid:
    mine = surveys[0]
    deals = shared_deals(mine.total, *surveys) if surveys[1:] else f"{mine.total:,} deals"
    note = f"{'On' if is_done else 'So far, on'} {deals}, all cards seen."
    if any(each.unknown for each in surveys):
        note += " ≥: some were undecided."
    if surveys[1:] and is_done:
        low, high = mine.versus(surveys[1]).interval
        how = "Yours is easier." if low > 0 else "Yours is harder." if high < 0 else "No clear gap."
        note += f" {how}"
    rows = (
        (name, rate_of(each), str(each.interval))
        for name, each in zip(names, surveys, strict=False)
    )
    bars = tuple(Bar(each.rate, each.interval) for each in surveys)
    return Grid(_HEADING, tuple(rows), _CAPTION, note, bars)
