"""The frontier: which position to expand next. The order affects speed, but loses no win.

A position's *stage* is how many cards are out: turned up, or played from the stock. Within a
stage, the position with the lowest heuristic score goes first. Every second turn is greedy, and
goes to the latest stage. The other turns go to all the stages, round-robin. So one bad early
move cannot use up the whole budget, as it would in a depth-first search.
"""

from typing import Any

from .bits import count, first, last
from .records import SCORES, STAGES, Game, Node, Queue
from .runtime import compiled, wide
from .talon import may_turn_over


@compiled
def _heuristic(game: Game, node: Node) -> int:
    misplaced = count(game.deck & ~node.home & ~node.fitted)
    buried = 0 if may_turn_over(game, node) else wide(node.drawn)
    return 2 * (misplaced + buried) + count(game.deck & ~node.home)


@compiled
def add(game: Game, queue: Queue, node: Node, index: int) -> None:
    stage = 52 - count(node.face_down | node.talon)
    push(queue, node, index, stage, min(_heuristic(game, node), SCORES - 1))


@compiled
def push(queue: Any, node: Any, index: int, stage: int, score: int) -> None:
    """This and `take` serve the records of twins/ too."""
    bucket = stage * (len(queue.newest) // STAGES) + score
    node.next_in_queue = queue.newest[bucket]
    queue.newest[bucket] = index + 1
    queue.best[stage] = min(queue.best[stage], score)
    queue.waiting[stage] += 1
    queue.stages |= 1 << stage


@compiled
def take(queue: Any, nodes: list[Any], greedy_turns: int) -> int:
    """Remove the next position, and return its index. The queue must not be empty."""
    queue.turn = queue.turn + 1 if queue.turn < greedy_turns else 0
    if queue.turn:
        stage = last(queue.stages)
    else:
        later = queue.stages & (-2 << queue.stage)
        stage = queue.stage = first(later or queue.stages)
    buckets = stage * (len(queue.newest) // STAGES)
    while not queue.newest[buckets + queue.best[stage]]:
        queue.best[stage] += 1
    index = queue.newest[buckets + queue.best[stage]] - 1
    queue.newest[buckets + queue.best[stage]] = nodes[index].next_in_queue
    queue.waiting[stage] -= 1
    if not queue.waiting[stage]:
        queue.stages ^= 1 << stage
    return index
