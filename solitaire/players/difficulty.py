"""Easy, medium and hard deals: how often a casual player, who cannot peek, wins each one."""

import json
import random
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ..game.catalog import POCKET
from ..game.kinship import key_of_game
from ..game.position import Position, deal
from ..game.rules import Rules
from ..solver.budget import COMPILED, costs, slowness
from ..solver.searcher import interactive_searcher
from ..solver.solving import COMPILING, check_position, decide, interactive_budget, warm_up
from ..solver.verdicts import Verdict

LEVELS = {"easy": 0.5, "medium": 0.15, "hard": 0.0}  # The least rate of each.
TRIES = 200
FIRST_DEALS = Path(__file__).with_name("first_deals.json")

_FIRST_TRIES = 20  # They show that most deals are not of the level that is wanted.
_QUICK_SEARCH = 20_000
_TRIES_FOR_A_DEAL, _EFFORT_FOR_A_DEAL = 10_000, 5_000_000  # Each is a few seconds.


class Difficulty(NamedTuple):
    level: str  # "easy", "medium", "hard", "lost" or "unknown".
    rate: float | None  # The share of its tries that the casual player won. None if it cannot try.

    def __repr__(self) -> str:
        if self.level == "lost":
            return "Lost: the solver proved that nobody can win this."
        if self.rate is None:
            return "Unknown: the casual player cannot play by a rule of your own."
        wins = f"a casual player won {round(self.rate * TRIES) or 'none'} of {TRIES} tries"
        if self.level == "unknown":
            return f"Unknown: {wins}, and the solver could not tell whether it can be won."
        return f"{self.level.capitalize()}: {wins}{'' if self.rate else ', but it can be won'}."


def difficulty(position: Position) -> Difficulty:
    """How hard a deal is to win. To tell a hard one from a lost one, it looks at every card."""
    check_position(position)
    rules = position.rules
    rate = _wins(position, 1, TRIES) / TRIES if can_rate(rules) else None
    verdict = Verdict.WON if rate else decide(position, interactive_budget(rules))[0]
    if verdict == Verdict.LOST:
        return Difficulty("lost", 0.0)
    if rate is None or verdict == Verdict.UNKNOWN:
        return Difficulty("unknown", rate)
    return Difficulty(_level(rate), rate)


def can_rate(rules: Rules) -> bool:
    return type(rules) is Rules and rules.allow is None


def deal_of_level(rules: Rules, level: str, numbers: Iterable[int]) -> int | None:
    """One of these deals that has this `difficulty`. None if none is found in a few seconds."""
    share = 1 if costs() is COMPILED else 20  # Plain Python has time for less.
    searcher = interactive_searcher(rules, None, _EFFORT_FOR_A_DEAL // slowness(rules) // share**2)
    searcher.max_positions = min(searcher.max_positions, _QUICK_SEARCH)
    tries_left = _TRIES_FOR_A_DEAL // rules.decks**2 // share
    for number in numbers:
        if searcher.is_spent or tries_left <= 0:
            break
        verdict = searcher.verdict(position := deal(rules, number))
        if verdict == Verdict.LOST:
            continue
        won, tries_left = _wins(position, 1, _FIRST_TRIES), tries_left - _FIRST_TRIES
        if _level(won / _FIRST_TRIES) == level and (won or verdict == Verdict.WON):
            won += _wins(position, _FIRST_TRIES + 1, TRIES)
            if _level(won / TRIES) == level:
                return number
            tries_left -= TRIES
    return None


def first_deal(rules: Rules) -> int | None:
    """An easy deal of a known game. These are stored, so that a newcomer waits for no search."""
    numbers = _first_deals().get(key_of_game(rules) or "")
    return random.SystemRandom().choice(numbers) if numbers else None


def warm_up_rating(rules: Rules, say: Callable[[str], object] = print) -> None:
    """Get ready to rate deals. If that means compiling, `say` is first given a sentence."""
    from ..solver.kernel.runtime import announcing  # This loads numba, which is slow.

    warm_up(say, rules)
    with announcing(lambda: say(COMPILING)):
        _wins(deal(POCKET, 1), 1, 1)


def _wins(position: Position, first: int, last: int) -> int:
    from .planner.casual import wins  # This loads numba, which is slow.

    return wins(position, first, last)


def _level(rate: float) -> str:
    return next(level for level, least in LEVELS.items() if rate >= least)


@cache
def _first_deals() -> dict[str, list[int]]:
    return dict(json.loads(FIRST_DEALS.read_bytes()))
