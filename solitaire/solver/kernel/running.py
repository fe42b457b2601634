"""Runs the search in short slices, and gives it memory as it needs more."""

from typing import NamedTuple

from ..verdicts import Verdict
from .records import GOING, LOST, MAX_MOVES, UNKNOWN, WON, Game, Node, RelaxedNode, Search
from .relaxation import MAX_RELAXED_NODES, MAX_WAITING, search_relaxed_game
from .runtime import grown, one_record, room_for, zeros
from .search import advance

_VERDICTS = {WON: Verdict.WON, LOST: Verdict.LOST, UNKNOWN: Verdict.UNKNOWN}

# Most searches are short, and small arrays are quick to get and stay in the processor's cache.
# Half of the slots must still exceed MAX_MOVES, or one position's moves could fill the table.
_FIRST_NODES = 4096
_FIRST_SLOTS = 8192


class Waypoint(NamedTuple):
    """A position on the way to the win: the move that led there, and the cards then home."""

    moved: int
    moved_to: int
    home: int


class Run:
    """One finished search. It shares no memory with another, so threads may search at once."""

    def __init__(self, game: list[Game], start: bytes, max_positions: int) -> None:
        self.search = one_record(Search)
        self.nodes = room_for(Node, _FIRST_NODES + MAX_MOVES)
        self.seen = zeros(_FIRST_SLOTS)
        while True:
            verdict, self.positions = advance(
                game, self.search, self.nodes, self.seen, start, max_positions
            )
            if verdict != GOING:
                break
            self._make_room(max_positions)
        self.verdict = _VERDICTS[verdict]

    def path(self) -> list[Waypoint]:
        """From the start to the win. It holds on to none of the search's memory."""
        path, index = [], self.positions - 1
        while index >= 0:
            node = self.nodes[index]
            path.append(Waypoint(int(node.moved), int(node.moved_to), int(node.home)))
            index = node.parent
        return path[::-1]

    def _make_room(self, max_positions: int) -> None:
        if self.positions + MAX_MOVES >= len(self.nodes):
            self.nodes = grown(self.nodes, max_positions + MAX_MOVES + 1)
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
