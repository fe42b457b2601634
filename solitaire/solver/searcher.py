"""Many searches that share one allowance of effort.

Effort is counted in positions, not in seconds, so every machine gives the same answer.
"""

from ..core.moves import Move
from ..core.playing import after
from ..game.position import Position
from ..game.rules import Rules
from .budget import COMPILED, as_budget, costs, interactive_budget, slowness
from .solving import Solution, decide, solve
from .verdicts import Verdict

UNLIMITED = COMPILED.interactive_in_all


class Searcher:
    """Asks the solver about positions, and keeps count of the effort.

    With a `weight`, each position counts as that many, against both limits.
    """

    def __init__(
        self,
        max_positions: int,
        max_effort: int = UNLIMITED,
        setting_up: int = COMPILED.setting_up,
        weight: int = 1,
    ) -> None:
        self.max_positions = as_budget(max_positions)
        self.max_effort = as_budget(max_effort, "max_effort", UNLIMITED)
        self.setting_up = setting_up
        self.weight = weight
        self.effort = 0

    @property
    def is_spent(self) -> bool:
        return self.effort >= self.max_effort

    def verdict(self, position: Position, shares: int = 1) -> Verdict:
        """The search may use 1 / `shares` of the effort that is left."""
        verdict, positions = decide(position, self._budget(shares))
        self.effort += positions * self.weight + self.setting_up
        return verdict

    def solution(self, position: Position, shares: int = 1) -> Solution:
        found = solve(position, self._budget(shares))
        self.effort += found.positions * self.weight + self.setting_up
        return found

    def wins(self, position: Position, move: Move) -> bool:
        return self.verdict(after(position, move)) == Verdict.WON

    def _budget(self, shares: int) -> int:
        share = min(self.max_positions, (self.max_effort - self.effort) // shares)
        return max(1, share // self.weight)


def steady_searcher(rules: Rules, max_positions: int, effort: int) -> Searcher:
    """A searcher for which this `effort` takes about the same time in any game."""
    weight = slowness(rules)
    return Searcher(max_positions, UNLIMITED if weight == 1 else 2 * effort, weight=weight)


def interactive_searcher(
    rules: Rules, max_positions: int | None, max_effort: int | None
) -> Searcher:
    """A limit that is None becomes what a person at the board will wait for."""
    cost = costs(rules)
    return Searcher(
        interactive_budget(rules) if max_positions is None else max_positions,
        cost.interactive_in_all if max_effort is None else max_effort,
        cost.setting_up,
    )
