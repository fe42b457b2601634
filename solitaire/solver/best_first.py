"""A best-first search on the engine itself. It is slower than the kernel, but right for any rules.

It takes two shortcuts, and only in games whose rules are all data: a card that is safe to send
home goes at once, and the order of columns and cells counts only while it can matter.
"""

from collections import Counter
from collections.abc import Hashable
from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple

from ..core.autoplay import safe_home_move
from ..core.judge import legal_steps
from ..core.moves import Move, move_of, step_of
from ..core.piles import Kind, Pile
from ..core.playing import after_step
from ..core.search import order_matters
from ..core.steps import Step
from ..game.position import Position, deal
from ..game.rules import Rules
from .memory import within_memory
from .verdicts import Finding, Verdict

_GREEDY_TURNS = 7  # The latest stage gets this many turns for each turn of another stage.


class _Column(NamedTuple):
    """What the search keeps of each different column that it meets."""

    number: int
    heuristic: int
    breaks: int  # A hash of the places where a card lies on one that it does not fit.


class _Node(NamedTuple):
    position: Position
    columns: list[_Column]
    edge: "_Edge | None"


# A parent and a step. The frontier stores this in place of the position, to save memory.
_Edge = tuple[_Node, Step]


class BestFirst:
    """It has the same methods as the kernel's Strategy."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    @within_memory
    def solve(self, start: Position, max_positions: int) -> Finding:
        if start.is_won:
            return Finding(Verdict.WON, 1)
        search = _Search(start)
        while search.frontier.stages:
            node = search.node_at(search.frontier.take())
            for step in search.steps(node.position):
                if search.keep(following := search.node_at((node, step))):
                    if len(search.seen) > max_positions:
                        return Finding(Verdict.UNKNOWN, max_positions)
                    if following.position.is_won:
                        return Finding(Verdict.WON, len(search.seen), _line_to(following).copy)
        return Finding(Verdict.LOST, len(search.seen))

    def decide(self, start: Position, max_positions: int) -> tuple[Verdict, int]:
        return self.solve(start, max_positions)[:2]

    def decide_deal(self, number: int, max_positions: int) -> tuple[Verdict, int]:
        return self.decide(deal(self.rules, number), max_positions)


class _Frontier:
    """The positions not yet expanded. Stages take turns, as kernel/frontier.py explains."""

    def __init__(self) -> None:
        self.stages: dict[int, list[tuple[int, int, _Edge | None]]] = {}
        self.added = self.turns = self.stage = 0

    def add(self, edge: _Edge | None, stage: int, score: int) -> None:
        self.added += 1  # On a tie, the newer position goes first.
        heappush(self.stages.setdefault(stage, []), (score, -self.added, edge))

    def take(self) -> _Edge | None:
        self.turns += 1
        if self.turns % (_GREEDY_TURNS + 1):
            stage = max(self.stages)
        else:
            later = [stage for stage in self.stages if stage > self.stage]
            stage = self.stage = min(later or self.stages)
        *_, edge = heappop(self.stages[stage])
        if not self.stages[stage]:
            del self.stages[stage]
        return edge


class _Search:
    def __init__(self, start: Position) -> None:
        self.start, self.rules = start, start.rules
        # With an `allow` function or a subclass, no shortcut is known to be safe.
        self.is_all_data = type(self.rules) is Rules and not self.rules.allow
        self.frontier = _Frontier()
        self.seen: set[Hashable] = set()
        self.columns: dict[Pile, _Column] = {}
        self.near_copies: Counter[Hashable] = Counter()
        self.other_pile_ids: dict[Hashable, int] = {}  # A number for each state of the other piles.
        self.keep(self.node_at(None))

    def steps(self, position: Position) -> list[Step]:
        steps = legal_steps(position)
        may_go_home = steps and steps[0].target.kind is Kind.FOUNDATION
        if may_go_home and self.is_all_data and (move := safe_home_move(position)):
            return [step_of(position, move)]
        return steps

    def node_at(self, edge: _Edge | None) -> _Node:
        if edge is None:
            return _Node(self.start, list(map(self._column, self.start.columns)), None)
        parent, step = edge
        position = after_step(parent.position, step)
        pairs = zip(position.columns, parent.position.columns, parent.columns, strict=True)
        columns = [known if pile is old else self._column(pile) for pile, old, known in pairs]
        return _Node(position, columns, edge)

    def keep(self, node: _Node) -> bool:
        """Add a position to the frontier. False if it has been seen before."""
        position, columns, edge = node
        numbers, heuristic, breaks = zip(*columns, strict=True)
        cells = position.cells
        if self.is_all_data and not order_matters(position):
            numbers, cells = tuple(sorted(numbers)), tuple(sorted(filter(None, cells)))
        # Cards leave a reserve, or the stock's first pass, in a fixed order. So a count is enough.
        reserves = tuple([len(down) + len(up) for down, up in position.reserves])
        is_as_dealt = not (position.passes or position.redeals)
        talon = position.waste if is_as_dealt else position.waste + position.stock
        others = position.home, position.runs, cells, len(position.stock), talon, reserves
        others_id = self.other_pile_ids.setdefault(others, len(self.other_pile_ids))
        if (key := (*numbers, others_id, position.passes, position.redeals)) in self.seen:
            return False
        self.seen.add(key)

        # Games with twins have countless positions that differ only in which twin holds a card.
        # Each new one gets a slightly worse score, so that they do not crowd out the rest.
        self.near_copies[coarse_key := hash((sum(breaks), others_id))] += 1
        score = sum(heuristic) + 2 * self.near_copies[coarse_key]
        score += 3 * sum(map(bool, cells)) + 2 * len(position.waste)
        to_come = position.face_down + len(position.stock) + len(position.waste) + sum(reserves)
        self.frontier.add(edge, -to_come, score)
        return True

    def _column(self, pile: Pile) -> _Column:
        if known := self.columns.get(pile):
            return known
        down, up = pile
        takes = self.rules.takes
        breaks = [(onto, card) for onto, card in pairwise(up) if card not in takes[onto]]
        lowest: dict[str, int] = {}
        blocking = 0  # Cards that cover a lower one of their own suit.
        for card in down + up:
            if card.rank > lowest.get(card.suit, card.rank):
                blocking += 1
            else:
                lowest[card.suit] = card.rank
        misplaced = bool(up) and (bool(down) or up[0].rank != self.rules.ranks)
        heuristic = 2 * (len(breaks) + misplaced + len(down) + blocking) + bool(up)
        coarse_key = sum(map(hash, breaks)) + (hash((down, up[0])) if up else 0)
        known = self.columns[pile] = _Column(len(self.columns), heuristic, coarse_key)
        return known


def _line_to(node: _Node) -> list[Move]:
    moves = []
    while node.edge:
        node, step = node.edge
        moves.append(move_of(node.position, step))
    return moves[::-1]
