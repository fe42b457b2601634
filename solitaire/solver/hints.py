"""Help for a player, from a solver that sees the hidden cards."""

from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from ..core.cards import Card, deck
from ..core.errors import LimitError
from ..core.moves import Move
from ..core.playing import after
from ..game.catalog import as_rules
from ..game.position import Position, deal
from ..game.rules import Rules
from ..text.values import whole_number
from .intents import intents_of, winning_moves
from .solving import DEFAULT_BUDGET, Solution, check_budget, check_position, decide, solve
from .tidying import tidied

# Dealing takes about as long as searching this many positions.
_EFFORT_OF_DEALING = 200


def winnable_deal(
    rules: Rules | str,
    numbers: Iterable[int],
    max_positions: int = 50_000,
    max_effort: int = 10_000_000,
) -> int | None:
    """The first of these deals that is proved winnable within `max_positions`.

    None if the numbers run out, or once about `max_effort` positions are searched in all.
    So `numbers` may be endless, even in a game that can never be won.
    """
    rules = as_rules(rules)
    effort_left = whole_number(max_effort, "max_effort", 1, 10**12, LimitError)
    for number in numbers:
        verdict, positions = decide(deal(rules, number), max_positions)
        if verdict == "won":
            return number
        effort_left -= positions + _EFFORT_OF_DEALING
        if effort_left <= 0:
            break
    return None


def verdicts_after(position: Position, max_positions: int = DEFAULT_BUDGET) -> dict[Move, str]:
    """For each legal move, whether the game is "won", "lost" or "unknown" after it."""
    check_position(position)
    return {
        move: decide(after(position, move), max_positions)[0] for move in position.legal_moves()
    }


class _Plan(NamedTuple):
    moves: tuple[Move, ...]
    positions: tuple[Position, ...]  # The start, and the position after each move.
    searched: int


class Guide:
    """Gives hints that belong to one plan.

    A fresh search after each move could find a different win each time, and lead the player in a
    circle. So the guide keeps its last winning line, and stays with it for as long as it can.
    """

    def __init__(self, max_positions: int = DEFAULT_BUDGET) -> None:
        self.max_positions = check_budget(max_positions)
        self._plan: _Plan | None = None
        self._no_win: Solution | None = None  # So that asking twice does not search twice.

    def solution(self, position: Position) -> Solution:
        """Like `solve`. The first of its moves is the hint."""
        check_position(position)
        plan, no_win = self._plan, self._no_win
        if plan and position in plan.positions:
            moves = plan.moves[plan.positions.index(position) :]
            return Solution("won", list(moves), plan.searched, position)
        if no_win and no_win.start == position:
            return no_win
        found = (plan and _adapted(plan, position)) or solve(position, self.max_positions)
        if found.verdict == "won":
            positions = tuple(accumulate(found.moves, after, initial=position))
            self._plan = _Plan(tuple(found.moves), positions, found.positions)
        else:
            self._no_win = found
        return found


def _adapted(plan: _Plan, position: Position) -> Solution | None:
    """The rest of the plan, if cards have only gone home ahead of it, as autoplay sends them."""
    if position.rules != plan.positions[0].rules:
        return None
    home = set(filter(position.is_home, deck(position.rules.ranks)))
    table = _apart_from(position, home)
    for at, planned in reversed(list(enumerate(plan.positions))):
        if _apart_from(planned, home) == table:
            early = {card for card in home if not planned.is_home(card)}
            intents = [
                intent
                for intent in intents_of(planned, plan.moves[at:])
                if intent.card not in early
            ]
            if rest := winning_moves(position, intents):
                return Solution("won", tidied(position, rest), plan.searched, position)
    return None


def _apart_from(position: Position, cards: set[Card]) -> list[list[Card]]:
    piles = [position.waste + position.stock, *(down + up for down, up in position.columns)]
    return [[card for card in pile if card not in cards] for pile in piles]
