"""The search itself: take a position, try its moves, and keep the positions that are new."""

import numpy as np

from . import frontier
from .bits import count
from .compiling import compiled, entry_point
from .deadlock import is_deadlocked
from .keys import key_of, remember
from .loading import load
from .moves import list_moves
from .playing import play
from .records import GOING, LOST, MAX_MOVES, UNKNOWN, WON, Array, Game, Search
from .scanning import scan_columns


@entry_point
def advance(
    games: Array, searches: Array, nodes: Array, seen: Array, start: bytes, known: int, limit: int
) -> tuple[int, int]:
    """Search on for a moment. Returns the verdict so far, and how many positions are stored."""
    game, search = games[0], searches[0]
    if known == 0:
        search.positions = search.most_home = search.queue.stages = search.queue.stage = 0
        search.fewest_face_down = 52
        load(game, search, nodes[0], start)
        remember(seen, key_of(game, nodes[0]))
        if _keep(game, search, nodes):
            return WON, 1
    elif known < 0:
        for index in range(search.positions):
            remember(seen, key_of(game, nodes[index]))
    search.max_positions = limit
    room = min(len(nodes) - MAX_MOVES - 1, len(seen) // 2)
    for _ in range(20_000):
        if not search.queue.stages:
            return LOST, search.positions
        if search.positions > room:
            break
        verdict = _try_moves(game, search, nodes, seen, frontier.take(search.queue, nodes))
        if verdict != GOING:
            return verdict, search.positions
    return GOING, search.positions


@compiled
def _try_moves(game: Game, search: Search, nodes: Array, seen: Array, parent: int) -> int:
    scan_columns(game, nodes[parent], search.scan)
    if is_deadlocked(game, nodes[parent], search.scan):
        return GOING
    list_moves(game, search, nodes[parent])
    for move in range(search.move_count):
        nodes[search.positions] = nodes[parent]
        node = nodes[search.positions]
        node.parent = parent
        play(game, search, node, np.int64(search.moves[move, 0]), np.int64(search.moves[move, 1]))
        if remember(seen, key_of(game, node)):
            if search.positions == search.max_positions:
                return UNKNOWN
            if _keep(game, search, nodes):
                return WON
    return GOING


@compiled
def _keep(game: Game, search: Search, nodes: Array) -> bool:
    """Keep the position just made, for its turn. True if it is the win."""
    node = nodes[search.positions]
    frontier.add(game, search.queue, node, search.positions)
    search.positions += 1
    search.fewest_face_down = min(search.fewest_face_down, count(node.face_down))
    search.most_home = max(search.most_home, count(node.home))
    return node.home == game.deck
