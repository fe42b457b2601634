"""A best-first search on the engine itself. It is slow, but right for any rules.

It takes no shortcut: it tries every legal move, and skips only a position that it has seen.
"""

from heapq import heappop, heappush
from itertools import pairwise

from ..core.judge import legal_steps
from ..core.moves import Move, move_of
from ..core.playing import after_step
from ..core.steps import Step
from ..game.position import Position, deal
from ..game.rules import Rules
from .verdicts import Finding, Verdict

# For each position seen, the one before it and the step between them.
CameFrom = dict[Position, tuple[Position, Step] | None]


class BestFirst:
    """It has the same methods as the kernel's Strategy."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def solve(self, start: Position, max_positions: int) -> Finding:
        if start.is_won:
            return Finding(Verdict.WON, 1)
        came_from: CameFrom = {start: None}
        frontier = [(0, 0, start)]
        while frontier:
            *_, position = heappop(frontier)
            for step in legal_steps(position):
                following = after_step(position, step)
                if following in came_from:
                    continue
                if len(came_from) == max_positions:
                    return Finding(Verdict.UNKNOWN, max_positions)
                came_from[following] = position, step
                if following.is_won:
                    return Finding(Verdict.WON, len(came_from), _line_to(following, came_from).copy)
                # Of two that look as good, the newer goes first.
                heappush(frontier, (_distance(following), -len(came_from), following))
        return Finding(Verdict.LOST, len(came_from))

    def decide(self, start: Position, max_positions: int) -> tuple[Verdict, int]:
        return self.solve(start, max_positions)[:2]

    def decide_deal(self, number: int, max_positions: int) -> tuple[Verdict, int]:
        return self.decide(deal(self.rules, number), max_positions)


def _distance(position: Position) -> int:
    """A guess at how far off the win is: face-down cards, broken runs, and cards not yet home."""
    takes = position.rules.takes
    breaks = sum(
        card not in takes[onto] for _, up in position.columns for onto, card in pairwise(up)
    )
    unplayed = len(position.stock) + len(position.waste) + position.in_reserve
    return 4 * position.face_down + 2 * (breaks + unplayed) - position.cards_home


def _line_to(position: Position, came_from: CameFrom) -> list[Move]:
    moves = []
    while link := came_from[position]:
        position, step = link
        moves.append(move_of(position, step))
    return moves[::-1]
