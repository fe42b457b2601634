"""Checking that a new puzzle can be solved."""

from collections.abc import Sequence

from ..core.errors import SolitaireError
from ..core.moves import Move
from ..core.search import Found, shortest_way
from ..game.goals import Goal
from ..game.position import Position
from ..solver.budget import interactive_budget
from ..solver.solving import solve
from ..text.words import counted

_SEARCH_TO_SET = 20_000


def solution_of(start: Position, goal: Goal, max_moves: int | None) -> Sequence[Move]:
    if goal.reached(start):
        raise SolitaireError(f'This is no puzzle: "{goal.words}" is done before the first move.')
    found = shortest_way(start, goal.reached, _SEARCH_TO_SET, max_moves)
    if not found.complete and not start.partial:
        found = _along_a_win(start, goal, max_moves)
    if found.moves:
        return found.moves
    if found.complete:
        limit = f" in {counted(max_moves, 'move')}" if max_moves else ""
        raise SolitaireError(
            f"This puzzle cannot be solved: under {start.rules.name}, "
            f'no way reaches "{goal.words}"{limit}.'
        )
    raise SolitaireError(
        f"No solution was found in {_SEARCH_TO_SET:,} positions, so this puzzle may have none. "
        "Try fewer cards, or a nearer goal."
    )


def _along_a_win(start: Position, goal: Goal, max_moves: int | None) -> Found:
    """A goal too far for the plain search may lie on the solver's way to a win."""
    solved, position = solve(start, interactive_budget(start.rules)), start
    for count, move in enumerate(solved.moves[:max_moves], 1):
        position = position.play(move)
        if goal.reached(position):
            return Found(tuple(solved.moves[:count]))
    return Found(None, complete=solved.verdict == "lost" and goal.is_the_win)
