"""Best-first search of the moves that show no new card.

A *plan* is a line of such moves, and then one that turns up a card, deals a row or wins. The
network scores the position at its end, before the new card is seen. The best plan is chosen,
and then postponing.py leaves out the moves that can wait.
"""

from typing import Any

from ...solver.kernel.bits import count
from ...solver.kernel.records import ACES, Game
from ...solver.kernel.runtime import compiled, copy_record, wide
from .features import find_features
from .moves import find_moves, keep_obvious_move, look, play
from .network import Weights, log_odds
from .records import COLUMN, COLUMNS, DECK, MAX_MOVES, Node, Scan

NO_PLAN_FACTOR = 8  # While it has no plan, it may search this many times more positions.
MAX_POSITIONS = 2_400
ROOM = MAX_POSITIONS + 2 * MAX_MOVES
SLOTS = 1 << 14  # Of the transposition table.

POINTS = 1 << 16  # Scores are whole numbers: this many for 1 in log-odds.
MOVE_COST = POINTS // 200  # On a tie, the shorter plan wins.
NO_PLAN = -1


@compiled
def best_plan(
    game: Game,
    weights: Weights,
    units: Any,
    scan: Scan,
    nodes: list[Node],
    seen: list[int],
    heap: list[int],
    positions: int,
) -> tuple[int, float]:
    """Plan from `nodes[0]`, starting with one of `scan.moves`.

    With `scan.goes_on`, a plan may have more moves after a card turns up, which do without it.
    Returns the index of the node at the plan's end, or NO_PLAN, and the plan's log-odds.
    """
    is_new(seen, nodes[0].key)
    best, best_score, best_odds = NO_PLAN, 0, 0.0
    parent, size = 0, 1
    no_plan_limit = positions * NO_PLAN_FACTOR if nodes[0].unseen else MAX_POSITIONS
    heap[0] = 0
    while True:
        keep_obvious_move(game, nodes[parent], scan)
        for index in range(scan.move_count):
            copy_record(nodes, parent, size)
            node = nodes[size]
            node.parent, node.move, node.depth = parent, scan.moves[index], node.depth + 1
            play(game, node, node.move)
            if node.home == DECK:
                return size, 0.0
            if not is_new(seen, node.key) or (
                parent and nodes[parent].reveals and _turning(node) > 1
            ):
                continue
            if node.unseen:
                odds = log_odds(weights, units, scan, find_features(game, node, scan))
            else:
                odds = float(_heuristic(game, node, scan))
            score = int(odds * POINTS) - MOVE_COST * node.depth
            if not node.reveals or (scan.goes_on and not node.dealt):
                push(heap, score * ROOM + size)
            if node.reveals and (best == NO_PLAN or score > best_score):
                best, best_score, best_odds = size, score, odds
            size += 1
        if not heap[0] or size >= (no_plan_limit if best == NO_PLAN else positions):
            return best, best_odds
        parent = pop_largest(heap) % ROOM
        find_moves(game, nodes[parent], scan)


@compiled
def _turning(node: Node) -> int:
    """How many cards are turning up. A deal counts as one."""
    turning = wide(node.dealt > 0)
    for column in range(COLUMNS):
        turning += node.last[column] >= COLUMN and node.down[column] > 0
    return turning


@compiled
def is_new(seen: list[int], key: int) -> bool:
    """It also stores the key. If that overwrites another, a position may be searched twice."""
    was_there = seen[key % SLOTS] == key
    seen[key % SLOTS] = key
    return not was_there


@compiled
def _heuristic(game: Game, node: Node, scan: Scan) -> int:
    """With nothing hidden only a win will do, and a simple count leads there faster."""
    look(game, node, scan)
    if game.whole_suits:
        return 2 * count(node.home) + count(scan.holding & ~ACES) + scan.spaces
    buried = 0  # Cards that lie under a higher card of their suit.
    for card in range(52):
        if scan.face_up >> card & 1:
            higher = (1 << card - card % 13 + 13) - (2 << card)
            buried += wide(scan.group[card] & higher != 0)
    return 2 * count(node.home) + count(scan.holding) - 2 * buried


@compiled
def push(heap: list[int], number: int) -> None:
    """Add to a binary heap, whose size is `heap[0]`. Compiled code cannot use heapq."""
    at = heap[0] = heap[0] + 1
    while at > 1 and heap[at // 2] < number:
        heap[at] = heap[at // 2]
        at //= 2
    heap[at] = number


@compiled
def pop_largest(heap: list[int]) -> int:
    largest, number = heap[1], heap[heap[0]]
    size = heap[0] = heap[0] - 1
    at, child = 1, 2
    while child <= size:
        if child < size and heap[child + 1] > heap[child]:
            child += 1
        if heap[child] <= number:
            break
        heap[at] = heap[child]
        at, child = child, 2 * child
    heap[at] = number
    return largest
