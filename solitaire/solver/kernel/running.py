"""Runs the compiled search a moment at a time, and gives it memory as it needs more."""

import numpy as np

from ...game.catalog import POCKET
from ...game.position import deal
from .loading import as_bytes
from .records import GOING, LOST, MAX_MOVES, NODE, SEARCH, SKETCH, UNKNOWN, WON, Array, Node
from .relaxation import MAX_SKETCHES, MAX_WAITING, search_relaxed_game
from .rule_tables import tables_for
from .search import advance

_VERDICTS = {WON: "won", LOST: "lost", UNKNOWN: "unknown"}

# Most searches are short, and small arrays are quick to get and stay in the processor's cache.
# Half of the slots must still exceed MAX_MOVES, or one position's moves could fill the table.
_FIRST_NODES = 4096
_FIRST_SLOTS = 8192


class Run:
    """One finished search. It shares no memory with another, so threads may search at once."""

    def __init__(self, game: Array, start: bytes, max_positions: int) -> None:
        self.search = np.zeros(1, SEARCH)
        self.nodes = np.empty(_FIRST_NODES + MAX_MOVES, NODE)
        self.seen = np.zeros(_FIRST_SLOTS, np.int64)
        while True:
            verdict, self.positions = advance(
                game, self.search, self.nodes, self.seen, start, max_positions
            )
            if verdict != GOING:
                break
            self._make_room(max_positions)
        self.verdict = _VERDICTS[verdict]

    def path(self) -> list[Node]:
        """The nodes from the start to the win."""
        path = [self.nodes[self.positions - 1]]
        while path[-1]["parent"] >= 0:
            path.append(self.nodes[path[-1]["parent"]])
        return path[::-1]

    def _make_room(self, max_positions: int) -> None:
        if self.positions + MAX_MOVES >= len(self.nodes):
            # Room for the whole budget at once: the system hands over pages only as they are used.
            nodes = np.empty(max_positions + MAX_MOVES + 1, NODE)
            nodes[: self.positions] = self.nodes[: self.positions]
            self.nodes = nodes
        if self.positions > len(self.seen) // 2:
            slots = len(self.seen) * (4 if len(self.seen) < max_positions else 2)
            del self.seen  # The nodes give all its keys again, so the two never coexist.
            self.seen = np.zeros(slots, np.int64)
            self.search["remembered"] = 0


def relaxed_verdict(game: Array, start: bytes, strict: int, max_positions: int) -> tuple[str, int]:
    """The verdict on one easier game, and the count of positions. See relaxation.py."""
    max_positions = min(max_positions, MAX_SKETCHES)
    search, node, stack = np.zeros(1, SEARCH), np.empty(1, NODE), np.empty(MAX_WAITING, SKETCH)
    seen = np.zeros(2 << max_positions.bit_length(), np.int64)
    verdict, positions = search_relaxed_game(
        game, search, node, stack, seen, start, strict, max_positions
    )
    return _VERDICTS[verdict], positions


def compile_all() -> None:
    """numba compiles a function, or loads it from the cache, when it is first called."""
    game, start = tables_for(POCKET), as_bytes(deal(POCKET, 1))
    Run(game, start, 1)
    relaxed_verdict(game, start, 0, 1)
