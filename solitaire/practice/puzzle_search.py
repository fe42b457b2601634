"""Checking that a new puzzle can be solved."""

from collections.abc import Iterable, Sequence

from ..core.errors import IllegalMoveError, LimitError, SolitaireError
from ..core.moves import Move
from ..core.search import Found, shortest_way
from ..game.goals import Goal
from ..game.position import Position
from ..notation.move_text import TypedMove
from ..solver.budget import PLAIN, interactive_budget
from ..solver.solving import solve
from ..wording.words import counted

_SEARCH_TO_SET = 20_000


class Effort:
    """How many positions the puzzles of one set may look at, together."""

    def __init__(self, positions: int) -> None:
        self._limit = self._left = positions

    def spend(self, positions: int = 1) -> None:
        self._left -= positions
        if self._left < 0:
            raise LimitError(
                f"Checking a set may look at {self._limit:,} positions, and here they ran out. "
                "Give the hardest puzzles a solution, or make two sets."
            )


def solution_of(
    start: Position, goal: Goal, max_moves: int | None, effort: Effort | None = None
) -> Sequence[Move]:
    def reached(position: Position) -> object:
        if effort:
            effort.spend()
        return goal.reached(position)

    _refuse_if_done(start, goal)
    found = shortest_way(start, reached, _SEARCH_TO_SET, max_moves)
    if not found.complete and not start.partial:
        found = _along_a_win(start, goal, max_moves, effort)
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


def checked_solution(
    start: Position,
    goal: Goal,
    max_moves: int | None,
    given: Iterable[TypedMove],
    effort: Effort | None = None,
) -> Sequence[Move]:
    """The given moves, as far as the goal. Playing them is far quicker than a search."""
    _refuse_if_done(start, goal)
    position, moves = start, list[Move]()
    for typed in given:
        if effort:
            effort.spend(2)  # The move is judged twice.
        try:
            moves.append(position.checked(typed))
        except IllegalMoveError as error:
            raise IllegalMoveError(f"Move {len(moves) + 1} is not legal. {error}") from None
        position = position.play(moves[-1])
        if goal.reached(position):
            break
    else:
        raise SolitaireError(f'These moves do not reach "{goal.words}".')
    if max_moves and len(moves) > max_moves:
        raise SolitaireError(f"It takes {len(moves)} moves, and the puzzle allows {max_moves}.")
    return moves


def _refuse_if_done(start: Position, goal: Goal) -> None:
    if goal.reached(start):
        raise SolitaireError(f'This is no puzzle: "{goal.words}" is done before the first move.')


def _along_a_win(
    start: Position, goal: Goal, max_moves: int | None, effort: Effort | None
) -> Found:
    """A goal too far for the plain search may lie on the solver's way to a win."""
    # A set gets a browser's budget everywhere: what opens for a teacher must open for the class.
    solved = solve(start, PLAIN.interactive if effort else interactive_budget(start.rules))
    if effort:
        effort.spend(PLAIN.interactive)
    position = start
    for count, move in enumerate(solved.moves[:max_moves], 1):
        position = position.play(move)
        if goal.reached(position):
            return Found(tuple(solved.moves[:count]))
    return Found(None, complete=solved.verdict == "lost" and goal.is_the_win)
