"""Breadth-first search of what the cards in sight can turn up, with no help from a new card."""

from ...solver.kernel.records import Game
from ...solver.kernel.runtime import compiled, copy_record, wide
from .moves import find_moves, play
from .records import COLUMN, COLUMNS, DEAL, Node, Scan
from .search import MAX_POSITIONS, is_new

A_CARD = 100  # One more card counts for more than any depth of the columns that it comes from.


@compiled
def find_openings(
    game: Game, scan: Scan, nodes: list[Node], seen: list[int], firsts: list[int], longest: int
) -> tuple[int, int]:
    """Search from `nodes[0]`, starting with one of `scan.moves`, up to `longest` moves deep.

    `firsts` gets, for each column, the first node at which a card turns up there. Returns the
    first node at which the most cards have, and 1 if no line of any length can do better.
    """
    most = 0
    for column in range(COLUMNS):
        most += _worth(nodes[0], column)
    is_new(seen, nodes[0].key)
    best = best_worth = parent = 0
    size = 1
    while True:
        for index in range(scan.move_count):
            if scan.moves[index] == DEAL:
                continue
            copy_record(nodes, parent, size)
            node = nodes[size]
            node.parent, node.move, node.depth = parent, scan.moves[index], node.depth + 1
            play(game, node, node.move)
            if not is_new(seen, node.key):
                continue
            worth = 0
            for column in range(COLUMNS):
                if node.last[column] >= COLUMN and node.down[column]:
                    worth += _worth(node, column)
                    firsts[column] = firsts[column] or size
            if worth > best_worth:
                best, best_worth = size, worth
            size += 1
        parent += 1
        if parent == size or best_worth == most:
            return best, 1
        if size >= MAX_POSITIONS or nodes[parent].depth == longest:
            return best, 0
        find_moves(game, nodes[parent], scan)


@compiled
def _worth(node: Node, column: int) -> int:
    return A_CARD + wide(node.down[column]) if node.down[column] else 0
