"""Which searches to run on a position, and how they share the budget."""

from typing import NamedTuple

from ...game.position import Position
from .loading import as_bytes
from .records import Array
from .rule_tables import bold_tables_for, strict_sets, tables_for
from .running import Run, relaxed_verdict

# Most positions are settled within this many, and need nothing cleverer.
FIRST_TRY = 10_000


class Finding(NamedTuple):
    verdict: str
    positions: int  # Of all the searches together.
    run: Run  # The last search of the real game. After a win, it holds the way there.


def investigate(start: Position, max_positions: int) -> Finding:
    """Most games get one search. Those like Yukon, with their many twins, get up to three more."""
    game, bold_game, data = tables_for(start.rules), bold_tables_for(start.rules), as_bytes(start)
    if bold_game is None or max_positions < 2 * FIRST_TRY:
        return _search(game, data, 0, max_positions)

    found = _search(game, data, 0, FIRST_TRY)
    if found.verdict != "unknown":
        return found

    spent = found.positions
    for strict in strict_sets(start):
        verdict, positions = relaxed_verdict(game, data, strict, (max_positions - spent) // 16)
        spent += positions
        if verdict == "lost":
            return Finding("lost", spent, found.run)

    # Taking twins to be alike skips some real positions. So this search may miss a win, and its
    # "lost" is not believed. But it sees far fewer near copies, and a win that it finds is real.
    found = _search(bold_game, data, spent, (max_positions - spent) * 2 // 3)
    if found.verdict == "won":
        return found
    spent = found.positions
    del found  # Frees its memory for the last search.
    return _search(game, data, spent, max_positions - spent)


def _search(game: Array, data: bytes, spent: int, max_positions: int) -> Finding:
    run = Run(game, data, max_positions)
    return Finding(run.verdict, spent + run.positions, run)
