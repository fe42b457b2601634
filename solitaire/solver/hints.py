"""Help for a player, from a solver that sees the hidden cards.

`max_positions` limits one search, and `max_effort` all the searches of a call together. Left out,
each is what a person at the board will wait for on this machine.
"""

from collections.abc import Iterable
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from ..core.cards import Card
from ..core.moves import Move
from ..core.playing import after
from ..game.catalog import as_rules
from ..game.position import Position, deal
from ..game.rules import Rules
from .budget import as_budget, costs, interactive_budget
from .intents import intents_of, winning_moves
from .known_rules import is_one_deck_kernels
from .searcher import interactive_searcher
from .solving import Solution, check_position, solve
from .tidying import tidied
from .verdicts import Verdict

# It is quicker to try another deal than to search a hard one for long.
_POSITIONS_A_DEAL = 50_000
_EFFORT_TO_FIND_A_DEAL = 10_000_000


def winnable_deal(
    rules: Rules | str,
    numbers: Iterable[int],
    max_positions: int | None = None,
    max_effort: int | None = None,
) -> int | None:
    """The first of these deals that is proved winnable.

    None if the numbers or the effort run out. So `numbers` may be endless, even in a game that
    can never be won.
    """
    rules = as_rules(rules)
    if max_effort is None:
        max_effort = min(_EFFORT_TO_FIND_A_DEAL, costs(rules).interactive_in_all)
    searcher = interactive_searcher(rules, max_positions, max_effort)
    if max_positions is None:
        searcher.max_positions = min(searcher.max_positions, _POSITIONS_A_DEAL)
    for number in numbers:
        if searcher.verdict(deal(rules, number), shares=4) == Verdict.WON:
            return number
        if searcher.is_spent:
            break
    return None


def verdicts_after(
    position: Position, max_positions: int | None = None, max_effort: int | None = None
) -> dict[Move, Verdict]:
    """For each legal move, whether the game is "won", "lost" or "unknown" after it."""
    check_position(position)
    searcher = interactive_searcher(position.rules, max_positions, max_effort)
    moves = position.legal_moves()
    return {
        move: searcher.verdict(after(position, move), shares=len(moves) - done)
        for done, move in enumerate(moves)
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

    def __init__(self, max_positions: int | None = None) -> None:
        """A hint takes one search at most. The solver is not loaded until the first hint."""
        self.max_positions = None if max_positions is None else as_budget(max_positions)
        self._plan: _Plan | None = None
        self._no_win: Solution | None = None  # So that asking twice does not search twice.

    def solution(self, position: Position) -> Solution:
        """Like `solve`. The first of its moves is the hint."""
        check_position(position)
        plan, no_win = self._plan, self._no_win
        if plan and position in plan.positions:
            moves = plan.moves[plan.positions.index(position) :]
            return Solution(Verdict.WON, plan.searched, position, partial(list, moves))
        if no_win and no_win.start == position:
            return no_win
        found = (plan and _adapted(plan, position)) or solve(
            position, self.max_positions or interactive_budget(position.rules)
        )
        if found.verdict == Verdict.WON:
            positions = tuple(accumulate(found.moves, after, initial=position))
            self._plan = _Plan(tuple(found.moves), positions, found.positions)
        else:
            self._no_win = found
        return found


def _adapted(plan: _Plan, position: Position) -> Solution | None:
    """The rest of the plan, if the only change is that some cards went home early."""
    if position.rules != plan.positions[0].rules or not is_one_deck_kernels(position.rules):
        return None
    home = set(filter(position.is_home, position.rules.faces))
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
                return Solution(
                    Verdict.WON, plan.searched, position, partial(tidied, position, rest)
                )
    return None


def _apart_from(position: Position, cards: set[Card]) -> list[list[Card]]:
    piles = [position.waste + position.stock, tuple(sorted(filter(None, position.cells)))]
    piles += [down + up for down, up in position.columns + position.reserves]
    return [[card for card in pile if card not in cards] for pile in piles]
