"""Leaves out of a plan each move that can just as well be made after the new card is seen.

The same table can still be reached, so nothing is lost. And the new card may show a better way.
"""

from ...solver.kernel.records import Game
from ...solver.kernel.runtime import compiled, copy_record, wide
from .moves import find_moves, play
from .records import COLUMN, DEAL, HOME, MAX_MOVES, PLACES, Node, Scan


@compiled
def trimmed(game: Game, scan: Scan, nodes: list[Node], links: list[int], end: int) -> int:
    """Takes the last node of a plan, and returns that of the shorter plan. `links` is scratch."""
    length, goal = nodes[end].depth, nodes[end].key
    if not nodes[end].reveals or nodes[end].move == DEAL or length >= MAX_MOVES:
        return end
    at = end
    while at:
        links[nodes[at].depth - 1] = _link(nodes[nodes[at].parent], nodes[at].move)
        at = nodes[at].parent
    start, kept = len(nodes) - MAX_MOVES, length  # The search leaves these last nodes free.
    for index in range(length - 2, -1, -1):
        for at in range(index, kept - 1):
            links[at], links[at + 1] = links[at + 1], links[at]
        if (
            _replay(game, scan, nodes, links, start, length)
            and nodes[start + length - 1].key == goal
            and (kept < 3 or not nodes[start + kept - 3].reveals)
            and nodes[start + kept - 2].reveals
        ):
            kept -= 1
        else:
            for at in range(kept - 2, index - 1, -1):
                links[at], links[at + 1] = links[at + 1], links[at]
    if kept == length:
        return end
    _replay(game, scan, nodes, links, start, kept)
    return start + kept - 1


@compiled
def _link(node: Node, move: int) -> int:
    """A move by the card that it goes on, which stays true when the moves change their order."""
    card, target = divmod(move, PLACES)
    return move if target == HOME else card * PLACES + min(wide(node.last[target]), COLUMN)


@compiled
def _replay(
    game: Game, scan: Scan, nodes: list[Node], links: list[int], start: int, length: int
) -> bool:
    """Play the links from the first node, into those from `start` on. False if one is illegal."""
    for step in range(length):
        parent, move = start + step - 1 if step else 0, -1
        find_moves(game, nodes[parent], scan)
        for index in range(scan.move_count if step else scan.offered_count):
            each = wide(scan.moves[index] if step else scan.offered[index])
            if each != DEAL and _link(nodes[parent], each) == links[step]:
                move = each
        if move < 0:
            return False
        copy_record(nodes, parent, start + step)
        node = nodes[start + step]
        node.parent, node.move, node.depth = parent, move, step + 1
        play(game, node, move)
    return True
