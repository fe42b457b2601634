"""Which searches to run on a position, and how they share the budget."""

from functools import partial
from typing import NamedTuple

from ...game.catalog import POCKET
from ...game.position import Position
from ...game.rules import Rules
from ..memory import within_memory
from ..verdicts import Finding, Verdict
from .loading import as_bytes, dealer
from .records import Game
from .rule_tables import inexact_tables_for, strict_sets, tables_for
from .running import Run, relaxed_verdict
from .winning_line import winning_line

# Most positions are settled within this many, and need nothing cleverer.
FIRST_TRY = 10_000


class _Result(NamedTuple):
    verdict: Verdict
    positions: int  # Of all the searches together.
    run: Run  # The last search of the real game. After a win, it holds the way there.


class Strategy:
    """The kernel, set up for one game."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.game, self.inexact_game = tables_for(rules), inexact_tables_for(rules)
        self.deal_as_bytes = dealer(rules)

    def solve(self, start: Position, max_positions: int) -> Finding:
        verdict, positions, run = self._run_searches(as_bytes(start), max_positions)
        if verdict != Verdict.WON:
            return Finding(verdict, positions)
        return Finding(verdict, positions, partial(winning_line, start, run.path()))

    def decide(self, start: Position, max_positions: int) -> tuple[Verdict, int]:
        return self._run_searches(as_bytes(start), max_positions)[:2]

    def decide_deal(self, number: int, max_positions: int) -> tuple[Verdict, int]:
        return self._run_searches(self.deal_as_bytes(number), max_positions)[:2]

    @within_memory
    def _run_searches(self, data: bytes, max_positions: int) -> _Result:
        """Most games get one search. Those like Yukon, with their many twins, get more."""
        if self.inexact_game is None or max_positions < 2 * FIRST_TRY:
            return _search(self.game, data, 0, max_positions)

        found = _search(self.game, data, 0, FIRST_TRY)
        if found.verdict != Verdict.UNKNOWN:
            return found

        spent = found.positions
        for strict in strict_sets(self.rules):
            share = (max_positions - spent) // 16
            verdict, positions = relaxed_verdict(self.game, data, strict, share)
            spent += positions
            if verdict == Verdict.LOST:
                return _Result(verdict, spent, found.run)

        # Treating twins as alike skips some real positions. So this search may miss a win, and
        # its "lost" is ignored. But it sees far fewer near copies, and its wins are real.
        found = _search(self.inexact_game, data, spent, (max_positions - spent) * 2 // 3)
        if found.verdict == Verdict.WON:
            return found
        spent = found.positions
        del found  # Frees its memory for the last search.
        return _search(self.game, data, spent, max_positions - spent)


def _search(game: list[Game], data: bytes, spent: int, max_positions: int) -> _Result:
    run = Run(game, data, max_positions)
    return _Result(run.verdict, spent + run.positions, run)


def compile_all() -> None:
    """numba compiles a function, or loads it from the cache, when it is first called."""
    game, start = tables_for(POCKET), dealer(POCKET)(1)
    Run(game, start, 1)
    relaxed_verdict(game, start, 0, 1)
