"""Runs the compiled search a moment at a time, so that Python can notice an interrupt."""

import numpy as np

from ...engine.position import Position
from .loading import as_bytes
from .records import GOING, MAX_MOVES, NODE, SEARCH
from .search import advance
from .tables import tables_for

_VERDICTS = ("going", "won", "lost", "unknown")


class Run:
    """One finished search. It shares no memory with another, so threads may search at once."""

    def __init__(self, start: Position, max_positions: int) -> None:
        game, data = tables_for(start.rules), as_bytes(start)
        self.search = np.empty(1, SEARCH)
        self.nodes = np.empty(MAX_MOVES + 2049, NODE)
        seen = np.zeros(8192, np.int64)
        known = 0
        while True:
            verdict, self.positions = advance(
                game, self.search, self.nodes, seen, data, known, max_positions
            )
            if verdict != GOING:
                break
            known = 1
            if self.positions > len(self.nodes) - MAX_MOVES - 1:
                nodes = np.empty(max_positions + MAX_MOVES + 1, NODE)
                nodes[: self.positions] = self.nodes[: self.positions]
                self.nodes = nodes
            if self.positions > len(seen) // 2:
                seen, known = np.zeros(4 * len(seen), np.int64), -1
        self.verdict = _VERDICTS[verdict]
