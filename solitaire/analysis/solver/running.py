"""Runs the compiled search a moment at a time, and gives it memory as it needs more."""

import numpy as np

from ...engine.position import Position
from .loading import as_bytes
from .records import GOING, LOST, MAX_MOVES, NODE, SEARCH, UNKNOWN, WON
from .search import advance
from .tables import tables_for

_VERDICTS = {WON: "won", LOST: "lost", UNKNOWN: "unknown"}

# Most searches are short, and small arrays are quick to get and stay in the processor's cache.
# Half of the slots must still exceed MAX_MOVES, or one position's moves could fill the table.
_FIRST_NODES = 4096
_FIRST_SLOTS = 8192


class Run:
    """One finished search. It shares no memory with another, so threads may search at once."""

    def __init__(self, start: Position, max_positions: int) -> None:
        game, data = tables_for(start.rules), as_bytes(start)
        self.search = np.zeros(1, SEARCH)
        self.nodes = np.empty(_FIRST_NODES + MAX_MOVES, NODE)
        self.seen = np.zeros(_FIRST_SLOTS, np.int64)
        while True:
            verdict, self.positions = advance(
                game, self.search, self.nodes, self.seen, data, max_positions
            )
            if verdict != GOING:
                break
            self._make_room(max_positions)
        self.verdict = _VERDICTS[verdict]

    def _make_room(self, max_positions: int) -> None:
        if self.positions + MAX_MOVES >= len(self.nodes):
            # Room for the whole budget at once: the system hands over pages only as they are used.
            nodes = np.empty(max_positions + MAX_MOVES + 1, NODE)
            nodes[: self.positions] = self.nodes[: self.positions]
            self.nodes = nodes
        if self.positions > len(self.seen) // 2:
            growth = 4 if len(self.seen) < max_positions else 2
            self.seen = np.zeros(growth * len(self.seen), np.int64)
            self.search["remembered"] = 0
