"""Can this position be won? The solver sees every card, the face-down ones too."""

import sys
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, partial
from typing import TYPE_CHECKING

from ..core.errors import SolitaireError
from ..core.moves import Move
from ..game.position import Position
from ..game.rules import Rules
from ..game.view import View
from ..wording.words import counted, quoted
from .best_first import BestFirst
from .budget import DEFAULT_BUDGET, MAX_BUDGET, as_budget, check_budget, interactive_budget
from .detours import without_detours
from .known_rules import is_one_deck_kernels, kernel_understands, needs_twin_kernel
from .tidying import tidied
from .verdicts import Verdict

if TYPE_CHECKING:
    from .kernel.strategy import Strategy
    from .kernel.twins.search import TwinStrategy

__all__ = [
    "DEFAULT_BUDGET",
    "MAX_BUDGET",
    "Solution",
    "Verdict",
    "check_budget",
    "check_position",
    "decide",
    "interactive_budget",
    "solve",
    "solver_for",
    "warm_up",
]

COMPILING = "Compiling the solver. This takes some seconds, and happens only once."

# Asking the system about memory takes longer than most searches, so repeated ones ask only once.
_checked_once = lru_cache(maxsize=16)(check_budget)

_warming = threading.Lock()


@dataclass(frozen=True, repr=False)
class Solution:
    """The solver's answer for `start`. `positions` is how many it searched."""

    verdict: Verdict
    positions: int
    start: Position
    _make_moves: Callable[[], list[Move]] = field(default=list, compare=False)

    @cached_property
    def moves(self) -> list[Move]:
        """The way to win; empty for the other verdicts.

        Tidying it takes longer than most searches, so that waits until it is asked for.
        """
        return self._make_moves()

    def __repr__(self) -> str:
        searched = counted(self.positions, "position")
        if self.start.is_won:
            return "This game is already won."
        if self.verdict == Verdict.WON:
            moves = counted(len(self.moves), "move")
            return f"This can be won: the solver found a way in {moves}, after seeing {searched}."
        if self.verdict == Verdict.LOST:
            return f"This cannot be won: the solver proved it, after seeing {searched}."
        return f"It is unknown whether this can be won: the solver stopped after {searched}."


def solve(position: Position, max_positions: int = DEFAULT_BUDGET) -> Solution:
    """Search for a win, looking at no more than `max_positions` positions."""
    check_position(position)
    budget = check_budget(max_positions, rules=position.rules)
    verdict, positions, line = solver_for(position.rules).solve(position, budget)
    if verdict != Verdict.WON:
        return Solution(verdict, positions, position)
    return Solution(verdict, positions, position, partial(_tidy_line, position, line))


def _tidy_line(start: Position, line: Callable[[], list[Move]]) -> list[Move]:
    # `tidied` finds more, but it works only with no twins, redeal or `allow` function.
    return (tidied if is_one_deck_kernels(start.rules) else without_detours)(start, line())


def decide(position: Position, max_positions: int = DEFAULT_BUDGET) -> tuple[Verdict, int]:
    """The verdict and the count of positions that `solve` would give, without the moves."""
    check_position(position)
    budget = _checked_once(as_budget(max_positions), rules=position.rules)
    return solver_for(position.rules).decide(position, budget)


@lru_cache(maxsize=64)
def solver_for(rules: Rules) -> "Strategy | TwinStrategy | BestFirst":
    """A kernel if one understands these rules, and otherwise the general search."""
    if not kernel_understands(rules):
        return BestFirst(rules)
    warm_up(lambda sentence: print(sentence, file=sys.stderr), rules)
    from .kernel.strategy import Strategy
    from .kernel.twins.search import TwinStrategy

    return TwinStrategy(rules) if needs_twin_kernel(rules) else Strategy(rules)


def warm_up(say: Callable[[str], object] = print, rules: Rules | None = None) -> None:
    """Get the solver ready, for one game or for all. If it must compile, it will first `say` so."""
    # numba is slow to import, so nothing loads a kernel until now.
    from .kernel.runtime import announcing
    from .kernel.strategy import compile_all
    from .kernel.twins.search import compile_twins

    with _warming, announcing(lambda: say(COMPILING)):
        if rules is None or not needs_twin_kernel(rules):
            compile_all()
        if rules is None or needs_twin_kernel(rules):
            compile_twins()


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
