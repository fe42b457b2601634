"""The search itself: take a position, try its moves, and keep the positions that are new."""

from . import frontier
from .deadlock import is_deadlocked
from .finding_moves import list_moves
from .loading import load
from .making_moves import is_won, play
from .records import GOING, LOST, MAX_MOVES, UNKNOWN, WON, Game, Node, Search
from .runtime import compiled, copy_record, entry_point, wide
from .scanning import scan_columns
from .transpositions import remember
from .zobrist import zobrist_hash

# Python sees an interrupt only between calls, so a call tries about this many moves at most.
_MOVES_A_CALL = 200_000


@entry_point
def advance(
    games: list[Game],
    searches: list[Search],
    nodes: list[Node],
    seen: list[int],
    start: bytes,
    max_positions: int,
) -> tuple[int, int]:
    """Search for one short slice, or until `nodes` or `seen` must grow.

    Returns the verdict so far, and the count of positions. After a win, the last one is the win.
    """
    game, search = games[0], searches[0]
    if search.positions == 0:
        search.max_positions = max_positions
        load(game, search, nodes[0], start)
        if _keep(game, search, nodes):
            return WON, search.positions

    verdict, work = GOING, 0
    while verdict == GOING and work < _MOVES_A_CALL:
        work += 1
        if search.remembered < search.positions:  # The table is a new one.
            remember(seen, zobrist_hash(game, nodes[search.remembered]))
            search.remembered += 1
        elif not search.queue.stages:
            verdict = LOST
        elif search.positions + MAX_MOVES >= len(nodes) or search.positions > len(seen) // 2:
            break
        else:
            parent = frontier.take(search.queue, nodes, wide(1))
            verdict = _try_moves(game, search, nodes, seen, parent)
            search.remembered = search.positions
            work += search.move_count
    return verdict, search.positions


@compiled
def _try_moves(game: Game, search: Search, nodes: list[Node], seen: list[int], parent: int) -> int:
    scan_columns(game, nodes[parent], search.scan)
    if is_deadlocked(game, search, nodes[parent]):
        return GOING
    list_moves(game, search, nodes[parent])
    for move in range(search.move_count):
        copy_record(nodes, parent, search.positions)
        node = nodes[search.positions]
        node.parent = parent
        play(game, search, node, wide(search.move_cards[move]), wide(search.move_places[move]))
        if remember(seen, zobrist_hash(game, node)):
            if search.positions == search.max_positions:
                return UNKNOWN
            if _keep(game, search, nodes):
                return WON
    return GOING


@compiled
def _keep(game: Game, search: Search, nodes: list[Node]) -> bool:
    """Add the newest position to the frontier. True if it is won."""
    node = nodes[search.positions]
    frontier.add(game, search.queue, node, search.positions)
    search.positions += 1
    return is_won(game, node)
