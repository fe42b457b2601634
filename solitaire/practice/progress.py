"""What the record says about a learner: the streak, the themes, and their rate."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from ..core.errors import SolitaireError
from ..game.catalog import NAMED
from ..game.position import deal
from ..notation.move_text import read_deal_number
from ..players import expert, greedy, play_out, random
from ..surveys.intervals import wilson
from .games import PlayedGame
from .learners import store
from .record import Attempt
from .schedule import Schedule
from .task_bank import BANKED, entry_of

FEWEST_TASKS = 5  # Of a theme, before it is called strong or weak.
# Raise a player's number when it changes, and its old results are played again.
EDITIONS = {"random": 1, "greedy": 1, "expert": 3}
LATEST = 200  # Deals of each game, for the comparison.
PLAYERS = {"random": random, "greedy": greedy, "expert": expert}


class Streak(NamedTuple):
    days: int  # In a row, up to today or yesterday.
    longest: int
    has_today: bool


def streak_of(attempts: Iterable[Attempt], today: date) -> Streak:
    """A day counts if a task was tried or a game played, by the clock where that was."""
    days = {day for each in attempts if (day := each.day)}
    lengths: dict[int, int] = {}
    for number in sorted(day.toordinal() for day in days):
        lengths[number] = lengths.get(number - 1, 0) + 1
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
            if entry := entry_of(task):
                tried[entry.theme] += 1
                right[entry.theme] += was_right
    themes = []
    for title in tried:
        verdict, others = "", tried.total() - tried[title]
        if min(tried[title], others) >= FEWEST_TASKS:
            low, high = wilson(right[title], tried[title])
            usual = (right.total() - right[title]) / others
            verdict = "strong" if low > usual else "weak" if high < usual else ""
        themes.append(Theme(title, right[title], tried[title], verdict))
    return sorted(themes, key=lambda theme: (-theme.rate, -theme.tried))


# How the kit's players do on the learner's own deals. A browser is slow, so results are kept.


def comparable(games: Iterable[PlayedGame]) -> dict[str, list[PlayedGame]]:
    """The latest random deals of each known game, by its key."""
    found: dict[str, list[PlayedGame]] = {}
    for game in games:
        with suppress(SolitaireError):  # Anyone can edit a record.
            if game.game in NAMED and game.dealt == "random" and read_deal_number(game.deal):
                found.setdefault(game.game, []).append(game)
    return {key: played[-LATEST:] for key, played in found.items()}


def rivals_in(game: str) -> list[str]:
    """With several decks, the expert is only greedy again."""
    return [player for player in PLAYERS if NAMED[game].decks == 1 or player != "expert"]


def rival_results(player: str, game: str) -> dict[str, str]:
    """For each deal that a player has played, "won" or "lost"."""
    versions = store().kept("player", f"{EDITIONS[player]} {player} {game}")
    return {number: result for each in versions for number, result in each.value.items()}


def play_rival(player: str, game: str, number: str) -> str:
    return "won" if play_out(deal(NAMED[game], number), PLAYERS[player]).position.is_won else "lost"


def keep_rival_result(player: str, game: str, number: str, result: str) -> None:
    key, results = (
        f"{EDITIONS[player]} {player} {game}",
        rival_results(player, game) | {number: result},
    )
    latest = dict(list(results.items())[-5 * LATEST :])
    store().keep("player", key, latest, store().kept("player", key))
