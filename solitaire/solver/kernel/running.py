"""Runs the search in short slices, and gives it memory as it needs more."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ..verdicts import Verdict
from .records import GOING, LOST, MAX_MOVES, UNKNOWN, WON, Game, Node, RelaxedNode, Search
from .relaxation import MAX_RELAXED_NODES, MAX_WAITING, search_relaxed_game
from .runtime import grown, one_record, room_for, zeros
from .search import advance

_VERDICTS = {WON: Verdict.WON, LOST: Verdict.LOST, UNKNOWN: Verdict.UNKNOWN}

# Most searches are short, and small arrays are quick to get and stay in the processor's cache.
_FIRST_NODES = 4096


class Kernel(NamedTuple):
    """A search, and the records that it needs."""

    advance: Callable[..., tuple[int, int]]
    search: type
    node: type
    max_moves: int


class Waypoint(NamedTuple):
    """A position on the way to the win: the move that led there, and the cards then home."""

    moved: int
    moved_to: int
    home: int


class Run:
    """One finished search. It shares no memory with another, so threads may search at once."""

    def __init__(
        self, game: list[Any], start: bytes, max_positions: int, kernel: Kernel | None = None
    ) -> None:
        kernel = kernel or Kernel(advance, Search, Node, MAX_MOVES)
        self.search: list[Any] = one_record(kernel.search)
        self.nodes: list[Any] = room_for(kernel.node, _FIRST_NODES + kernel.max_moves)
        # Half of the slots must exceed one position's moves, or those could fill the table.
        self.seen = zeros(2 << kernel.max_moves.bit_length())
        while True:
            verdict, self.positions = kernel.advance(
                game, self.search, self.nodes, self.seen, start, max_positions
            )
            if verdict != GOING:
                break
            self._make_room(max_positions, kernel.max_moves)
        self.verdict = _VERDICTS[verdict]

    def nodes_to_the_win(self) -> list[Any]:
        nodes = [self.nodes[self.positions - 1]]
        while nodes[-1].parent >= 0:
            nodes.append(self.nodes[nodes[-1].parent])
        return nodes[::-1]

    def path(self) -> list[Waypoint]:
        """From the start to the win. It holds on to none of the search's memory."""
        nodes = self.nodes_to_the_win()
        return [Waypoint(int(node.moved), int(node.moved_to), int(node.home)) for node in nodes]

    def _make_room(self, max_positions: int, max_moves: int) -> None:
        if self.positions + max_moves >= len(self.nodes):
            self.nodes = grown(self.nodes, max_positions + max_moves + 1)
        if self.positions > len(self.seen) // 2:
            slots = len(self.seen) * (4 if len(self.seen) < max_positions else 2)
            del self.seen  # Free it first. The new table is refilled from the nodes.
            self.seen = zeros(slots)
            self.search[0].remembered = 0


def relaxed_verdict(
    game: list[Game], start: bytes, strict: int, max_positions: int
) -> tuple[Verdict, int]:
    """The verdict on one relaxed game, and the count of positions. See relaxation.py."""
    max_positions = min(max_positions, MAX_RELAXED_NODES)
    search, node, stack = one_record(Search), one_record(Node), room_for(RelaxedNode, MAX_WAITING)
    seen = zeros(2 << max_positions.bit_length())
    verdict, positions = search_relaxed_game(
        game, search, node, stack, seen, start, strict, max_positions
    )
    return _VERDICTS[verdict], positions
