"""Can this position be won? The solver sees every card, the face-down ones too."""

import sys
import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from ..core.errors import SolitaireError
from ..core.moves import Move
from ..game.position import Position
from ..game.view import View
from ..text.words import counted, quoted
from .budget import DEFAULT_BUDGET, MAX_BUDGET, as_budget, check_budget
from .kernel.winning_line import winning_line
from .tidying import tidied

if TYPE_CHECKING:
    from .kernel.strategy import Finding

__all__ = [
    "DEFAULT_BUDGET",
    "MAX_BUDGET",
    "Solution",
    "check_budget",
    "check_position",
    "decide",
    "solve",
    "warm_up",
]

COMPILING = "Compiling the solver. This takes some seconds, and happens only once."

# Asking the system about memory takes longer than most searches, so repeated ones ask only once.
_checked_once = lru_cache(maxsize=16)(check_budget)

_warming = threading.Lock()


@dataclass(frozen=True, repr=False)
class Solution:
    """What the solver found out about `start`, by looking at so many `positions`."""

    verdict: str  # "won", "lost" (proved) or "unknown" (the budget ran out).
    moves: list[Move]  # The way to win; empty for the other verdicts.
    positions: int
    start: Position

    def __repr__(self) -> str:
        searched = counted(self.positions, "position")
        if self.start.is_won:
            return "This game is already won."
        if self.verdict == "won":
            moves = counted(len(self.moves), "move")
            return f"This can be won: the solver found a way in {moves}, after seeing {searched}."
        if self.verdict == "lost":
            return f"This cannot be won: the solver proved it, after seeing {searched}."
        return f"It is unknown whether this can be won: the solver stopped after {searched}."


def solve(position: Position, max_positions: int = DEFAULT_BUDGET) -> Solution:
    """Search for a win, looking at no more than `max_positions` positions."""
    check_position(position)
    found = _solver()(position, check_budget(max_positions))
    moves = []
    if found.verdict == "won":
        moves = tidied(position, winning_line(position, found.run.path()))
    return Solution(found.verdict, moves, found.positions, position)


def decide(position: Position, max_positions: int = DEFAULT_BUDGET) -> tuple[str, int]:
    """The verdict and the count of positions that `solve` would give, without the moves."""
    check_position(position)
    found = _solver()(position, _checked_once(as_budget(max_positions)))
    return found.verdict, found.positions


def warm_up(say: Callable[[str], object] = print) -> None:
    """Get the solver ready. If that means compiling it, `say` is first given a sentence."""
    # numba is slow to import, so nothing loads it until now.
    from .kernel.compiling import announcing
    from .kernel.running import compile_all

    with _warming, announcing(lambda: say(COMPILING)):
        compile_all()


@cache
def _solver() -> Callable[[Position, int], "Finding"]:
    warm_up(lambda sentence: print(sentence, file=sys.stderr))
    from .kernel.strategy import investigate

    return investigate


def check_position(position: object) -> None:
    """Raise SolitaireError unless the solver can take this position."""
    if isinstance(position, View):
        raise SolitaireError(
            "The solver has to see every card, and a View hides some. Give it a Position."
        )
    if not isinstance(position, Position):
        raise SolitaireError(
            f'The solver needs a position, such as sol.deal("russian", 1), not {quoted(position)}.'
        )
    if position.partial:
        raise SolitaireError(
            "The solver needs the whole deck, and this position is partial: it leaves cards out."
        )
